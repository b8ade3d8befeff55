// A template's rows as a grid of characters.

/** @typedef {string[][]} Squares By row, then column. All rows are equally long. */
/** @typedef {[column: number, row: number]} Place */

export const MOST_SIDE = 256;
export const [FLOOR, WALL, SOCKET, ENTRANCE] = ".#+<";

/** @param {string} character */
export const isSolid = (character) => character === WALL || character === " ";

/** A marker stands on floor. @param {string} character */
export const isFloor = (character) => !isSolid(character) && character !== SOCKET && character !== ENTRANCE;

/** @param {string} character */
export const isMarker = (character) => isFloor(character) && character !== FLOOR;

/** There is always a square to paint on. @param {string[]} rows @returns {Squares} */
export function squaresOf(rows) {
  const lines = (rows.length ? rows : [""]).slice(0, MOST_SIDE).map((row) => [...row].slice(0, MOST_SIDE));
  const width = Math.max(1, ...lines.map((line) => line.length));
  return lines.map((line) => line.concat(Array(width - line.length).fill(" ")));
}

/** @param {Squares} squares */
export const rowsOf = (squares) => squares.map((line) => line.join(""));

/** @param {Squares} squares @returns {[columns: number, rows: number]} */
export const sizeOf = (squares) => [squares[0].length, squares.length];

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Squares} squares @param {Place} place @returns {Place} */
export const nearestIn = (squares, [column, row]) => [
  clamp(column, 0, squares[0].length - 1),
  clamp(row, 0, squares.length - 1),
];
