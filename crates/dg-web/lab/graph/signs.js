// The small pictures of roles, items and doors, each about 14 units across and centred on the origin.

import { itemColor } from "../map/paints.js";

/** @import { Item } from "../../package/index.js" */
/** @import { DrawnItem } from "./model.js" */

const KEY = "M-4-3.6a3.6 3.6 0 1 0 3.3 5h3.2v2.8h2v-2.8h1v2.8h2v-5.4h-8.2a3.6 3.6 0 0 0-3.3-2.4z";

/** Maps, since a spec may hold any text as a role or a kind. */
export const ROLE_SIGNS = new Map([
  ["start", "M-3.5-6 6.5 0-3.5 6z"],
  ["exit", "M-5-7h11l-3 4 3 4h-9v6h-2z"],
  ["boss", "M-7-5l4 4 3-5.5 3 5.5 4-4-1.5 10h-11z"],
  ["rest", "M0 6.5C-11-1-4-9 0-3.5 4-9 11-1 0 6.5z"],
  ["ambush", "M-6-4l2-2 4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4z"],
  ["trap", "M-7.5 5l2.5-9 2.5 7 2.5-9 2.5 9 2.5-7 2.5 9z"],
  ["prize", "M-4-5h8l3 4-7 7.5-7-7.5z"],
]);

const ITEM_SIGNS = new Map([
  ["switch", "M-5-5h10v10h-10z"],
  ["lever", "M-6 6l2-4h2l-4-7 3-1.5 4.5 8.5h2.5l2 4z"],
  ["objective", "M0-7.5l2.1 4.8 5.2.5-3.9 3.4 1.1 5.1-4.5-2.7-4.5 2.7 1.1-5.1-3.9-3.4 5.2-.5z"],
]);

export const PADLOCK = "M-5.5-1h1.5v-2a4 4 0 0 1 8 0v2h1.5v7.5h-11zM-2-1h4v-2a2 2 0 0 0-4 0z";
export const ARROW = "M7 0-5 6.5-2 0-5-6.5z";
export const PLUS = "M-5-1h4v-4h2v4h4v2h-4v4h-2v-4h-4z";

/** @param {string} kind */
export const itemSign = (kind) => ITEM_SIGNS.get(kind) ?? KEY;

/** The map's colour for it, lightened for a dark ground. @param {DrawnItem} item @param {number} at */
export const itemPaint = ({ kind, name }, at) =>
  `color-mix(in srgb, ${itemColor(/** @type {Item} */ ({ kind, name }), at)} 72%, #fff)`;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Array<Node | string>} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** To stand in a line of text. @param {string} sign @param {string} fill */
export const icon = (sign, fill) =>
  svg(
    "svg",
    { class: "icon", viewBox: "-8 -8 16 16", "aria-hidden": "true" },
    svg("path", { d: sign, fill }),
  );
