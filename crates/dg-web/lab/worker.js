// All of dg's work is done here, off the page's thread. The first message is the compiled module.

import * as dg from "../package/index.js";
import { call, json, mistake, specJson } from "../package/module.js";
import { extensionOf, sortOf, textOf, textsOf } from "./files.js";
import { passes } from "./panels/filters.js";

/** @import { Catalogue, Filter, Group, Problem, TriedSeed } from "./types.js" */

/** Of a scene's JSON: about 70,000 rooms or 4096x4096 tiles. More would stall the page to draw. */
const MOST_CHARACTERS = 20e6;
const SURVEY_MILLISECONDS = 60;

/** Scenes cross as text, which is quicker than cloning them. @param {string} scene */
function drawable(scene) {
  if (scene.length <= MOST_CHARACTERS) return scene;
  throw mistake("this map is too large for the lab to draw; the `dg` command can make and export it");
}

/** @param {File} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

const jobs = {
  /** @returns {Catalogue} */
  catalogue: () => ({
    ...JSON.parse(call("lab_catalogue")),
    presets: dg.presets(),
    schema: dg.schema(),
  }),

  /** @param {unknown} spec @param {string} seed */
  generate: (spec, seed) => drawable(call("lab_generate", specJson(spec), seed)),

  /** @param {File[]} files */
  sort: (files) => files.map(sortOf),

  /** @param {File} file */
  openMap: (file) => drawable(call("lab_open", textOf(file), extensionOf(file))),

  /** The spec, with the files that it names read from among the `others`. A lone file in RON is given
   * as text instead, which keeps its comments, and can be mended.
   * @param {File} file @param {File[]} others @returns {Promise<string | object>} */
  async openSpec(file, others) {
    const [text, syntax] = [textOf(file), extensionOf(file)];
    if (syntax === "ron" && !others.length) return text;
    const image = others.find((it) => sortOf(it) === "image" && text.includes(it.name.replace(/.*\//, "")));
    const texts = textsOf(others, file.name.replace(/[^/]*$/, ""));
    return JSON.parse(call("lab_read_spec", text, syntax, texts, image && (await bytesOf(image))));
  },

  /** Only each field on its own is checked. @param {string} ron @returns {object} */
  read: (ron) => JSON.parse(call("lab_read_spec", ron, "ron", "{}")),

  /** @param {object} spec It names the `image`. @param {File} image */
  learn: async (spec, image) => dg.readSpec(JSON.stringify(spec), "json", await bytesOf(image)),

  /** @param {File} file @returns {{ graph: Group, places: Record<string, dg.Point> }} */
  openGraph: (file) => JSON.parse(call("lab_open_graph", textOf(file))),

  /** @param {unknown} graph @param {Record<string, dg.Point>} places */
  printGraph: (graph, places) => call("lab_print_graph", json({ graph, places })),

  /** @param {unknown} floor @returns {{ crossing: number[], moves: number[] }} */
  graphFault: (floor) => JSON.parse(call("lab_graph_fault", json(floor))),

  /** @param {File[]} files @param {Group | null} layers @returns {Group[]} */
  openRooms(files, layers) {
    const rooms = files.filter((file) => sortOf(file) === "room");
    if (!rooms.length) throw mistake("a room must be a .txt, a Tiled map (.tmx, .tmj, .json) or an .ldtk");
    const entries = rooms.map((it) => ({ file: it.name, layers: extensionOf(it) === "txt" ? null : layers }));
    return JSON.parse(call("lab_open_rooms", json(entries), textsOf(files)));
  },

  /** @param {unknown} spec */
  print: (spec) => call("lab_print", specJson(spec)),

  /** @param {string} ron @param {string} field @returns {Problem["place"]} */
  place: (ron, field) => JSON.parse(call("lab_place", ron, field)),

  /** Tries seeds for a moment, or until enough match.
   * @param {unknown} spec @param {Filter[]} filters @param {number} from @param {number} wanted */
  survey(spec, filters, from, wanted) {
    const [text, until] = [specJson(spec), performance.now() + SURVEY_MILLISECONDS];
    const names = filters.map(({ metric }) => metric);
    /** @type {TriedSeed[]} */
    const tried = [];
    do {
      const seed = from + tried.length;
      /** @type {TriedSeed["floors"]} */
      const floors = JSON.parse(call("lab_try_seed", text, seed, names));
      const matches = floors?.every((values) => filters.every((filter, at) => passes(values[at], filter)));
      tried.push({ seed, floors, svg: matches ? call("lab_thumbnail", text, seed) : null });
    } while (performance.now() < until && tried.filter(({ svg }) => svg).length < wanted);
    return tried;
  },

  stats: dg.stats,
  exportMap: dg.exportMap,
  tileImage: dg.tileImage,
};

/** @typedef {typeof jobs} Jobs */

onmessage = ({ data: module }) => {
  const ready = dg.init(module);
  onmessage = async (/** @type {MessageEvent<{ job: keyof Jobs, args: unknown[] }>} */ { data }) => {
    try {
      await ready;
      postMessage({ result: await Reflect.apply(jobs[data.job], null, data.args) });
    } catch (error) {
      const { message, field, place, hints } = /** @type {Problem} */ (error);
      postMessage({ problem: { message, field, place, hints } });
    }
  };
};
