// The settings of a template that decide which rooms get it, and how it may lie.

import { make, setText } from "../dom.js";
import { box, keepCount, showValue } from "./controls.js";

/** @import { Group, Schema } from "../types.js" */
/** @import { Template } from "./template.js" */

const NUMBERS = /** @type {const} */ (["weight", "min", "max"]);
const FLAGS = /** @type {const} */ (["turn", "mirror"]);

export class Fields {
  #labels = make("div", { className: "room-labels", role: "group", ariaLabel: "Use for" });
  #anyRoom = make("span", { className: "help" });
  /** @type {Array<{ element: HTMLButtonElement }>} */ #chips = [];
  /** @type {Record<string, HTMLInputElement>} */ #inputs = {};
  /** @type {Template | null} */ #template = null;
  #change;

  /** @param {Schema} schema That of a template. @param {(fields: Group) => void} change */
  constructor(schema, change) {
    this.#change = change;
    const labelled = (/** @type {string} */ name, /** @type {HTMLInputElement} */ input) => {
      this.#inputs[name] = input;
      const parts = input.type === "checkbox" ? [input, name] : [name, input];
      return make("label", { title: schema.properties?.[name].description?.replaceAll("`", "") }, ...parts);
    };
    this.element = make(
      "section",
      { className: "room-section" },
      box("room-heading", make("h2", {}, "Use for"), this.#anyRoom),
      this.#labels,
      box(
        "room-numbers",
        ...NUMBERS.map((name) => labelled(name, this.#numberInput(name))),
        ...FLAGS.map((name) => labelled(name, this.#flagInput(name))),
      ),
    );
  }

  /** @param {Template} template @param {string[]} labels Those that the floor's rooms can have. */
  show(template, labels) {
    this.#template = template;
    for (const name of NUMBERS) showValue(this.#inputs[name], String(template[name] ?? ""));
    for (const name of FLAGS) this.#inputs[name].checked = template[name];
    const offered = [...new Set([...labels, ...template.use_for])];
    keepCount(this.#labels, this.#chips, offered.length, () => this.#chip());
    this.#chips.forEach(({ element }, at) => {
      setText(element, offered[at]);
      element.ariaPressed = String(template.use_for.includes(offered[at]));
    });
    setText(this.#anyRoom, template.use_for.length ? "these rooms alone" : "any room, unless you pick some");
  }

  /** @param {string | undefined} field */
  complain(field) {
    for (const [name, input] of Object.entries(this.#inputs))
      input.ariaInvalid = name === field ? "true" : null;
  }

  #chip() {
    const element = make("button");
    element.onclick = () => {
      const [label, labels] = [element.textContent ?? "", this.#template?.use_for ?? []];
      this.#change({
        use_for: labels.includes(label) ? labels.filter((it) => it !== label) : [...labels, label],
      });
    };
    return { element };
  }

  /** @param {typeof NUMBERS[number]} name */
  #numberInput(name) {
    const input = make("input", { type: "number", min: "0", step: name === "weight" ? "any" : "1" });
    if (name === "max") input.placeholder = "none";
    input.oninput = () => {
      if (input.validity.badInput || (!input.value && name !== "max")) return;
      const value = input.value ? input.valueAsNumber : null;
      input.defaultValue = String(value ?? "");
      this.#change({ [name]: value });
    };
    input.onblur = () => (input.value = input.defaultValue);
    return input;
  }

  /** @param {string} name */
  #flagInput(name) {
    const input = make("input", { type: "checkbox" });
    input.onchange = () => this.#change({ [name]: input.checked });
    return input;
  }
}
