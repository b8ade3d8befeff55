// Moves rooms one at a time to where fewer links cross, since springs alone do not mind a crossing.

import { apart } from "../map/paints.js";
import { linksByRoom, otherEnd, touches } from "./model.js";
import { STEP, offLine, snapped } from "./places.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Graph, Places } from "./model.js" */

const ROUNDS = 3;
const TURNS = Array.from({ length: 12 }, (_, at) => (at * Math.PI) / 6);
/** Of one link against another. */
const MOST_COMPARISONS = 500_000;

/** Returns how tangled it still is: 0 if nothing crosses or touches. @param {Graph} graph @param {Places} places */
export function untangle(graph, places) {
  const byRoom = linksByRoom(graph);
  const links = [...new Set([...byRoom.values()].flat())];
  let comparisons = 0;

  /** @param {string} name @param {Point} spot */
  function tangleAt(name, spot) {
    const ends = (byRoom.get(name) ?? []).map((link) => otherEnd(link, name));
    let tangle = 0;
    for (const link of links) {
      if (touches(link, name)) continue;
      const [a, b] = [places[link.from], places[link.to]];
      if (offLine(spot, a, b) < 0.35 * STEP) tangle++;
      for (const end of ends) if (!touches(link, end) && cross(spot, places[end], a, b)) tangle++;
    }
    for (const other of byRoom.keys()) {
      if (other === name) continue;
      if (apart(spot, places[other]) < 0.7 * STEP) tangle += 2;
      for (const end of ends)
        if (end !== other && offLine(places[other], spot, places[end]) < 0.35 * STEP) tangle++;
    }
    comparisons += (ends.length + 1) * (links.length + byRoom.size);
    return tangle;
  }

  let left = Infinity;
  for (let round = 0; round < ROUNDS && left; round++) {
    left = 0;
    for (const [name, own] of byRoom) {
      if (comparisons > MOST_COMPARISONS) return Infinity;
      const tangle = tangleAt(name, places[name]);
      left += tangle;
      if (!tangle || own.length > 4) continue;
      const ends = own.map((link) => places[otherEnd(link, name)]);
      const cost = (/** @type {Point} */ spot) =>
        tangleAt(name, spot) + ends.reduce((sum, end) => sum + (apart(spot, end) / STEP - 1) ** 2 / 4, 0);
      const spots = ends.flatMap(([x, y]) =>
        TURNS.map((turn) => snapped([x + STEP * Math.cos(turn), y + STEP * Math.sin(turn)])),
      );
      if (ends.length === 2)
        spots.push(snapped([(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2]));
      const costs = [places[name], ...spots].map(cost);
      places[name] = [places[name], ...spots][costs.indexOf(Math.min(...costs))];
    }
  }
  return left;
}

/** @param {Point} a @param {Point} b @param {Point} c @param {Point} d */
const cross = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/** @param {Point} a @param {Point} b @param {Point} point */
const side = (a, b, point) => (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
