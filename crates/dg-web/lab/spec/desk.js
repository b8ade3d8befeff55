// The draft, and what goes with it. The form, the graph editor and the painter all work on this.

import { say, showFileProblem } from "../notices.js";
import { resetIdle } from "./layouts.js";
import { startOf } from "./starts.js";
import { draftOf, filled, floorsOf, isGroup, schemaOf } from "./values.js";

/** @import { Catalogue, Desk, Draft, Group, Places, Scene, Work } from "../types.js" */

/** @implements {Desk} */
export class SpecDesk {
  /** @type {Draft} */ draft = { kind: "", settings: {} };
  /** @type {Work["preset"]} */ preset = null;
  /** @type {Work["places"]} */ allPlaces = [];
  /** @type {Scene | null} */ scene = null;
  wantedFloor = 0;
  say = say;
  failed = showFileProblem;

  /** @param {Catalogue} catalogue @param {{ edited(): void, kept(): void }} listener */
  constructor(catalogue, listener) {
    this.catalogue = catalogue;
    this.listener = listener;
    this.floorSchema = schemaOf(catalogue.schema, "dungeon");
  }

  get floorIndex() {
    return Math.max(0, Math.min(this.wantedFloor, floorsOf(this.draft).length - 1));
  }

  get floor() {
    return floorsOf(this.draft)[this.floorIndex] ?? null;
  }

  get floorPath() {
    return this.draft.kind === "campaign" ? `floors[${this.floorIndex}].` : "";
  }

  get places() {
    return (this.allPlaces[this.floorIndex] ??= Object.create(null));
  }

  /** The settings to which a field is reset. */
  get presetSettings() {
    const spec = this.catalogue.presets.find(({ name }) => name === this.preset)?.spec;
    return spec && draftOf(this.catalogue.schema, spec).settings;
  }

  /** @param {Pick<Work, "draft" | "preset" | "places">} work */
  load({ draft, preset, places }) {
    [this.draft, this.preset] = [draft, preset];
    // Without a prototype, so that a room may have any name.
    this.allPlaces = places.map((floor) => Object.assign(Object.create(null), floor));
  }

  /** @param {(floor: Group) => void} change */
  edit(change) {
    if (!this.floor) {
      say(`A dungeon has taken the place of the ${this.draft.kind}. Back undoes that.`);
      this.load({
        draft: draftOf(this.catalogue.schema, { dungeon: { layout: "grown" } }),
        preset: null,
        places: [],
      });
    }
    const floor = /** @type {Group} */ (this.floor);
    // A grown floor would have 20 rooms, which may be too few for what the grid was asked.
    const count =
      floor.layout === "grown" ? null : startOf(this.draft, this.scene, `${this.floorPath}rooms.count`);
    if (isGroup(floor.rooms)) floor.rooms.count ??= count ?? null;
    floor.layout = "grown";
    change(floor);
    Object.assign(floor, filled(this.floorSchema, floor));
    this.suit(floor);
    this.listener.edited();
  }

  /** After a change of its layout. @param {Group} floor */
  suit(floor) {
    const reset = resetIdle(this.catalogue, floor);
    if (reset.length)
      say(`Reset, as they do not apply to this floor: ${reset.join(", ")}. Back undoes that.`);
  }

  keep() {
    this.listener.kept();
  }

  /** @param {Draft} draft @param {Places} [places] */
  replace({ kind, settings }, places = {}) {
    this.load({
      draft: draftOf(this.catalogue.schema, { [kind]: settings }),
      preset: null,
      places: [places],
    });
    this.listener.edited();
  }
}
