// How squares look: small in the list, and large on the board.

import * as paints from "../map/paints.js";
import { ENTRANCE, FLOOR, isFloor, isMarker, isSolid, sizeOf, SOCKET } from "./squares.js";

/** @import { Place, Squares } from "./squares.js" */
/** @import { Marker } from "./template.js" */

// As red, green and blue. The brushes' swatches in rooms.css match.
const COLORS = new Map([
  [FLOOR, [255, 253, 247]],
  [SOCKET, [240, 166, 60]],
  [ENTRANCE, [63, 160, 96]],
]);
const MARKER = [168, 203, 242];
const WALL = [84, 74, 64];
const OUTSIDE = "#ddd2b8";
/** Squares of fewer pixels have no lines and no letters. */
const LEGIBLE = 9;

/** One pixel for each square. The outside stays clear. @param {HTMLCanvasElement} canvas @param {Squares} squares */
export function drawSmall(canvas, squares) {
  const [width, height] = sizeOf(squares);
  const image = new ImageData(width, height);
  squares.forEach((line, row) =>
    line.forEach((character, column) => {
      if (character === " " && !touchesFloor(squares, column, row)) return;
      const at = 4 * (row * width + column);
      image.data.set(isSolid(character) ? WALL : (COLORS.get(character) ?? MARKER), at);
      image.data[at + 3] = 255;
    }),
  );
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
}

/** @param {Squares} squares @param {number} column @param {number} row */
function touchesFloor(squares, column, row) {
  for (let y = row - 1; y <= row + 1; y += 1)
    for (let x = column - 1; x <= column + 1; x += 1) if (isFloor(squares[y]?.[x] ?? " ")) return true;
  return false;
}

/**
 * In units of squares. `small` is their small picture, and `scale` the pixels of one.
 * @param {CanvasRenderingContext2D} context
 * @param {{ squares: Squares, small: HTMLCanvasElement, markers: Marker[], cursor: Place | null, fault: Place | null }} what
 * @param {{ scale: number, seen: [Place, Place] }} view
 */
export function drawLarge(context, { squares, small, markers, cursor, fault }, { scale, seen }) {
  const pixel = 1 / scale;
  context.imageSmoothingEnabled = false;
  context.fillStyle = OUTSIDE;
  context.fillRect(0, 0, small.width, small.height);
  context.drawImage(small, 0, 0);
  if (scale >= LEGIBLE) drawDetails(context, squares, scale, seen);
  for (const { column, row } of markers) drawPin(context, [column, row], pixel);
  if (fault) drawFrame(context, fault, paints.BRIDGE, pixel, 3);
  if (cursor) drawFrame(context, cursor, paints.PICKED, pixel, 2);
}

/** @param {CanvasRenderingContext2D} context @param {Squares} squares @param {number} scale @param {[Place, Place]} seen */
function drawDetails(context, squares, scale, [[left, top], [right, bottom]]) {
  const pixel = 1 / scale;
  context.fillStyle = "#8f826b48";
  for (let x = left; x <= right + 1; x += 1) context.fillRect(x, top, pixel, bottom + 1 - top);
  for (let y = top; y <= bottom + 1; y += 1) context.fillRect(left, y, right + 1 - left, pixel);
  for (let row = top; row <= bottom; row += 1)
    for (let column = left; column <= right; column += 1) {
      const character = squares[row][column];
      if (isSolid(character) || character === FLOOR) continue;
      const color = isMarker(character) ? "#17457d" : character === SOCKET ? paints.INK : "#fff";
      paints.label(context, character, [column + 0.5, row + 0.53], { pixel, size: scale * 0.6, color });
    }
}

/** A listed marker, which leaves its square's own letter in sight.
 * @param {CanvasRenderingContext2D} context @param {Place} place @param {number} pixel */
function drawPin(context, [column, row], pixel) {
  const [x, y, reach] = [column + 0.72, row + 0.28, Math.max(0.22, 3 * pixel)];
  const diamond = paints.polygon([
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
  ]);
  paints.stroke(context, diamond, "#fff", 2 * pixel);
  paints.fill(context, diamond, paints.WALKER);
}

/** Large enough to be found among tiny squares.
 * @param {CanvasRenderingContext2D} context @param {Place} place @param {string} color @param {number} pixel @param {number} width */
function drawFrame(context, [column, row], color, pixel, width) {
  const [side, frame] = [Math.max(1, 4 * width * pixel), new Path2D()];
  frame.rect(column + (1 - side) / 2, row + (1 - side) / 2, side, side);
  paints.stroke(context, frame, "#fff", (width + 2) * pixel);
  paints.stroke(context, frame, color, width * pixel);
}
