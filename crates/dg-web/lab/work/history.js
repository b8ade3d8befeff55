// Each edit is a step of the browser's history, whose state holds the whole of the user's work. So Back
// undoes an edit, and a reload loses nothing, whatever the address can hold.

import { fromAddress, toAddress } from "./address.js";
import { Edits, takesText } from "./edits.js";

/** @import { Catalogue, Problem, Work } from "../types.js" */
/** `number` counts the steps since the lab was opened, and `work` is JSON.
 * @typedef {{ number: number, work: string }} Step */

/** Within one edit the step is rewritten no more often, as browsers refuse a flood of writes. */
const REST = 250;
const SET_ASIDE = "dg-lab-step";

export class History {
  #edits = new Edits();
  /** @type {Step} */ #step = { number: -1, work: "" };
  #address = "";
  #hadMistake = false;
  #isBehind = false;
  #timer = 0;

  /** @param {Catalogue} catalogue
   * @param {{ restored(work: Work, problem: Problem | null): void, failed(text: string): void }} listener */
  constructor(catalogue, listener) {
    this.catalogue = catalogue;
    this.listener = listener;
    onpopstate = () => this.#follow();
    onpagehide = () => this.#setAside();
    onkeydown = (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || takesText(event.target) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      this.#catchUp();
      if (key === "y" || event.shiftKey) history.forward();
      else if (this.#step.number > 0) history.back();
    };
  }

  /** @param {Work} work */
  record(work) {
    const text = JSON.stringify(work);
    if (text === this.#step.work) return;
    // A mistake in the RON is a step of its own, so that Back leaves the good text before it.
    const hasMistake = Boolean(work.typed?.mistake);
    const goesOn = this.#edits.goesOn() && (this.#hadMistake || !hasMistake);
    this.#hadMistake = hasMistake;
    if (!goesOn) this.#catchUp();
    this.#step = { number: this.#step.number + (goesOn ? 0 : 1), work: text };
    if (goesOn && this.#timer) this.#isBehind = true;
    else this.#write(goesOn ? "replaceState" : "pushState");
  }

  /** Restores the work that the page is opened with. */
  start() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    try {
      const step = sessionStorage.getItem(SET_ASIDE);
      sessionStorage.removeItem(SET_ASIDE);
      if (step && visit?.type === "reload") history.replaceState(JSON.parse(step), "");
    } catch {
      // Storage is switched off, and the history's own state must do.
    }
    return this.#follow();
  }

  /** A reload can overtake the last write to the history. */
  #setAside() {
    try {
      if (this.#step.work) sessionStorage.setItem(SET_ASIDE, JSON.stringify(this.#step));
    } catch {
      // Storage is full or switched off, and the history's own state must do.
    }
  }

  /** Restores the step that the browser is at. A link, or a changed address, has no work of its own yet. */
  async #follow() {
    this.#isBehind = false;
    const [hash, number] = [location.hash, this.#step.number + 1];
    /** @type {Problem | null} */ let problem = null;
    if (typeof history.state?.work === "string") {
      this.#step = history.state;
    } else if (!hash || hash !== this.#address) {
      const linked = await fromAddress(this.catalogue, hash).catch(({ message }) => {
        problem = { message: `The link's spec cannot be read, so this is the first preset: ${message}` };
        return fromAddress(this.catalogue, "");
      });
      if (hash !== location.hash) return;
      /** @type {Work} */
      const work = { ...linked, typed: null, places: [], opened: null, captions: { title: "", scale: "" } };
      this.#step = { number, work: JSON.stringify(work) };
    }
    /** @type {Work} */ const work = JSON.parse(this.#step.work);
    this.#hadMistake = Boolean(work.typed?.mistake);
    // A link that cannot be read stays in the address, where it can be mended.
    if (!problem) this.#write("replaceState");
    this.listener.restored(work, problem);
  }

  /** The address of the work as it is now. */
  address() {
    return toAddress(this.catalogue.schema, JSON.parse(this.#step.work));
  }

  #catchUp() {
    if (this.#isBehind) this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} how */
  async #write(how) {
    const step = this.#step;
    clearTimeout(this.#timer);
    this.#isBehind = false;
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      this.#catchUp();
    }, REST);
    try {
      if (how === "pushState" || history.state?.work !== step.work) history[how](step, "");
      const address = await this.address();
      if (step !== this.#step) return;
      this.#address = address;
      if (address !== location.hash) history.replaceState(step, "", address);
    } catch {
      this.listener.failed(
        "The browser refused to keep this step, so a reload would lose it. Save your work.",
      );
    }
  }
}
