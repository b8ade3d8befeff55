// The surface on which the graph is seen: its camera, and what is drawn when.

import { make, setText } from "../dom.js";
import { Camera } from "../map/camera.js";
import { draw } from "./drawing.js";
import { NO_FAULT } from "./faults.js";
import { Figure } from "./figure.js";
import { DOTS, STEP, usualLength } from "./places.js";
import { svg } from "./signs.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Accents } from "./drawing.js" */
/** @import { Part, Places } from "./model.js" */
/** @import { Sketch } from "./sketch.js" */

/** Half the least width and height that are fitted, so that a small graph has space to grow. */
const LEAST_REACH = [2 * STEP, STEP];

export class Board {
  #picture = svg("svg", { "aria-hidden": "true" });
  #hint = make("p", { className: "hint" });
  surface = make("div", { id: "graph-board", tabIndex: 0, role: "application" }, this.#picture);
  fault = NO_FAULT;
  /** @type {Part | null} */ hovered = null;
  /** @type {Accents["band"]} */ band = null;
  /** A room that is being dragged. @type {{ name: string, place: Point } | null} */ lifted = null;
  #frame = 0;
  /** The usual length of a link when the graph was last fitted. Signs are sized by it. */
  #step = STEP;
  /** Until the user pans or zooms. */
  #isFitted = true;

  /** @param {Sketch} sketch */
  constructor(sketch) {
    this.sketch = sketch;
    const moved = () => {
      this.#isFitted = false;
      this.redraw();
    };
    this.camera = new Camera(this.surface, {
      moved,
      resized: () => this.drawNow(),
      clicked() {},
    });
    const zoom = make(
      "div",
      { className: "graph-zoom" },
      make("button", { ariaLabel: "Zoom in on the graph", onclick: this.camera.keys["+"] }, "+"),
      make("button", { ariaLabel: "Zoom out of the graph", onclick: this.camera.keys["-"] }, "−"),
      make("button", { ariaLabel: "Fit the graph", onclick: () => this.fit() }, "Fit"),
    );
    this.element = make("div", { className: "graph-view" }, this.surface, this.#hint, zoom);
  }

  /** @param {Point} place @returns {Point} */
  toScreen([x, y], [left, top] = this.camera.seen, scale = this.camera.scale) {
    return [(x - left) * scale, (y - top) * scale];
  }

  /** @param {Point} point @returns {Point} */
  toPlace([x, y]) {
    const { seen, scale } = this.camera;
    return [seen[0] + x / scale, seen[1] + y / scale];
  }

  /** @param {Places} places */
  figure(places = this.sketch.places) {
    const { seen, scale } = this.camera;
    return new Figure(
      this.sketch.graph,
      places,
      (place) => this.toScreen(place, seen, scale),
      this.#step * scale,
    );
  }

  /** The rooms that show a handle. */
  get handles() {
    if (this.band || this.lifted || this.sketch.linking !== null) return [];
    const rooms = [this.sketch.selected, this.hovered].flatMap((part) =>
      part?.list === "rooms" ? [part.at] : [],
    );
    return [...new Set(rooms)].filter((at) => this.sketch.graph.rooms[at]);
  }

  fit() {
    const { graph, places } = this.sketch;
    const [[left, right], [top, bottom]] = LEAST_REACH.map((least, axis) => {
      const values = graph.rooms.map(({ name }) => places[name][axis]).sort((a, b) => a - b);
      const [low, high] = [values[0] ?? 0, values.at(-1) ?? 0];
      const reach = Math.max(least, (high - low + 0.7 * STEP) / 2);
      return [(low + high) / 2 - reach, (low + high) / 2 + reach];
    });
    this.#step = STEP * Math.max(1, Math.min(1.3, usualLength(graph, places)));
    this.camera.frame([left, top, right, bottom]);
    this.camera.keys[0]();
    this.#isFitted = true;
  }

  /** Brings the selected room into sight: with all the others, unless the user has moved the view. */
  revealSelected() {
    const { room, link, places } = this.sketch;
    const place = places[room?.name ?? link?.to ?? ""];
    if (!place) return;
    const [width, height] = this.camera.size;
    const [x, y] = this.toScreen(place);
    if (x > 20 && x < width - 20 && y > 20 && y < height - 30) return;
    if (this.#isFitted) this.fit();
    else if (room) this.camera.reveal(place);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.drawNow());
  }

  drawNow() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { sketch, lifted, hovered, fault, handles, camera } = this;
    const { selected, linking } = sketch;
    const figure = this.figure(lifted ? { ...sketch.places, [lifted.name]: lifted.place } : sketch.places);
    const target = [hovered, selected].find((part) => part?.list === "rooms" && part.at !== linking);
    const pending =
      linking !== null && target
        ? { from: figure.rooms[linking], to: figure.rooms[target.at], isNewRoom: false }
        : null;
    const band = this.band ?? pending;
    this.#picture.replaceChildren(...draw(figure, { selected, hovered, handles, band, fault }, camera.size));
    setText(this.#hint, linking === null ? "" : "Choose the room to link to");

    const pitch = DOTS * camera.scale * 2 ** Math.max(0, Math.ceil(Math.log2(16 / (DOTS * camera.scale))));
    const [x, y] = this.toScreen([0, 0]).map((value) => value - pitch / 2);
    this.surface.style.backgroundSize = `${pitch}px ${pitch}px`;
    this.surface.style.backgroundPosition = `${x}px ${y}px`;
  }
}
