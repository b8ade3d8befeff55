// Where the graph's parts lie on screen. Signs keep their size while the distances between them zoom.

import { apart } from "../map/paints.js";
import { offLine } from "./places.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Graph, Part, Places } from "./model.js" */
/** @typedef {{ from: Point, middle: Point, to: Point }} Arc */

/** With fewer pixels to a step, rooms are only dots. */
const LEAST_STEP = 17;
const HANDLE_GAP = 15;
/** Where a handle may stand, in the order in which they are preferred. @type {Point[]} */
const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

export class Figure {
  /** By a room's centre, the middles of its links. @type {Map<Point, Point[]>} */
  #middles = new Map();
  /** Of the items in each room. @type {Map<string, number>} */
  #counts = new Map();

  /** @param {Graph} graph @param {Places} places @param {(place: Point) => Point} toScreen @param {number} step The usual length of a link, in pixels. */
  constructor(graph, places, toScreen, step) {
    this.graph = graph;
    this.step = step;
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
      for (const end of this.isFar ? [] : [from, to])
        this.#middles.set(end, [...(this.#middles.get(end) ?? []), middle]);
      return { from, middle, to };
    });

    /** In a row from their room's upper right. @type {Array<Point | null>} */
    this.items = graph.items.map(({ room }) => {
      const [center, earlier] = [byName.get(room), this.#counts.get(room) ?? 0];
      this.#counts.set(room, earlier + 1);

      const out = this.radius * 0.7 + 5 * this.size;
      return center ? [center[0] + out + earlier * 19 * this.size, center[1] - out] : null;
    });
  }

  /** Points along a room's links, near it. @param {number} at @returns {Point[]} */
  linesAt(at) {
    const [x, y] = this.rooms[at];
    return (this.#middles.get(this.rooms[at]) ?? []).flatMap(([u, v]) =>
      [8, 16, 26].map((beyond) => {
        const share = (this.radius + beyond) / (apart([x, y], [u, v]) || 1);
        return /** @type {Point} */ ([x + share * (u - x), y + share * (v - y)]);
      }),
    );
  }

  /** From which a room's next link is dragged: a corner clear of its links and items. @param {number} at */
  handleOf(at) {
    const [[x, y], { name }] = [this.rooms[at], this.graph.rooms[at]];
    const out = (this.radius + HANDLE_GAP) * Math.SQRT1_2;
    const lines = this.linesAt(at);
    /** @type {Point[]} */
    const corners = CORNERS.slice(this.#counts.has(name) ? 1 : 0).map(([u, v]) => [x + u * out, y + v * out]);
    return corners.find((corner) => lines.every((point) => apart(point, corner) > 12)) ?? corners[0];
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
