// A drawn graph as a floor's settings hold it, and what can be asked of one.

import { isGroup } from "../spec/values.js";

/** @import { Item, Point } from "../../package/index.js" */
/** @import { Group, Value } from "../types.js" */

/** @typedef {Group & { name: string, tags: string[] }} DrawnRoom */
/** @typedef {Group & { from: string, to: string, requires: string[] }} DrawnLink */
/** @typedef {Group & { name: string, room: string, kind: Item["kind"], needs: string[] }} DrawnItem */
/** @typedef {{ rooms: DrawnRoom[], links: DrawnLink[], items: DrawnItem[] }} Graph */
/** @typedef {Record<string, Point>} Places By the rooms' names. */
/** @typedef {{ list: keyof Graph, at: number }} Part A room, a link or an item. */

/** Null unless it can be drawn: a page's address may hold anything here.
 * @param {Value | undefined} graph @returns {Graph | null} */
export function asGraph(graph) {
  const isText = (/** @type {Value} */ value) => typeof value === "string";
  /** @param {Value} list @param {string[]} texts @param {string} names */
  const holds = (list, texts, names) =>
    Array.isArray(list) &&
    list.every(
      (entry) =>
        isGroup(entry) &&
        texts.every((field) => isText(entry[field])) &&
        Array.isArray(entry[names]) &&
        entry[names].every(isText),
    );
  const isSound =
    isGroup(graph) &&
    holds(graph.rooms, ["name"], "tags") &&
    holds(graph.links, ["from", "to"], "requires") &&
    holds(graph.items, ["name", "room", "kind"], "needs");
  return isSound ? /** @type {Graph} */ (graph) : null;
}

/** @param {Part | null} part @param {keyof Graph} list @param {number} at */
export const isPart = (part, list, at) => part?.list === list && part.at === at;

/** @param {Graph} graph @param {string} name */
export const roomAt = (graph, name) => graph.rooms.findIndex((room) => room.name === name);

/** @param {Graph} graph @returns {DrawnRoom | undefined} */
export const startOf = ({ rooms }) => rooms.find(({ role }) => role === "start") ?? rooms[0];

/** @param {DrawnLink} link @param {string} name */
export const touches = ({ from, to }, name) => from === name || to === name;

/** @param {DrawnLink} link @param {string} name */
export const otherEnd = ({ from, to }, name) => (from === name ? to : from);

/** The positions of a room's links. @param {Graph} graph @param {string} name */
export const linksAt = ({ links }, name) => links.flatMap((link, at) => (touches(link, name) ? [at] : []));

/** Each room's links, but for those to a room that is not there. @param {Graph} graph */
export function linksByRoom({ rooms, links }) {
  /** @type {Map<string, DrawnLink[]>} */
  const byRoom = new Map(rooms.map(({ name }) => [name, []]));
  for (const link of links) {
    if (!byRoom.has(link.from) || !byRoom.has(link.to)) continue;
    byRoom.get(link.from)?.push(link);
    byRoom.get(link.to)?.push(link);
  }
  return byRoom;
}

/** The hops to each room that can be reached, nearest first.
 * @param {Map<string, DrawnLink[]>} byRoom @param {string} source
 * @param {(link: DrawnLink, from: string, found: number) => boolean} passes */
export function hopsFrom(byRoom, source, passes = () => true) {
  const hops = new Map([[source, 0]]);
  for (const [name, count] of hops) {
    for (const link of byRoom.get(name) ?? []) {
      const next = otherEnd(link, name);
      if (!hops.has(next) && passes(link, name, hops.size)) hops.set(next, count + 1);
    }
  }
  return hops;
}

/** The rooms that a player comes to, who gathers items on the way.
 * @param {Graph} graph @param {(link: DrawnLink) => boolean} isShut */
export function withinReach(graph, isShut) {
  const [byRoom, start] = [linksByRoom(graph), startOf(graph)?.name ?? ""];
  /** @type {Set<string>} */
  const held = new Set();
  const holds = (/** @type {string[]} */ names) => names.every((name) => held.has(name));
  for (;;) {
    const reached = hopsFrom(
      byRoom,
      start,
      (link, from) => !isShut(link) && holds(link.requires) && (!link.one_way || link.from === from),
    );
    const before = held.size;
    for (const { name, room, needs } of graph.items) if (reached.has(room) && holds(needs)) held.add(name);
    if (held.size === before) return reached;
  }
}

/** The stem, or else the stem with the first free number. @param {string} stem @param {Set<string>} taken */
export function freeName(stem, taken, isNumbered = false) {
  if (!isNumbered && !taken.has(stem)) return stem;
  let number = isNumbered ? 1 : 2;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** @param {Array<{ name: string }>} things */
export const namesOf = (things) => new Set(things.map(({ name }) => name));
