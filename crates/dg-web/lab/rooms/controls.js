// Small elements that the painter's parts share.

import { make } from "../dom.js";

/** @param {string} className @param {Array<Node | string>} children */
export const box = (className, ...children) => make("div", { className }, ...children);

/** A button that shows a sign, and so needs its name said. @param {string} sign @param {string} name @param {() => void} onclick */
export const signButton = (sign, name, onclick) =>
  make("button", { ariaLabel: name, title: name, onclick }, sign);

/** @param {HTMLElement} button */
export const isPressed = (button) => button.ariaPressed === "true";

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Leaves alone what is being typed, unless the value itself has changed.
 * @param {HTMLInputElement} input @param {string} value */
export function showValue(input, value) {
  if (input !== document.activeElement || input.defaultValue !== value) input.value = value;
  input.defaultValue = value;
}

/** Keeps elements as they are, so that focus and a click under way survive an edit.
 * @template {{ element: HTMLElement }} Part
 * @param {HTMLElement} parent @param {Part[]} parts @param {number} count @param {(index: number) => Part} create */
export function keepCount(parent, parts, count, create) {
  for (const { element } of parts.splice(count)) element.remove();
  while (parts.length < count) {
    const part = create(parts.length);
    parts.push(part);
    parent.append(part.element);
  }
}
