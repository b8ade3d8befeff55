// The part of a figure that is in sight, as SVG.

import { FLOOR, ROLES, STEEL, apart } from "../map/paints.js";
import { isPart } from "./model.js";
import { drawNames } from "./names.js";
import { ARROW, PADLOCK, PLUS, ROLE_SIGNS, itemPaint, itemSign, svg } from "./signs.js";

/** @import { Point } from "../../package/index.js" */
/** @import { Arc, Figure } from "./figure.js" */
/** @import { Fault } from "./faults.js" */
/** @import {  Graph, Part } from "./model.js" */
/**
 * @typedef {object} Accents
 * @property {Part | null} selected
 * @property {Part | null} hovered
 * @property {number[]} handles The rooms that show one.
 * @property {{ from: Point, to: Point, isNewRoom: boolean } | null} band A link or an item on its way.
 * @property {Fault} fault
 */

const OVERHANG = 60;

/** @param {Figure} figure @param {Accents} accents @param {Point} size */
export function draw(figure, accents, [width, height]) {
  const { graph, isFar } = figure;
  const { selected, hovered, fault } = accents;
  /** @param {Point} a @param {Point} b */
  const isSeen = ([x, y], [u, v] = [x, y]) =>
    Math.max(x, u) > -OVERHANG &&
    Math.min(x, u) < width + OVERHANG &&
    Math.max(y, v) > -OVERHANG &&
    Math.min(y, v) < height + OVERHANG;
  const wrong = new Set(fault.parts.map(({ list, at }) => list + at));
  const walked = new Set(fault.moves);
  /** @param {keyof Graph} list @param {number} at */
  const stateOf = (list, at) =>
    (isPart(selected, list, at) ? " selected" : "") +
    (isPart(hovered, list, at) ? " hovered" : "") +
    (wrong.has(list + at) ? " wrong" : "") +
    (list === "links" && walked.has(at) ? " walked" : "");
  const paints = new Map(isFar ? [] : graph.items.map((item, at) => [item.name, itemPaint(item, at)]));

  // From afar, all that is plain is one path of lines and one of dots.
  let [lines, dots] = ["", ""];
  const [links, rooms, items] = [svg("g", {}), svg("g", {}), svg("g", {})];
  /** @type {Map<number, string>} */
  const named = new Map();
  /** What names must keep clear of. @type {Point[]} */
  const signs = [];
  for (const [at, arc] of figure.links.entries()) {
    if (!arc || !isSeen(arc.from, arc.to)) continue;
    const state = stateOf("links", at);
    if (isFar && !state) {
      lines += `M${arc.from}L${arc.to}`;
      continue;
    }
    const marks = marksOf(figure, at, arc, paints);
    signs.push(...marks.map(({ center }) => center));
    links.append(drawLink(figure, at, arc, state, marks));
  }
  for (const [at, center] of figure.rooms.entries()) {
    if (!isSeen(center)) continue;
    const [state, { role }] = [stateOf("rooms", at), graph.rooms[at]];
    if (isFar && !state && role !== "start" && role !== "exit") {
      dots += `M${center}h0`;
      continue;
    }
    rooms.append(drawRoom(figure, at, state));
    named.set(at, state);
  }
  for (const [at, center] of figure.items.entries()) {
    const [item, state] = [graph.items[at], stateOf("items", at)];
    if (!center || !isSeen(center) || (isFar && !state)) continue;
    const token = badge(`item${state}`, center, figure.size, sign(itemSign(item.kind), itemPaint(item, at)));
    token.dataset.name = item.name;
    if (state) token.append(svg("text", { y: -17 }, item.name));
    items.append(token);
    signs.push(center);
  }
  return [
    svg("path", { class: "lines", d: lines }),
    svg("path", { class: "dots", d: dots, "stroke-width": 2 * figure.radius }),
    links,
    ...drawBand(figure, accents),
    rooms,
    ...drawNames(figure, named, signs, width),
    items,
    drawMoves(figure, fault.moves),
    ...accents.handles.map((at) => badge("handle", figure.handleOf(at), 1, svg("path", { d: PLUS }))),
  ];
}

/** @param {Figure} figure @param {number} at @param {string} state */
function drawRoom(figure, at, state) {
  const { radius } = figure;
  const [room, center] = [figure.graph.rooms[at], figure.rooms[at]];
  const role = String(room.role);
  const shape = ROLE_SIGNS.get(role);
  const [fill, ink] = shape ? ROLES[role] : [FLOOR, ""];
  const r = room.junction ? radius * 0.4 : Math.max(radius, shape ? 6 : 3);
  const traits = (room.junction ? " junction" : "") + (Number(room.chance) < 1 ? " optional" : "");
  const group = svg(
    "g",
    { class: `room${traits}${state}`, transform: `translate(${center})`, "data-name": room.name },
    svg("circle", { class: "halo", r: r + 4 }),
    svg("circle", { class: "body", r, fill }),
  );
  if (shape) group.append(svg("path", { d: shape, fill: ink, transform: `scale(${r / 13.5})` }));
  return group;
}

