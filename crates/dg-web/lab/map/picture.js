// An exported picture, shown in place of the live drawing.

import { imageOf } from "../dom.js";

/** @import { Drawing } from "../types.js" */

/** Pixels along the longer side of a picture. */
const PICTURE_SIDE = 3600;

/** Drawn once, since a picture is too rich to draw on every frame. @param {string} svg @returns {Promise<Drawing>} */
export async function drawPicture(svg) {
  const image = await imageOf(svg);
  const scale = PICTURE_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return {
    bounds: [0, 0, canvas.width, canvas.height],
    stops: [],
    pick: () => null,
    paint: (context) => Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0),
  };
}
