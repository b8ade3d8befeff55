// An input for each kind of plain value. What cannot be read is passed on as it is, for dg to explain.

import { make, spaced } from "../dom.js";

/** @import { Schema, Value } from "../types.js" */
/** @typedef {(value: Value) => void} Setter */

/** @param {Schema} schema */
export const isLines = (schema) => schema.items?.type === "string";

/** The first is the one that a label names.
 * @param {Schema} schema @param {Value} value @param {Setter} set @returns {HTMLElement[]} */
export function inputsFor(schema, value, set) {
  if (schema.enum) {
    const options = schema.enum.map((name) => make("option", { value: name }, spaced(name)));
    const select = make("select", { onchange: () => set(select.value) }, ...options);
    select.value = String(value);
    return [select];
  }
  if (schema.type === "boolean") {
    const box = make("input", {
      type: "checkbox",
      checked: value === true,
      onchange: () => set(box.checked),
    });
    return [box];
  }
  if (schema.type === "integer" || schema.type === "number") return numberInputs(schema, value, set);
  if (isLines(schema)) return [linesInput(Array.isArray(value) ? value : [], set)];
  if (schema.type === "object") return [namedValuesInput(value, set)];
  if (schema.prefixItems)
    return [tupleInput(schema.prefixItems, Array.isArray(value) ? [...value] : [], set)];
  const input = make("input", { value: String(value), spellcheck: false, oninput: () => set(input.value) });
  return [input];
}

/** @param {Schema} schema */
export function limitsOf({ minimum, maximum, minLength, maxLength, items }) {
  if (minimum !== undefined)
    return maximum === 2 ** 32 - 1 ? `${minimum} or more` : `${minimum} to ${maximum}`;
  if (minLength !== undefined) return `${minLength} to ${maxLength} characters`;
  return items?.type === "string" ? "one a line" : "";
}

/** @param {Schema} schema @param {Value} value @param {Setter} set */
function numberInputs(schema, value, set) {
  const box = make("input", { type: "number", value: String(value) });
  const slider = make("input", { type: "range", tabIndex: -1, ariaHidden: "true" });
  const follow = () => {
    const { min, max, step } = comfortableRange(schema, box.valueAsNumber || 0);
    Object.assign(slider, { min, max, step, value: box.value });
    // Arrow keys count steps from the minimum.
    const least = schema.minimum === undefined ? "" : Math.ceil(schema.minimum / step) * step;
    Object.assign(box, { min: least, max: schema.maximum ?? "", step });
  };
  box.oninput = () => {
    follow();
    set(Number.isFinite(box.valueAsNumber) ? box.valueAsNumber : box.value);
  };
  slider.oninput = () => {
    box.value = slider.value;
    set(slider.valueAsNumber);
  };
  follow();
  return [box, slider];
}

/** Limits run to millions, so a slider spans a few times the default or the value.
 * @param {Schema} schema @param {number} value */
function comfortableRange({ type, minimum = -Infinity, maximum = Infinity, default: usual }, value) {
  const reach = Math.max(
    4 * Math.abs(Number(usual) || 0),
    1.5 * Math.abs(value),
    type === "integer" ? 20 : 10,
  );
  const [min, max] = [Math.max(minimum, -reach), Math.min(maximum, reach)];
  const step = type === "integer" || max - min > 50 ? 1 : max - min > 2 ? 0.1 : 0.01;
  return { min: Math.ceil(min / step) * step, max, step };
}

/** @param {Value[]} lines @param {Setter} set */
function linesInput(lines, set) {
  const area = make("textarea", { value: lines.join("\n"), wrap: "off", spellcheck: false });
  const fit = () => (area.rows = Math.min(20, area.value.split("\n").length + 1));
  area.oninput = () => {
    fit();
    set(area.value ? area.value.replace(/\n+$/, "").split("\n") : []);
  };
  fit();
  return area;
}

/** Values under names of the user's choice, as JSON. @param {Value} value @param {Setter} set */
function namedValuesInput(value, set) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const input = make("input", { value: text, spellcheck: false });
  input.oninput = () => {
    try {
      set(JSON.parse(input.value));
    } catch {
      set(input.value);
    }
  };
  return input;
}

/** @param {Schema[]} parts @param {Value[]} values @param {Setter} set */
function tupleInput(parts, values, set) {
  const inputs = parts.map((part, at) => {
    const [input] = inputsFor(part, values[at] ?? "", (value) => {
      values[at] = value;
      set([...values]);
    });
    return Object.assign(input, { ariaLabel: `part ${at + 1}` });
  });
  return make("div", { className: "tuple", role: "group" }, ...inputs);
}
