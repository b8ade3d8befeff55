// The graph tab: its parts joined, and the ways in which a graph gets there and is saved.

import { chooseFile, download, make, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { Board } from "./board.js";
import { graphOfFloor } from "./convert.js";
import { Details } from "./details.js";
import { Faults } from "./faults.js";
import { bindKeys } from "./keys.js";
import { asGraph, namesOf } from "./model.js";
import { STEP, rescaled, usualLength } from "./places.js";
import { Pointer } from "./pointer.js";
import { adopt, dungeonLike, reset } from "./settings.js";
import { Sketch } from "./sketch.js";

/** @import { Desk, Problem } from "../types.js" */
/** @import { Graph, Places } from "./model.js" */

/** @param {string} text @param {() => void} onclick */
const button = (text, onclick, className = "") => make("button", { onclick, className }, text);

export class GraphEditor {
  #opener = new Engine();
  #printer = new Engine();
  #convert = button("Edit this floor's graph", () => this.#editFloor(), "primary");
  #reason = make("p");
  #offer = make("div", { className: "graph-offer" });
  #work = make("div", { className: "graph-work", hidden: true });
  #desk;
  #sketch;
  #board;
  #details;
  #faults;
  /** The graph on screen, as JSON. */
  #shown = "";
  #sizes = [0, 0, 0];

  /** @param {HTMLElement} root @param {Desk} desk */
  constructor(root, desk) {
    this.#desk = desk;
    const sketch = (this.#sketch = new Sketch(desk, (isTyped) => this.#changed(isTyped)));
    const board = (this.#board = new Board(sketch));
    const details = (this.#details = new Details(sketch, () => this.#focus()));
    this.#faults = new Faults(sketch, (fault) => {
      board.fault = fault;
      board.redraw();
    });
    const pointer = new Pointer(board, () => details.enter());
    bindKeys(board, { rename: () => details.enter(), cancel: () => pointer.cancel() });

    const choose = () => chooseFile(".dot,.gv", (file) => this.open(file));
    const add = () => {
      sketch.addRoom();
      this.#focus();
    };
    const tidy = () => {
      sketch.tidy();
      board.fit();
    };
    this.#offer.append(
      make("h2", {}, "Draw the mission"),
      make(
        "p",
        {},
        "Rooms, links, keys and locks. The map follows each edit, and dg proves that it can be won.",
      ),
      this.#convert,
      button("Start a new graph", () => this.#startAfresh()),
      button("Open .dot", choose),
      this.#reason,
    );
    const tools = make(
      "div",
      { className: "graph-tools" },
      button("Add room", add, "primary"),
      button("Tidy", tidy),
      button("New", () => this.#startAfresh(), "apart"),
      button("Open .dot", choose),
      button("Save .dot", () => this.#save()),
    );
    const under = make("div", { className: "graph-under" }, this.#faults.element, details.element);
    this.#work.append(tools, board.element, under, details.spoken);
    root.append(this.#offer, this.#work);
  }

  show() {
    const [sketch, { scene, floor }] = [this.#sketch, this.#desk];
    const known = namesOf(sketch.graph.rooms);
    const hasGraph = sketch.load();
    [this.#offer.hidden, this.#work.hidden] = [hasGraph, !hasGraph];
    this.#convert.disabled = !scene || !("nodes" in scene.map);
    const unfit = this.#convert.disabled ? "Only dungeons and campaigns have a graph of their own." : "";
    setText(this.#reason, floor?.graph ? "This spec's graph cannot be read. Mend it in the RON tab." : unfit);
    // A new scene for the same graph must not disturb what is being typed.
    if (JSON.stringify(sketch.graph) === this.#shown) return this.#board.redraw();

    const kept = sketch.graph.rooms.filter(({ name }) => known.has(name)).length;
    if (Math.max(known.size, sketch.graph.rooms.length) - kept > 1) {
      sketch.selected = sketch.linking = null;
      this.#board.fit();
    }
    this.#faults.clear();
    this.#changed(false);
  }

  /** @param {Problem | null} problem */
  complain(problem) {
    this.#faults.complain(this.#work.hidden ? null : problem);
  }

  /** @param {File} file */
  async open(file) {
    try {
      const opened = await this.#opener.run("openGraph", file);
      const graph = /** @type {Graph} */ (asGraph(opened.graph));
      /** @type {Places} */
      const places = Object.assign(Object.create(null), opened.places);
      // Places that were saved here come back as they were.
      const length = usualLength(graph, places);
      this.#begin(graph, length > 0.7 && length < 3 ? places : rescaled(graph, places));
    } catch (problem) {
      this.#desk.failed(file, /** @type {Problem} */ (problem));
    }
  }

  /** @param {boolean} isTyped */
  #changed(isTyped) {
    const { graph } = this.#sketch;
    // Marks go by position, so they are wrong once a part is gone.
    const sizes = [graph.rooms.length, graph.links.length, graph.items.length];
    if (sizes.some((size, at) => size < this.#sizes[at])) this.#faults.clear();
    [this.#shown, this.#sizes] = [JSON.stringify(graph), sizes];
    if (!isTyped) this.#details.show();
    this.#board.hovered = null;
    this.#board.revealSelected();
    this.#board.drawNow();
  }

  #focus() {
    const { surface } = this.#board;
    surface.focus({ preventScroll: true });
    if (this.#sketch.linking !== null) surface.scrollIntoView({ block: "nearest" });
  }

  #editFloor() {
    const desk = this.#desk;
    const map = desk.scene?.map;
    if (!map || !("nodes" in map)) return;
    // The map may be older than a spec that fails.
    const floor = Math.min(desk.floorIndex, map.floors.length - 1);
    const { graph, places, unlocked } = graphOfFloor(map, floor);
    desk.replace(dungeonLike(desk.catalogue.schema, map, floor, graph), places);
    this.#arrive();
    if (map.floors.length === 1) return;
    const doors =
      unlocked === 1 ? "1 door lost a lock whose item lies" : `${unlocked} doors lost locks whose items lie`;
    desk.say(`This floor is now a dungeon of its own.${unlocked ? ` ${doors} on another floor.` : ""}`);
  }

  #startAfresh() {
    const rooms = [
      { name: "gate", role: "start", tags: [] },
      { name: "hall", role: null, tags: [] },
      { name: "way out", role: "exit", tags: [] },
    ];
    const links = rooms.slice(1).map(({ name }, at) => ({ from: rooms[at].name, to: name, requires: [] }));
    this.#begin(
      { rooms, links, items: [] },
      Object.fromEntries(rooms.map(({ name }, at) => [name, [at * STEP, 0]])),
    );
    this.#sketch.select({ list: "rooms", at: 1 });
  }

  /** @param {Graph} graph @param {Places} places */
  #begin(graph, places) {
    const desk = this.#desk;
    /** @type {string[]} */
    let dropped = [];
    desk.edit((floor) => {
      adopt(floor, desk.floorSchema, graph);
      dropped = ["progression", "lifts"].filter((name) => reset(desk, name));
      for (const name of Object.keys(desk.places)) delete desk.places[name];
      Object.assign(desk.places, places);
    });
    if (dropped.length) desk.say(`Reset to suit the new graph: ${dropped.join(" and ")}.`);
    this.#arrive();
  }

  #arrive() {
    this.#sketch.selected = this.#sketch.linking = null;
    this.show();
    this.#details.show();
    this.#board.fit();
    this.#work.parentElement?.scrollIntoView({ block: "nearest" });
    this.#focus();
  }

  #save() {
    const { graph, places } = this.#sketch;
    this.#printer.run("printGraph", graph, places).then(
      (text) => download("mission.dot", text),
      (problem) => this.#desk.say(`The graph was not saved: ${problem.message}`),
    );
  }
}
