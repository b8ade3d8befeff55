// Changes to rooms and links, each of which leaves the graph as sound as it can.

import { removeItems } from "./items.js";
import { freeName, hopsFrom, linksAt, linksByRoom, namesOf, otherEnd, startOf, touches } from "./model.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Value } from "../types.js" */
/** @import { DrawnRoom, Graph, Places } from "./model.js" */

/** Of which a floor has exactly one. @param {Value} role */
const isAnEnd = (role) => role === "start" || role === "exit";

/** @param {Graph} graph @param {Places} places @param {Point} place @returns {string} Its name. */
export function addRoom(graph, places, place) {
  const name = freeName("room", namesOf(graph.rooms), true);
  const role = ["start", "exit"][graph.rooms.length];
  const isMissing = role !== undefined && graph.rooms.every((room) => room.role !== role);
  graph.rooms.push({ name, role: isMissing ? role : null, tags: [] });
  places[name] = place;
  return name;
}

/** @param {Graph} graph @param {string} from @param {string} to */
export function addLink(graph, from, to) {
  graph.links.push({ from, to, requires: [] });
  mendJunctions(graph, [from, to]);
}

/** Puts a room on a link, whose lock stays at its `to`. @param {Graph} graph @param {number} at @param {string} name */
export function splitLink(graph, at, name) {
  const link = graph.links[at];
  graph.links.push({ from: link.from, to: name, requires: [] });
  link.from = name;
}

/** @param {Graph} graph @param {Places} places @param {number} at @param {string} name */
export function renameRoom(graph, places, at, name) {
  const old = graph.rooms[at].name;
  graph.rooms[at].name = name;
  // A namesake keeps the links and the place.
  if (namesOf(graph.rooms).has(old)) return;
  for (const link of graph.links) {
    if (link.from === old) link.from = name;
    if (link.to === old) link.to = name;
  }
  for (const item of graph.items) if (item.room === old) item.room = name;
  places[name] = places[old];
  delete places[old];
}

/** The start and the exit move here, and trade places if this is the other.
 * @param {Graph} graph @param {number} at @param {Value} role */
export function setRole(graph, at, role) {
  const room = graph.rooms[at];
  const former = isAnEnd(room.role) ? room.role : null;
  if (isAnEnd(role)) {
    for (const other of graph.rooms) if (other.role === role) other.role = former;
    room.chance = 1;
  }
  room.role = role;
  if (role) room.junction = false;
}

/** Takes from it what a junction cannot have. @param {DrawnRoom} room */
export function makeJunction(room) {
  const role = isAnEnd(room.role) ? room.role : null;
  Object.assign(room, {
    junction: true,
    role,
    tags: [],
    template: null,
    shape: null,
    size: null,
    zone: null,
  });
}

/** What only it led to is linked to the room before it. @param {Graph} graph @param {Places} places @param {number} at */
export function removeRoom(graph, places, at) {
  const { name, role } = graph.rooms[at];
  const hops = hopsFrom(linksByRoom(graph), startOf(graph)?.name ?? "");
  graph.rooms.splice(at, 1);
  const names = namesOf(graph.rooms);
  if (names.has(name)) return;
  delete places[name];

  const own = graph.links.filter((link) => touches(link, name));
  graph.links = graph.links.filter((link) => !touches(link, name));
  const neighbours = own.map((link) => otherEnd(link, name)).filter((other) => names.has(other));
  const [before] = neighbours.sort((a, b) => (hops.get(a) ?? 0) - (hops.get(b) ?? 0));
  for (const link of before === undefined ? [] : own) {
    const other = otherEnd(link, name);
    if (!names.has(other) || hopsFrom(linksByRoom(graph), before).has(other)) continue;
    link[link.from === name ? "from" : "to"] = before;
    graph.links.push(link);
  }
  mendJunctions(graph, neighbours);
  removeItems(graph, (item) => item.room === name);

  if (!isAnEnd(role)) return;
  const heirs = graph.rooms.filter((room) => !isAnEnd(room.role));
  const heir = heirs.find((room) => neighbours.includes(room.name)) ?? heirs.at(-1);
  if (heir) setRole(graph, graph.rooms.indexOf(heir), role);
}

/** @param {Graph} graph @param {number} at */
export function removeLink(graph, at) {
  const [{ from, to }] = graph.links.splice(at, 1);
  mendJunctions(graph, [from, to]);
}

/** No tunnel ends in a junction, so those become rooms. @param {Graph} graph @param {number[]} links */
export function makeTunnels(graph, links) {
  for (const link of links.map((at) => graph.links[at])) {
    link.kind = "tunnel";
    for (const room of graph.rooms) if (touches(link, room.name)) room.junction = false;
  }
}

/** One that no longer has 3 or 4 links becomes a room. @param {Graph} graph @param {string[]} names */
function mendJunctions(graph, names) {
  for (const room of graph.rooms) {
    if (room.junction && names.includes(room.name))
      room.junction = [3, 4].includes(linksAt(graph, room.name).length);
  }
}
