// Whether a metric's value passes one of the gallery's filters.

import { readable } from "../dom.js";

/** @import { Filter } from "../types.js" */

/** @type {Record<string, (value: number, bound: number) => boolean>} */
export const SIGNS = {
  "≥": (value, bound) => value >= bound,
  "≤": (value, bound) => value <= bound,
  "=": (value, bound) => value === bound,
  "≠": (value, bound) => value !== bound,
};

/** The value counts as the page shows it, unless the bound has more digits than that.
 * @param {number | null} value @param {Filter} filter */
export function passes(value, { sign, bound }) {
  const shown = (/** @type {number} */ number) => Number(readable(number));
  return value !== null && SIGNS[sign](shown(bound) === bound ? shown(value) : value, bound);
}
