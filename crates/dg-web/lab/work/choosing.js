// Which of the files that come together are opened.

/** @import { Sort } from "../files.js" */

/** In order of rank. The first sort that is there decides, and the files that it names go with it.
 * @type {Array<{ sort: Sort, named: Sort[] }>} */
const RANKS = [
  { sort: "spec", named: ["graph", "room", "image"] },
  { sort: "map", named: [] },
  { sort: "graph", named: ["room"] },
  { sort: "room", named: ["room"] },
  { sort: "image", named: [] },
];
const KNOWN =
  "a map or a spec (.ron, .json), a graph (.dot), rooms (.txt, .tmx, .tmj, .ldtk) or a sample (.png)";

/** @param {File[]} files @param {Array<Sort | null>} sorts */
export function choose(files, sorts) {
  const rank = RANKS.find(({ sort }) => sorts.includes(sort));
  if (!rank) throw new Error(`the lab opens ${KNOWN}`);
  const main = files[sorts.indexOf(rank.sort)];
  const rivals = RANKS.map(({ sort }) => sort).filter((sort) => !rank.named.includes(sort));
  const leftOut = files.filter((file, at) => file !== main && rivals.some((sort) => sort === sorts[at]));
  return { sort: rank.sort, main, leftOut };
}
