// Where the graph's parts lie on screen. Signs keep their size while the distances between them zoom.

import { apart } from "../map/paints.js";
import { STEP, offLine } from "./places.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Graph, Part, Places } from "./model.js" */
/** @typedef {{ from: Point, middle: Point, to: Point }} Arc */

/** With fewer pixels to a step, rooms are only dots. */
const LEAST_STEP = 17;
const HANDLE_GAP = 15;

export class Figure {
  /** @param {Graph} graph @param {Places} places @param {(place: Point) => Point} toScreen @param {number} scale */
  constructor(graph, places, toScreen, scale) {
    this.graph = graph;
    /** In pixels. */
    this.step = STEP * scale;
    this.isFar = this.step < LEAST_STEP;
    this.radius = Math.max(2, Math.min(17, this.step * 0.22));
    /** The size of signs, as a share of their full size. */
    this.size = Math.max(0.6, this.radius / 17);
    this.rooms = graph.rooms.map(({ name }) => toScreen(places[name]));
    const byName = new Map(graph.rooms.map(({ name }, at) => [name, this.rooms[at]]));

    /** @type {Map<Point, Map<Point, number>>} */
    const pairs = new Map();
    /** Null where an end is not there. @type {Array<Arc | null>} */
    this.links = graph.links.map((link) => {
      const [from, to] = [byName.get(link.from), byName.get(link.to)];
      if (!from || !to) return null;
      // Further links between two rooms bow out, to either side in turn.
      const [a, b] = link.from < link.to ? [from, to] : [to, from];
      const earlier = pairs.get(a)?.get(b) ?? 0;
      pairs.set(a, (pairs.get(a) ?? new Map()).set(b, earlier + 1));
      const bow = ((earlier % 2 ? 1 : -1) * Math.ceil(earlier / 2) * 1.4 * this.radius) / (apart(a, b) || 1);
      /** @type {Point} */
      const middle = [(a[0] + b[0]) / 2 + bow * (b[1] - a[1]), (a[1] + b[1]) / 2 - bow * (b[0] - a[0])];
      return { from, middle, to };
    });

    /** @type {Map<string, number>} */
    const counts = new Map();
    /** In a row from their room's upper right. @type {Array<Point | null>} */
    this.items = graph.items.map(({ room }) => {
      const [center, earlier] = [byName.get(room), counts.get(room) ?? 0];
      counts.set(room, earlier + 1);
      const out = this.radius * 0.7 + 5 * this.size;
      return center ? [center[0] + out + earlier * 19 * this.size, center[1] - out] : null;
    });
  }

  /** From which a room's next link is dragged. @param {number} at @returns {Point} */
  handleOf(at) {
    const [x, y] = this.rooms[at];
    const out = (this.radius + HANDLE_GAP) * Math.SQRT1_2;
    return [x - out, y - out];
  }

  /** @param {Point} point @param {number} reach */
  roomNear(point, reach) {
    return nearest(this.rooms, (center) => apart(point, center), reach);
  }

  /** @param {Point} point @param {number} slack How far a pointer may miss. @returns {Part | null} */
  partAt(point, slack) {
    const offArc = (/** @type {Arc} */ { from, middle, to }) =>
      Math.min(offLine(point, from, middle), offLine(point, middle, to));
    /** @type {Array<[keyof Graph, number | null]>} */
    const found = [
      ["items", this.isFar ? null : nearest(this.items, (center) => apart(point, center), 9 * this.size)],
      ["rooms", this.roomNear(point, this.radius + Math.min(slack, this.step / 10))],
      ["links", nearest(this.links, offArc, slack + 2)],
      ["rooms", this.roomNear(point, this.radius + slack)],
    ];
    for (const [list, at] of found) if (at !== null) return { list, at };
    return null;
  }
}

/** @template Thing @param {Array<Thing | null>} things @param {(thing: Thing) => number} distanceTo @param {number} reach */
export function nearest(things, distanceTo, reach) {
  let best = null;
  for (const [at, thing] of things.entries()) {
    const distance = thing === null ? Infinity : distanceTo(thing);
    if (distance < reach) [best, reach] = [at, distance];
  }
  return best;
}
