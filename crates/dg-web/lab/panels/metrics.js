// The map's metrics, a column for each floor, and what dg remarks on it.

import { byId, make, readable, spaced, withCode } from "../dom.js";
import { Engine } from "../engine.js";

/** @import { Metrics } from "../../package/index.js" */
/** @import { Catalogue, Scene } from "../types.js" */

const MOST_REMARKS = 50;

export class MetricsTable {
  #engine = new Engine();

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
    byId("remarks").replaceChildren(
      ...shown.map((remark) => make("li", { className: "complaint" }, ...withCode(remark))),
    );

    const all = this.catalogue.metrics[Object.keys(map.spec)[0]];
    const rows = all.map(({ name, description }) => {
      const cells =
        name in floors[0]
          ? floors.map((floor) => make("td", {}, readable(floor[name])))
          : [
              make(
                "td",
                { colSpan: floors.length },
                this.#measureButton(
                  scene,
                  name,
                  all.map(({ name }) => name),
                ),
              ),
            ];
      return make("tr", { title: description }, make("th", { scope: "row" }, spaced(name)), ...cells);
    });
    const head = ["floor", ...floors.keys()].map((title) => make("th", { scope: "col" }, String(title)));
    byId("metrics").replaceChildren(...(floors.length > 1 ? [make("tr", {}, ...head)] : []), ...rows);
  }

  /** For a metric that is too costly to take on every redraw. @param {Scene} scene @param {string} name @param {string[]} names */
  #measureButton(scene, name, names) {
    const button = make("button", { ariaLabel: `Measure ${spaced(name)}` }, "Measure");
    button.onclick = async () => {
      button.textContent = "Measuring…";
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
