// The form, made from the schema alone. It changes the draft's settings in place.

import { byId, make, spaced } from "../dom.js";
import { inputsFor, isLines, limitsOf } from "./inputs.js";
import { defaultOf, isDefault, isGroup, required, schemaOf, suitsLayout } from "./values.js";

/** @import { Catalogue, Draft, Group, Problem, Schema, Value } from "../types.js" */
/** @typedef {{ label: string, path: string, schema: Schema, get(): Value, set(value: Value): void, remove?(): void }} Field */

export class Form {
  #root = byId("form");
  #complaint = make("p", { className: "complaint", id: "complaint" });
  /** The paths of the groups that are unfolded. They stay so for another spec. */
  #open = new Set(["grid", "network", "growth", "floors", "sample", "tiles"]);

  /** @param {Catalogue} catalogue @param {() => void} changed */
  constructor(catalogue, changed) {
    this.catalogue = catalogue;
    this.changed = changed;
  }

  /** @param {Draft} draft */
  show({ kind, settings }) {
    const schema = schemaOf(this.catalogue.schema, kind);
    const suit = () => this.#suitLayouts({ kind, settings });
    const changed = () => {
      // By then the changed field has been marked or made anew.
      queueMicrotask(suit);
      this.changed();
    };
    this.#root.replaceChildren(...this.#members(schema, settings, "", changed));
    suit();
  }

