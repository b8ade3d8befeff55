// The controls for a room and the items in it.

import { make, spaced } from "../dom.js";
import { isGroup } from "../spec/values.js";
import {
  button,
  fieldInput,
  itemChips,
  labelled,
  more,
  nameInput,
  roomInput,
  row,
  schemaFor,
} from "./controls.js";
import { moveItem, renameItem, setItemKind } from "./items.js";
import { linksAt, otherEnd } from "./model.js";
import { makeJunction, renameRoom, setRole } from "./rooms.js";
import { icon, itemPaint, itemSign } from "./signs.js";

/** @import { Value } from "../types.js" */
/** @import { DrawnItem, Graph } from "./model.js" */
/** @import { Sketch } from "./sketch.js" */

/** @param {Sketch} sketch @param {number} at */
export function roomDetails(sketch, at) {
  const { graph } = sketch;
  const { name } = graph.rooms[at];
  const kinds = /** @type {DrawnItem["kind"][]} */ (schemaFor(sketch, "items", "kind").enum ?? []);
  const links = linksAt(graph, name).map((link) => {
    const other = otherEnd(graph.links[link], name);
    const select = () => sketch.select({ list: "links", at: link });
    return button(
      `link ${link}`,
      select,
      { className: "chip", ariaLabel: `Link to ${other}` },
      make("span", {}, other),
    );
  });
  const adders = kinds.map((kind) =>
    button(
      `add ${kind}`,
      () => sketch.addItem(kind),
      { ariaLabel: `Add ${spaced(kind)}` },
      `+ ${spaced(kind)}`,
    ),
  );
  return [
    make(
      "div",
      { className: "head" },
      nameInput(sketch, "rooms", at, (graph, name) => renameRoom(graph, sketch.places, at, name)),
      fieldInput(sketch, "rooms", at, "role", { set: (graph, role) => setRole(graph, at, role) }),
      button("Delete", () => sketch.remove(), { ariaLabel: "Delete the room" }),
    ),
    row(
      "Links",
      ...links,
      button("Link to…", () => sketch.toggleLinking(), { ariaPressed: String(sketch.linking !== null) }),
    ),
    row(
      "Items",
      ...graph.items.flatMap(({ room }, item) => (room === name ? [itemDetails(sketch, item)] : [])),
      ...adders,
    ),
    more("room", () => otherFields(sketch, at).map(labelled)),
  ];
}

/** @param {Sketch} sketch @param {number} at */
function otherFields(sketch, at) {
  const { templates, growth } = sketch.desk.floor ?? {};
  const namesIn = (/** @type {Value} */ list) =>
    Array.isArray(list) ? list.filter(isGroup).map(({ name }) => String(name)) : [];
  const zones = isGroup(growth) ? namesIn(growth.zones) : [];
  const shapes = isGroup(growth) && isGroup(growth.shapes) ? Object.keys(growth.shapes) : undefined;
  /** A room has a shape or a template. @param {string} field @param {string} rival */
  const instead = (field, rival) => (/** @type {Graph} */ graph, /** @type {Value} */ value) =>
    Object.assign(graph.rooms[at], { [field]: value }, value && { [rival]: null });
  /** @param {string} field @param {Parameters<typeof fieldInput>[4]} [options] */
  const input = (field, options) => fieldInput(sketch, "rooms", at, field, options);
  return [
    input("size"),
    input("shape", { choices: shapes, set: instead("shape", "template") }),
    input("template", { choices: namesIn(templates), set: instead("template", "shape") }),
    input("zone", { choices: zones.length ? zones : undefined }),
    input("chance"),
    input("junction", {
      set: ({ rooms }, isOne) => (isOne ? makeJunction(rooms[at]) : (rooms[at].junction = false)),
    }),
    Object.assign(input("tags"), { placeholder: "one a line" }),
    input("note"),
  ];
}

/** @param {Sketch} sketch @param {number} at */
function itemDetails(sketch, at) {
  const item = sketch.graph.items[at];
  return make(
    "div",
    { className: "entry" },
    icon(itemSign(item.kind), itemPaint(item, at)),
    nameInput(sketch, "items", at, (graph, name) => renameItem(graph, at, name)),
    fieldInput(sketch, "items", at, "kind", {
      set: (graph, kind) => setItemKind(graph, at, /** @type {DrawnItem["kind"]} */ (kind)),
    }),
    button(`remove ${at}`, () => sketch.remove({ list: "items", at }), { ariaLabel: "Delete the item" }, "×"),
    more(`item ${at}`, () => {
      const { chips, select } = itemChips(sketch, "Needs", ({ items }) => items[at].needs, at);
      const room = roomInput(sketch, "items", at, "room", (graph, name) => moveItem(graph, at, name));
      return [labelled(room), make("div", { className: "needs" }, ...chips, select)];
    }),
  );
}
