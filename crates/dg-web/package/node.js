// Node cannot fetch a file, so here `init` reads the module itself.

import { readFile } from "node:fs/promises";
import { init as initFrom } from "./module.js";

export * from "./index.js";

/** @type {typeof import("./index.js").init} */
export async function init(source) {
  source ??= new URL("./built/dg_bg.wasm", import.meta.url);
  const isFile = (typeof source === "string" || source instanceof URL) && String(source).startsWith("file:");
  return initFrom(isFile ? await readFile(new URL(String(source))) : source);
}
