// The controls of which the details are made. Each has a `name`, by which it gets the focus back.

import { make, spaced } from "../dom.js";
import { inputsFor } from "../spec/inputs.js";
import { required, schemaOf } from "../spec/values.js";
import { PADLOCK, icon, itemPaint } from "./signs.js";

/** @import { Value } from "../types.js" */
/** @import { Graph } from "./model.js" */
/** @import { Sketch } from "./sketch.js" */

/** The folds that are open. They stay so for the next room or link. @type {Set<string>} */
const unfolded = new Set();

/** @param {Sketch} sketch @param {keyof Graph} list @param {string} field */
export const schemaFor = ({ desk }, list, field) =>
  schemaOf(schemaOf(required(schemaOf(desk.floorSchema, "graph")), list).items ?? {}, field);

/** @param {string} name @param {() => void} onclick @param {Partial<HTMLButtonElement>} [more] @param {Array<Node | string>} content */
export const button = (name, onclick, more, ...content) =>
  make("button", { name, onclick, ...more }, ...(content.length ? content : [name]));

/** @param {string} title @param {Array<Node | string>} content */
export const row = (title, ...content) =>
  make(
    "div",
    { className: "row", role: "group", ariaLabel: title },
    make("span", {}, title),
    make("div", {}, ...content),
  );

/** A name that `rename` keeps up to date wherever it is shown. @template {HTMLElement} Label
 * @param {Label} element @param {keyof Graph} list @param {number} at */
export function naming(element, list, at) {
  element.dataset.names = list + at;
  return element;
}

/** Filled when it is first opened. @param {string} name @param {() => Node[]} content */
export function more(name, content) {
  const fold = make("details", { className: "more", open: unfolded.has(name) }, make("summary", {}, "More"));
  const fill = () => fold.append(make("div", {}, ...content()));
  fold.ontoggle = () => {
    unfolded[fold.open ? "add" : "delete"](name);
    if (!fold.open || fold.children.length > 1) return;
    fill();
    fold.scrollIntoView({ block: "nearest" });
  };
  if (fold.open) fill();
  return fold;
}

/** Renames as it is typed. While the text is empty or taken, the old name holds.
 * @param {Sketch} sketch @param {"rooms" | "items"} list @param {number} at
 * @param {(graph: Graph, name: string) => void} rename */
export function nameInput(sketch, list, at, rename) {
  const current = () => sketch.graph[list][at].name;
  let old = current();
  const input = make("input", {
    name: `name of ${list}${at}`,
    className: "name",
    ariaLabel: list === "rooms" ? "Room's name" : "Item's name",
    value: old,
    maxLength: schemaFor(sketch, list, "name").maxLength,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
  });
  input.oninput = () => {
    const [things, typed] = [sketch.graph[list], input.value.trim()];
    const mayShare = (/** @type {number} */ other) =>
      [at, other].every((at) => things[at].kind === "small_key");
    const isTaken = things.some(({ name }, other) => other !== at && name === typed && !mayShare(other));
    input.ariaInvalid = String(isTaken || !typed);
    const name = isTaken || !typed ? old : typed;
    if (name !== current()) sketch.edit((graph) => rename(graph, name), true);
    for (const label of document.querySelectorAll(`[data-names="${list}${at}"]`)) label.textContent = name;
  };
  input.onchange = () => {
    const typed = input.value.trim();
    if (typed && input.ariaInvalid === "true") sketch.desk.say(`The name “${typed}” is taken.`);
    input.value = old = current();
    input.ariaInvalid = null;
  };
  return input;
}

/** An input for a field as the schema describes it. One that is left empty has no value.
 * @param {Sketch} sketch @param {keyof Graph} list @param {number} at @param {string} field
 * @param {{ choices?: string[], set?: (graph: Graph, value: Value) => void }} options */
export function fieldInput(sketch, list, at, field, { choices, set } = {}) {
  const schema = schemaFor(sketch, list, field);
  const [inner, isOptional] = [required(schema), schema.anyOf !== undefined];
  const value = sketch.graph[list][at][field] ?? "";
  const listed = choices ?? inner.enum;
  const names = listed && [...new Set([...(isOptional ? [""] : []), ...listed, String(value)])];
  const isTyped = !names && inner.type !== "boolean";
  const [input] = inputsFor(names ? { enum: names } : inner, value, (given) => {
    const value = isOptional && given === "" ? null : given;
    sketch.edit((graph) => (set ? set(graph, value) : (graph[list][at][field] = value)), isTyped);
  });
  if (input instanceof HTMLSelectElement && isOptional) input.options[0].text = `any ${field}`;
  return Object.assign(input, {
    name: `${field} of ${list}${at}`,
    ariaLabel: spaced(field),
    title: schema.description?.replaceAll("`", "") ?? "",
  });
}

/** @param {HTMLElement} input */
export const labelled = (input) => make("label", {}, make("span", {}, input.ariaLabel ?? ""), input);

/** Chooses the room that a link or an item names.
 * @param {Sketch} sketch @param {"links" | "items"} list @param {number} at @param {string} field
 * @param {(graph: Graph, name: string) => void} set */
export function roomInput(sketch, list, at, field, set) {
  const { rooms } = sketch.graph;
  const select = make("select", { name: `${field} of ${list}${at}`, ariaLabel: field });
  rooms.forEach(({ name }, room) => select.append(naming(make("option", {}, name), "rooms", room)));
  select.selectedIndex = rooms.findIndex(({ name }) => name === sketch.graph[list][at][field]);
  select.onchange = () => sketch.edit((graph) => set(graph, graph.rooms[select.selectedIndex].name));
  return select;
}

/** The items that a link requires or an item needs: each with a way to drop it, and a way to add one.
 * @param {Sketch} sketch @param {string} title @param {(graph: Graph) => string[]} namesIn @param {number} [own] */
export function itemChips(sketch, title, namesIn, own) {
  const { items } = sketch.graph;
  const names = namesIn(sketch.graph);
  const chips = names.map((name, place) => {
    const at = items.findIndex((item) => item.name === name);
    return button(
      `${title} ${own} ${place}`,
      () => sketch.edit((graph) => namesIn(graph).splice(place, 1)),
      { className: "chip", title: "Remove" },
      icon(PADLOCK, at < 0 ? "currentcolor" : itemPaint(items[at], at)),
      naming(make("span", {}, name), "items", at),
      "×",
    );
  });
  const options = items.flatMap(({ name, kind }, at) =>
    at === own || kind === "small_key" || names.includes(name)
      ? []
      : [naming(make("option", { value: String(at) }, name), "items", at)],
  );
  const select = make(
    "select",
    { name: `${title} ${own}`, ariaLabel: title, hidden: !options.length },
    make("option", { value: "" }, `${title}…`),
    ...options,
  );
  select.onchange = () => sketch.edit((graph) => namesIn(graph).push(graph.items[Number(select.value)].name));
  return { chips, select };
}
