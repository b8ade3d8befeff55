// Each edit is a step of the browser's history, whose state holds the whole of the user's work. So Back
// undoes an edit, and a reload loses nothing, whatever the address can hold.

import { isSame, specOf } from "../spec/values.js";
import { fromAddress, holdsItsSpec, seedIn, toAddress } from "./address.js";
import { Edits, hasItsOwnUndo } from "./edits.js";
import { setAside, takeUp } from "./reloading.js";

/** @import { Catalogue, Problem, View, Work } from "../types.js" */
/**
 * `number` counts the steps since the lab was opened, and `work` is JSON.
 *
 * RON that goes wrong while it is typed takes a second step, so that Back leaves the last good text. As
 * only the current step can be rewritten, `earlier` says what the first of the two has become since: that
 * text, or `null` once the mistake is mended. It is then `isVoid`, and is passed over.
 * @typedef {{ number: number, work: string, earlier?: string | null, isVoid?: boolean }} Step */

/** Within one edit the step is rewritten no more often, as browsers refuse a flood of writes. */
const REST = 250;

export class History {
  #edits = new Edits();
  /** @type {Step} */ #step = { number: -1, work: "" };
  #address = "";
  #hadMistake = false;
  #isBehind = false;
  #timer = 0;

  /** @param {Catalogue} catalogue
   * @param {{ work(): Work, view(): View, viewed(view: View): void, restored(work: Work, problem: Problem | null): void,
   *   failed(text: string): void }} page */
  constructor(catalogue, page) {
    this.catalogue = catalogue;
    this.page = page;
    onpopstate = () => this.#follow();
    // A reload can overtake the last write to the history.
    onpagehide = () =>
      setAside({ step: { ...this.#step, work: JSON.stringify(page.work()) }, view: page.view() });
    onkeydown = (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || hasItsOwnUndo(event.target) || !["z", "y"].includes(key))
        return;
      event.preventDefault();
      this.#catchUp();
      if (key === "y" || event.shiftKey) history.forward();
      else if (this.#step.number > 0) history.back();
    };
  }

  /** Restores the work that the page is opened with. */
  async start() {
    const kept = /** @type {{ step: Step, view: View } | null} */ (takeUp());
    if (!kept || kept.step.number < 0) return this.#follow();
    this.#restore(kept.step, null);
    this.page.viewed(kept.view);
  }

  record() {
    const now = this.page.work();
    const [last, work] = [this.#step, JSON.stringify(now)];
    if (work === last.work) return;
    const [hadMistake, hasMistake] = [this.#hadMistake, Boolean(now.typed?.mistake)];
    const [goesOn, goesWrong] = [this.#edits.goesOn(), hasMistake && !hadMistake];
    this.#hadMistake = hasMistake;
    if (!goesOn || (goesWrong && last.earlier === undefined)) {
      this.#catchUp();
      this.#step = { number: last.number + 1, work, earlier: goesOn ? last.work : undefined };
      return this.#write("pushState");
    }
    this.#step = { ...last, work };
    if (last.earlier !== undefined && hasMistake !== hadMistake)
      this.#step.earlier = hasMistake ? last.work : null;
    if (this.#timer) this.#isBehind = true;
    else this.#write("replaceState");
  }

  /** The address of the work as it is now. */
  address() {
    return toAddress(this.catalogue, JSON.parse(this.#step.work));
  }

  /** Restores the step that the browser is at. */
  async #follow() {
    this.#isBehind = false;
    if (typeof history.state?.work !== "string") return this.#followLink();
    const left = this.#step;
    /** @type {Step} */ let step = history.state;
    if (step.number === left.number - 1 && left.earlier !== undefined) {
      step = { ...step, work: left.earlier ?? step.work, isVoid: left.earlier === null };
      history.replaceState(step, "");
    }
    if (!step.isVoid || left.number < 0) return this.#restore(step, null);
    this.#step = step;
    history.go(step.number < left.number ? -1 : 1);
  }

  /** A link, or an address that was changed, has no work of its own. With the same spec, the work goes on. */
  async #followLink() {
    const [hash, last, now] = [location.hash, this.#step, this.page.work()];
    if (hash && hash === this.#address) return this.#restore(last, null);
    /** @type {Problem | null} */ let problem = null;
    const linked =
      holdsItsSpec(hash) || holdsItsSpec(this.#address)
        ? await fromAddress(this.catalogue, hash).catch(({ message }) => {
            problem = { message: `The link's spec cannot be read, so this is the first preset: ${message}` };
            return fromAddress(this.catalogue, "");
          })
        : { ...now, seed: seedIn(hash) };
    if (hash !== location.hash) return;
    const isKept = isSame(specOf(linked.draft), specOf(now.draft));
    const work = { ...now, ...(isKept ? {} : { typed: null, places: [] }), ...linked, opened: null };
    this.#restore({ number: last.number + 1, work: JSON.stringify(work) }, problem);
  }

  /** @param {Step} step @param {Problem | null} problem */
  #restore(step, problem) {
    /** @type {Work} */ const work = JSON.parse(step.work);
    [this.#step, this.#hadMistake] = [step, Boolean(work.typed?.mistake)];
    // A link that cannot be read stays in the address, where it can be mended.
    if (!problem) this.#write("replaceState");
    this.page.restored(work, problem);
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
      if (how === "pushState" || !isSame(history.state, /** @type {any} */ (step))) history[how](step, "");
      const address = await this.address();
      if (step !== this.#step) return;
      this.#address = address;
      if (address !== location.hash) history.replaceState(step, "", address);
    } catch {
      this.page.failed("The browser refused to keep this step, so a reload would lose it. Save your work.");
    }
  }
}
