// Which part of the map the canvas shows, and the gestures and keys that move it.

import { apart } from "./paints.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Box } from "../types.js" */

const MARGIN = 22;
const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
/** A pointer that moves fewer pixels than this has clicked. */
const CLICK_SLACK = 5;

export class Camera {
  /** @type {Box} */ #bounds = [0, 0, 1, 1];
  /** As a multiple of the scale at which the whole map fits. */
  #zoom = 1;
  /** From the map's middle to the canvas's, in the map's units. @type {Point} */
  #offset = [0, 0];
  /** @type {Map<number, Point>} */ #pointers = new Map();
  #travel = 0;
  /** The canvas's, in CSS pixels. Asking the canvas itself would force a layout. @type {Point} */
  size = [1, 1];

  /** @param {HTMLElement} canvas @param {{ moved(): void, resized(): void, clicked(at: Point): void }} listener */
  constructor(canvas, listener) {
    new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height];
      listener.resized();
    }).observe(canvas);
    this.listener = listener;
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#travel = this.#pointers.size ? Infinity : 0;
      this.#pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    };
    canvas.onpointermove = (event) => this.#drag(event.pointerId, [event.offsetX, event.offsetY]);
    canvas.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    canvas.onpointerup = (event) => {
      const wasDown = this.#pointers.delete(event.pointerId);
      if (wasDown && this.#travel < CLICK_SLACK)
        listener.clicked(this.#toMap([event.offsetX, event.offsetY]));
    };
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
      this.#zoomBy(Math.exp(-pixels / (event.ctrlKey ? 120 : 450)), [event.offsetX, event.offsetY]);
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
  }

  /** @type {Record<string, () => void>} */
  keys = {
    ArrowLeft: () => this.#pan([PAN_STEP, 0]),
    ArrowRight: () => this.#pan([-PAN_STEP, 0]),
    ArrowUp: () => this.#pan([0, PAN_STEP]),
    ArrowDown: () => this.#pan([0, -PAN_STEP]),
    "+": () => this.#zoomBy(ZOOM_STEP),
    "=": () => this.#zoomBy(ZOOM_STEP),
    "-": () => this.#zoomBy(1 / ZOOM_STEP),
    Enter: () => this.listener.clicked(this.#toMap([this.size[0] / 2, this.size[1] / 2])),
    0: () => {
      this.fit();
      this.listener.moved();
    },
  };

  /** A map of the same size keeps the view, so that seeds can be compared closely. @param {Box} bounds */
  frame(bounds) {
    if (bounds.some((edge, at) => edge !== this.#bounds[at])) this.fit();
    this.#bounds = bounds;
  }

  /** Screen pixels for each of the map's units. */
  get scale() {
    const [left, top, right, bottom] = this.#bounds;
    const [width, height] = this.size;
    const fitting = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
    return this.#zoom * Math.max(fitting, 1e-9);
  }

  /** @returns {Box} */
  get seen() {
    return [...this.#toMap([0, 0]), ...this.#toMap([this.size[0], this.size[1]])];
  }

  /** Pans to a point if it is out of sight. @param {Point} point */
  reveal([x, y]) {
    const [left, top, right, bottom] = this.seen;
    if (x > left && x < right && y > top && y < bottom) return;
    this.#pan([((left + right) / 2 - x) * this.scale, ((top + bottom) / 2 - y) * this.scale]);
  }

  fit() {
    [this.#zoom, this.#offset] = [1, [0, 0]];
  }

  /** @param {Point} onScreen @returns {Point} */
  #toMap([x, y]) {
    const [left, top, right, bottom] = this.#bounds;
    return [
      (left + right) / 2 + this.#offset[0] + (x - this.size[0] / 2) / this.scale,
      (top + bottom) / 2 + this.#offset[1] + (y - this.size[1] / 2) / this.scale,
    ];
  }

  /** One pointer pans, and two pinch. @param {number} id @param {Point} to */
  #drag(id, to) {
    const from = this.#pointers.get(id);
    if (!from) return;
    this.#pointers.set(id, to);
    this.#travel += apart(from, to);
    const other = [...this.#pointers].find(([pointer]) => pointer !== id)?.[1];
    if (other) this.#zoomBy(apart(to, other) / (apart(from, other) || 1), other);
    else if (this.#travel >= CLICK_SLACK) this.#pan([to[0] - from[0], to[1] - from[1]]);
  }

  /** The canvas's middle stays over the map. @param {Point} pixels */
  #pan(pixels) {
    const moved = (/** @type {number} */ axis) => {
      const reach = (this.#bounds[axis + 2] - this.#bounds[axis]) / 2;
      return Math.min(Math.max(this.#offset[axis] - pixels[axis] / this.scale, -reach), reach);
    };
    this.#offset = [moved(0), moved(1)];
    this.listener.moved();
  }

  /** @param {number} factor @param {Point} [about] The place on screen that stays put. */
  #zoomBy(factor, about = [this.size[0] / 2, this.size[1] / 2]) {
    const before = this.#toMap(about);
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 0.5), 500);
    const after = this.#toMap(about);
    this.#pan([(after[0] - before[0]) * this.scale, (after[1] - before[1]) * this.scale]);
  }
}
