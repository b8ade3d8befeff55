// A download for each format, of the map as it is on screen.

import { byId, download, make, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { FORMATS, stemOf } from "./formats.js";

/** @import { ExportOptions, Format, StoredMap } from "../../package/index.js" */
/** @import { Catalogue, Problem, Work } from "../types.js" */

export class Exports {
  /** @type {StoredMap | null} */ #map = null;
  /** The name of the file from which the map was opened. @type {string | null} */
  #opened = null;
  /** The names of the files that are being made. @type {Set<string>} */
  #making = new Set();
  #title = byId("export-title", "input");
  #scale = byId("export-scale", "input");
  #buttons;

  /** @param {Catalogue} catalogue @param {{ floor: number, theme: ExportOptions["theme"] }} stage
   * @param {() => void} captioned */
  constructor(catalogue, stage, captioned) {
    this.stage = stage;
    this.#title.onchange = this.#scale.onchange = captioned;
    this.#buttons = Object.entries(FORMATS).map(([name, { title }]) => {
      const ending = `.${catalogue.formats.find((it) => it.name === name)?.extension ?? `${name}.json`}`;
      const onclick = () => this.#save(/** @type {Format} */ (name), ending);
      return make("button", { name, onclick }, make("span", {}, title), make("code", {}, ending));
    });
    byId("formats").append(...this.#buttons);
  }

  /** @returns {Work["captions"]} */
  get captions() {
    return { title: this.#title.value.trim(), scale: this.#scale.value.trim() };
  }

  set captions({ title, scale }) {
    [this.#title.value, this.#scale.value] = [title, scale];
  }

  /** @param {StoredMap} map @param {string | null} opened */
  show(map, opened) {
    [this.#map, this.#opened] = [map, opened];
    byId("formats").hidden = false;
    byId("export-floors").hidden = !("campaign" in map.spec);
    this.showLook();
  }

  showLook() {
    const isForPlayers = this.stage.theme === "player";
    const audience = isForPlayers
      ? "These files are for players: no secrets, and no seed. The tabletop's is for you to import, and hides its secret doors itself."
      : "These files show every secret. For the players' files, choose the look Player. A tabletop always gets the players' picture.";
    setText(byId("audience"), audience);
    for (const button of this.#buttons) {
      const { suits, only } = FORMATS[/** @type {Format} */ (button.name)];
      button.hidden = !this.#map || suits?.(this.#map) === false || (isForPlayers && only === "master");
    }
  }

  /** @param {StoredMap} map @param {Format} format @returns {ExportOptions} */
  #optionsFor(map, format) {
    const { floors, only, isPicture } = FORMATS[format];
    const isOneFloor =
      "campaign" in map.spec && (floors ? floors === "one" : byId("export-floor", "input").checked);
    const isForPlayers = only === "players" || this.stage.theme === "player";
    const { title, scale } = isPicture || format === "key" ? this.captions : { title: "", scale: "" };
    const tileSize = byId("export-tile", "input");
    return {
      floor: isOneFloor ? this.stage.floor : undefined,
      theme: isForPlayers ? "player" : isPicture && this.stage.theme,
      title: title || undefined,
      scale: scale || undefined,
      paper: /** @type {ExportOptions["paper"]} */ (byId("export-paper", "select").value),
      tileSize: tileSize.value ? tileSize.valueAsNumber : undefined,
    };
  }

  /** Each file has a worker of its own, so that none waits for another. @param {Format} format @param {string} ending */
  async #save(format, ending) {
    const [map, { hasTileSet }] = [this.#map, FORMATS[format]];
    if (!map) return;
    const options = this.#optionsFor(map, format);
    const stem = stemOf(map, this.#opened, options, this.captions.title);
    const [name, tileImage, engine] = [stem + ending, `${stem}.tiles.png`, new Engine()];
    if (this.#making.has(name)) return;
    if (!this.#making.size) byId("export-notes").replaceChildren();
    this.#making.add(name);
    const end = (/** @type {string} */ textContent, className = "note") => {
      engine.close();
      this.#making.delete(name);
      Object.assign(note, { className, textContent });
    };
    const stop = make(
      "button",
      { ariaLabel: `Stop ${name}`, onclick: () => end(`Stopped ${name}.`) },
      "Stop",
    );
    const note = make("p", { className: "note" }, `Making ${name}… `, stop);
    byId("export-notes").append(note);
    try {
      const content = await engine.run("exportMap", map, format, { ...options, tileImage });
      if (hasTileSet) download(tileImage, await engine.run("tileImage", map, { ...options, tileImage }));
      download(name, content);
      end(`Made ${name}${hasTileSet ? `. Keep ${tileImage} beside it.` : "."}`);
    } catch (problem) {
      const { message, hints = [] } = /** @type {Problem} */ (problem);
      end([`${name}: ${message}`, ...hints].join("\n"), "complaint");
    }
  }
}
