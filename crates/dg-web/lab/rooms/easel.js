// All that shows and changes one template's squares, markers and settings.

import { Board } from "./board.js";
import { Brushes } from "./brushes.js";
import { Fields } from "./fields.js";
import { Frame } from "./frame.js";
import { followKeys } from "./keys.js";
import { Markers } from "./markers.js";
import { followPointers } from "./pointers.js";
import { resized } from "./resize.js";
import { isMarker } from "./squares.js";
import { markerNames, repainted, templateOf } from "./template.js";

/** @import { Group, Schema } from "../types.js" */
/** @import { Refusal } from "./refusal.js" */
/** @import { Side } from "./resize.js" */
/** @import { Template } from "./template.js" */

export class Easel {
  #template = templateOf({});
  brushes = new Brushes();
  board = new Board({
    brush: () => this.brushes.brushFor(this.#template),
    painted: (rows, { character }) => this.#paint(rows, character),
    drawn: () => this.frame.showView(this.#template),
  });
  /** @type {Frame} */ frame = new Frame(this.board, (side, by) => this.#resize(side, by));
  #change;

  /** @param {Schema} schema That of a template. @param {(fields: Group) => void} change */
  constructor(schema, change) {
    this.#change = change;
    this.fields = new Fields(schema, change);
    this.markers = new Markers(this.brushes, change);
    followPointers(this.board);
    followKeys(this.board);
  }

  /** @param {Template} template @param {string[]} labels Those that the floor's rooms can have. */
  show(template, labels) {
    this.#template = template;
    this.board.show(template);
    this.frame.showSize();
    this.fields.show(template, labels);
    this.markers.show(template);
  }

  /** @param {Refusal | null} refusal Of this template. */
  complain(refusal) {
    this.board.fault = refusal?.place ?? null;
    this.board.redraw();
    this.fields.complain(refusal?.field);
  }

  /** @param {string[]} rows @param {string} character */
  #paint(rows, character) {
    const name = this.brushes.markerName;
    const isNew = isMarker(character) && name !== character && !markerNames(this.#template).has(character);
    this.#change({
      ...repainted(rows),
      ...(isNew && { legend: { ...this.#template.legend, [character]: name } }),
    });
  }

  /** @param {Side} side @param {number} by */
  #resize(side, by) {
    const result = resized(this.#template, side, by);
    if (result) this.#change({ ...repainted(result.rows), markers: result.markers });
  }
}
