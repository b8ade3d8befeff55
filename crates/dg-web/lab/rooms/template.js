// One template: reading it from a draft, a new one, and what painting does to its other fields.

import { isGroup } from "../spec/values.js";
import { FLOOR, isMarker, SOCKET, WALL } from "./squares.js";

/** @import { Group, Value } from "../types.js" */
/** @typedef {{ name: string, column: number, row: number, properties: Group }} Marker */
/** @typedef {ReturnType<typeof templateOf>} Template */

export const LONGEST_NAME = 200;

/** @param {Value | undefined} value */
export const listOf = (value) => (Array.isArray(value) ? value : []);

/** @param {Value | undefined} value @returns {Group} */
export const groupOf = (value) => (isGroup(value) ? value : {});

/** A draft is not checked, so a link may have put anything in any field. @param {Value} value */
export function templateOf(value) {
  const fields = groupOf(value);
  const legend = Object.entries(groupOf(fields.legend));
  return {
    name: String(fields.name ?? ""),
    rows: listOf(fields.rows).map(String),
    sourceFile: String(groupOf(fields.source).file ?? ""),
    use_for: listOf(fields.use_for).map(String),
    weight: Number(fields.weight),
    min: Number(fields.min),
    max: fields.max === null ? null : Number(fields.max),
    turn: fields.turn === true,
    mirror: fields.mirror === true,
    legend: Object.fromEntries(legend.map(([character, name]) => [character, String(name)])),
    markers: listOf(fields.markers).map(markerOf),
  };
}

/** @param {Value} value @returns {Marker} */
function markerOf(value) {
  const { name, column, row, properties } = groupOf(value);
  return { name: String(name), column: Number(column), row: Number(row), properties: groupOf(properties) };
}

/** A square room with a socket in each wall, as wide as the floor's doors. @param {Group} growth */
export function starterRows(growth) {
  const measure = (/** @type {Value} */ value) => Math.min(16, Math.max(1, Math.floor(Number(value)) || 1));
  const [passage, flank] = [measure(growth.passage), measure(growth.wall) + 1];
  const inside = FLOOR.repeat(passage + 2 * flank);
  const end = WALL.repeat(flank + 1) + SOCKET.repeat(passage) + WALL.repeat(flank + 1);
  const plain = Array(flank).fill(WALL + inside + WALL);
  return [end, ...plain, ...Array(passage).fill(SOCKET + inside + SOCKET), ...plain, end];
}

/** The names of the markers in the rows and the legend, by their characters. @param {Template} template */
export function markerNames({ rows, legend }) {
  const characters = [...new Set(rows.join(""))].filter(isMarker).concat(Object.keys(legend));
  return new Map(characters.sort().map((character) => [character, legend[character] ?? character]));
}

/** The character that has that name, or else a free one, from the name if it can be.
 * @param {Template} template @param {string} name */
export function characterFor(template, name) {
  const names = markerNames(template);
  for (const [character, known] of names) if (known === name) return character;
  const isFree = (/** @type {string} */ character) =>
    /[\p{L}\p{N}\p{S}\p{P}]/u.test(character) && isMarker(character) && !names.has(character);
  const own = [...name].flatMap((letter) => [letter, ...letter.toUpperCase()]).find(isFree);
  if (own) return own;
  let code = "A".charCodeAt(0);
  while (!isFree(String.fromCodePoint(code))) code += 1;
  return String.fromCodePoint(code);
}

/** A Tiled export refuses rows that differ from those of their `source`, and `layers` needs a source.
 * @param {string[]} rows @returns {Group} */
export const repainted = (rows) => ({ rows, source: null, layers: null });
