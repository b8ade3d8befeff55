// The `dg` commands, and a game's questions, as functions. They only carry values across to Rust.

import { parseMap } from "./game-fields.js";
import { call, json, mapJson, mistake, specJson } from "./module.js";

/** @import * as Api from "./index.js" */

/** @type {typeof Api.presets} */
export const presets = () => JSON.parse(call("presets"));

/** @type {typeof Api.schema} */
export const schema = () => JSON.parse(call("schema"));

/** @type {typeof Api.readSpec} */
export const readSpec = (source, syntax, /** @type {unknown} */ image = undefined) =>
  JSON.parse(call("read_spec", text("text", source), text("syntax", syntax), bytes(image)));

/** @type {typeof Api.printSpec} */
export const printSpec = (spec) => call("print_spec", specJson(spec));

/** @type {typeof Api.warnings} */
export const warnings = (spec) => JSON.parse(call("warnings", specJson(spec)));

/** @type {typeof Api.generate} */
export const generate = (/** @type {unknown} */ spec, /** @type {Api.Seed} */ seed) =>
  JSON.parse(call("generate", specJson(spec), seedText(seed)));

/** @type {typeof Api.readMap} */
export const readMap = (source, syntax) =>
  parseMap(call("read_map", text("text", source), text("syntax", syntax)));

/** @type {typeof Api.validate} */
export const validate = (map) => JSON.parse(call("validate", mapJson(map)));

/** @type {typeof Api.stats} */
export const stats = (map, metrics) => JSON.parse(call("stats", mapJson(map), json(metrics)));

/** @type {typeof Api.solve} */
export const solve = (map) => JSON.parse(call("solve", mapJson(map)));

/** @type {typeof Api.doors} */
export const doors = (map) => JSON.parse(call("doors", mapJson(map)));

/** @type {typeof Api.spawnPoints} */
export const spawnPoints = (map, request) => JSON.parse(call("spawn_points", mapJson(map), json(request)));

/** @type {typeof Api.exportMap} */
export const exportMap = (map, format, options = {}) =>
  owned(call("export_map", mapJson(map), text("format", format), json(options)));

/** @type {typeof Api.tileImage} */
export const tileImage = (map, options = {}) => owned(call("tile_image", mapJson(map), json(options)));

/** @param {unknown} seed */
function seedText(seed) {
  if (typeof seed === "string" || typeof seed === "bigint" || Number.isSafeInteger(seed)) {
    return String(seed);
  }
  const found = typeof seed === "number" || seed == null ? seed : `of type ${typeof seed}`;
  // Beyond 2^53 a number has already lost digits, and would silently be another seed.
  throw mistake(`the seed is ${found}, but must be text, a bigint, or a whole number below 2^53`);
}

/** @param {string} name @param {unknown} value */
function text(name, value) {
  if (typeof value === "string") return value;
  throw mistake(`\`${name}\` must be a string`);
}

/** @param {unknown} image */
function bytes(image) {
  // One that was transferred to a worker has no length, and throws when it is copied.
  if (image === undefined || (image instanceof Uint8Array && image.length > 0)) return image;
  throw mistake("`image` must be a Uint8Array that is not empty");
}

/** The glue copies bytes out of the module, but its types do not say so. @param {Uint8Array} copy */
const owned = (copy) => /** @type {Uint8Array<ArrayBuffer>} */ (copy);
