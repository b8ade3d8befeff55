// What a user's file is, and its text. For the worker alone.

import { mistake } from "../package/module.js";

/** @typedef {"spec" | "map" | "graph" | "room" | "image" | "companion"} Sort */

/** `.ron` and `.json` are told by their text. @type {Record<string, Sort>} */
const SORTS = {
  dot: "graph",
  gv: "graph",
  png: "image",
  txt: "room",
  tmx: "room",
  tmj: "room",
  ldtk: "room",
  tsx: "companion",
  tsj: "companion",
  tx: "companion",
  tj: "companion",
  ldtkl: "companion",
};

/** @param {File} file */
export const extensionOf = ({ name }) => name.split(".").at(-1)?.toLowerCase() ?? "";

/** @param {File} file @returns {Sort | null} */
export function sortOf(file) {
  const extension = extensionOf(file);
  if (!["ron", "json"].includes(extension)) return Object.hasOwn(SORTS, extension) ? SORTS[extension] : null;
  const text = new FileReaderSync().readAsText(file);
  if (/[{(,\n]\s*"?format"?\s*:\s*"dg-/.test(text)) return "map";
  if (!/"tilewidth"\s*:/.test(text)) return "spec";
  return /"layers"\s*:/.test(text) ? "room" : "companion";
}

/** UTF-8, or UTF-16 with a byte order mark. @param {File} file */
export function textOf(file) {
  const text = new FileReaderSync().readAsText(file);
  // The reader puts this in place of what it cannot decode.
  if (!text.includes("\ufffd")) return text;
  throw mistake("it is not UTF-8 text, or holds U+FFFD, the mark of a lost character: save it as UTF-8");
}

/** As JSON, the texts of those that a spec can name, by their paths from its folder.
 * @param {File[]} files @param {string} folder */
export function textsOf(files, folder = "") {
  const named = files.filter((file) => ["graph", "room", "companion"].includes(sortOf(file) ?? ""));
  const entries = named.map((file) => {
    const path = file.name.startsWith(folder) ? file.name.slice(folder.length) : file.name;
    try {
      return [path, textOf(file)];
    } catch (error) {
      throw files.length > 1 ? mistake(`${file.name}: ${/** @type {Error} */ (error).message}`) : error;
    }
  });
  return JSON.stringify(Object.fromEntries(entries));
}
