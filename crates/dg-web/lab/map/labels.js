// The words in a floor's rooms, each where it covers no sign.

import { INK, ROLES, label, overlap } from "./paints.js";

/** @import { Room } from "../../package/index.js" */
/** @import { Box } from "../types.js" */

/** In screen pixels. */
const [SIZE, LINE] = [11, 13];
/** The lines that are tried, in order, counted from the room's middle. The main path runs along line 0. */
const LINES = [-1, 1, 2, -2, 3, -3, 0, 4, -4];

/** A word for which the room has no free place is left out, until the map is enlarged.
 * @param {CanvasRenderingContext2D} context @param {{ room: Room, box: Box }} shown @param {string[]} words
 * @param {Box[]} signs @param {number} pixel */
export function paintWords(context, { room, box }, words, signs, pixel) {
  context.font = `600 ${SIZE}px system-ui, sans-serif`;
  const reach = LINE * pixel;
  /** @type {Box} */
  const around = [box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach];
  const taken = signs.filter((sign) => overlap(sign, around));
  const [x, y] = room.center;
  for (const word of words) {
    const [across, down] = [(context.measureText(word).width / 2) * pixel, (SIZE / 2) * pixel];
    /** @type {Box[]} */
    const places = LINES.map((line) => [
      x - across,
      y + line * reach - down,
      x + across,
      y + line * reach + down,
    ]);
    const isInside = (/** @type {Box} */ place) => place[1] + down > box[1] && place[3] - down < box[3];
    const place = places.find((place) => isInside(place) && !taken.some((other) => overlap(other, place)));
    if (!place || 2 * across > box[2] - box[0] + reach) continue;
    taken.push(place);
    const color = (word === room.role && ROLES[room.role]?.[1]) || INK;
    label(context, word, [x, place[1] + down], { pixel, size: SIZE, color, rim: "#fffdf7cc" });
  }
}
