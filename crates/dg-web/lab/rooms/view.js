// Which part of the squares the board shows. Pairs are across, then down.

import { clamp } from "./squares.js";

/** @import { Place } from "./squares.js" */

/** In pixels: the side of a square at most, and the space round the squares. */
const [LARGEST, MARGIN] = [48, 6];

export class View {
  /** The pixels of one square. */
  scale = 1;
  /** Where the squares' upper left corner is on the board. */
  origin = [0, 0];
  #board = [0, 0];
  #squares = [1, 1];
  #isFitted = true;

  get #fitting() {
    const [across, down] = this.#board.map((pixels, axis) => (pixels - 2 * MARGIN) / this.#squares[axis]);
    const most = clamp(Math.min(across, down), 0.1, LARGEST);
    return most > 4 ? Math.floor(most) : most;
  }

  get isFitted() {
    return this.#isFitted;
  }

  get isLargest() {
    return this.scale === LARGEST;
  }

  /** The first and the last square in sight. @returns {[Place, Place]} */
  get seen() {
    const within = (/** @type {number[]} */ point) =>
      /** @type {Place} */ (this.placeAt(point).map((at, axis) => clamp(at, 0, this.#squares[axis] - 1)));
    return [within([0, 0]), within(this.#board)];
  }

  /** @param {number[]} board In pixels. @param {number[]} squares */
  measure(board, squares) {
    [this.#board, this.#squares] = [board, squares];
    this.zoom(this.#isFitted ? 0 : 1);
  }

  /** @param {number[]} point @returns {Place} */
  placeAt([x, y]) {
    return [Math.floor((x - this.origin[0]) / this.scale), Math.floor((y - this.origin[1]) / this.scale)];
  }

  /** A factor of 0 fits. @param {number} factor @param {number[]} about The point that stays. */
  zoom(factor, about = this.#board.map((pixels) => pixels / 2)) {
    const scale = clamp(this.scale * factor, this.#fitting, LARGEST);
    this.origin = about.map((at, axis) => at - ((at - this.origin[axis]) * scale) / this.scale);
    [this.scale, this.#isFitted] = [scale, scale === this.#fitting];
    this.pan([0, 0]);
  }

  /** Squares that fit stay in the middle. @param {number[]} by */
  pan(by) {
    this.origin = this.origin.map((at, axis) => {
      const spare = this.#board[axis] - this.#squares[axis] * this.scale;
      return spare >= 2 * MARGIN ? Math.round(spare / 2) : clamp(at + by[axis], spare - MARGIN, MARGIN);
    });
  }

  /** @param {Place} place */
  reveal(place) {
    const shifts = place.map((square, axis) => {
      const at = this.origin[axis] + square * this.scale;
      return clamp(at, MARGIN, this.#board[axis] - this.scale - MARGIN) - at;
    });
    this.pan(shifts);
  }
}
