// Carries a game's own fields to the module and back, without JavaScript's rounding.
// On the way a value is `{"$dg_json": text}`, which dg reads as the JSON in that text.

const KEY = "$dg_json";
const TEXT_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * By part and name, the text that a field was read from and what it then held. JavaScript can tell
 * neither `2.0` from `2` nor the order of keys like `"10"`, so an unchanged field goes back as its text.
 * @type {WeakMap<object, Map<string, { text: string, held: string }>>}
 */
const originals = new WeakMap();

/** A map from the module. @param {string} json */
export function parseMap(json) {
  if (!json.includes(KEY)) return JSON.parse(json);
  return JSON.parse(json, function (name, wrapper) {
    const text = wrapper?.[KEY];
    if (typeof text !== "string") return wrapper;
    try {
      const value = parseExactly(text);
      const fields = originals.get(this) ?? new Map();
      originals.set(this, fields.set(name, { text, held: fingerprint(value) }));
      return value;
    } catch {
      // It nests too deep for the stack, and so stays text.
      return wrapper;
    }
  });
}

/** What stands for a member of a map on its way to the module.
 * @param {object} holder @param {string} name @param {unknown} value */
export function carried(holder, name, value) {
  const original = originals.get(holder)?.get(name);
  if (original && original.held === fingerprint(value)) return { [KEY]: original.text };
  return typeof value === "bigint" ? { [KEY]: String(value) } : value;
}

/** An integer that a number would round becomes a bigint. @param {string} text @returns {unknown} */
function parseExactly(text) {
  const isLong = (/** @type {string} */ token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const marked = text.replace(TEXT_OR_NUMBER, (token) => (isLong(token) ? `{"${KEY}":"${token}"}` : token));
  return JSON.parse(marked, (_, value) => {
    const inner = value?.[KEY];
    if (typeof inner !== "string") return value;
    return isLong(inner) ? BigInt(inner) : parseExactly(inner);
  });
}

/** @param {unknown} value */
function fingerprint(value) {
  const isOdd = (/** @type {unknown} */ it) =>
    typeof it === "bigint" || (typeof it === "number" && !Number.isFinite(it));
  return JSON.stringify(value, (_, inner) => (isOdd(inner) ? { [KEY]: String(inner) } : inner));
}
