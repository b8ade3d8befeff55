// What surrounds the board: the buttons that move its sides, its size, its zoom and what is under the cursor.

import { make, setText } from "../dom.js";
import { box, showValue, signButton } from "./controls.js";
import { ENTRANCE, FLOOR, isSolid, MOST_SIDE, sizeOf, SOCKET } from "./squares.js";

/** @import { Board } from "./board.js" */
/** @import { Side } from "./resize.js" */
/** @import { Template } from "./template.js" */

/** @type {Side[]} */
const SIDES = ["top", "left", "right", "bottom"];
const WORDS = new Map([
  [FLOOR, "floor"],
  [SOCKET, "socket"],
  [ENTRANCE, "entrance"],
]);

export class Frame {
  caption = make("output", { id: "room-caption" });
  #board;
  #resize;
  #sides;
  #zooms;

  /** @param {Board} board @param {(side: Side, by: number) => void} resize */
  constructor(board, resize) {
    this.#board = board;
    this.#resize = resize;
    this.#sides = [this.#sideInput("Columns", "right", 0), this.#sideInput("Rows", "bottom", 1)];
    this.#zooms = [
      signButton("+", "Zoom in on the room", () => board.zoom(2)),
      signButton("−", "Zoom out of the room", () => board.zoom(1 / 2)),
    ];
    this.element = box("room-frame", board.canvas, ...SIDES.map((side) => this.#edge(side)));
    const size = ["Size", this.#sides[0], "×", this.#sides[1]];
    this.footer = box("room-footer", ...size, make("span", {}, "Zoom"), ...this.#zooms);
  }

  showSize() {
    sizeOf(this.#board.squares).forEach((count, axis) => showValue(this.#sides[axis], String(count)));
  }

  /** @param {Template} template */
  showView({ legend, markers }) {
    const { cursor, isCursorShown, squares, view } = this.#board;
    const [column, row] = cursor;
    const character = squares[row][column];
    const things = [
      isSolid(character) ? "wall" : (WORDS.get(character) ?? legend[character] ?? character),
      ...markers.filter((it) => it.column === column && it.row === row).map(({ name }) => name),
    ];
    setText(this.caption, isCursorShown ? `row ${row + 1}, column ${column + 1}: ${things.join(", ")}` : "");
    this.#zooms[0].ariaDisabled = String(view.isLargest);
    this.#zooms[1].ariaDisabled = String(view.isFitted);
  }

  /** @param {Side} side */
  #edge(side) {
    const line = side === "left" || side === "right" ? "column" : "row";
    return box(
      `room-edge room-${side}`,
      signButton("+", `Add a ${line} at the ${side}`, () => this.#resize(side, 1)),
      signButton("−", `Remove a ${line} at the ${side}`, () => this.#resize(side, -1)),
    );
  }

  /** @param {string} name @param {Side} side @param {number} axis */
  #sideInput(name, side, axis) {
    const input = make("input", {
      type: "number",
      min: "1",
      max: `${MOST_SIDE}`,
      ariaLabel: name,
      title: name,
    });
    input.onchange = () => {
      const by = Math.round(input.valueAsNumber) - sizeOf(this.#board.squares)[axis];
      if (by) this.#resize(side, by);
      input.value = input.defaultValue;
    };
    return input;
  }
}
