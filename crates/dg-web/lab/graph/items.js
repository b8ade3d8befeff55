// Changes to items and to the locks that they open.

import { freeName, hopsFrom, linksByRoom, namesOf, withinReach } from "./model.js";

/** @import { DrawnItem, DrawnLink, DrawnRoom, Graph } from "./model.js" */

/** The map paints an item in the colour that its name has. */
const COLORS = ["red", "blue", "green", "gold", "violet", "orange", "cyan", "pink"];

/** @param {Graph} graph @param {DrawnItem["kind"]} kind */
function nameFor({ items }, kind) {
  if (kind === "small_key") return "small key";
  if (kind === "objective" || kind === "lever") return freeName(kind, namesOf(items), true);
  const color = COLORS.find((color) => items.every(({ name }) => !name.startsWith(`${color} `)));
  return color ? `${color} ${kind}` : freeName(kind, namesOf(items), true);
}

/** @param {Graph} graph @param {string} room @param {DrawnItem["kind"]} kind */
export function addItem(graph, room, kind) {
  graph.items.push({ name: nameFor(graph, kind), room, kind, needs: [] });
  moveItem(graph, graph.items.length - 1, room);
  return graph.items[graph.items.length - 1];
}

/** A junction holds nothing, so it becomes a room. @param {Graph} graph @param {number} at @param {string} name */
export function moveItem(graph, at, name) {
  graph.items[at].room = name;
  for (const room of graph.rooms) if (room.name === name) room.junction = false;
}

/** @param {Graph} graph @param {number} at @param {string} name */
export function renameItem(graph, at, name) {
  const old = graph.items[at].name;
  graph.items[at].name = name;
  if (namesOf(graph.items).has(old)) return;
  const renamed = (/** @type {string} */ other) => (other === old ? name : other);
  for (const link of graph.links) link.requires = link.requires.map(renamed);
  for (const item of graph.items) item.needs = item.needs.map(renamed);
}

/** The doors that it opened stay locked by it. @param {Graph} graph @param {number} at @param {DrawnItem["kind"]} kind */
export function setItemKind(graph, at, kind) {
  const item = graph.items[at];
  const wasSmall = item.kind === "small_key";
  if (kind === "small_key") {
    for (const link of graph.links) if (link.requires.includes(item.name)) link.small_key = true;
    forget(graph, new Set([item.name]));
  }
  item.kind = kind;
  if (!wasSmall) return;
  item.name = nameFor(graph, kind);
  if (graph.items.some((other) => other.kind === "small_key")) return;
  for (const link of graph.links.filter((link) => link.small_key)) {
    link.small_key = false;
    link.requires.push(item.name);
  }
}

/** With the locks that only they opened. @param {Graph} graph @param {(item: DrawnItem, at: number) => boolean} goes */
export function removeItems(graph, goes) {
  const gone = graph.items.filter(goes);
  graph.items = graph.items.filter((item) => !gone.includes(item));
  const left = namesOf(graph.items);
  forget(graph, namesOf(gone.filter(({ name }) => !left.has(name))));
  if (graph.items.every(({ kind }) => kind !== "small_key"))
    for (const link of graph.links) link.small_key = false;
}

/** @param {Graph} graph @param {Set<string>} names */
function forget(graph, names) {
  for (const link of graph.links) link.requires = link.requires.filter((name) => !names.has(name));
  for (const item of graph.items) item.needs = item.needs.filter((name) => !names.has(name));
}

/** With a key that opens nothing yet and lies before it, or else with a new one.
 * @param {Graph} graph @param {number} at */
export function addLock(graph, at) {
  const link = graph.links[at];
  const rooms = roomsBefore(graph, link);
  const [before, used] = [namesOf(rooms), new Set(graph.links.flatMap(({ requires }) => requires))];
  const spare = graph.items.find(
    ({ name, kind, room }) =>
      kind !== "small_key" && kind !== "objective" && !used.has(name) && before.has(room),
  );
  link.requires.push((spare ?? addItem(graph, rooms[0]?.name ?? link.from, "key")).name);
}

/** With a small key before it, unless there is one to spare. @param {Graph} graph @param {number} at */
export function addSmallLock(graph, at) {
  const link = graph.links[at];
  const rooms = roomsBefore(graph, link);
  const before = namesOf(rooms);
  link.small_key = true;
  const keys = graph.items.filter(({ kind, room }) => kind === "small_key" && before.has(room));
  const doors = graph.links.filter(({ small_key }) => small_key);
  if (keys.length < doors.length) addItem(graph, rooms[0]?.name ?? link.from, "small_key");
}

/** The rooms from which a key can surely be carried to a link, the best place for one first.
 * @param {Graph} graph @param {DrawnLink} door */
function roomsBefore(graph, door) {
  const byRoom = linksByRoom(graph);
  const optional = namesOf(graph.rooms.filter(({ chance }) => Number(chance) < 1));
  const isShut = (/** @type {DrawnLink} */ link) =>
    link === door || optional.has(link.from) || optional.has(link.to);
  const reached = withinReach(graph, isShut);
  const near = [...reached.keys()].find((name) => name === door.from || name === door.to);
  const around = hopsFrom(
    byRoom,
    near ?? [...reached.keys()][0],
    (link) => !isShut(link) && !link.one_way && !link.small_key,
  );
  const holding = new Set(graph.items.map(({ room }) => room));
  const merit = (/** @type {DrawnRoom} */ { name, role }) =>
    (role === "exit" || role === "boss" ? -8 : 0) +
    (role === "start" ? -4 : 0) +
    (holding.has(name) ? -3 : 0) +
    (byRoom.get(name)?.length === 1 ? 2 : 0);
  const rooms = graph.rooms.filter(
    ({ name, junction }) => !junction && reached.has(name) && around.has(name),
  );
  return rooms.sort((a, b) => merit(b) - merit(a) || Number(around.get(a.name)) - Number(around.get(b.name)));
}
