// A generated floor as a graph that can be drawn on.

import { freeName, linksByRoom, namesOf, withinReach } from "./model.js";
import { rescaled } from "./places.js";

/** @import { Dungeon } from "../../package/index.js" */
/** @import { DrawnItem, DrawnLink, DrawnRoom, Graph, Places } from "./model.js" */

/** `unlocked` counts the links that lost a lock, because its item lies on another floor.
 * @param {Dungeon} map @param {number} floor */
export function graphOfFloor(map, floor) {
  const isHere = (/** @type {number} */ node) => map.nodes[node].floor === floor;
  const rooms = roomsOf(map, floor);
  const nameOf = (/** @type {number} */ node) => rooms.get(node)?.name ?? "";
  const own = map.links.filter(({ from, to }) => isHere(from) && isHere(to));
  const required = new Set(own.flatMap(({ requires = [] }) => requires));
  const named = (/** @type {number[]} */ items = []) =>
    items.filter((id) => isHere(map.items[id].node)).map((id) => map.items[id].name);

  /** @type {DrawnLink[]} */
  const links = own.map((link) => ({
    from: nameOf(link.from),
    to: nameOf(link.to),
    requires: named(link.requires),
    small_key: link.small_key ?? false,
    one_way: link.one_way ?? false,
    secret: link.secret ?? false,
    kind: link.kind === "tunnel" ? "tunnel" : "any",
  }));
  /** @type {DrawnItem[]} */
  const items = map.items
    // A lift's lever goes with the lift.
    .filter(({ node, kind }, id) => isHere(node) && (kind !== "lever" || required.has(id)))
    .map(({ name, node, kind, needs }) => ({ name, room: nameOf(node), kind, needs: named(needs) }));
  const graph = { rooms: [...rooms.values()], links, items };
  if (map.floors.length > 1) unlockDoorsWithoutKeys(graph);
  const unlocked = links.filter(
    ({ requires, small_key }, at) =>
      requires.length < (own[at].requires?.length ?? 0) || (own[at].small_key && !small_key),
  ).length;

  /** @type {Places} */
  const centers = Object.create(null);
  for (const [node, { name }] of rooms) centers[name] = map.nodes[node].center;
  return { graph, places: rescaled(graph, centers), unlocked };
}

/** By node. One without a name is called by its tag or its role. @param {Dungeon} map @param {number} floor */
function roomsOf(map, floor) {
  const { start, exit } = map.floors[floor];
  const nodes = [...map.nodes.entries()].filter(([, node]) => node.floor === floor);
  const taken = namesOf(nodes.map(([, { name = "" }]) => ({ name })));
  /** @type {Map<number, DrawnRoom>} */
  const rooms = new Map();
  for (const [id, node] of nodes) {
    const room = node.kind === "room" ? node : null;
    const given = id === start ? "start" : id === exit ? "exit" : room?.role;
    const role = given === "empty" ? null : (given ?? null);
    const label = id === start || id === exit ? role : (room?.tags?.[0]?.slice(0, 40) ?? role);
    const name = node.name ?? freeName(label ?? node.kind, taken, label === null);
    taken.add(name);
    rooms.set(id, { name, role, tags: [...(room?.tags ?? [])], zone: room?.zone ?? null, junction: !room });
  }
  return rooms;
}

/** Plays as wastefully as can be, vaults first, and unlocks each door for which no small key is left.
 * @param {Graph} graph */
function unlockDoorsWithoutKeys(graph) {
  const byRoom = linksByRoom(graph);
  const exit = graph.rooms.find(({ role }) => role === "exit")?.name;
  const isVault = (/** @type {string} */ name) => name !== exit && byRoom.get(name)?.length === 1;
  const shut = new Set(graph.links.filter(({ small_key }) => small_key));
  let spent = 0;
  while (shut.size) {
    const reached = withinReach(graph, (link) => shut.has(link));
    const doors = [...shut].filter(({ from, to }) => reached.has(from) || reached.has(to));
    const door = doors.find(({ from, to }) => isVault(reached.has(from) ? to : from)) ?? doors[0];
    if (!door) return;
    const keys = graph.items.filter(({ kind, room }) => kind === "small_key" && reached.has(room));
    if (keys.length > spent) spent++;
    else door.small_key = false;
    shut.delete(door);
  }
}