/** @param {Figure} figure @param {number} at @param {Arc} arc @param {Map<string, string>} paints */
function marksOf({ graph, size }, at, arc, paints) {
  const link = graph.links[at];
  const { from, to } = arc;
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const most = link.max_rooms ?? link.min_rooms;
  const between = most === link.min_rooms ? `+${most}` : `${link.min_rooms}–${most}`;
  const locks = link.requires.slice(0, 4).map((name) => paints.get(name) ?? STEEL);
  /** @type {Array<[string, SVGElement]>} */
  const marks = [];
  if (most) marks.push(["between", svg("text", {}, between)]);
  if (link.kind === "tunnel") marks.push(["tunnel", svg("text", {}, "T")]);
  if (link.secret) marks.push(["secret", svg("text", {}, "S")]);
  if (link.small_key) marks.push(["lock", sign(PADLOCK, STEEL)]);
  for (const paint of locks) marks.push(["lock", sign(PADLOCK, paint)]);
  if (link.one_way) marks.push(["arrow", svg("path", { d: ARROW, transform: `rotate(${turn})` })]);

  const pitch = (19 * size) / (apart(from, to) || 1);
  return marks.map(([kind, content], place) => ({
    kind,
    content,
    center: along(arc, 0.5 + (place - (marks.length - 1) / 2) * pitch),
  }));
}

/** @param {Figure} figure @param {number} at @param {Arc} arc @param {string} state @param {ReturnType<typeof marksOf>} marks */
function drawLink({ graph, size }, at, { from, middle, to }, state, marks) {
  const link = graph.links[at];
  const control = middle.map((value, axis) => 2 * value - (from[axis] + to[axis]) / 2);
  const d = `M${from}Q${control} ${to}`;
  const traits = (link.secret ? " secret" : "") + (link.kind === "tunnel" ? " tunnel" : "");
  return svg(
    "g",
    { class: `link${traits}${state}`, "data-at": at },
    ...(state ? [svg("path", { class: "halo", d })] : []),
    svg("path", { class: "line", d }),
    ...marks.map(({ kind, center, content }) => badge(`mark ${kind}`, center, size, content)),
  );
}

/** Each link's numbers stand beside it, clear of its marks. @param {Figure} figure @param {number[]} moves */
function drawMoves({ links, size }, moves) {
  /** @type {Map<number, number[]>} */
  const numbers = new Map();
  moves.forEach((link, at) => numbers.set(link, [...(numbers.get(link) ?? []), at + 1]));
  const group = svg("g", {});
  for (const [at, all] of numbers) {
    const arc = links[at];
    if (!arc) continue;
    const [across, down] = [arc.to[0] - arc.from[0], arc.to[1] - arc.from[1]];
    all.forEach((number, place) => {
      const out = ((across < 0 ? -1 : 1) * (place + 1) * (8 + 11 * size)) / (apart(arc.from, arc.to) || 1);
      /** @type {Point} */
      const center = [arc.middle[0] + out * down, arc.middle[1] - out * across];
      group.append(badge("move", center, Math.max(size, 0.8), svg("text", {}, String(number))));
    });
  }
  return group;
}

/** @param {Figure} figure @param {Accents} accents */
function drawBand({ radius }, { band }) {
  if (!band) return [];
  const line = svg("path", { class: "band", d: `M${band.from}L${band.to}` });
  const [cx, cy] = band.to;
  return band.isNewRoom ? [line, svg("circle", { class: "band", cx, cy, r: radius })] : [line];
}

/** @param {Arc} arc @param {number} share @returns {Point} */
function along({ from, middle, to }, share) {
  const on = (/** @type {number} */ axis) =>
    from[axis] +
    share * (to[axis] - from[axis]) +
    4 * share * (1 - share) * (middle[axis] - (from[axis] + to[axis]) / 2);
  return [on(0), on(1)];
}

/** @param {string} name @param {Point} center @param {number} size @param {SVGElement} content */
const badge = (name, center, size, content) =>
  svg(
    "g",
    { class: name, transform: `translate(${center}) scale(${size})` },
    svg("circle", { r: 10 }),
    content,
  );

/** @param {string} d @param {string} fill */
const sign = (d, fill) => svg("path", { d, fill });
