// What is wrong with the graph: the parts to mark, and a notice that leads to them.

import { make } from "../dom.js";
import { Engine } from "../engine.js";
import { otherEnd, roomAt, startOf } from "./model.js";
import { makeTunnels } from "./rooms.js";

/** @import { Problem } from "../types.js" */
/** @import { Graph, Part } from "./model.js" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {{ parts: Part[], moves: number[] }} Fault `moves` are the links walked into a soft-lock. */

/** @type {Fault} */
export const NO_FAULT = { parts: [], moves: [] };

export class Faults {
  element = make("div", { id: "graph-fault", className: "complaint", hidden: true });
  #engine = new Engine();
  /** Counts what was asked, so that a late answer is dropped. */
  #asked = 0;

  /** @param {Sketch} sketch @param {(fault: Fault) => void} mark */
  constructor(sketch, mark) {
    this.sketch = sketch;
    this.mark = mark;
  }

  clear() {
    this.#asked++;
    this.#show(NO_FAULT);
  }

  /** @param {Problem | null} problem */
  async complain(problem) {
    const { desk } = this.sketch;
    const prefix = `${desk.floorPath}graph`;
    if (!problem?.field?.startsWith(prefix) || !desk.floor) return this.clear();
    const asked = ++this.#asked;
    const none = { crossing: [], moves: [] };
    // The problem itself says why a floor cannot be read.
    const { crossing, moves } = await this.#engine.run("graphFault", desk.floor).catch(() => none);
    if (asked !== this.#asked) return;
    if (crossing.length) this.#showCrossing(crossing);
    else if (moves.length) this.#showMoves(moves);
    else this.#showMistake(problem.field.slice(prefix.length), problem.message);
  }

  /** @param {Fault} fault @param {Node[]} content */
  #show(fault, ...content) {
    this.element.replaceChildren(...content);
    this.element.hidden = !content.length;
    this.mark(fault);
  }

  /** @param {number[]} links */
  #showCrossing(links) {
    const mend = () => this.sketch.edit((graph) => makeTunnels(graph, links));
    const words =
      links.length > 1 ? `${links.length} links must cross others.` : "A link must cross another.";
    this.#show(
      { parts: links.map((at) => ({ list: "links", at })), moves: [] },
      make("p", {}, make("strong", {}, words), " A tunnel may cross anything."),
      make("button", { className: "primary", onclick: mend }, "Make tunnels"),
    );
  }

  /** @param {number[]} moves */
  #showMoves(moves) {
    const { graph } = this.sketch;
    const opened = new Set();
    let here = startOf(graph)?.name ?? "";
    const steps = moves.map((at) => {
      const [link, from] = [graph.links[at], here];
      here = otherEnd(link, from);
      const spends = link.small_key && !opened.has(at);
      opened.add(at);
      const notes = (link.one_way ? ", one way" : "") + (spends ? ", spends a small key" : "");
      const onclick = () => this.sketch.select({ list: "links", at });
      return make("li", {}, make("button", { onclick }, `${from} → ${here}${notes}`));
    });
    this.#show(
      { parts: [{ list: "rooms", at: roomAt(graph, here) }], moves },
      make("p", {}, make("strong", {}, "A soft-lock."), " After these moves the game cannot be won:"),
      make("ol", {}, ...steps),
    );
  }

  /** @param {string} path Within the graph. @param {string} message */
  #showMistake(path, message) {
    const { sketch } = this;
    const [, name, index] = path.match(/^\.(rooms|links|items)\[(\d+)\]/) ?? [];
    const part = { list: /** @type {keyof Graph} */ (name), at: Number(index) };
    const words = make("p", {}, message);
    if (!name || !sketch.graph[part.list][part.at]) return this.#show(NO_FAULT, words);
    // What names a missing room is not on the board.
    const { from, to, room } = sketch.graph[part.list][part.at];
    const isAstray = [from, to, room].some(
      (name) => typeof name === "string" && roomAt(sketch.graph, name) < 0,
    );
    const onclick = () => (isAstray ? sketch.remove(part) : sketch.select(part));
    this.#show(
      { parts: [part], moves: [] },
      words,
      make("button", { onclick }, isAstray ? "Delete it" : "Select"),
    );
  }
}
