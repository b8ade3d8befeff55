// Loads the WebAssembly module, and turns whatever goes wrong in it into a DgError.

import load, * as wasm from "./built/dg.js";
import { carried } from "./game-fields.js";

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
 * It takes finished arguments, so that whatever is caught here came from the module.
 * @template {Exclude<keyof typeof wasm, "default">} Name
 * @param {Name} name
 * @param {Parameters<(typeof wasm)[Name]>} args
 * @returns {ReturnType<(typeof wasm)[Name]>}
 */
export function call(name, ...args) {
  if (!isLoaded) throw mistake("dg is not loaded yet: `await init()` first");
  try {
    return Reflect.apply(wasm[name], null, args);
  } catch (thrown) {
    if (typeof thrown === "string") throw new DgError(JSON.parse(thrown));
    // A trap leaves the module's memory in any state.
    const panic = thrown instanceof WebAssembly.RuntimeError && wasm.panic_message();
    wasm.__wbg_reset_state();
    const message = panic || `memory ran out: the map is too large for WebAssembly (${thrown})`;
    throw Object.assign(new DgError({ kind: "aborted", message }), { cause: thrown });
  }
}

/** @param {string} message @param {string | null} field */
export function mistake(message, field = null) {
  return new DgError({ kind: "input", message, field });
}

/**
 * JSON text that says what the value does. Plain `JSON.stringify` would turn NaN into null, which
 * a spec reads as "none".
 * @param {unknown} value
 * @param {number} outer How many levels an error's `field` leaves out.
 * @param {typeof carried} carry What stands for each member.
 */
export function json(value, outer = 0, carry = (_holder, _name, member) => member) {
  try {
    return (
      JSON.stringify(value, function (name, member) {
        const inner = carry(this, name, member);
        if (typeof inner !== "number" || Number.isFinite(inner)) return inner;
        const field = pathTo(inner, value)?.slice(outer).join("").replace(/^\./, "") || null;
        throw mistake(
          `${field ? `\`${field}\`` : "a value"} is ${inner}, but must be a finite number`,
          field,
        );
      }) ?? "null"
    );
  } catch (cause) {
    if (cause instanceof DgError) throw cause;
    const reason = cause instanceof Error ? `: ${cause.message}` : "";
    throw Object.assign(mistake(`an argument cannot be read${reason}`), { cause });
  }
}

/** A spec's fields are named from below its kind. @param {unknown} spec */
export const specJson = (spec) => json(spec, 1);

/** @param {unknown} map */
export const mapJson = (map) => json(map, 0, carried);

/** @param {unknown} wanted @param {unknown} within @returns {string[] | undefined} */
function pathTo(wanted, within) {
  if (Object.is(within, wanted)) return [];
  for (const [key, inner] of within && typeof within === "object" ? Object.entries(within) : []) {
    const rest = pathTo(wanted, inner);
    if (rest) return [Array.isArray(within) ? `[${key}]` : `.${key}`, ...rest];
  }
}
