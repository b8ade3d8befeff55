// The colours, shapes and strokes that all drawings share. Sizes are in the map's units.

/** @import { Point, Item } from "../../package/index.js" */
/** @import { Box } from "../types.js" */

export const INK = "#2a241f";
export const FLOOR = "#fffdf7";
export const STEEL = "#d9dcdc";
export const LEVER = "#1f6f78";
export const SECRET = "#5b3a8e";
export const HIDDEN = "#ddd0f0";
export const ROCK = "#efe7d6";
export const DOOR = "#c9a86a";
export const TUNNEL = "#6f6556";
export const PATH = "#f0a63c";
export const GRAPH = "#2d74c9";
export const BRIDGE = "#d2383f";
export const WALKER = "#8a36d6";
export const PICKED = "#0b99a8";

/** A room's fill, and the colour of its label. @type {Record<string, [string, string]>} */
export const ROLES = {
  start: ["#c6e8c9", "#1f6b3a"],
  exit: ["#c7dff7", "#1f5896"],
  boss: ["#f6c6c0", "#a02a1e"],
  rest: ["#d3efea", "#1d6b62"],
  ambush: ["#fbe0c8", "#96501a"],
  trap: ["#e4d6f4", "#62379a"],
  prize: ["#f8efb6", "#7a6410"],
};

/** @type {Record<string, string>} */
export const PROPS = { rock: "#9a8f7b", crystal: "#55b9d6", column: INK };

const ZONES = ["#fff8e1", "#e6e7e4", "#ecdcc4", "#e3e9cf", "#f7e8ad", "#d9e3ea", "#f7dcdc", "#d2e9e0"];

/** @param {number} index */
export const zoneColor = (index) => ZONES[index % ZONES.length];

/** Hues a golden angle apart. @param {number} index */
export const hue = (index, lightness = 84) => `hsl(${(140 + index * 137.5) % 360} 62% ${lightness}%)`;

/** The colour in its name, as in "red key", or else one of its own. @param {Item} item @param {number} id */
export function itemColor({ kind, name }, id) {
  if (kind === "objective") return "#f2c14e";
  if (kind === "small_key") return STEEL;
  if (kind === "lever") return LEVER;
  const word = name.split(/[^a-z]+/i).find((word) => word && CSS.supports("color", word));
  return word ? `color-mix(in srgb, ${word} 72%, #b9b0a2)` : hue(id, 50);
}

/** @param {Point} a @param {Point} b */
export const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** @param {Point} center @param {number} reach @returns {Box} */
export const boxRound = ([x, y], reach) => [x - reach, y - reach, x + reach, y + reach];

/** @param {Path2D} path @param {Point[]} points */
export function addLine(path, points) {
  points.forEach(([x, y], at) => (at ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

/** @param {Point[]} corners */
export function polygon(corners) {
  const path = addLine(new Path2D(), corners);
  path.closePath();
  return path;
}

/** @param {Path2D} path @param {Point} center @param {number} radius */
export function addDisc(path, [x, y], radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {CanvasRenderingContext2D} context @param {Path2D} path @param {string} color @param {number} width */
export function stroke(context, path, color, width, isRound = true) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = isRound ? "round" : "butt";
  context.lineJoin = isRound ? "round" : "miter";
  context.stroke(path);
}

/** @param {CanvasRenderingContext2D} context @param {Path2D} path @param {string} color */
export function fill(context, path, color) {
  context.fillStyle = color;
  context.fill(path);
}

/** Centred, with a rim so that it can be read over lines. `size` is in screen pixels.
 * @param {CanvasRenderingContext2D} context @param {string} text @param {Point} at
 * @param {{ pixel: number, size: number, color: string, rim?: string }} style */
export function label(context, text, [x, y], { pixel, size, color, rim }) {
  context.save();
  context.transform(pixel, 0, 0, pixel, x, y);
  context.font = `600 ${size}px system-ui, sans-serif`;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 3 });
  if (rim) Object.assign(context, { strokeStyle: rim }).strokeText(text, 0, 0);
  Object.assign(context, { fillStyle: color }).fillText(text, 0, 0);
  context.restore();
}

/** A dot with a white rim. @param {CanvasRenderingContext2D} context @param {Point} at @param {number} radius @param {string} color */
export function token(context, at, radius, color) {
  const disc = addDisc(new Path2D(), at, radius);
  stroke(context, disc, "#fff", radius / 2);
  fill(context, disc, color);
}
