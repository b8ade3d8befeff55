// The controls for a link and its locks.

import { make } from "../dom.js";
import { button, fieldInput, itemChips, labelled, more, roomInput, row } from "./controls.js";
import { makeTunnels } from "./rooms.js";

/** @import { Sketch } from "./sketch.js" */

/** @param {Sketch} sketch @param {number} at */
export function linkDetails(sketch, at) {
  const link = sketch.graph.links[at];
  /** @param {string} title @param {Parameters<Sketch["toggle"]>[0]} trait */
  const toggle = (title, trait, isOn = link[trait] === true) =>
    button(title, () => sketch.toggle(trait), { ariaPressed: String(isOn) });
  const { chips, select } = itemChips(sketch, "Lock with", ({ links }) => links[at].requires);
  return [
    make(
      "div",
      { className: "head" },
      make("h2", {}, `${link.from} ${link.one_way ? "→" : "–"} ${link.to}`),
      button("Reverse", () => sketch.reverse()),
      button("Delete", () => sketch.remove(), { ariaLabel: "Delete the link" }),
    ),
    row(
      "Door",
      toggle("One-way", "one_way"),
      toggle("Secret", "secret"),
      toggle("Tunnel", "tunnel", link.kind === "tunnel"),
    ),
    row(
      "Locks",
      ...chips,
      button("Add a lock", () => sketch.addLock()),
      toggle("Small key", "small_key"),
      select,
    ),
    more("link", () => otherFields(sketch, at).map(labelled)),
  ];
}

/** @param {Sketch} sketch @param {number} at */
const otherFields = (sketch, at) => [
  ...["from", "to"].map((end) =>
    roomInput(sketch, "links", at, end, ({ links }, name) => (links[at][end] = name)),
  ),
  fieldInput(sketch, "links", at, "min_rooms"),
  fieldInput(sketch, "links", at, "max_rooms"),
  fieldInput(sketch, "links", at, "kind", {
    set: (graph, kind) => (kind === "tunnel" ? makeTunnels(graph, [at]) : (graph.links[at].kind = kind)),
  }),
];
