// A template's markers: those painted in its rows, with their legend, and those in its list.

import { make, setText } from "../dom.js";
import { box, counted, keepCount, showValue } from "./controls.js";
import { FLOOR, isMarker } from "./squares.js";
import { LONGEST_NAME, markerNames, repainted } from "./template.js";

/** @import { Group } from "../types.js" */
/** @import { Brushes } from "./brushes.js" */
/** @import { Template } from "./template.js" */

export class Markers {
  #painted = make("ul", { id: "room-legend" });
  #listed = make("ul", { id: "room-listed" });
  element = make(
    "section",
    { className: "room-section room-markers" },
    box("room-heading", make("h2", {}, "Markers")),
    this.#painted,
    this.#listed,
  );
  /** @type {Row[]} */ #paintedRows = [];
  /** @type {Row[]} */ #listedRows = [];
  #brushes;
  #change;

  /** @param {Brushes} brushes @param {(fields: Group) => void} change */
  constructor(brushes, change) {
    this.#brushes = brushes;
    this.#change = change;
  }

  /** @param {Template} template */
  show(template) {
    const names = [...markerNames(template)];
    keepCount(this.#painted, this.#paintedRows, names.length, () => rowWith(make("button")));
    keepCount(this.#listed, this.#listedRows, template.markers.length, () => rowWith(box("room-pin", "◆")));
    names.forEach(([character, name], at) =>
      this.#showPainted(this.#paintedRows[at], template, character, name),
    );
    this.#listedRows.forEach((row, at) => this.#showListed(row, template, at));
    this.element.hidden = !names.length && !template.markers.length;
  }

  /** @param {Row} row @param {Template} template @param {string} character @param {string} name */
  #showPainted({ sign, input, about, remove }, { rows, legend }, character, name) {
    const count = rows.join("").split(character).length - 1;
    const { [character]: _, ...others } = legend;
    setText(sign, character);
    sign.title = sign.ariaLabel = `Paint with ${name}`;
    sign.onclick = () => this.#brushes.chooseMarker(name);
    showValue(input, name);
    input.ariaLabel = `Name of marker ${character}`;
    input.onchange = () => {
      const wanted = (input.value = input.value.trim() || character);
      this.#brushes.followRename(name, wanted);
      this.#change({ legend: wanted === character ? others : { ...legend, [character]: wanted } });
    };
    setText(about, counted(count, "square"));
    remove.onclick = () => {
      const cleared = rows.map((row) => row.replaceAll(character, FLOOR));
      // A faulty legend may name what is no marker.
      const isPainted = count > 0 && [...character].length === 1 && isMarker(character);
      this.#change({ legend: others, ...(isPainted && repainted(cleared)) });
    };
  }

  /** @param {Row} row @param {Template} template @param {number} at */
  #showListed({ input, about, remove }, { markers }, at) {
    const { name, column, row, properties } = markers[at];
    const place = `row ${row + 1}, column ${column + 1}`;
    const values = Object.entries(properties).map(([key, value]) => `${key}: ${value}`);
    showValue(input, name);
    input.ariaLabel = `Name of the marker in ${place}`;
    input.onchange = () => {
      input.value = input.value.trim() || name;
      this.#change({ markers: markers.with(at, { ...markers[at], name: input.value }) });
    };
    setText(about, [place, ...values].join(" · "));
    remove.onclick = () => this.#change({ markers: markers.toSpliced(at, 1) });
  }
}

/** @typedef {ReturnType<typeof rowWith>} Row */

/** @param {HTMLElement} sign */
function rowWith(sign) {
  const input = make("input", { maxLength: LONGEST_NAME, spellcheck: false, autocapitalize: "off" });
  const about = make("span", { className: "help" });
  const remove = make("button", { ariaLabel: "Remove this marker", title: "Remove this marker" }, "×");
  return { element: make("li", {}, sign, input, about, remove), sign, input, about, remove };
}
