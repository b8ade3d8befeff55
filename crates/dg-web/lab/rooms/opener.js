// Reads rooms from files, and asks what their layers mean when dg cannot tell.

import { chooseFiles, make } from "../dom.js";
import { Engine } from "../engine.js";
import { box } from "./controls.js";
import { MOST_SIDE } from "./squares.js";
import { templateOf } from "./template.js";

/** @import { Group, Problem } from "../types.js" */

const ENDINGS = ".txt,.tmx,.tmj,.json,.ldtk,.tsx,.tsj,.tx,.tj,.ldtkl";
const MEANINGS = ["walls", "floor", "doors", "entrances"];
/** dg begins with the entry that named the file, which is none of the floor's templates. */
const ENTRY = /^templates\[\d+\]\.(file is ".*?", but must be a file or folder of rooms: )?/;

export class Opener {
  #engine = new Engine();
  /** @type {File[]} */ #files = [];
  #reason = make("p", { className: "complaint", role: "alert" });
  #meanings = MEANINGS.map((name) => ({
    name,
    names: make("input", { placeholder: "the usual names", spellcheck: false, autocapitalize: "off" }),
    none: make("input", { type: "checkbox", ariaLabel: `No ${name}` }),
  }));
  element = make("form", { id: "room-layers", ariaLabel: "Layers", hidden: true });
  #listener;

  /** @param {{ opened(rooms: Group[]): void, failed(file: File, problem: Problem): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    const rows = this.#meanings.map(({ name, names, none }) => {
      none.onchange = () => (names.disabled = none.checked);
      return box(
        "room-meaning",
        make("label", {}, make("span", {}, name), names),
        make("label", {}, none, "none"),
      );
    });
    this.element.append(
      this.#reason,
      make("p", { className: "help" }, "Name the layers, values or classes, with commas between them."),
      ...rows,
      box(
        "room-row",
        make("button", { className: "primary" }, "Try again"),
        make("button", { type: "button", onclick: () => (this.element.hidden = true) }, "Cancel"),
      ),
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#read(this.#layers());
    };
  }

  choose() {
    chooseFiles(ENDINGS, (files) => this.open(files));
  }

  /** @param {File[]} files */
  async open(files) {
    this.#files = files;
    this.element.hidden = true;
    await this.#read(null);
  }

  /** @returns {Group | null} */
  #layers() {
    const given = this.#meanings.flatMap(({ name, names, none }) => {
      const list = names.value.split(",").flatMap((it) => it.trim() || []);
      return none.checked ? [[name, []]] : list.length ? [[name, list]] : [];
    });
    return given.length ? Object.fromEntries(given) : null;
  }

  /** @param {Group | null} layers */
  async #read(layers) {
    let rooms;
    try {
      rooms = await this.#engine.run("openRooms", this.#files, layers);
    } catch (problem) {
      return this.#refuse(/** @type {Problem} */ (problem));
    }
    const huge = rooms.map(templateOf).find(({ rows }) => isTooLarge(rows));
    if (huge)
      return this.#refuse({
        message: `the room in ${huge.sourceFile} must be at most ${MOST_SIDE} squares a side`,
      });
    this.element.hidden = true;
    this.#listener.opened(rooms);
  }

  /** @param {Problem} problem */
  #refuse(problem) {
    const quoted = this.#files.find(({ name }) => problem.message.includes(JSON.stringify(name)));
    const file = quoted ?? this.#files.find(({ name }) => problem.message.includes(name)) ?? this.#files[0];
    const message = problem.message.replace(ENTRY, "");
    const words = [message, ...(problem.hints ?? [])].join("\n");
    if (this.element.hidden && !words.includes("`layers"))
      return this.#listener.failed(file, { ...problem, message });
    this.#reason.textContent = `${file.name}: ${words}`;
    this.element.hidden = false;
    this.#meanings[0].names.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string[]} rows */
const isTooLarge = (rows) => rows.length > MOST_SIDE || rows.some((row) => [...row].length > MOST_SIDE);
