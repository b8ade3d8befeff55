// Rooms' names, each on the side of its room where it hides the least.

import { svg } from "./signs.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Box } from "../types.js" */
/** @import { Figure } from "./figure.js" */

/** With fewer pixels to a step, names would lie on each other. */
const NAMED_STEP = 36;
/** In the order in which they are preferred. @type {Point[]} */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 0.8],
  [-0.7, 0.8],
  [-0.7, -0.8],
  [0.7, -0.8],
];
/** A letter's width, as a share of the font's size. */
const LETTER = 0.56;

/** @param {Point} center @param {number} reach @returns {Box} */
const boxRound = ([x, y], reach) => [x - reach, y - reach, x + reach, y + reach];

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** @param {Figure} figure @param {Map<number, string>} rooms Those in sight, with their states. @param {Point[]} signs @param {number} edge The board's width. */
export function drawNames(figure, rooms, signs, edge) {
  const { graph, step, size, radius } = figure;
  const font = Math.max(9.5, 12 * size);
  /** @type {Box[]} */
  const taken = [
    [-Infinity, -Infinity, 0, Infinity],
    [edge, -Infinity, Infinity, Infinity],
    ...[...rooms.keys()].map((at) => boxRound(figure.rooms[at], radius)),
    ...signs.map((center) => boxRound(center, 10 * size)),
  ];
  const [plain, marked] = [svg("g", { class: "names" }), svg("g", { class: "names" })];
  for (const [at, state] of rooms) {
    const [{ name, junction }, [x, y]] = [graph.rooms[at], figure.rooms[at]];
    const isAlwaysNamed = !junction && step >= NAMED_STEP;
    if (!isAlwaysNamed && !state) continue;
    const short = shortened(name, Math.max(6, Math.floor((1.1 * step) / (LETTER * font))));
    const width = short.length * LETTER * font;
    const around = boxRound([x, y], radius + width + font);
    const obstacles = [
      ...taken.filter((box) => overlap(box, around)),
      ...figure.linesAt(at).map((point) => boxRound(point, 2.5)),
      boxRound(figure.handleOf(at), state ? 10 : 4),
    ];
    const spots = SIDES.map(([across, down], rank) => {
      const [u, v] = [x + across * (radius + 6), y + down * (radius + 4 + font / 2)];
      const side = Math.sign(across);
      const left = u + ((side - 1) * width) / 2;
      /** @type {Box} */
      const box = [left, v - font * 0.6, left + width, v + font * 0.6];
      return { u, v, side, box, cost: obstacles.reduce((sum, other) => sum + overlap(box, other), 8 * rank) };
    });
    const { u, v, side, box } = spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
    if (isAlwaysNamed) taken.push(box);
    const style = { class: state, "text-anchor": ["end", "middle", "start"][side + 1], "font-size": font };
    (state ? marked : plain).append(
      svg("text", { x: u, y: v, ...style }, state ? shortened(name, 40) : short),
    );
  }
  return [plain, marked];
}

/** @param {string} text @param {number} most */
function shortened(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
