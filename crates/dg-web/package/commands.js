// The `dg` commands as functions. They only carry values across; the work is done in Rust.

import { call, json, mistake, specJson } from "./module.js";

/** @import * as Api from "./index.js" */

/** @type {typeof Api.presets} */
export const presets = () => call((dg) => JSON.parse(dg.presets()));

/** @type {typeof Api.schema} */
export const schema = () => call((dg) => JSON.parse(dg.schema()));

/** @type {typeof Api.readSpec} */
export const readSpec = (source, syntax, image) =>
  call((dg) => JSON.parse(dg.read_spec(text("text", source), text("syntax", syntax), bytes(image))));

/** @type {typeof Api.printSpec} */
export const printSpec = (spec) => call((dg) => dg.print_spec(specJson(spec)));

/** @type {typeof Api.generate} */
export const generate = (/** @type {unknown} */ spec, /** @type {Api.Seed} */ seed) =>
  call((dg) => JSON.parse(dg.generate(specJson(spec), seedText(seed))));

/** @type {typeof Api.readMap} */
export const readMap = (source, syntax) =>
  call((dg) => JSON.parse(dg.read_map(text("text", source), text("syntax", syntax))));

/** @type {typeof Api.validate} */
export const validate = (map) => call((dg) => JSON.parse(dg.validate(json(map))));

/** @type {typeof Api.stats} */
export const stats = (map, metrics) => call((dg) => JSON.parse(dg.stats(json(map), json(metrics))));

/** @type {typeof Api.solve} */
export const solve = (map) => call((dg) => JSON.parse(dg.solve(json(map))));

/** @type {typeof Api.exportMap} */
export const exportMap = (map, format, options = {}) =>
  call((dg) => owned(dg.export_map(json(map), text("format", format), json(options))));

/** @type {typeof Api.tileImage} */
export const tileImage = (map, options = {}) => call((dg) => owned(dg.tile_image(json(map), json(options))));

/** @param {unknown} seed */
function seedText(seed) {
  if (typeof seed === "string" || typeof seed === "bigint" || Number.isSafeInteger(seed)) {
    return String(seed);
  }
  // Beyond 2^53 a number has already lost digits, and would silently be another seed.
  throw mistake(`the seed is ${seed}, but must be text, a bigint, or a whole number below 2^53`);
}

/** @param {string} name @param {unknown} value */
function text(name, value) {
  if (typeof value === "string") return value;
  throw mistake(`\`${name}\` must be a string`);
}

/** @param {unknown} image */
function bytes(image) {
  if (image === undefined || image instanceof Uint8Array) return image;
  throw mistake("`image` must be a Uint8Array");
}

/** The glue copies bytes out of the module, but its types do not say so. @param {Uint8Array} copy */
const owned = (copy) => /** @type {Uint8Array<ArrayBuffer>} */ (copy);
