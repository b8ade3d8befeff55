// The graph that is being edited, what is selected in it, and the commands that pointer and keys share.

import { addItem, addLock, addSmallLock, removeItems } from "./items.js";
import { layOut, placeTheRest } from "./layout.js";
import { asGraph, otherEnd, linksAt, roomAt, startOf } from "./model.js";
import { placeBeside, snapped } from "./places.js";
import { addLink, addRoom, makeTunnels, removeLink, removeRoom, splitLink } from "./rooms.js";
import { reset } from "./settings.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Desk } from "../types.js" */
/** @import { Graph, Part } from "./model.js" */

export class Sketch {
  /** @type {Graph} */ graph = { rooms: [], links: [], items: [] };
  /** A room or a link. @type {Part | null} */ selected = null;
  /** The room from which a link is being made, while its other end is chosen. @type {number | null} */
  linking = null;

  /** `isTyped` says that the input which made a change already shows it.
   * @param {Desk} desk @param {(isTyped: boolean) => void} changed */
  constructor(desk, changed) {
    this.desk = desk;
    this.changed = changed;
    /** Those of `graph`, even while the desk has moved on to another spec. */
    this.places = desk.places;
  }

  get room() {
    return this.selected?.list === "rooms" ? this.graph.rooms[this.selected.at] : undefined;
  }

  get link() {
    return this.selected?.list === "links" ? this.graph.links[this.selected.at] : undefined;
  }

  /** Takes up the floor's graph, and tells whether it has one. */
  load() {
    const graph = asGraph(this.desk.floor?.graph);
    this.graph = graph ?? { rooms: [], links: [], items: [] };
    this.places = this.desk.places;
    placeTheRest(this.graph, this.places);
    if (!this.room && !this.link) this.selected = null;
    if (this.linking !== null && !this.graph.rooms[this.linking]) this.linking = null;
    return graph !== null;
  }

  /** @param {(graph: Graph) => void} change */
  edit(change, isTyped = false) {
    const hadItems = this.graph.items.length > 0;
    let lostLocks = false;
    this.linking = null;
    this.desk.edit((floor) => {
      const graph = asGraph(floor.graph);
      if (!graph) return;
      change(graph);
      lostLocks = !hadItems && graph.items.length > 0 && reset(this.desk, "progression");
    });
    if (lostLocks) this.desk.say("The locks of progression are gone, as the graph now has items of its own.");
    this.load();
    this.changed(isTyped);
  }

  /** @param {Part | null} part */
  select(part) {
    const room = part?.list === "items" ? roomAt(this.graph, this.graph.items[part.at].room) : null;
    this.selected = room === null ? part : room < 0 ? null : { list: "rooms", at: room };
    this.changed(false);
  }

  /** Linked to a room, or put on the selected link. @param {Point} [place] @param {string} [from] */
  addRoom(place, from = this.room?.name) {
    const split = from === undefined && this.link ? this.selected?.at : undefined;
    const ends =
      split === undefined ? [] : [this.link?.from, this.link?.to].map((end) => this.places[end ?? ""]);
    const parent = from ?? startOf(this.graph)?.name;
    if (ends[0] && ends[1]) place ??= [(ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2];
    const spot = place ?? (parent === undefined ? [0, 0] : placeBeside(this.graph, this.places, parent));
    this.edit((graph) => {
      const name = addRoom(graph, this.places, snapped(spot));
      if (split !== undefined) splitLink(graph, split, name);
      else if (parent !== undefined) addLink(graph, parent, name);
      this.selected = { list: "rooms", at: graph.rooms.length - 1 };
    });
  }

  /** Begins a link at the selected room, or gives one up. */
  toggleLinking() {
    this.linking = this.linking === null && this.room ? (this.selected?.at ?? null) : null;
    this.changed(false);
  }

  /** @param {number} from @param {number} to */
  join(from, to) {
    if (from === to) return;
    this.edit((graph) => {
      addLink(graph, graph.rooms[from].name, graph.rooms[to].name);
      this.selected = { list: "links", at: graph.links.length - 1 };
    });
  }

  /** @param {number} at @param {Point} place */
  move(at, place) {
    this.places[this.graph.rooms[at].name] = snapped(place);
    this.desk.keep();
    this.select({ list: "rooms", at });
  }

  tidy() {
    layOut(this.graph, this.places);
    this.desk.keep();
  }

  /** The selection goes to a room nearby, so that the keyboard keeps its place. @param {Part | null} part */
  remove(part = this.selected) {
    if (!part) return;
    const { list, at } = part;
    this.edit((graph) => {
      if (list === "items") return removeItems(graph, (_, other) => other === at);
      const name = list === "rooms" ? graph.rooms[at].name : graph.links[at].to;
      const link = graph.links[list === "rooms" ? linksAt(graph, name)[0] : at];
      const near = link && otherEnd(link, name);
      if (list === "rooms") removeRoom(graph, this.places, at);
      else removeLink(graph, at);
      this.selected = { list: "rooms", at: roomAt(graph, near) };
    });
  }

  /** @param {Graph["items"][number]["kind"]} kind */
  addItem(kind) {
    const { room } = this;
    if (room) this.edit((graph) => addItem(graph, room.name, kind));
  }

  addLock() {
    this.#editLink(addLock);
  }

  /** @param {"one_way" | "secret" | "small_key" | "tunnel"} trait */
  toggle(trait) {
    this.#editLink((graph, at) => {
      const link = graph.links[at];
      if (trait === "tunnel" && link.kind === "tunnel") link.kind = "any";
      else if (trait === "tunnel") makeTunnels(graph, [at]);
      else if (trait === "small_key" && !link.small_key) addSmallLock(graph, at);
      else link[trait] = !link[trait];
    });
  }

  reverse() {
    this.#editLink(({ links }, at) => Object.assign(links[at], { from: links[at].to, to: links[at].from }));
  }

  /** @param {(graph: Graph, at: number) => void} change */
  #editLink(change) {
    const { selected } = this;
    if (selected?.list === "links") this.edit((graph) => change(graph, selected.at));
  }
}
