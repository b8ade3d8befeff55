// What a mouse, a pen or a finger does on the board. What it leaves alone moves the camera.

import { apart } from "../map/paints.js";
import { moveItem } from "./items.js";
import { isPart } from "./model.js";
import { snapped } from "./places.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Board } from "./board.js" */
/** @import { Part } from "./model.js" */
/** @typedef {{ from: Point, part: Part | null, isHandle: boolean, isHeld: boolean, hasMoved: boolean }} Press */

/** A pointer that moves fewer pixels than this has clicked. */
const CLICK_SLACK = 6;
const DOUBLE_CLICK_MILLISECONDS = 400;

/** @param {PointerEvent} event @returns {Point} */
const pointOf = ({ offsetX, offsetY }) => [offsetX, offsetY];
/** @param {PointerEvent} event */
const slackOf = ({ pointerType }) => (pointerType === "touch" ? 13 : 5);

export class Pointer {
  /** @type {Press | null} */ #press = null;
  /** @type {{ point: Point, time: number } | null} */ #lastClick = null;

  /** @param {Board} board @param {() => void} rename */
  constructor(board, rename) {
    this.board = board;
    this.sketch = board.sketch;
    this.rename = rename;
    const { surface } = board;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    // Before the camera, which must not pan while something is dragged.
    surface.addEventListener("pointermove", (event) => this.#move(event), { capture: true });
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.cancel());
    surface.addEventListener("pointerleave", () => this.#hover(null));
    // Or the browser would take a quick drag for a fling, and the next tap only for its end.
    surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  cancel() {
    this.#press = this.board.band = this.board.lifted = this.board.hovered = null;
    this.board.redraw();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return this.cancel();
    this.board.surface.focus({ preventScroll: true });
    const { part, isHandle, isFar } = this.#under(event);
    const isHeld = isHandle || (!isFar && part !== null && part.list !== "links");
    this.#press = { from: pointOf(event), part, isHandle, isHeld, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #under(event) {
    const [figure, point, slack] = [this.board.figure(), pointOf(event), slackOf(event)];
    const isOnRoom = figure.roomNear(point, figure.radius) !== null;
    const at = this.board.handles.find(
      (at) => !isOnRoom && apart(point, figure.handleOf(at)) < 9 + slack / 2,
    );
    /** @type {Part | null} */
    const part = at === undefined ? figure.partAt(point, slack) : { list: "rooms", at };
    return { part, isHandle: at !== undefined, isFar: figure.isFar };
  }

  /** @param {Part | null} part */
  #hover(part) {
    const { board } = this;
    if (part ? isPart(board.hovered, part.list, part.at) : !board.hovered) return;
    board.hovered = part;
    board.redraw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, point, { board, sketch }] = [this.#press, pointOf(event), this];
    if (!press) {
      if (event.buttons) return;
      const { part, isHandle } = this.#under(event);
      board.surface.style.cursor = isHandle ? "crosshair" : part ? "pointer" : "";
      return this.#hover(part);
    }
    press.hasMoved ||= apart(press.from, point) >= CLICK_SLACK;
    if (!press.isHeld || !press.part) return;
    event.stopImmediatePropagation();
    if (!press.hasMoved) return;

    const { list, at } = press.part;
    const figure = board.figure();
    const near = figure.roomNear(point, figure.radius + slackOf(event));
    const target = list === "rooms" && near === at ? null : near;
    const isMoving = list === "rooms" && !press.isHandle && target === null;
    const isNewRoom = press.isHandle && near === null;
    const place = snapped(board.toPlace(point));
    const to = target !== null ? figure.rooms[target] : isNewRoom ? board.toScreen(place) : point;
    const from = list === "rooms" ? figure.rooms[at] : (figure.items[at] ?? point);
    board.lifted = isMoving ? { name: sketch.graph.rooms[at].name, place } : null;
    board.band = isMoving ? null : { from, to, isNewRoom };
    board.hovered = target === null ? null : { list: "rooms", at: target };
    board.redraw();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, { board, sketch }] = [this.#press, this];
    const { lifted, band, hovered } = board;
    this.cancel();
    if (!press) return;
    if (!press.hasMoved) return this.#click(press, event);
    this.#lastClick = null;
    if (!press.isHeld || !press.part) return;
    const { list, at } = press.part;
    if (lifted) sketch.move(at, lifted.place);
    else if (band?.isNewRoom) sketch.addRoom(board.toPlace(band.to), sketch.graph.rooms[at].name);
    else if (hovered && list === "rooms") sketch.join(at, hovered.at);
    else if (hovered) sketch.edit((graph) => moveItem(graph, at, graph.rooms[hovered.at].name));
  }

  /** @param {Press} press @param {PointerEvent} event */
  #click({ part, isHandle, from: point }, event) {
    const { board, sketch } = this;
    const last = this.#lastClick;
    const isDouble =
      last &&
      event.timeStamp - last.time < DOUBLE_CLICK_MILLISECONDS &&
      apart(last.point, point) < 2 * slackOf(event);
    this.#lastClick = null;
    if (sketch.linking !== null) {
      if (part?.list === "rooms" && part.at !== sketch.linking) sketch.join(sketch.linking, part.at);
      else sketch.toggleLinking();
    } else if (isHandle && part) {
      sketch.addRoom(undefined, sketch.graph.rooms[part.at].name);
    } else if (!isDouble) {
      this.#lastClick = { point, time: event.timeStamp };
      sketch.select(part);
    } else if (part && part.list !== "links") {
      this.rename();
    } else {
      const near = part ? null : board.figure().roomNear(point, Infinity);
      sketch.addRoom(board.toPlace(point), near === null ? undefined : sketch.graph.rooms[near].name);
    }
  }
}
