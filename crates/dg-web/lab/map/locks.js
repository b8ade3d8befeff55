// What governs the way through a floor: gates, bolts, their items, one-way and secret corridors,
// stairs, lifts and tunnels.

import { leverEnd } from "./levers.js";
import {
  INK,
  LEVER,
  SECRET,
  STEEL,
  TUNNEL,
  boxRound,
  apart,
  fill,
  itemColor,
  label,
  polygon,
  stroke,
  token,
} from "./paints.js";

/** @import { Dungeon, Link, Point } from "../../package/index.js" */
/** @import { Box, Marks, Network } from "../types.js" */

/** A gate of more bars than this packs them closer. */
const MOST_SPREAD = 4;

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

/** What the walkthrough has gained or opened so far is faint. Returns what the signs cover.
 * @param {CanvasRenderingContext2D} context
 * @param {{ map: Dungeon, network: Network, floor: number, size: number, pixel: number }} view
 * @param {Marks} marks */
export function paintLocks(context, { map, network, floor, size, pixel }, { overlays, step }) {
  const held = new Set(step ? network.gains.slice(0, step + 1).flat() : []);
  /** @type {Box[]} */
  const covered = [];
  /** @param {string} sign @param {Point} at @param {number} radius @param {string} color */
  const disc = (sign, at, radius, color) => {
    covered.push(boxRound(at, 1.25 * radius));
    token(context, at, radius, color);
    label(context, sign, at, {
      pixel,
      size: (1.5 * size) / pixel / (sign.length > 1 ? 1.25 : 1),
      color: "#fff",
    });
  };
  /** @param {Path2D} shape @param {{ at: Point, angle?: number }} place @param {string} color */
  const stamp = (shape, { at, angle = 0 }, color, isFaint = false, shift = 0) => {
    const reach = shift * size;
    covered.push(
      boxRound(
        [at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle)],
        (shape === BAR ? 1.5 : 1.2) * size,
      ),
    );
    context.save();
    context.translate(...at);
    context.rotate(angle);
    context.transform(size, 0, 0, size, shift * size, 0);
    context.globalAlpha = isFaint ? 0.25 : 1;
    fill(context, shape, color);
    stroke(context, shape, INK, 0.18);
    context.restore();
  };

  let tunnels = 0;
  for (const link of map.links) {
    const [from, to] = [map.nodes[link.from].floor, map.nodes[link.to].floor];
    if (from !== floor && to !== floor) continue;
    if (link.kind !== "corridor") {
      const sign = link.kind === "tunnel" ? `T${++tunnels}` : String(from === floor ? to : from);
      for (const at of link.path) disc(sign, at, 1.15 * size, link.kind === "stairs" ? INK : TUNNEL);
    }
    if (!overlays.has("gates")) continue;
    const lock = stationOn(link, link.doorway ? undefined : link.lock_at);
    // A doorway's lock takes its one square, so other marks stand before and beyond it.
    const isFull = link.doorway && (link.small_key || !!link.requires?.length);
    const isShared = isFull || (link.doorway && link.secret);
    if (link.one_way) stamp(ARROW, stationOn(link), INK, false, isShared || link.kind === "tunnel" ? 2 : 0);
    if (link.small_key) stamp(BAR, lock, STEEL);
    link.requires?.forEach((id, at, { length }) =>
      stamp(BAR, lock, itemColor(map.items[id], id), held.has(id), at * Math.min(1, MOST_SPREAD / length)),
    );
    const opensFrom = link.kind === "corridor" ? leverEnd(map, link) : undefined;
    if (opensFrom !== undefined) {
      // On the lever's side, pointing through the bolt.
      const { at, angle } = lock;
      const isOpen = link.requires?.every((id) => held.has(id));
      stamp(ARROW, { at, angle: opensFrom === link.from ? angle : angle + Math.PI }, LEVER, isOpen, -1.4);
    }
    if (link.secret) disc("S", isFull ? link.path[0] : stationOn(link).at, size, SECRET);
  }
  if (!overlays.has("gates")) return covered;
  map.items.forEach((item, id) => {
    const room = map.nodes[item.node];
    if (room.floor === floor)
      stamp(SIGNS[item.kind], { at: item.at ?? room.center }, itemColor(item, id), held.has(id));
  });
  return covered;
}

/** A point of a link with its direction there: the given one, or the middle of its longest stretch,
 * or where a tunnel begins.
 * @param {Link} link @param {Point} [given] @returns {{ at: Point, angle: number }} */
function stationOn({ kind, path }, given) {
  const cost = (/** @type {Point[]} */ [a, b]) =>
    (given ? apart(a, given) + apart(given, b) : 0) - apart(a, b);
  const stretches = path.slice(1).map((end, at) => [path[at], end]);
  const [[x, y], [u, v]] = stretches.sort((a, b) => cost(a) - cost(b))[0] ?? [path[0], path[0]];
  /** @type {Point} */ const middle = kind === "tunnel" ? [x, y] : [(x + u) / 2, (y + v) / 2];
  return { at: given ?? middle, angle: Math.atan2(v - y, u - x) };
}
