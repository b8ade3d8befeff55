// The spec being edited: one draft, shown as a form, a graph, painted rooms and RON.

import { byId, chooseFile, setText, tabs } from "../dom.js";
import { Engine } from "../engine.js";
import { GraphEditor } from "../graph/editor.js";
import { say, showFileProblem, showSpecProblem } from "../notices.js";
import { Painter } from "../rooms/painter.js";
import { SpecDesk } from "./desk.js";
import { Form } from "./form.js";
import { RonTab } from "./ron.js";
import { draftOf, floorsOf, isGroup, isSame } from "./values.js";

/** @import { Catalogue, Draft, Problem, Scene, Work } from "../types.js" */
/** @typedef {{ show(): void, complain(problem: Problem | null): void }} Tab */

export class SpecPanel {
  /** Apart from the RON's reader, so that a file which fails drops nothing that was typed. */
  #opener = new Engine();
  /** Why the draft gives no map. @type {Problem | null} */
  #refusal = null;
  /** Whether the map that is on its way answers an edit in the tab that is open. */
  #isOwnEdit = false;
  showTab = tabs(byId("spec"), () => {
    this.#refresh();
    // In one column, an editor needs all the height that there is.
    if (this.#isDrawing) byId("spec").scrollIntoView({ block: "end" });
  });
  #desk;
  #form;
  #graph;
  #painter;
  #ron;

  /** @param {Catalogue} catalogue @param {{ changed(): void, kept(): void, wanted(floor: number): void }} listener */
  constructor(catalogue, listener) {
    this.catalogue = catalogue;
    this.listener = listener;
    this.#desk = new SpecDesk(catalogue, { edited: () => this.#edited(), kept: listener.kept });
    this.#form = new Form(this.#desk, {
      changed: () => this.#edited(),
      wanted: (path) => this.#goToEditorOf(path),
    });
    this.#graph = new GraphEditor(byId("graph-tab"), this.#desk);
    this.#painter = new Painter(byId("rooms-tab"), this.#desk);
    this.#ron = new RonTab(this.#desk, {
      read: (spec) => this.#take(draftOf(catalogue.schema, spec)),
      mistaken: () => {
        this.complain();
        listener.kept();
      },
      unprintable: () => {
        this.showTab("form-tab");
        this.#form.goToComplaint();
      },
    });
    byId("open-sample").onclick = () => chooseFile(".png", (file) => this.learnFrom(file));
    byId("held-mend").onclick = () => this.goToComplaint();
    byId("held-drop").onclick = () => {
      this.#ron.load(null);
      this.complain();
      listener.kept();
    };
  }

  /** @returns {Pick<Work, "draft" | "preset" | "places" | "typed">} */
  get work() {
    const { draft, preset, allPlaces } = this.#desk;
    return { draft, preset, places: allPlaces, typed: this.#ron.typed };
  }

  /** @param {SpecPanel["work"]} work */
  load(work) {
    this.#opener.stop();
    [this.#refusal, this.#isOwnEdit] = [null, false];
    this.#desk.load(work);
    this.#ron.load(work.typed);
    this.#refresh();
  }

  /** Puts another spec in the place of this one. @param {Draft} draft @param {string | null} preset */
  replace(draft, preset) {
    this.#tellWhatGoes();
    this.load({ draft, preset, places: [], typed: null });
  }

  /** @param {Scene} scene */
  showScene(scene) {
    this.#desk.scene = scene;
    if (!this.#isOwnEdit && this.#isDrawing) this.#tab.show();
    this.#isOwnEdit = false;
  }

  /** @param {number} floor */
  showFloor(floor) {
    if (floor === this.#desk.wantedFloor) return;
    this.#desk.wantedFloor = floor;
    if (this.#isDrawing) this.#refresh();
  }

  /** @param {Problem | null} refusal */
  complain(refusal = this.#refusal) {
    this.#refusal = refusal;
    const mistake = this.#ron.typed?.mistake;
    const line = mistake?.place ? `, line ${mistake.place.line}` : "";
    showSpecProblem(mistake ? { ...mistake, message: `RON${line}: ${mistake.message}` } : refusal);
    this.#showComplaint();
  }

  goToComplaint() {
    if (this.#ron.typed?.mistake) this.showTab("ron-tab");
    if (this.#tab === this.#ron) return this.#ron.goToComplaint();
    if (this.#goToEditorOf(this.#refusal?.field ?? "")) return;
    if (this.#tab !== this.#form) this.showTab("form-tab");
    this.#form.goToComplaint();
  }

  /** @param {File} file @param {File[]} others */
  async openSpec(file, others) {
    try {
      const spec = await this.#opener.run("openSpec", file, others);
      if (typeof spec !== "string") return this.#replaceWith(spec);
      this.#tellWhatGoes();
      this.#desk.preset = null;
      await this.#ron.read(spec);
      if (this.#ron.typed?.mistake) this.showTab("ron-tab");
      else this.#refresh();
    } catch (problem) {
      showFileProblem(file, /** @type {Problem} */ (problem));
    }
  }

  /** @param {File} file */
  openGraph(file) {
    this.showTab("graph-tab");
    return this.#graph.open(file);
  }

  /** @param {File[]} files */
  openRooms(files) {
    this.showTab("rooms-tab");
    return this.#painter.open(files);
  }

  /** @param {File} file */
  async learnFrom(file) {
    const { draft } = this.#desk;
    // What names the old tiles goes, and so does `connected`, which needs walkable ones.
    const { tiles, adjacent, pins, border, connected, sample, ...settings } =
      draft.kind === "wfc" ? draft.settings : {};
    const { rows, pixels, walkable, colors, ...learning } = isGroup(sample) ? sample : {};
    const spec = { wfc: { ...settings, sample: { ...learning, image: file.name } } };
    try {
      this.#replaceWith(await this.#opener.run("learn", spec, file));
    } catch (problem) {
      showFileProblem(file, { .../** @type {Problem} */ (problem), place: null });
    }
  }

  /** @returns {Tab} */
  get #tab() {
    /** @type {Record<string, Tab>} */
    const others = { "graph-tab": this.#graph, "rooms-tab": this.#painter, "ron-tab": this.#ron };
    return others[byId("spec").dataset.tab ?? ""] ?? this.#form;
  }

  get #isDrawing() {
    return this.#tab === this.#graph || this.#tab === this.#painter;
  }

  /** Only the open tab is kept up to date. */
  #refresh() {
    this.#tab.show();
    this.#showComplaint();
  }

  /** While the RON has a mistake the other tabs wait, since an edit there would discard what was typed. */
  #showComplaint() {
    const mistake = this.#ron.typed?.mistake;
    for (const id of ["form-tab", "graph-tab", "rooms-tab"]) byId(id).inert = Boolean(mistake);
    byId("held").hidden = !mistake || this.#tab === this.#ron;
    setText(
      byId("held-text"),
      `The RON has a mistake${mistake?.place ? ` on line ${mistake.place.line}` : ""}.`,
    );
    this.#tab.complain(this.#refusal);
  }

  /** Opens the graph editor or the painter, if the field is theirs. @param {string} path */
  #goToEditorOf(path) {
    const [, floor, field] = path.match(/^(?:floors\[(\d+)\]\.)?(graph|templates)\b/) ?? [];
    if (!field) return false;
    this.listener.wanted((this.#desk.wantedFloor = Number(floor ?? 0)));
    this.showTab(field === "graph" ? "graph-tab" : "rooms-tab");
    return true;
  }

  /** Before another spec takes the place of this one. */
  #tellWhatGoes() {
    const drawn = (/** @type {Draft["settings"] | undefined} */ settings) =>
      floorsOf({ kind: this.#desk.draft.kind, settings: settings ?? {} }).flatMap(({ graph, templates }) =>
        [graph ?? [], templates ?? []].flat(),
      );
    const isDrawn = !isSame(drawn(this.#desk.draft.settings), drawn(this.#desk.presetSettings));
    const lost = this.#ron.typed ? "the RON that you typed" : isDrawn && "what you drew";
    if (lost) say(`This has replaced ${lost}. Back brings it back.`);
  }

  #edited() {
    if (this.#ron.typed) say("The RON is printed anew, without your comments. Back brings them back.");
    this.#opener.stop();
    this.#ron.load(null);
    this.#isOwnEdit = true;
    this.listener.changed();
  }

  /** From the RON. @param {Draft} draft */
  #take(draft) {
    if (draft.kind !== this.#desk.draft.kind) this.#desk.preset = null;
    [this.#desk.draft, this.#refusal] = [draft, null];
    if (this.#tab !== this.#ron) this.#refresh();
    this.listener.changed();
  }

  /** @param {object} spec */
  #replaceWith(spec) {
    this.replace(draftOf(this.catalogue.schema, spec), null);
    this.listener.changed();
  }
}
