// The Rooms tab: joins the list of templates, the easel and the files to the floor shown.

import { download, make, setText } from "../dom.js";
import { box, counted, showValue } from "./controls.js";
import { Easel } from "./easel.js";
import * as library from "./library.js";
import { Opener } from "./opener.js";
import { refusalOf } from "./refusal.js";
import { Shelf } from "./shelf.js";
import { clamp } from "./squares.js";
import { LONGEST_NAME } from "./template.js";

/** @import { Desk, Group, Problem } from "../types.js" */
/** @import { Refusal } from "./refusal.js" */
/** @import { Template } from "./template.js" */

export class Painter {
  /** @type {Template[]} */ #templates = [];
  #index = 0;
  /** @type {Refusal | null} */ #refusal = null;
  #desk;
  #easel;
  #body;
  #workplace;
  #shelf = new Shelf((index) => this.#choose(index));
  #opener = new Opener({
    opened: (rooms) => this.#addOpened(rooms),
    failed: (file, problem) => this.#desk.failed(file, problem),
  });
  #new = make("button", { className: "primary", onclick: () => this.#addStarter() }, "New");
  #actions = [
    make("button", { onclick: () => this.#duplicate() }, "Duplicate"),
    make("button", { onclick: () => this.#delete() }, "Delete"),
    make("button", { onclick: () => this.#save() }, "Save .txt"),
  ];
  #name = make("input", {
    id: "room-name",
    ariaLabel: "Name of the template",
    maxLength: LONGEST_NAME,
    spellcheck: false,
    autocapitalize: "off",
    onchange: () => this.#rename(),
  });
  #uses = make("output", { id: "room-uses", ariaLive: "off" });
  #insist = make("button", { title: "Sets min to 1", onclick: () => this.#change({ min: 1 }) }, "Place it");
  #reason = make("p");
  #goTo = make("button", { onclick: () => this.#choose(this.#refusal?.index ?? this.#index) }, "Go to it");
  #complaint = make("div", { id: "room-complaint", className: "complaint" }, this.#reason, this.#goTo);
  #source = make("p", { id: "room-source", className: "help" });
  #warning = make("p");
  #empty = box(
    "room-empty",
    make("h2", {}, "No hand-made rooms yet"),
    make("p", {}, "Paint a new one, or open rooms from text, Tiled or LDtk. The map follows each stroke."),
    this.#warning,
  );

  /** @param {HTMLElement} root @param {Desk} desk */
  constructor(root, desk) {
    this.#desk = desk;
    this.#easel = new Easel(desk.floorSchema.properties?.templates.items ?? {}, (it) => this.#change(it));
    const { brushes, frame, fields, markers } = this.#easel;
    this.#workplace = box("room-easel", brushes.kinds, frame.element);
    const sheet = box(
      "room-sheet",
      box("room-row room-title", this.#name, this.#uses, this.#insist),
      this.#workplace,
      frame.caption,
      brushes.ways,
      frame.footer,
      this.#complaint,
      fields.element,
      markers.element,
      this.#source,
    );
    this.#body = box("room-body", this.#shelf.element, sheet);
    const open = make("button", { onclick: () => this.#opener.choose() }, "Open rooms");
    root.append(
      box("room-actions", this.#new, open, ...this.#actions),
      this.#opener.element,
      this.#empty,
      this.#body,
    );
    root.addEventListener("keydown", (event) => brushes.press(event));
  }

  show() {
    // An undo may have moved the template, or only changed its name.
    const [before, index] = [this.#template?.name, this.#index];
    const names = library.templatesOf(this.#desk.floor).map(({ name }) => name);
    const moved = names[index] === before ? index : names.indexOf(before ?? "");
    this.#show(moved < 0 ? index : moved);
  }

  /** @param {Problem | null} problem */
  complain(problem) {
    this.#refusal = refusalOf(problem, this.#desk.floorPath);
    this.#showOutcome();
  }

  /** @param {File[]} files */
  open(files) {
    return this.#opener.open(files);
  }

  /** @returns {Template | undefined} */
  get #template() {
    return this.#templates[this.#index];
  }

  /** @param {number} index */
  #show(index) {
    const { floor, floorSchema } = this.#desk;
    this.#templates = library.templatesOf(floor);
    this.#index = clamp(index, 0, this.#templates.length - 1);
    const template = this.#template;
    for (const element of [this.#body, ...this.#actions]) element.hidden = !template;
    this.#empty.hidden = Boolean(template);
    setText(this.#warning, warningFor(floor));
    this.#shelf.show(this.#templates, this.#index);
    if (!floor || !template) return;
    showValue(this.#name, template.name);
    setText(this.#source, template.sourceFile && `Read from ${template.sourceFile}`);
    this.#easel.show(template, library.labelsOn(floor, floorSchema));
    this.#showOutcome();
  }

  /** What the last generation made of the templates. */
  #showOutcome() {
    const [template, refusal] = [this.#template, this.#refusal];
    if (!template) return;
    const { byName } = library.usesOn(this.#desk.scene, this.#desk.floorIndex);
    const [uses, isRefused] = [byName.get(template.name) ?? 0, refusal?.index === this.#index];
    const words = uses ? `${counted(uses, "room")} on the map` : "Not on the map";
    setText(this.#uses, isRefused ? "Refused" : words);
    this.#insist.hidden = uses > 0 || template.min > 0 || template.max === 0 || refusal !== null;
    this.#shelf.showOutcome(byName, refusal?.index);
    this.#easel.complain(isRefused ? refusal : null);
    this.#complaint.hidden = !refusal;
    this.#goTo.hidden = isRefused || refusal?.index === undefined;
    setText(this.#reason, refusal?.words ?? "");
  }

  /** @param {number} index */
  #choose(index) {
    this.#show(index);
    this.#easel.board.zoom(0);
    this.#shelf.reveal();
  }

  /** An edit of the list, after which a refusal's position is out of date.
   * @param {(floor: Group) => number} change Returns the position to show. */
  #rearrange(change) {
    let index = this.#index;
    this.#refusal = null;
    this.#desk.edit((floor) => (index = change(floor)));
    this.#choose(index);
  }

  /** @param {Group} fields */
  #change(fields) {
    const file = this.#template?.sourceFile ?? "";
    this.#desk.edit((floor) => library.change(floor, this.#index, fields));
    this.#show(this.#index);
    if (fields.source === null && /\.(tmx|tmj|json)$/i.test(file))
      this.#desk.say(
        `The room now differs from ${file}, so Tiled exports no longer take its art from there.`,
      );
  }

  #addStarter() {
    const { rooms } = library.usesOn(this.#desk.scene, this.#desk.floorIndex);
    this.#rearrange((floor) => library.addStarter(floor, rooms));
    // On a phone the board lies below the list.
    this.#workplace.scrollIntoView({ block: "nearest" });
  }

  #duplicate() {
    this.#rearrange((floor) => library.duplicate(floor, this.#index));
  }

  #delete() {
    const name = this.#template?.name;
    let freed = 0;
    this.#rearrange((floor) => {
      freed = library.remove(floor, this.#index);
      return this.#index;
    });
    const graph = freed ? `, and took it from ${counted(freed, "room")} of the graph` : "";
    this.#desk.say(`Deleted ${name}${graph}. Back undoes that.`);
    if (!this.#template) this.#new.focus();
  }

  /** A name that is taken is never set, since the graph's rooms could not be told apart afterwards. */
  #rename() {
    const name = this.#name.value.trim();
    this.#name.value = this.#name.defaultValue;
    const isTaken = this.#templates.some((other) => other !== this.#template && other.name === name);
    if (isTaken) this.#desk.say(`Another template is called ${name}.`);
    else if (name) this.#desk.edit((floor) => library.rename(floor, this.#index, name));
    this.#show(this.#index);
  }

  #save() {
    if (!this.#template) return;
    const { name, rows, legend, markers } = this.#template;
    download(`${name || "room"}.txt`, rows.map((row) => `${row}\n`).join(""));
    if (markers.length || Object.keys(legend).length)
      this.#desk.say(
        "A .txt file holds only the squares. Save the spec to keep the markers' names and list.",
      );
  }

  /** @param {Group[]} rooms */
  #addOpened(rooms) {
    /** @type {string[]} */
    let notes = [];
    this.#rearrange((floor) => {
      const outcomes = library.addOpened(floor, rooms);
      notes = outcomes.flatMap(({ name, wanted, isNew }) => {
        if (!isNew) return `${name} was read afresh.`;
        return name === wanted ? [] : `The name ${wanted} was taken, so the new one is ${name}.`;
      });
      return outcomes[0]?.index ?? this.#index;
    });
    const more = notes.length > 2 ? [`There are ${notes.length - 2} more with known names.`] : [];
    this.#desk.say([`Opened ${counted(rooms.length, "room")}.`, ...notes.slice(0, 2), ...more].join(" "));
  }
}

/** What else the first template will change. @param {Group | null} floor */
function warningFor(floor) {
  if (!floor) return "This kind of map has no templates, so the first one starts a grown dungeon.";
  return floor.layout === "grown" ? "" : "Templates need a grown floor, so the first one changes the layout.";
}
