// The canvas that is painted on: its squares, its cursor and the stroke under way.

import { make } from "../dom.js";
import { isSame } from "../spec/values.js";
import { drawLarge, drawSmall } from "./picture.js";
import { nearestIn, rowsOf, sizeOf, squaresOf } from "./squares.js";
import { Stroke } from "./stroke.js";
import { View } from "./view.js";

/** @import { Place } from "./squares.js" */
/** @import { Brush } from "./stroke.js" */
/** @import { Template } from "./template.js" */

export class Board {
  canvas = make("canvas", {
    id: "room-board",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The room. Arrows move, Space paints, Shift and arrows paint a box, 1 to 5 choose a brush.",
  });
  view = new View();
  /** @type {Place} */ cursor = [0, 0];
  isCursorShown = false;
  /** The square that dg's refusal names. @type {Place | null} */ fault = null;
  /** @type {Template | null} */ #template = null;
  /** @type {Stroke | null} */ #stroke = null;
  #squares = squaresOf([]);
  #small = make("canvas");
  #isSmallStale = true;
  #frame = 0;

  /** @param {{ brush(): Brush, painted(rows: string[], brush: Brush): void, drawn(): void }} listener */
  constructor(listener) {
    this.listener = listener;
    new ResizeObserver(() => this.#measure()).observe(this.canvas);
  }

  get squares() {
    return this.#stroke?.squares ?? this.#squares;
  }

  get isPainting() {
    return this.#stroke !== null;
  }

  /** @param {Template} template */
  show(template) {
    if (!isSame(template.rows, this.#template?.rows)) {
      this.#squares = squaresOf(template.rows);
      this.cursor = nearestIn(this.#squares, this.cursor);
      this.cancel();
    }
    this.#template = template;
    this.#measure();
  }

  /** @param {Place} place @param {Partial<Brush>} instead What a key or a button changes of the brush. */
  begin(place, instead) {
    this.#stroke = new Stroke(this.#squares, { ...this.listener.brush(), ...instead }, place);
    this.moveTo(place);
  }

  /** @param {Place} place */
  moveTo(place) {
    this.cursor = nearestIn(this.#squares, place);
    this.isCursorShown = isSame(this.cursor, place);
    this.#stroke?.reach(place);
    this.#isSmallStale ||= this.isPainting;
    this.redraw();
  }

  hideCursor() {
    this.isCursorShown = false;
    this.redraw();
  }

  end() {
    const stroke = this.#stroke;
    this.cancel();
    if (stroke?.hasChanged) this.listener.painted(rowsOf(stroke.squares), stroke.brush);
  }

  cancel() {
    [this.#stroke, this.#isSmallStale] = [null, true];
    this.redraw();
  }

  /** @param {number} factor @param {number[]} [about] */
  zoom(factor, about) {
    this.view.zoom(factor, about);
    this.redraw();
  }

  /** @param {number[]} by */
  pan(by) {
    this.view.pan(by);
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #measure() {
    this.view.measure([this.canvas.clientWidth, this.canvas.clientHeight], sizeOf(this.#squares));
    this.redraw();
  }

  #draw() {
    this.#frame = 0;
    const { canvas, squares, view, fault } = this;
    const context = canvas.getContext("2d");
    if (!context || !this.#template) return;
    if (this.#isSmallStale) drawSmall(this.#small, squares);
    this.#isSmallStale = false;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(view.scale, 0, 0, view.scale, view.origin[0], view.origin[1]);
    const cursor = this.isCursorShown ? this.cursor : null;
    drawLarge(context, { squares, small: this.#small, markers: this.#template.markers, cursor, fault }, view);
    this.listener.drawn();
  }
}
