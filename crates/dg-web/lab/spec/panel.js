// The spec being edited: one draft, shown as a form and as RON.

import { byId, chooseFile, download, tabs } from "../dom.js";
import { Engine } from "../engine.js";
import { Editor } from "./editor.js";
import { Form } from "./form.js";
import { draftOf, isGroup, specOf } from "./values.js";

/** @import { Catalogue, Draft, Problem } from "../types.js" */

export class SpecPanel {
  /** @type {Draft} */ draft = { kind: "", settings: {} };
  #reader = new Engine();
  /** Apart from the reader, so that a file which fails drops nothing that was typed. */
  #opener = new Engine();
  #printer = new Engine();
  #locator = new Engine();
  /** Whether the RON stands for the draft. It is printed only when needed, and else stays as typed. */
  #isPrinted = false;
  /** A mistake in the typed RON, which the draft therefore lags behind. @type {Problem | null} */
  #typo = null;
  /** Why the draft gives no map. @type {Problem | null} */
  #refusal = null;
  #form;
  #editor = new Editor((text) => this.#read(text));
  #showTab = tabs(byId("spec"), () => this.#print());

  /** @param {Catalogue} catalogue
   * @param {{ changed(): void, complained(problem: Problem | null): void, failed(file: File, problem: Problem): void }} listener */
  constructor(catalogue, listener) {
    this.catalogue = catalogue;
    this.listener = listener;
    this.#form = new Form(catalogue, () => {
      this.#dropText();
      listener.changed();
    });
    byId("save-spec").onclick = async () => {
      await this.#print();
      if (this.#isPrinted) download(`${this.draft.kind}.ron`, this.#editor.text);
    };
    byId("open-spec").onclick = () => chooseFile(".ron,.json,.dot,.gv", (file) => this.#open(file));
    byId("open-sample").onclick = () => chooseFile(".png", (file) => this.#learnFrom(file));
  }

  /** @param {Draft} draft */
  load(draft) {
    this.#take(draft);
    this.#dropText();
    this.#print();
  }

  /** @param {Problem | null} refusal */
  complain(refusal) {
    this.#refusal = refusal;
    this.#form.complain(refusal);
    this.#editor.complain(this.#typo);
    this.listener.complained(this.#typo ?? refusal);
    if (this.#typo || !refusal?.field || !this.#isPrinted) return;
    const show = (/** @type {Problem["place"]} */ place) => {
      if (refusal === this.#refusal && !this.#typo) this.#editor.complain({ ...refusal, place });
    };
    // Text with a value beyond its limits cannot be read, but that error has the place too.
    this.#locator.run("place", this.#editor.text, refusal.field).then(show, (problem) => show(problem.place));
  }

  goToComplaint() {
    if (this.#typo) this.#showTab("ron-tab");
    (byId("ron-tab").hidden ? this.#form : this.#editor).goToComplaint();
  }

  /** @param {Draft} draft */
  #take(draft) {
    this.draft = draft;
    this.#refusal = null;
    this.#form.show(draft);
    byId("sample").hidden = draft.kind !== "wfc";
  }

  #dropText() {
    this.#reader.stop();
    this.#opener.stop();
    [this.#isPrinted, this.#typo] = [false, null];
  }

  async #print() {
    if (this.#isPrinted || byId("ron-tab").hidden) return;
    try {
      this.#editor.text = await this.#printer.run("print", specOf(this.draft));
    } catch {
      // Such as a word where a number belongs, which RON cannot hold.
      this.#showTab("form-tab");
      return this.#form.goToComplaint();
    }
    this.#isPrinted = true;
    this.complain(this.#refusal);
  }

  /** @param {string} text */
  async #read(text) {
    this.#printer.stop();
    this.#opener.stop();
    this.#isPrinted = true;
    try {
      this.#take(draftOf(this.catalogue.schema, await this.#reader.run("readSpec", text, "ron")));
      this.#typo = null;
      this.listener.changed();
    } catch (problem) {
      this.#typo = /** @type {Problem} */ (problem);
      this.complain(this.#refusal);
    }
  }

  /** @param {File} file */
  #open(file) {
    const show = (/** @type {string} */ text) => this.#read((this.#editor.text = text));
    this.#opener.run("openSpec", file).then(show, (problem) => this.listener.failed(file, problem));
  }

  /** @param {File} file */
  async #learnFrom(file) {
    // What names the old tiles goes, and so does `connected`, which needs walkable ones.
    const { tiles, adjacent, pins, border, connected, sample, ...settings } = this.draft.settings;
    const { rows, pixels, walkable, colors, ...learning } = isGroup(sample) ? sample : {};
    const spec = JSON.stringify({ wfc: { ...settings, sample: { ...learning, image: file.name } } });
    try {
      const image = new Uint8Array(await file.arrayBuffer());
      this.load(draftOf(this.catalogue.schema, await this.#opener.run("readSpec", spec, "json", image)));
      this.listener.changed();
    } catch (problem) {
      this.listener.failed(file, { .../** @type {Problem} */ (problem), place: null });
    }
  }
}