  /** Hides the fields of other layouts. One that is set stays, so that it can be reset. @param {Draft} draft */
  #suitLayouts(draft) {
    for (const field of this.#root.querySelectorAll(/** @type {"div"} */ ("[data-path]"))) {
      const isIdle = !suitsLayout(this.catalogue.layouts, draft, field.dataset.path ?? "");
      field.hidden = isIdle && !field.matches(".changed, .stray");
    }
  }

  /** Shows it at its field, or at the nearest group round that. @param {Problem | null} problem */
  complain(problem) {
    this.#root.querySelector("[aria-errormessage]")?.removeAttribute("aria-errormessage");
    this.#root.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    this.#complaint.remove();
    if (!problem) return;
    const holds = (/** @type {HTMLElement} */ { dataset: { path } }) =>
      problem.field === path || [".", "["].some((mark) => problem.field?.startsWith(path + mark));
    const place = [...this.#root.querySelectorAll(/** @type {"div"} */ ("[data-path]"))].findLast(holds);
    this.#complaint.textContent = problem.message;
    if (!place) return this.#root.prepend(this.#complaint);
    if (place instanceof HTMLDetailsElement) place.firstElementChild?.after(this.#complaint);
    else place.append(this.#complaint);
    const input = place.querySelector(":scope > .value");
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-errormessage", this.#complaint.id);
    this.#unfold();
  }

  goToComplaint() {
    this.#unfold();
    focusIn(this.#complaint.parentElement, ".value, summary, .remove");
    this.#complaint.scrollIntoView({ block: "center" });
  }

  #unfold() {
    for (
      let group = this.#complaint.closest("details");
      group;
      group = group.parentElement?.closest("details") ?? null
    ) {
      group.open = true;
    }
  }

  /** @param {Schema} schema @param {Group} group @param {string} prefix @param {() => void} changed */
  #members(schema, group, prefix, changed) {
    const known = schema.properties ?? {};
    const strays = Object.keys(group)
      .filter((name) => !Object.hasOwn(known, name))
      .map((name) =>
        stray(name, prefix + name, () => {
          delete group[name];
          changed();
        }),
      );
    const fields = Object.entries(known).map(([name, schema]) => {
      const set = (/** @type {Value} */ value) => {
        group[name] = value;
        changed();
      };
      return this.#field({ label: spaced(name), path: prefix + name, schema, get: () => group[name], set });
    });
    return [...strays, ...fields];
  }

  /** @param {Field} field @returns {HTMLElement} */
  #field(field) {
    const { label, path, schema } = field;
    const [inner, value] = [required(schema), field.get()];
    const isNested = inner.properties !== undefined || (inner.items !== undefined && !isLines(inner));
    const element = isNested && value !== null ? make("details") : make("div", { className: "field" });
    const mark = () => element.classList.toggle("changed", !field.remove && !isDefault(schema, field.get()));
    const set = (/** @type {Value} */ value) => {
      field.set(value);
      mark();
    };
    /** Sets a value that needs other inputs. @param {Value} value @param {string} focus */
    const replace = (value, focus) => {
      field.set(value);
      const fresh = this.#field(field);
      element.replaceWith(fresh);
      focusIn(fresh, focus);
    };

    const tools = make("span", { className: "tools" });
    if (field.remove) tools.append(tool("×", `Remove ${path}`, field.remove));
    else
      tools.append(
        tool("↺", `Reset ${path}`, () => replace(defaultOf(schema), ".value, .given, summary"), "reset"),
      );
    if (schema.anyOf) {
      const toggle = () => {
        this.#open.add(path);
        replace(value === null ? defaultOf(inner) : null, ".given");
      };
      const ariaLabel = `Give ${path} a value`;
      tools.append(
        make("input", {
          type: "checkbox",
          className: "given",
          checked: value !== null,
          ariaLabel,
          onchange: toggle,
        }),
      );
    }
    const limits = make("span", { className: "limits" }, limitsOf(inner));
    const help = make(
      "p",
      { className: "help", id: `help:${path}` },
      ...withCode(schema.description ?? ""),
      " ",
      limits,
    );

    if (element instanceof HTMLDetailsElement) {
      element.open = this.#open.has(path);
      element.ontoggle = () => this.#open[element.open ? "add" : "delete"](path);
      // A link may hold something else here. The first change replaces it.
      const group = isGroup(value) ? value : /** @type {Group} */ (defaultOf(inner));
      const body = inner.items
        ? this.#entries(inner.items, Array.isArray(value) ? value : [], path, set, replace)
        : this.#members(inner, group, `${path}.`, () => set(group));
      element.append(make("summary", {}, make("span", {}, label), tools), help, ...body);
    } else {
      const described = { ...inner, default: schema.default };
      const [input, ...more] = value === null ? [make("span", {}, "none")] : inputsFor(described, value, set);
      input.id = `field:${path}`;
      input.classList.add(value === null ? "none" : "value");
      input.setAttribute("aria-describedby", help.id);
      element.append(make("label", { htmlFor: input.id }, label), tools, input, ...more, help);
    }
    element.dataset.path = path;
    mark();
    return element;
  }

  /** @param {Schema} schema @param {Value[]} list @param {string} path
   * @param {(list: Value) => void} set @param {(list: Value, focus: string) => void} replace */
  #entries(schema, list, path, set, replace) {
    const noun = path.match(/(\w+)s$/)?.[1] ?? "entry";
    const labelOf = (/** @type {Value} */ entry, /** @type {number} */ at) =>
      isGroup(entry) && entry.name ? `${at}: ${entry.name}` : `${noun} ${at}`;
    /** @type {HTMLElement[]} */
    const entries = list.map((entry, at) =>
      this.#field({
        label: labelOf(entry, at),
        path: `${path}[${at}]`,
        schema,
        get: () => list[at],
        set: (value) => {
          list[at] = value;
          entries[at].querySelector(":scope > summary > span")?.replaceChildren(labelOf(value, at));
          set(list);
        },
        remove: () => replace(list.toSpliced(at, 1), ":scope > .add"),
      }),
    );
    const add = () => {
      this.#open.add(`${path}[${list.length}]`);
      replace([...list, defaultOf(schema)], ":scope > .add");
    };
    return [
      ...entries,
      make("button", { className: "add", ariaLabel: `Add to ${path}`, onclick: add }, "Add"),
    ];
  }
}

/** A field that the schema lacks, as from a link of another release. It can only be removed.
 * @param {string} name @param {string} path @param {() => void} removed */
function stray(name, path, removed) {
  const remove = () => {
    focusIn(element.parentElement, "summary, .value");
    element.remove();
    removed();
  };
  const tools = make("span", { className: "tools" }, tool("×", `Remove ${path}`, remove, "remove"));
  const element = make("div", { className: "field stray" }, make("span", {}, name), tools);
  element.dataset.path = path;
  return element;
}

/** Backticks mark code. Not for messages, which may quote a user's own backticks. @param {string} description */
const withCode = (description) =>
  description.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part));

/** @param {string} sign @param {string} title @param {() => void} onclick */
const tool = (sign, title, onclick, className = "") =>
  make("button", { className, title, ariaLabel: title, onclick }, sign);

/** @param {HTMLElement | null} parent @param {string} selector */
const focusIn = (parent, selector) =>
  /** @type {HTMLElement | null} */ (parent?.querySelector(selector))?.focus();
