// What the keyboard does on the board.

import { nearest } from "./figure.js";
import { linksAt, roomAt, startOf } from "./model.js";
import { DOTS } from "./places.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Board } from "./board.js" */

export const KEYS = [
  ["Arrows", "go to a room; Shift moves it"],
  ["N", "new room"],
  ["L", "link: then arrows and Enter"],
  ["E", "the room's next link"],
  ["Enter", "name it, or edit the link"],
  ["K", "key in a room, lock on a link"],
  ["O S T", "one-way, secret, tunnel"],
  ["R", "reverse the link"],
  ["Delete", "delete"],
  ["+ − 0", "zoom, and fit"],
];

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Board} board @param {{ rename(): void, cancel(): void }} listener */
export function bindKeys(board, { rename, cancel }) {
  const { sketch, camera } = board;
  /** The room whose links E goes round. */
  let pivot = "";

  /** @param {Point} direction */
  function go([across, down]) {
    const { graph, places, room, link } = sketch;
    const ends = room ? [room.name] : link ? [link.from, link.to].filter((name) => places[name]) : [];
    if (!ends.length) return selectRoom(roomAt(graph, startOf(graph)?.name ?? ""));
    const [x, y] = [0, 1].map(
      (axis) => ends.reduce((sum, name) => sum + places[name][axis], 0) / ends.length,
    );
    const cost = (/** @type {{ name: string }} */ { name }) => {
      const [u, v] = [places[name][0] - x, places[name][1] - y];
      const [ahead, aside] = [u * across + v * down, Math.abs(u * down - v * across)];
      return ahead > 0 ? ahead + aside + aside ** 2 / ahead : Infinity;
    };
    selectRoom(nearest(graph.rooms, cost, Infinity) ?? -1);
  }

  /** @param {number} at */
  function selectRoom(at) {
    if (at >= 0) sketch.select({ list: "rooms", at });
  }

  /** @param {Point} direction */
  function nudge([across, down]) {
    const { room, selected, places } = sketch;
    if (!room || !selected) return;
    const [x, y] = places[room.name];
    sketch.move(selected.at, [x + across * DOTS, y + down * DOTS]);
  }

  function nextLink() {
    const { graph, room, link, selected } = sketch;
    if (room) pivot = room.name;
    else if (link && link.to !== pivot) pivot = link.from;
    const links = linksAt(graph, pivot);
    const next = link && selected ? links.indexOf(selected.at) + 1 : 0;
    if (selected && links.length) sketch.select({ list: "links", at: links[next % links.length] });
  }

  function confirm() {
    const { linking, selected } = sketch;
    if (linking !== null && selected?.list === "rooms") sketch.join(linking, selected.at);
    else rename();
  }

  function escape() {
    if (sketch.linking === null) sketch.select(null);
    else sketch.toggleLinking();
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    n: () => sketch.addRoom(),
    l: () => (sketch.linking === null ? sketch.toggleLinking() : confirm()),
    e: nextLink,
    k: () => (sketch.room ? sketch.addItem("key") : sketch.addLock()),
    o: () => sketch.toggle("one_way"),
    s: () => sketch.toggle("secret"),
    t: () => sketch.toggle("tunnel"),
    r: () => sketch.reverse(),
    enter: confirm,
    f2: rename,
    delete: () => sketch.remove(),
    backspace: () => sketch.remove(),
    escape,
    "+": camera.keys["+"],
    "=": camera.keys["+"],
    "-": camera.keys["-"],
    0: () => board.fit(),
  };

  const guide = KEYS.map(([key, meaning]) => `${key}: ${meaning}.`);
  board.surface.ariaLabel = `The graph. ${guide.join(" ")}`;
  board.surface.onkeydown = (event) => {
    const [arrow, command] = [ARROWS[event.key], commands[event.key.toLowerCase()]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    event.preventDefault();
    cancel();
    if (!arrow) command();
    else if (event.shiftKey) nudge(arrow);
    else go(arrow);
  };
}
