// The map's metrics, a column for each floor, and what dg remarks on it.

import { byId, make, readable, setText, spaced } from "../dom.js";
import { Engine } from "../engine.js";
import { kindOf } from "../spec/values.js";

/** @import { Metrics } from "../../package/index.js" */
/** @import { Catalogue, Scene } from "../types.js" */

const MOST_REMARKS = 50;

export class MetricsTable {
  #engine = new Engine();
  /** The kind and the count of floors that the cells were made for. */
  #shape = "";
  /** @type {HTMLElement[][]} */ #cells = [];

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#engine.stop();
    const { map, metrics: floors, remarks } = scene;
    const shown =
      remarks.length > MOST_REMARKS
        ? [...remarks.slice(0, MOST_REMARKS), `and ${remarks.length - MOST_REMARKS} more`]
        : remarks;
    byId("remarks").replaceChildren(...shown.map((remark) => make("li", { className: "complaint" }, remark)));

    const all = this.catalogue.metrics[kindOf(map.spec)];
    const shape = [kindOf(map.spec), floors.length].join();
    if (shape !== this.#shape) this.#layOut(all, floors.length);
    this.#shape = shape;
    const names = all.map(({ name }) => name);
    names.forEach((name, row) =>
      this.#cells[row].forEach((cell, floor) => {
        if (name in floors[floor]) setText(cell, readable(floors[floor][name]));
        else cell.replaceChildren(floor ? "" : this.#measureButton(scene, name, names));
      }),
    );
  }

  /** @param {Catalogue["metrics"][string]} metrics @param {number} floors */
  #layOut(metrics, floors) {
    const numbers = [...Array(floors).keys()];
    this.#cells = metrics.map(() => numbers.map(() => make("td")));
    const rows = metrics.map(({ name, description }, row) =>
      make("tr", { title: description }, make("th", { scope: "row" }, spaced(name)), ...this.#cells[row]),
    );
    const head = ["floor", ...numbers].map((title) => make("th", { scope: "col" }, String(title)));
    byId("metrics").replaceChildren(...(floors > 1 ? [make("tr", {}, ...head)] : []), ...rows);
  }

  /** For a metric that is too costly to take on every redraw. @param {Scene} scene @param {string} name @param {string[]} names */
  #measureButton(scene, name, names) {
    const button = make("button", { ariaLabel: `Measure ${spaced(name)}` }, "Measure");
    button.onclick = async () => {
      if (this.#engine.isBusy) return this.show(scene);
      Object.assign(button, { textContent: "Stop", ariaLabel: "Stop measuring" });
      try {
        const found = await this.#engine.run("stats", scene.map, names);
        this.show({
          ...scene,
          metrics: Array.isArray(found.floors) ? found.floors : [/** @type {Metrics} */ (found)],
        });
      } catch (problem) {
        button.replaceWith(/** @type {Error} */ (problem).message);
      }
    };
    return button;
  }
}
