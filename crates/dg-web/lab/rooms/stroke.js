// What one drag paints, kept apart from the template until it ends.

import { nearestIn, sizeOf } from "./squares.js";

/** @import { Place, Squares } from "./squares.js" */
/** @typedef {{ character: string, isBox: boolean, mirrorsColumns: boolean, mirrorsRows: boolean }} Brush */

export class Stroke {
  #before;
  #first;
  #last;

  /** @param {Squares} squares @param {Brush} brush @param {Place} place */
  constructor(squares, brush, place) {
    this.#before = squares;
    this.#first = this.#last = place;
    this.brush = brush;
    this.squares = squares.map((line) => [...line]);
    this.#paint(place);
  }

  get hasChanged() {
    return this.squares.some((line, row) => line.some((it, column) => it !== this.#before[row][column]));
  }

  /** @param {Place} place May lie beyond the squares. */
  reach(place) {
    if (this.brush.isBox) this.#box(nearestIn(this.squares, this.#first), nearestIn(this.squares, place));
    else this.#line(this.#last, place);
    this.#last = place;
  }

  /** @param {Place} from @param {Place} to */
  #box([x, y], [u, v]) {
    this.squares = this.#before.map((line) => [...line]);
    for (let row = Math.min(y, v); row <= Math.max(y, v); row += 1)
      for (let column = Math.min(x, u); column <= Math.max(x, u); column += 1) this.#paint([column, row]);
  }

  /** Never steps diagonally, since dg refuses floor that touches by a corner alone.
   * @param {Place} from @param {Place} to */
  #line([x, y], [u, v]) {
    const [width, height] = [Math.abs(u - x), Math.abs(v - y)];
    let [across, down] = [0, 0];
    while (across < width || down < height) {
      if ((across + 0.5) * height < (down + 0.5) * width) across += 1;
      else down += 1;
      this.#paint([x + across * Math.sign(u - x), y + down * Math.sign(v - y)]);
    }
  }

  /** @param {Place} place */
  #paint([column, row]) {
    const { character, mirrorsColumns, mirrorsRows } = this.brush;
    const [width, height] = sizeOf(this.squares);
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    for (const y of mirrorsRows ? [row, height - 1 - row] : [row])
      for (const x of mirrorsColumns ? [column, width - 1 - column] : [column])
        this.squares[y][x] = character;
  }
}
