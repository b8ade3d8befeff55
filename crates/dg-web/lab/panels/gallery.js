// Thumbnails of the spec's seeds from 0 up, of those that pass the filters.

import { byId, imageOf, make, readable, spaced } from "../dom.js";
import { Engine } from "../engine.js";
import { specOf } from "../spec/values.js";
import { SIGNS } from "./filters.js";

/** @import { Catalogue, Draft, TriedSeed } from "../types.js" */
/** @typedef {{ metric: HTMLSelectElement, sign: HTMLSelectElement, bound: HTMLInputElement }} FilterRow */

const PAGE = 12;
/** A search for a page gives up after this many seeds, until more are asked for. */
const MOST_TRIED = 2000;

export class Gallery {
  #engine = new Engine();
  /** @type {Set<FilterRow>} */ #filters = new Set();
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
    byId("stop-search").onclick = () => {
      this.#stop();
      byId("survey").textContent = `Stopped after ${this.#search?.tried ?? 0} seeds`;
      byId("more-seeds").focus({ preventScroll: true });
    };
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
    if (byId("seeds-tab").hidden) this.#stop();
    else if (!this.#search?.tried) this.#findMore();
  }

  #restart() {
    this.#stop();
    this.#search = null;
    byId("gallery").replaceChildren();
    byId("survey").replaceChildren();
    this.wake();
  }

  #stop() {
    this.#engine.stop();
    // A copy, so that the search that is running sees that it has been replaced.
    this.#search &&= { ...this.#search };
    this.#showBusy(false);
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    byId("gallery").ariaBusy = String(isBusy);
    [byId("stop-search").hidden, byId("more-seeds").hidden] = [!isBusy, isBusy];
  }

  async #findMore() {
    const search = (this.#search = { tried: 0, found: 0, failed: 0, ...this.#search });
    const filters = [...this.#filters]
      .filter(({ bound }) => bound.value !== "")
      .map(({ metric, sign, bound }) => ({
        metric: metric.value,
        sign: sign.value,
        bound: bound.valueAsNumber,
      }));
    const names = filters.map(({ metric }) => metric);
    const [wanted, last] = [search.found + PAGE, search.tried + MOST_TRIED];
    this.#showBusy(true);
    try {
      while (search.found < wanted && search.tried < last) {
        const spec = JSON.parse(this.#spec);
        const tried = await this.#engine.run("survey", spec, filters, search.tried, wanted - search.found);
        const cards = await Promise.all(tried.filter(({ svg }) => svg).map((row) => this.#card(row, names)));
        if (search !== this.#search) return;
        byId("gallery").append(...cards);
        search.tried += tried.length;
        search.found += cards.length;
        search.failed += tried.filter(({ floors }) => !floors).length;
        const failures = search.failed ? `, ${search.failed} gave no map` : "";
        byId("survey").textContent = `${search.found} of ${search.tried} seeds${failures}`;
      }
    } catch (problem) {
      if (search !== this.#search) return;
      byId("survey").textContent = /** @type {Error} */ (problem).message;
    }
    this.#showBusy(false);
  }

  /** @param {TriedSeed} row @param {string[]} names */
  async #card({ seed, svg, floors }, names) {
    const values = names.map(
      (name, at) => `${spaced(name)} ${floors?.map((floor) => readable(floor[at])).join("/")}`,
    );
    const caption = make("span", {}, make("b", {}, String(seed)), " ", [...new Set(values)].join(", "));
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
        ...Object.keys(SIGNS).map((sign) => make("option", {}, sign)),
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
