// Loads the WebAssembly module, and turns whatever goes wrong in it into a DgError.

import load, * as wasm from "./built/dg.js";

/** @import * as Api from "./index.js" */

/** @implements {Api.DgError} */
export class DgError extends Error {
  /** @param {Pick<Api.DgError, "kind" | "message"> & Partial<Api.DgError>} details */
  constructor({ kind, message, field = null, place = null, hints = [] }) {
    super(message);
    this.name = "DgError";
    this.kind = kind;
    this.field = field;
    this.place = place;
    this.hints = hints;
  }
}

let isLoaded = false;

/** @type {typeof Api.init} */
export async function init(source) {
  await load({ module_or_path: source ?? new URL("./built/dg_bg.wasm", import.meta.url) });
  isLoaded = true;
}

/**
 * @template T
 * @param {(module: typeof wasm) => T} work
 * @returns {T}
 */
export function call(work) {
  if (!isLoaded) throw mistake("dg is not loaded yet: `await init()` first");
  try {
    return work(wasm);
  } catch (thrown) {
    if (typeof thrown === "string") throw new DgError(JSON.parse(thrown));
    if (thrown instanceof DgError) throw thrown;
    // A trap leaves the module's memory in any state.
    const panic = thrown instanceof WebAssembly.RuntimeError && wasm.panic_message();
    wasm.__wbg_reset_state();
    const message = panic || `memory ran out: the map is too large for WebAssembly (${thrown})`;
    throw Object.assign(new DgError({ kind: "aborted", message }), { cause: thrown });
  }
}

/** @param {string} message */
export function mistake(message) {
  return new DgError({ kind: "input", message });
}

/**
 * JSON text that says what the value does. Plain `JSON.stringify` would turn NaN into null, which
 * a spec reads as "none".
 * @param {unknown} value
 */
export function json(value) {
  try {
    return (
      JSON.stringify(value, (key, inner) => {
        if (typeof inner !== "number" || Number.isFinite(inner)) return inner;
        throw new TypeError(`\`${key}\` is ${inner}, but must be a finite number`);
      }) ?? "null"
    );
  } catch (error) {
    throw error instanceof TypeError ? mistake(error.message) : error;
  }
}
