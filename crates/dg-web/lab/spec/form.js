// The form, made from the schema. It changes the draft's settings in place.

import { byId, make, spaced } from "../dom.js";
import { inputsFor, isLines, limitsOf } from "./inputs.js";
import { applies } from "./layouts.js";
import { startOf } from "./starts.js";
import { defaultOf, floorsOf, isDefault, isGroup, isSame, required, schemaOf, valueAt } from "./values.js";

/** @import { Group, Problem, Schema, Value } from "../types.js" */
/** @import { SpecDesk } from "./desk.js" */
/** @typedef {{ label: string, path: string, schema: Schema, get(): Value, set(value: Value): void, remove?(): void }} Field */

/** A dungeon's fields that matter most. They stand first, outside their groups, with these labels.
 * @type {Record<string, string>} */
const LEADING = {
  layout: "layout",
  "rooms.count": "count of rooms",
  "grid.cols": "cols of the grid",
  "grid.rows": "rows of the grid",
  "network.loop_density": "loop density",
  "growth.loops": "loops",
  "growth.symmetry": "symmetry",
  "progression.keys": "keys",
  "progression.secrets": "secrets",
};
/** A floor's fields that have a tab of their own. */
const DRAWN = /^(floors\[\d+\]\.)?(graph|templates)$/;

export class Form {
  #root = byId("form");
  #complaint = make("p", { className: "complaint", id: "complaint" });
  /** The paths of the groups that are unfolded. They stay so for another spec. */
  #open = new Set(["floors", "sample", "tiles"]);
  /** The settings of the preset that the draft began as. @type {Group | undefined} */
  #preset;

  /** @param {SpecDesk} desk @param {{ changed(): void, wanted(path: string): void }} listener */
  constructor(desk, listener) {
    this.desk = desk;
    this.listener = listener;
  }

  show() {
    const { draft, catalogue } = this.desk;
    this.#preset = this.desk.presetSettings;
    let floors = floorsOf(draft);
    const layouts = new Map(floors.map((floor) => [floor, floor.layout]));
    const changed = () => {
      const switched = [...layouts].find(([floor, layout]) => floor.layout !== layout)?.[0];
      if (switched) this.desk.suit(switched);
      // A floor that is removed takes its graph's places with it.
      const placesOf = new Map(floors.map((floor, at) => [floor, this.desk.allPlaces[at]]));
      floors = floorsOf(draft);
      this.desk.allPlaces = floors.map((floor) => placesOf.get(floor) ?? null);
      // By then the changed field has been marked or made anew.
      queueMicrotask(() =>
        switched || floorsOf(draft).some((it) => !layouts.has(it)) ? this.#redo() : this.#tidy(),
      );
      this.listener.changed();
    };
    const fields = this.#members(schemaOf(catalogue.schema, draft.kind), draft.settings, "", changed);
    this.#root.replaceChildren(make("div", { className: "leading" }), ...fields);
    byId("sample").hidden = draft.kind !== "wfc";
    this.#tidy();
  }

  /** Makes the form anew, and keeps the focus. */
  #redo() {
    const path = document.activeElement?.closest("[data-path]")?.getAttribute("data-path");
    this.show();
    if (path) focusIn(this.#root.querySelector(`[data-path="${CSS.escape(path)}"]`), ".value, summary");
  }

  /** Lifts the leading fields, and hides those of other layouts. One that is set stays, to be reset. */
  #tidy() {
    const { draft, catalogue } = this.desk;
    const leading = /** @type {HTMLElement} */ (this.#root.querySelector(".leading"));
    for (const path of draft.kind === "dungeon" ? Object.keys(LEADING) : []) {
      const [first, fresh] = this.#root.querySelectorAll(`[data-path="${path}"]`);
      if (fresh) first.replaceWith(fresh);
      else if (first.parentElement !== leading) leading.append(first);
    }
    for (const field of [...this.#root.querySelectorAll(/** @type {"div"} */ ("[data-path]"))].reverse()) {
      const isIdle =
        !applies(catalogue, draft, field.dataset.path ?? "") && !field.matches(".changed, .stray");
      const isEmpty =
        field.matches("details") && !field.querySelector(":scope > :is([data-path]:not([hidden]), .add)");
      field.hidden = isIdle || isEmpty;
    }
  }

  /** What a field is reset to. @param {Field} field */
  #usual({ path, schema }) {
    const { draft, catalogue } = this.desk;
    const layout = `${path.match(/^floors\[\d+\]\./)?.[0] ?? ""}layout`;
    // Under another layout, a group of the preset may hold fields that no longer apply.
    const isAlike = !schema.properties || valueAt(this.#preset, layout) === valueAt(draft.settings, layout);
    const preset = isAlike && applies(catalogue, draft, path) ? valueAt(this.#preset, path) : undefined;
    return preset === undefined ? defaultOf(schema) : preset;
  }

  /** Shows it at its field, or at the nearest group round that. @param {Problem | null} problem */
  complain(problem) {
    this.#root.querySelector("[aria-errormessage]")?.removeAttribute("aria-errormessage");
    this.#root.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    this.#complaint.remove();
    if (!problem) return;
    const holds = (/** @type {HTMLElement} */ { dataset: { path } }) =>
      problem.field === path || [".", "["].some((mark) => problem.field?.startsWith(path + mark));
    const holders = [
      ...this.#root.querySelectorAll(/** @type {"div"} */ ("[data-path]:not([hidden])")),
    ].filter(holds);
    const [place] = holders.sort((a, b) => String(b.dataset.path).length - String(a.dataset.path).length);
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
      const label = (this.desk.draft.kind === "dungeon" && LEADING[prefix + name]) || spaced(name);
      return this.#field({ label, path: prefix + name, schema, get: () => group[name], set });
    });
    return [...strays, ...fields];
  }

  /** @param {Field} field @returns {HTMLElement} */
  #field(field) {
    const { label, path, schema } = field;
    const [inner, value] = [required(schema), field.get()];
    const isDrawn = DRAWN.test(path);
    const isNested =
      !isDrawn && (inner.properties !== undefined || (inner.items !== undefined && !isLines(inner)));
    const element = isNested && value !== null ? make("details") : make("div", { className: "field" });
    const mark = () =>
      element.classList.toggle("changed", !field.remove && !isSame(field.get(), this.#usual(field)));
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
        tool(
          "↺",
          `Reset ${path}`,
          () => replace(structuredClone(this.#usual(field)), ".value, .given, summary"),
          "reset",
        ),
      );
    if (schema.anyOf && !isDrawn) {
      const toggle = () => {
        this.#open.add(path);
        const start = structuredClone(this.#usual(field)) ?? startOf(this.desk.draft, this.desk.scene, path);
        replace(value === null ? (start ?? defaultOf(inner)) : null, ".given");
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
    } else if (isDrawn) {
      const onclick = () => this.listener.wanted(path);
      const words = isDefault(schema, value) ? "Draw" : "Edit";
      const button = make("button", { className: "value", ariaLabel: `${words} ${path}`, onclick }, words);
      element.append(make("label", {}, label), tools, button, help);
    } else {
      const described = { ...inner, default: this.#usual(field) ?? value };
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
