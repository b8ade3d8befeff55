// A cave's outline of squares as a wall of rock.

import { apart } from "./paints.js";

/** @import { Point } from "../../package/index.js" */

const POINTS_A_SQUARE = 3;
/** Each point is averaged with this many to each side. */
const SMOOTHED = 2;
/** In squares. Two caves a square apart stay apart. */
const WOBBLE = 0.14;

/** Round its doors the wall stays true. The wobble depends on the place alone.
 * @param {Point[]} outline @param {Point[]} doors @param {number} square @param {number} doorWidth @returns {Point[]} */
export function roughened(outline, doors, square, doorWidth) {
  const points = outline.flatMap(([x, y], at) => {
    const [u, v] = outline[(at + 1) % outline.length];
    const length = Math.ceil((POINTS_A_SQUARE * apart([x, y], [u, v])) / square);
    return Array.from(
      { length },
      (_, n) => /** @type {Point} */ ([x + ((u - x) * n) / length, y + ((v - y) * n) / length]),
    );
  });
  return points.map((point, at) => {
    const near = Array.from(
      { length: 2 * SMOOTHED + 1 },
      (_, n) => points[(at + n - SMOOTHED + points.length) % points.length],
    );
    const toDoor = Math.min(...doors.map((door) => apart(door, point)));
    const share = Math.min(Math.max((toDoor - doorWidth / 2) / square, 0), 1);
    const moved = (/** @type {number} */ axis) => {
      const smooth = near.reduce((sum, other) => sum + other[axis], 0) / near.length;
      const along = (point[1 - axis] + 0.6 * point[axis]) / square;
      const wobble = WOBBLE * square * (Math.sin(2.9 * along) + 0.6 * Math.sin(7.3 * along));
      return point[axis] + share * (smooth + wobble - point[axis]);
    };
    return [moved(0), moved(1)];
  });
}
