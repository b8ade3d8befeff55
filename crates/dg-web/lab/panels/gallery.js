// Thumbnails of the spec's seeds from 0 up, of those that pass the filters.

import { byId, imageOf, make, readable, spaced } from "../dom.js";
import { Engine } from "../engine.js";
import { specOf } from "../spec/values.js";

/** @import { Catalogue, Draft, TriedSeed } from "../types.js" */
/** @typedef {{ metric: HTMLSelectElement, sign: HTMLSelectElement, bound: HTMLInputElement }} Filter */

const PAGE = 12;
/** A search for a page gives up after this many seeds, until more are asked for. */
const MOST_TRIED = 2000;
const SIGNS = { ">=": "≥", "<=": "≤", "=": "=", "!=": "≠" };

export class Gallery {
  #engine = new Engine();
  /** @type {Set<Filter>} */ #filters = new Set();
  #kind = "";
  /** As JSON, which tells whether it has changed. */
  #spec = "";
  #seed = "";
  /** The search so far. `null` when it is out of date. @type {{ tried: number, found: number, failed: number } | null} */
  #search = null;

  /** @param {Catalogue} catalogue @param {(seed: number) => void} chosen */
  constructor(catalogue, chosen) {
    this.catalogue = catalogue;
    this.chosen = chosen;
    byId("add-filter").onclick = () => this.#addFilter();
    byId("more-seeds").onclick = () => this.#findMore();
  }

  /** @param {Draft} draft @param {string} seed */
  show(draft, seed) {
    if (draft.kind !== this.#kind) {
      this.#filters.clear();
      byId("filters").replaceChildren();
    }
    const spec = JSON.stringify(specOf(draft));
    const isNew = spec !== this.#spec;
    [this.#kind, this.#spec, this.#seed] = [draft.kind, spec, seed];
    for (const card of byId("gallery").querySelectorAll("button"))
      card.ariaPressed = String(card.value === seed);
    if (isNew) this.#restart();
  }

  /** It searches only while it can be seen. */
  wake() {
    if (!byId("seeds-tab").hidden) {
      if (!this.#search) this.#findMore();
    } else if (this.#engine.isBusy) {
      this.#engine.stop();
      this.#search = null;
    }
  }

  #restart() {
    this.#search = null;
    this.wake();
  }

  async #findMore() {
    // A copy, so that a search that is still running sees that it has been replaced.
    const search = (this.#search = { tried: 0, found: 0, failed: 0, ...this.#search });
    const filters = [...this.#filters].filter(({ bound }) => bound.value !== "");
    const conditions = filters.map(({ metric, sign, bound }) => metric.value + sign.value + bound.value);
    const names = [...new Set(filters.map(({ metric }) => metric.value))];
    const [wanted, last] = [search.found + PAGE, search.tried + MOST_TRIED];
    byId("gallery").ariaBusy = "true";
    try {
      while (search.found < wanted && search.tried < last) {
        const tried = await this.#engine.run(
          "survey",
          JSON.parse(this.#spec),
          conditions,
          search.tried,
          wanted - search.found,
        );
        const cards = await Promise.all(tried.filter(({ svg }) => svg).map((row) => this.#card(row, names)));
        if (search !== this.#search) return;
        if (!search.tried) byId("gallery").replaceChildren();
        byId("gallery").append(...cards);
        search.tried += tried.length;
        search.found += cards.length;
        search.failed += tried.filter(({ failed }) => failed).length;
        const failures = search.failed ? `, ${search.failed} gave no map` : "";
        byId("survey").textContent = `${search.found} of ${search.tried} seeds${failures}`;
      }
    } catch (problem) {
      if (search !== this.#search) return;
      byId("gallery").replaceChildren();
      byId("survey").textContent = /** @type {Error} */ (problem).message;
    }
    byId("gallery").ariaBusy = "false";
  }

  /** @param {TriedSeed} row @param {string[]} names */
  async #card({ seed, svg, floors }, names) {
    const values = names.map(
      (name, at) => `${spaced(name)} ${floors.map((floor) => readable(floor[at])).join("/")}`,
    );
    const caption = make("span", {}, make("b", {}, String(seed)), " ", values.join(", "));
    const image = await imageOf(svg ?? "");
    const ariaPressed = String(String(seed) === this.#seed);
    return make(
      "button",
      { value: String(seed), ariaPressed, onclick: () => this.chosen(seed) },
      image,
      caption,
    );
  }

  #addFilter() {
    const metrics = this.catalogue.metrics[this.#kind];
    const options = metrics.map(({ name, description }) =>
      make("option", { value: name, title: description }, spaced(name)),
    );
    const filter = {
      metric: make("select", { ariaLabel: "Metric" }, ...options),
      sign: make(
        "select",
        { ariaLabel: "Comparison" },
        ...Object.entries(SIGNS).map(([value, sign]) => make("option", { value }, sign)),
      ),
      bound: make("input", { ariaLabel: "Bound", type: "number", step: "any" }),
    };
    const remove = () => {
      this.#filters.delete(filter);
      row.remove();
      byId("add-filter").focus();
      this.#restart();
    };
    const row = make("div", { oninput: () => this.#restart() }, ...Object.values(filter));
    row.append(make("button", { ariaLabel: "Remove the filter", onclick: remove }, "×"));
    this.#filters.add(filter);
    byId("filters").append(row);
    filter.metric.focus();
  }
}
