// The choice of brush, and of how it is laid on.

import { make } from "../dom.js";
import { box, isPressed } from "./controls.js";
import { ENTRANCE, FLOOR, SOCKET, WALL } from "./squares.js";
import { characterFor, LONGEST_NAME } from "./template.js";

/** @import { Brush } from "./stroke.js" */
/** @import { Template } from "./template.js" */

const KINDS = [
  { name: "Floor", character: FLOOR, about: "Where one can walk" },
  { name: "Wall", character: WALL, about: "Solid. The right button paints it too" },
  { name: "Socket", character: SOCKET, about: "Wall in which a door may be" },
  { name: "Entrance", character: ENTRANCE, about: "A socket for the way in" },
  { name: "Marker", character: null, about: "Floor with a named place, such as a chest" },
];
const MARKER = KINDS.length - 1;
const USUAL_MARKER = "chest";

export class Brushes {
  #radios = KINDS.map((_, at) => make("input", { type: "radio", name: "room-brush", checked: at === 0 }));
  #box = toggle("Box", "Paint boxes (B, or hold Shift)");
  #columns = toggle("↔", "Paint left and right alike (H)");
  #rows = toggle("↕", "Paint top and bottom alike (V)");
  #name = make("input", {
    id: "room-marker",
    ariaLabel: "Marker name",
    placeholder: USUAL_MARKER,
    maxLength: LONGEST_NAME,
    spellcheck: false,
    autocapitalize: "off",
    oninput: () => (this.#radios[MARKER].checked = true),
  });

  kinds = make(
    "div",
    { className: "room-brushes", role: "radiogroup", ariaLabel: "Brush" },
    ...KINDS.map(({ name, about }, at) =>
      make(
        "label",
        { title: `${about} (${at + 1})` },
        this.#radios[at],
        make("span", { className: `room-swatch room-${name.toLowerCase()}`, ariaHidden: "true" }),
        name,
      ),
    ),
  );
  ways = box(
    "room-ways",
    this.#box,
    make("span", {}, "Symmetry"),
    this.#columns,
    this.#rows,
    make("label", {}, "Marker", this.#name),
  );

  get markerName() {
    return this.#name.value.trim() || USUAL_MARKER;
  }

  /** @param {Template} template @returns {Brush} */
  brushFor(template) {
    const { character } = KINDS[this.#radios.findIndex(({ checked }) => checked)];
    return {
      character: character ?? characterFor(template, this.markerName),
      isBox: isPressed(this.#box),
      mirrorsColumns: isPressed(this.#columns),
      mirrorsRows: isPressed(this.#rows),
    };
  }

  /** @param {string} name */
  chooseMarker(name) {
    this.#name.value = name;
    this.#radios[MARKER].checked = true;
  }

  /** So that the brush goes on painting the same marker. @param {string} old @param {string} name */
  followRename(old, name) {
    if (this.markerName === old) this.#name.value = name;
  }

  /** @param {KeyboardEvent} event */
  press({ key, target, ctrlKey, metaKey, altKey }) {
    const isTyping = target instanceof HTMLInputElement && !["radio", "checkbox"].includes(target.type);
    if (isTyping || ctrlKey || metaKey || altKey) return;
    const radio = this.#radios[Number(key) - 1];
    if (radio) radio.checked = true;
    else ({ b: this.#box, h: this.#columns, v: this.#rows })[key.toLowerCase()]?.click();
  }
}

/** @param {string} text @param {string} name */
function toggle(text, name) {
  const button = make("button", { title: name, ariaLabel: name, ariaPressed: "false" }, text);
  button.onclick = () => (button.ariaPressed = String(!isPressed(button)));
  return button;
}
