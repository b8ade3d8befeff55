// Places for rooms that have none: as far apart on the board as they are in hops.

import { hopsFrom, linksByRoom, otherEnd, startOf } from "./model.js";
import { STEP, placeBeside, rescaled, snapped } from "./places.js";
import { untangle } from "./untangle.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Graph, Places } from "./model.js" */
/** @typedef {{ a: Point, b: Point, hops: number }} Spring */

/** Each room is held by some near rooms and some landmarks, so that the work has this bound. */
const MOST_SPRINGS = 60_000;
const ROUNDS = 40;
/** A small graph gets several tries, of which the least tangled is kept. */
const ROOMS_IN_ALL_TRIES = 120;
/** With more rooms to place, all are laid out afresh. */
const MOST_ADDED = 40;

/** @param {Graph} graph @param {Places} places */
export function placeTheRest(graph, places) {
  const missing = new Set(graph.rooms.map(({ name }) => name).filter((name) => !places[name]));
  if (!missing.size) return;
  if (missing.size > Math.min(MOST_ADDED, graph.rooms.length / 2)) return layOut(graph, places);
  const byRoom = linksByRoom(graph);
  const placedBy = (/** @type {string} */ name) =>
    byRoom
      .get(name)
      ?.map((link) => otherEnd(link, name))
      .find((other) => places[other]);
  while (missing.size) {
    const name = [...missing].find((name) => placedBy(name) !== undefined) ?? [...missing][0];
    places[name] = placeBeside(graph, places, placedBy(name) ?? Object.keys(places)[0]);
    missing.delete(name);
  }
}

/** @param {Graph} graph @param {Places} places */
export function layOut(graph, places) {
  const random = randomNumbers();
  let least = Infinity;
  for (let rooms = 0; rooms < ROOMS_IN_ALL_TRIES && least; rooms += graph.rooms.length || Infinity) {
    const tried = sprung(graph, random);
    // Later tries leave more space, so that a room can move into a loop.
    const space = 1 + Math.min(0.75, rooms / 80);
    for (const [name, [x, y]] of Object.entries(tried)) tried[name] = snapped([x * space, y * space]);
    const tangle = untangle(graph, tried);
    if (!rooms || tangle < least) Object.assign(places, tried);
    least = Math.min(least, tangle);
  }
}

/** @param {Graph} graph @param {() => number} random */
function sprung(graph, random) {
  /** @type {Places} */
  const points = Object.create(null);
  const reach = Math.sqrt(graph.rooms.length) * STEP;
  for (const { name } of graph.rooms) points[name] = [random() * reach, random() * reach];
  relax(springsOf(graph, points), random);
  const start = startOf(graph);
  if (start) turnLengthwise(Object.values(points), points[start.name]);
  return rescaled(graph, points);
}

/** @param {Graph} graph @param {Places} points */
function springsOf(graph, points) {
  const byRoom = linksByRoom(graph);
  const names = [...byRoom.keys()];
  const each = Math.ceil(MOST_SPRINGS / 2 / names.length);
  const stride = Math.ceil(names.length / each);
  /** @type {Spring[]} */
  const springs = [];
  names.forEach((name, at) => {
    const most = at % stride ? each : Infinity;
    for (const [other, hops] of hopsFrom(byRoom, name, (_link, _from, found) => found <= most))
      if (hops) springs.push({ a: points[name], b: points[other], hops });
  });
  return springs;
}

/** Sets the springs to their lengths in random order, the long ones ever more gently.
 * @param {Spring[]} springs @param {() => number} random */
function relax(springs, random) {
  const longest = springs.reduce((most, { hops }) => Math.max(most, hops), 1);
  for (let round = 0; round < ROUNDS; round++) {
    const heat = longest ** 2 * (0.05 / longest ** 2) ** (round / (ROUNDS - 1));
    for (let count = 0; count < springs.length; count++) {
      const { a, b, hops } = springs[Math.floor(random() * springs.length)];
      const across = a[0] - b[0];
      const down = a[1] - b[1];
      const length = Math.sqrt(across * across + down * down) || 1;
      const pull = (Math.min(1, heat / (hops * hops)) * (length - hops * STEP)) / (2 * length);
      a[0] -= pull * across;
      a[1] -= pull * down;
      b[0] += pull * across;
      b[1] += pull * down;
    }
  }
}

/** So that the graph is wider than high, with its start on the left. @param {Point[]} points @param {Point} start */
function turnLengthwise(points, start) {
  const mean = (/** @type {(point: Point) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [u, v] = [mean(([x]) => x), mean(([, y]) => y)];
  const skew = mean(([x, y]) => 2 * (x - u) * (y - v));
  const stretch = mean(([x, y]) => (x - u) ** 2 - (y - v) ** 2);
  const turn = Math.atan2(skew, stretch) / 2;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const side = (start[0] - u) * cos + (start[1] - v) * sin > 0 ? -1 : 1;
  for (const point of points) {
    const [x, y] = [point[0] - u, point[1] - v];
    [point[0], point[1]] = [side * (x * cos + y * sin), y * cos - x * sin];
  }
}

/** The same every time, so that a graph always looks the same. */
function randomNumbers() {
  let state = 20_011;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
