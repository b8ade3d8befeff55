// The RON tab: the draft as text, which is printed only when needed, and else stays as typed.

import { byId, download } from "../dom.js";
import { Engine } from "../engine.js";
import { Editor } from "./editor.js";
import { specOf } from "./values.js";

/** @import { Desk, Problem, Work } from "../types.js" */

export class RonTab {
  /** @type {Work["typed"]} */ typed = null;
  #reader = new Engine();
  #printer = new Engine();
  #locator = new Engine();
  #editor = new Editor((text) => this.read(text));
  /** Whether the text stands for the draft. */
  #isCurrent = false;
  /** Why the draft gives no map. @type {Problem | null} */
  #refusal = null;

  /** @param {Desk} desk @param {{ read(spec: object): void, mistaken(): void, unprintable(): void }} listener */
  constructor(desk, listener) {
    this.desk = desk;
    this.listener = listener;
    byId("save-spec").onclick = async () => {
      await this.show();
      if (this.#isCurrent) download(`${desk.draft.kind}.ron`, this.#editor.text);
    };
  }

  /** The draft has changed in another way. @param {Work["typed"]} typed */
  load(typed) {
    this.#reader.stop();
    this.#printer.stop();
    [this.typed, this.#isCurrent, this.#refusal] = [typed, typed !== null, null];
    if (typed) this.#editor.text = typed.text;
  }

  async show() {
    if (this.#isCurrent) return;
    try {
      this.#editor.text = await this.#printer.run("print", specOf(this.desk.draft));
    } catch {
      // Such as a word where a number belongs, which RON cannot hold.
      return this.listener.unprintable();
    }
    this.#isCurrent = true;
    this.complain(this.#refusal);
  }

  /** As if it had been typed. @param {string} text */
  async read(text) {
    this.#printer.stop();
    if (text !== this.#editor.text) this.#editor.text = text;
    this.#isCurrent = true;
    try {
      const spec = await this.#reader.run("read", text);
      this.typed = { text, mistake: null };
      this.listener.read(spec);
    } catch (problem) {
      this.typed = { text, mistake: /** @type {Problem} */ (problem) };
      this.listener.mistaken();
    }
  }

  /** @param {Problem | null} refusal */
  complain(refusal) {
    this.#refusal = refusal;
    this.#editor.complain(this.typed?.mistake ?? null);
    if (this.typed?.mistake || !refusal?.field || !this.#isCurrent) return;
    const show = (/** @type {Problem["place"]} */ place) => {
      if (refusal === this.#refusal && !this.typed?.mistake) this.#editor.complain({ ...refusal, place });
    };
    // Text with a value beyond its limits cannot be read, but that error has the place too.
    this.#locator.run("place", this.#editor.text, refusal.field).then(show, (problem) => show(problem.place));
  }

  goToComplaint() {
    this.#editor.goToComplaint();
  }
}
