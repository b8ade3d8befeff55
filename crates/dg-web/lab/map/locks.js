// What governs the way through a floor: gates, bolts, their items, one-way and secret corridors,
// stairs and lifts.

import { leverEnd } from "./levers.js";
import {
  INK,
  LEVER,
  SECRET,
  STEEL,
  apart,
  fill,
  itemColor,
  label,
  polygon,
  stroke,
  token,
} from "./paints.js";

/** @import { Dungeon, Link, Point } from "../../package/index.js" */
/** @import { Marks, Network } from "../types.js" */

const BAR = polygon([
  [-0.42, -1.5],
  [0.42, -1.5],
  [0.42, 1.5],
  [-0.42, 1.5],
]);
const ARROW = polygon([
  [1, 0],
  [-0.7, 0.85],
  [-0.25, 0],
  [-0.7, -0.85],
]);
const DIAMOND = polygon([
  [1.1, 0],
  [0, 1.1],
  [-1.1, 0],
  [0, -1.1],
]);
const SIGNS = {
  key: DIAMOND,
  small_key: DIAMOND,
  switch: polygon([
    [-0.8, -0.8],
    [0.8, -0.8],
    [0.8, 0.8],
    [-0.8, 0.8],
  ]),
  lever: polygon([
    [-0.8, 0.8],
    [-0.5, 0.2],
    [-0.2, 0.2],
    [-0.8, -0.9],
    [-0.4, -1.1],
    [0.25, 0.2],
    [0.5, 0.2],
    [0.8, 0.8],
  ]),
  objective: polygon(
    Array.from({ length: 10 }, (_, at) => {
      const [reach, angle] = [at % 2 ? 0.6 : 1.35, (at * Math.PI) / 5];
      return [reach * Math.sin(angle), -reach * Math.cos(angle)];
    }),
  ),
};

/** What the walkthrough has gained or opened so far is faint.
 * @param {CanvasRenderingContext2D} context
 * @param {{ map: Dungeon, network: Network, floor: number, size: number, pixel: number }} view
 * @param {Marks} marks */
export function paintLocks(context, { map, network, floor, size, pixel }, { overlays, step }) {
  const held = new Set(step ? network.gains.slice(0, step + 1).flat() : []);
  /** @param {Path2D} shape @param {{ at: Point, angle?: number }} place @param {string} color */
  const stamp = (shape, { at, angle = 0 }, color, isFaint = false, shift = 0) => {
    context.save();
    context.translate(...at);
    context.rotate(angle);
    context.transform(size, 0, 0, size, shift * size, 0);
    context.globalAlpha = isFaint ? 0.25 : 1;
    fill(context, shape, color);
    stroke(context, shape, INK, 0.18);
    context.restore();
  };

  for (const link of map.links) {
    const [from, to] = [map.nodes[link.from].floor, map.nodes[link.to].floor];
    if (from !== floor && to !== floor) continue;
    if (link.kind !== "corridor") {
      token(context, link.path[0], 1.15 * size, link.kind === "lift" ? "#6f6556" : INK);
      label(context, String(from === floor ? to : from), link.path[0], {
        pixel,
        size: (1.5 * size) / pixel,
        color: "#fff",
      });
    }
    if (!overlays.has("gates")) continue;
    if (link.one_way) stamp(ARROW, stationOn(link), INK);
    if (link.small_key) stamp(BAR, stationOn(link, link.lock_at), STEEL);
    link.requires?.forEach((id, at) =>
      stamp(BAR, stationOn(link, link.lock_at), itemColor(map.items[id], id), held.has(id), at),
    );
    const opensFrom = link.kind === "corridor" ? leverEnd(map, link) : undefined;
    if (opensFrom !== undefined) {
      // On the lever's side, pointing through the bolt.
      const { at, angle } = stationOn(link, link.lock_at);
      const isOpen = link.requires?.every((id) => held.has(id));
      stamp(ARROW, { at, angle: opensFrom === link.from ? angle : angle + Math.PI }, LEVER, isOpen, -1.4);
    }
    if (link.secret) {
      const { at } = stationOn(link);
      token(context, at, size, SECRET);
      label(context, "S", at, { pixel, size: (1.5 * size) / pixel, color: "#fff" });
    }
  }
  if (!overlays.has("gates")) return;
  map.items.forEach((item, id) => {
    const room = map.nodes[item.node];
    if (room.floor === floor)
      stamp(SIGNS[item.kind], { at: item.at ?? room.center }, itemColor(item, id), held.has(id));
  });
}

/** A point of a link with its direction there: the given one, or the middle of its longest stretch.
 * @param {Link} link @param {Point} [given] @returns {{ at: Point, angle: number }} */
function stationOn({ path }, given) {
  const cost = (/** @type {Point[]} */ [a, b]) =>
    (given ? apart(a, given) + apart(given, b) : 0) - apart(a, b);
  const stretches = path.slice(1).map((end, at) => [path[at], end]);
  const [[x, y], [u, v]] = stretches.sort((a, b) => cost(a) - cost(b))[0] ?? [path[0], path[0]];
  return { at: given ?? [(x + u) / 2, (y + v) / 2], angle: Math.atan2(v - y, u - x) };
}
