// Where rooms stand on the board.

import { apart } from "../map/paints.js";
import { linksByRoom, otherEnd } from "./model.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Graph, Places } from "./model.js" */

/** The usual length of a link. */
export const STEP = 100;
/** The spacing of the dots on which a room that is moved comes to rest. */
export const DOTS = STEP / 4;
const LEAST_GAP = 0.85 * STEP;
/** A large graph gets fewer rounds of spreading. */
const MOST_PUSHES = 20_000;
/** Bounds the work where many rooms have one place. */
const MOST_IN_A_CELL = 8;

/** @param {Point} point @returns {Point} */
export const snapped = ([x, y]) => [Math.round(x / DOTS) * DOTS, Math.round(y / DOTS) * DOTS];

/** A place near a room that is clear of other rooms and of its own links.
 * @param {Graph} graph @param {Places} places @param {string} name */
export function placeBeside(graph, places, name) {
  const [x, y] = places[name];
  const ends = (linksByRoom(graph).get(name) ?? []).flatMap((link) => [
    places[otherEnd(link, name)] ?? [x, y],
  ]);
  const taken = Object.values(places);
  const clearance = (/** @type {Point} */ spot) =>
    Math.min(
      taken.reduce((least, other) => Math.min(least, apart(spot, other)), LEAST_GAP),
      ...ends.map((end) => 2 * offLine(spot, [x, y], end)),
    );
  const turns = [0, 2, 6, 4, 1, 7, 3, 5].map((eighths) => (eighths * Math.PI) / 4);
  const spots = [1, 1.4, 2, 3].flatMap((reach) =>
    turns.map((turn) => snapped([x + reach * STEP * Math.cos(turn), y + reach * STEP * Math.sin(turn)])),
  );
  return spots.reduce((best, spot) => (clearance(spot) > clearance(best) ? spot : best));
}

/** How far a point is from the line between two others. @param {Point} point @param {Point} a @param {Point} b */
export function offLine(point, [x, y], [u, v]) {
  const along = ((point[0] - x) * (u - x) + (point[1] - y) * (v - y)) / ((u - x) ** 2 + (v - y) ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return apart(point, [x + share * (u - x), y + share * (v - y)]);
}

/** The middle one of the links' lengths, in steps. @param {Graph} graph @param {Places} places */
export function usualLength({ links }, places) {
  const placed = links.filter(({ from, to }) => places[from] && places[to]);
  const lengths = placed.map(({ from, to }) => apart(places[from], places[to])).sort((a, b) => a - b);
  return lengths[lengths.length >> 1] / STEP || 1;
}

/** Places of any scale at the board's, with no room on another. @param {Graph} graph @param {Places} places */
export function rescaled(graph, places) {
  const scale = 1 / usualLength(graph, places);
  /** @type {Point[]} */
  const points = Object.values(places).map(([x, y]) => [x * scale, y * scale]);
  for (let round = 0; round < Math.min(40, MOST_PUSHES / points.length); round++) if (!spread(points)) break;
  /** @type {Places} */
  const result = Object.create(null);
  Object.keys(places).forEach((name, at) => (result[name] = snapped(points[at])));
  return result;
}

/** Pushes close points apart, and tells whether there were any. @param {Point[]} points */
function spread(points) {
  /** @type {Map<string, Point[]>} */
  const cells = new Map();
  let hasMoved = false;
  points.forEach((point, at) => {
    const [column, row] = point.map((value) => Math.floor(value / LEAST_GAP));
    const around = [-1, 0, 1].flatMap((across) =>
      [-1, 0, 1].flatMap((down) => cells.get(`${column + across} ${row + down}`) ?? []),
    );
    for (const other of around) {
      const gap = apart(point, other);
      if (gap > LEAST_GAP - 1) continue;
      const turn = gap ? Math.atan2(point[1] - other[1], point[0] - other[0]) : at;
      [Math.cos(turn), Math.sin(turn)].forEach((share, axis) => {
        point[axis] += (share * (LEAST_GAP - gap)) / 2;
        other[axis] -= (share * (LEAST_GAP - gap)) / 2;
      });
      hasMoved = true;
    }
    cells.set(`${column} ${row}`, [point, ...(cells.get(`${column} ${row}`) ?? [])].slice(0, MOST_IN_A_CELL));
  });
  return hasMoved;
}
