// Maps made of tiles, each one unit square.

import * as paints from "./paints.js";
import { addLine, fill, stroke, token } from "./paints.js";

/** @import { Point, TileMap, TileSolution, WfcMap } from "../../package/index.js" */
/** @import { Drawing } from "../types.js" */

/** @param {TileMap} map @param {TileSolution | null} solution @returns {Drawing} */
export function drawTiles(map, solution) {
  const [wall, floor] = [pixelOf("#4a4038"), pixelOf(paints.FLOOR)];
  const tiles = bitmap(map, (x, y) => (map.rows[y][x] === "#" ? wall : floor));
  const middle = (/** @type {Point} */ [x, y]) => /** @type {Point} */ ([x + 0.5, y + 0.5]);
  const way = solution?.tiles.map(middle) ?? [];
  const centers = map.rooms.map(
    ({ x, y, width, height }) => /** @type {Point} */ ([x + (width >> 1), y + (height >> 1)]),
  );
  return grid(map, [map.start, ...centers, map.exit], (context, { pixel }, { overlays, step }) => {
    blit(context, tiles, pixel);
    for (const { x, y, width, height, role } of map.rooms) {
      context.fillStyle = role === "boss" ? "#d2383f44" : "#c9a86a33";
      context.fillRect(x, y, width, height);
    }
    const [line, dot] = [Math.max(0.3, 2 * pixel), Math.max(0.5, 6 * pixel)];
    if (overlays.has("path")) stroke(context, addLine(new Path2D(), way), paints.PATH, line);
    if (step) stroke(context, addLine(new Path2D(), way.slice(0, step + 1)), paints.WALKER, line);
    token(context, middle(map.start), dot, "#2fa35a");
    token(context, middle(map.exit), dot, "#2f7fd6");
    if (step) token(context, way[step], dot, paints.WALKER);
  });
}

/** @param {WfcMap} map @param {string} mosaic @returns {Drawing} */
export function drawWfc(map, mosaic) {
  const pins = map.spec.wfc.pins.map(({ x, y }) => /** @type {Point} */ ([x, y]));
  return grid(map, pins, paintMosaic(map, mosaic) ?? paintCells(map));
}

/** The thumbnail's shapes, stretched over the grid, if it has a whole number of dots for each cell.
 * That of a large map leaves cells out.
 * @param {WfcMap} map @param {string} svg @returns {Drawing["paint"] | undefined} */
function paintMosaic(map, svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const { a: scale = 1, e: margin = 0 } =
    picture.querySelector("g")?.transform.baseVal.consolidate()?.matrix ?? {};
  const side = Number(picture.documentElement.getAttribute(map.width > map.height ? "width" : "height"));
  const dots = (side - 2 * margin) / scale / Math.max(map.width, map.height);
  const unit = 1 / Math.round(dots);
  if (!(Math.abs(dots * unit - 1) < 0.02)) return;
  const shapes = [...picture.querySelectorAll("g path")].map((shape) => {
    const path = new Path2D();
    path.addPath(new Path2D(shape.getAttribute("d") ?? ""), { a: unit, d: unit });
    return { path, color: shape.getAttribute("fill") ?? "" };
  });
  return (context) => shapes.forEach(({ path, color }) => fill(context, path, color));
}

/** @param {WfcMap} map @returns {Drawing["paint"]} */
function paintCells(map) {
  const { tiles, sample } = map.spec.wfc;
  const given = new Map([
    ...tiles.map(({ name, color }) => /** @type {const} */ ([name, color])),
    ...(sample?.colors ?? []),
  ]);
  const colors = map.tiles.map((name, at) => {
    const color = given.get(name) ?? given.get(name.replace(/@\d+$/, "")) ?? name;
    return pixelOf(/^#[\da-f]{6}$/i.test(color) ? color : paints.hue(at, 30 + ((at * 25) % 55)));
  });
  const cells = bitmap(map, (x, y) => colors[map.cells[y][x]]);
  return (context, { pixel }) => blit(context, cells, pixel);
}

/** @param {TileMap | WfcMap} map @param {Point[]} stops @param {Drawing["paint"]} paint @returns {Drawing} */
function grid({ width, height }, stops, paint) {
  // The start or the exit may be a room's middle too, and the keys would then stick there.
  const distinct = new Map(stops.map((at) => [at[1] * width + at[0], at]));
  return {
    bounds: [0, 0, width, height],
    stops: [...distinct].map(([id, at]) => ({ id, at })),
    pick: ([x, y]) =>
      x >= 0 && x < width && y >= 0 && y < height ? Math.floor(y) * width + Math.floor(x) : null,
    paint(context, view, marks) {
      paint(context, view, marks);
      if (marks.picked === null) return;
      const square = new Path2D();
      square.rect(marks.picked % width, Math.floor(marks.picked / width), 1, 1);
      stroke(context, square, paints.PICKED, 3 * view.pixel);
    },
  };
}

/** @param {{ width: number, height: number }} size @param {(x: number, y: number) => number} pixelAt */
function bitmap({ width, height }, pixelAt) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = pixelAt(x, y);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Crisp when enlarged, and blended when reduced. @param {CanvasRenderingContext2D} context @param {OffscreenCanvas} canvas @param {number} pixel */
function blit(context, canvas, pixel) {
  context.imageSmoothingEnabled = pixel > 1;
  context.drawImage(canvas, 0, 0);
}

const palette = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** A CSS colour as the four bytes of a pixel. @param {string} color */
function pixelOf(color) {
  Object.assign(palette, { fillStyle: color }).fillRect(0, 0, 1, 1);
  return new Uint32Array(palette.getImageData(0, 0, 1, 1).data.buffer)[0];
}
