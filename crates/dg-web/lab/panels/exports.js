// A download for each format.

import { byId, download, make } from "../dom.js";
import { Engine } from "../engine.js";
import { kindOf } from "../spec/values.js";

/** @import { ExportOptions, Format, StoredMap } from "../../package/index.js" */
/** @import { Catalogue } from "../types.js" */

/** A wfc map without walkable tiles is a pattern, with no floor or walls. @param {StoredMap} map */
function hasFloor(map) {
  if (map.format !== "dg-wfc") return true;
  const { tiles, sample } = map.spec.wfc;
  return tiles.some(({ walkable }) => walkable) || Boolean(sample?.walkable.length);
}

/** @param {StoredMap} map */
const hasRooms = (map) => map.format === "dg-dungeon" || (map.format === "dg-tiles" && map.rooms.length > 0);

/** `floors` says whether a file must hold all of a campaign's floors, or only one.
 * @type {Record<Format, { title: string, floors?: "all" | "one", hasTileSet?: true, suits?(map: StoredMap): boolean }>} */
const FORMATS = {
  json: { title: "Stored map, JSON", floors: "all" },
  ron: { title: "Stored map, RON", floors: "all" },
  svg: { title: "Picture, SVG" },
  png: { title: "Picture, PNG" },
  pdf: { title: "Pages to print, PDF" },
  key: { title: "Room key, Markdown", suits: hasRooms },
  txt: { title: "Text" },
  hex: { title: "Maze walls", suits: (map) => "maze" in map.spec },
  geometry: { title: "Geometry", suits: hasFloor },
  vtt: { title: "Foundry and Roll20", floors: "one", suits: hasFloor },
  glb: { title: "3D scene, glTF", suits: hasFloor },
  dot: { title: "Graphviz", suits: (map) => map.format === "dg-dungeon" },
  tiles: { title: "Tile grid", floors: "one" },
  tmx: { title: "Tiled, XML", floors: "one", hasTileSet: true },
  tmj: { title: "Tiled, JSON", floors: "one", hasTileSet: true },
  tscn: { title: "Godot scene", floors: "one", hasTileSet: true },
  ldtk: { title: "LDtk project" },
};

export class Exports {
  #engine = new Engine();
  /** @type {StoredMap | null} */ #map = null;
  #buttons;
  /** The engine keeps only its newest request, so exports wait their turn here. */
  #queue = Promise.resolve();
  #unfinished = 0;

  /** @param {Catalogue} catalogue @param {() => number} floorShown */
  constructor(catalogue, floorShown) {
    this.floorShown = floorShown;
    this.#buttons = catalogue.formats.map(({ name, extension }) => {
      const ending = `.${extension ?? `${name}.json`}`;
      const onclick = () => this.#save(name, ending);
      return make(
        "button",
        { name, onclick },
        make("span", {}, FORMATS[name].title),
        make("code", {}, ending),
      );
    });
    byId("formats").append(...this.#buttons);
  }

  /** @param {StoredMap} map */
  show(map) {
    this.#map = map;
    byId("formats").hidden = false;
    byId("export-floors").hidden = !("campaign" in map.spec);
    for (const button of this.#buttons)
      button.hidden = FORMATS[/** @type {Format} */ (button.name)].suits?.(map) === false;
  }

  /** @param {Format} format @param {string} ending */
  #save(format, ending) {
    const [map, { floors, hasTileSet }] = [this.#map, FORMATS[format]];
    if (!map) return;
    const isOneFloor =
      "campaign" in map.spec && (floors ? floors === "one" : byId("export-floor", "input").checked);
    const floor = isOneFloor ? this.floorShown() : undefined;
    const seed = [...map.seed.replace(/[^\p{L}\p{N}-]+/gu, "_")].slice(0, 40).join("");
    const stem = `${kindOf(map.spec)}-${seed}${isOneFloor ? `-floor-${floor}` : ""}`;
    const tileSize = byId("export-tile", "input");
    const options = {
      floor,
      theme: /** @type {ExportOptions["theme"]} */ (byId("export-theme", "select").value || undefined),
      tileSize: tileSize.value ? tileSize.valueAsNumber : undefined,
      tileImage: `${stem}.tiles.png`,
    };
    const note = make("p", { className: "note" }, `Making ${stem}${ending}…`);
    if (this.#unfinished++ === 0) byId("export-notes").replaceChildren();
    byId("export-notes").append(note);
    this.#queue = this.#queue.then(async () => {
      try {
        download(stem + ending, await this.#engine.run("exportMap", map, format, options));
        if (hasTileSet) download(options.tileImage, await this.#engine.run("tileImage", map, options));
        note.textContent = `Made ${stem}${ending}${hasTileSet ? `. Keep ${options.tileImage} beside it.` : "."}`;
      } catch (problem) {
        Object.assign(note, { className: "complaint", textContent: /** @type {Error} */ (problem).message });
      }
      this.#unfinished--;
    });
  }
}
