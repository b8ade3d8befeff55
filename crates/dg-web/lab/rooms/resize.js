// Moves one side of a room out or in. Its outer wall and sockets go along, so the room stays whole.

import { clamp, FLOOR, isFloor, MOST_SIDE, rowsOf, squaresOf, WALL } from "./squares.js";

/** @import { Squares } from "./squares.js" */
/** @import { Template } from "./template.js" */
/** @typedef {"top" | "right" | "bottom" | "left"} Side */

/** @param {Squares} squares */
const transposed = (squares) => squares[0].map((_, column) => squares.map((line) => line[column]));

/** Null if the limits allow no change. A listed marker on a line that goes moves to the next one in.
 * @param {Template} template @param {Side} side @param {number} by Lines to add, or if negative to remove. */
export function resized(template, side, by) {
  const axis = side === "left" || side === "right" ? "column" : "row";
  const isFar = side === "right" || side === "bottom";
  const squares = squaresOf(template.rows);
  // The side that moves comes first in `lines`, and `depths` count from it.
  const lines = axis === "column" ? transposed(squares) : squares;
  const flipped = (/** @type {number} */ at) => (isFar ? lines.length - 1 - at : at);
  if (isFar) lines.reverse();
  let depths = template.markers.map((marker) => flipped(marker[axis]));

  const wanted = clamp(lines.length + by, 1, MOST_SIDE);
  if (wanted === lines.length) return null;
  while (lines.length !== wanted) {
    const at = lines.length > 2 && !lines[0].some(isFloor) ? 1 : 0;
    if (lines.length < wanted) {
      const line = lines[at].map((character) => (at && isFloor(character) ? FLOOR : WALL));
      lines.splice(at, 0, line);
      depths = depths.map((depth) => (depth >= at ? depth + 1 : depth));
    } else {
      lines.splice(at, 1);
      depths = depths.map((depth) => (depth > at ? depth - 1 : depth));
    }
  }

  if (isFar) lines.reverse();
  return {
    rows: rowsOf(axis === "column" ? transposed(lines) : lines),
    markers: template.markers.map((marker, at) => ({ ...marker, [axis]: flipped(depths[at]) })),
  };
}
