// A floor's list of templates, and the rooms of its graph that name them.

import { required } from "../spec/values.js";
import { groupOf, listOf, LONGEST_NAME, starterRows, templateOf } from "./template.js";

/** @import { Group, Scene, Schema } from "../types.js" */

/** @param {Group | null} floor */
export const templatesOf = (floor) => listOf(floor?.templates).map(templateOf);

/** @param {Group} floor */
const entriesOf = (floor) => (floor.templates = listOf(floor.templates));

/** @param {Group} floor */
const namesOn = (floor) => listOf(floor.templates).map((entry) => String(groupOf(entry).name));

/** @param {Group} floor */
const drawnRooms = (floor) => listOf(groupOf(floor.graph).rooms).map(groupOf);

/** @param {Set<string>} taken @param {string} wanted */
function freeName(taken, wanted) {
  const stem = [...wanted.replace(/ \d+$/, "")].slice(0, LONGEST_NAME - 6).join("");
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) name = `${stem} ${number}`;
  return name;
}

/** @param {Group} floor @param {number} index @param {Group} fields */
export function change(floor, index, fields) {
  const entries = entriesOf(floor);
  entries[index] = { ...groupOf(entries[index]), ...fields };
}

/** Returns its position. Its `min` puts it on the map, unless half the `rooms` are spoken for.
 * @param {Group} floor @param {number} rooms */
export function addStarter(floor, rooms) {
  const spokenFor = templatesOf(floor).reduce((sum, { min }) => sum + min, 0);
  const starter = {
    name: freeName(new Set(namesOn(floor)), "room"),
    rows: starterRows(groupOf(floor.growth)),
    min: spokenFor > rooms / 2 ? 0 : 1,
  };
  return entriesOf(floor).push(starter) - 1;
}

/** Returns the copy's position. @param {Group} floor @param {number} index */
export function duplicate(floor, index) {
  const names = namesOn(floor);
  const copy = structuredClone(groupOf(entriesOf(floor)[index]));
  entriesOf(floor).splice(index + 1, 0, { ...copy, name: freeName(new Set(names), names[index]) });
  return index + 1;
}

/** @param {Group} floor @param {number} index @param {string} name */
export function rename(floor, index, name) {
  const old = namesOn(floor)[index];
  change(floor, index, { name });
  redirect(floor, old, name);
}

/** Returns how many drawn rooms named it. @param {Group} floor @param {number} index */
export function remove(floor, index) {
  const old = namesOn(floor)[index];
  entriesOf(floor).splice(index, 1);
  return redirect(floor, old, null);
}

/** @param {Group} floor @param {string} old @param {string | null} name */
function redirect(floor, old, name) {
  if (namesOn(floor).includes(old)) return 0;
  const rooms = drawnRooms(floor).filter(({ template }) => template === old);
  for (const room of rooms) room.template = name;
  return rooms.length;
}

/**
 * A template that still has its file as `source` was not painted on, so it is read afresh and keeps
 * its settings. Any other room is added, under a free name.
 * @param {Group} floor @param {Group[]} rooms
 */
export function addOpened(floor, rooms) {
  const before = templatesOf(floor);
  const taken = new Set(namesOn(floor));
  /** @type {Array<{ index: number, name: string, wanted: string, isNew: boolean }>} */
  const outcomes = [];
  for (const room of rooms) {
    const { name: wanted, sourceFile } = templateOf(room);
    const kin = before.filter((other) => sourceFile && other.sourceFile === sourceFile);
    const isOneOfSeveral = /\.ldtk$/i.test(sourceFile);
    const earlier = kin.find(({ name }) => name === wanted) ?? (isOneOfSeveral ? undefined : kin[0]);
    if (earlier) {
      const [index, { rows, markers, source, layers }] = [before.indexOf(earlier), room];
      change(floor, index, { rows, markers, source, layers });
      // A second room of that file and name must not replace the first.
      earlier.sourceFile = "";
      outcomes.push({ index, name: earlier.name, wanted, isNew: false });
    } else {
      const name = freeName(taken, wanted);
      taken.add(name);
      outcomes.push({ index: entriesOf(floor).push({ ...room, name }) - 1, name, wanted, isNew: true });
    }
  }
  return outcomes;
}

/** The roles, tags and zones that a room of the floor can have. @param {Group} floor @param {Schema} schema */
export function labelsOn(floor, schema) {
  const drawnRoom = required(schema.properties?.graph ?? {}).properties?.rooms.items;
  const roles = required(drawnRoom?.properties?.role ?? {}).enum ?? [];
  const { pacing, tags } = groupOf(floor.content);
  const notGiven = pacing ? ["trap"] : ["trap", "boss", "rest"];
  const labels = [
    ...roles.filter((role) => !notGiven.includes(role)),
    ...[...listOf(tags), ...listOf(groupOf(floor.growth).zones)].map((entry) => groupOf(entry).name),
    ...drawnRooms(floor).flatMap((room) => [room.role, ...listOf(room.tags), room.zone]),
  ];
  return labels.filter(Boolean).map(String);
}

/** The rooms on one floor of the map, and how many have each template.
 * @param {Scene | null} scene @param {number} floor */
export function usesOn(scene, floor) {
  const uses = { rooms: 0, byName: /** @type {Map<string, number>} */ (new Map()) };
  for (const node of scene && "nodes" in scene.map ? scene.map.nodes : []) {
    if (node.kind !== "room" || node.floor !== floor) continue;
    uses.rooms += 1;
    if (node.template) uses.byName.set(node.template, (uses.byName.get(node.template) ?? 0) + 1);
  }
  return uses;
}
