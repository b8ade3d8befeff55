// What a lever opens, and from where.

/** @import { Dungeon, Link } from "../../package/index.js" */

/** For a bolt or a lift, the end in which its lever lies. @param {Dungeon} map @param {Link} link */
export const leverEnd = (map, { requires = [], from, to }) =>
  requires
    .map((id) => map.items[id])
    .find(({ kind, node }) => kind === "lever" && (node === from || node === to))?.node;

/** What pulling it does, after a space. Empty if it opens nothing. @param {Dungeon} map @param {number} lever */
export function workOf(map, lever) {
  const link = map.links.find(({ requires }) => requires?.includes(lever));
  if (!link) return "";
  if (link.kind === "lift") return " to call the lift";
  return leverEnd(map, link) === map.items[lever].node ? " to draw back a bolt" : " to open a gate";
}
