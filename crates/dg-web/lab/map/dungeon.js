// One floor of a dungeon: its rooms and corridors, and the overlays on its network.

import { roughened } from "./caves.js";
import { paintWords } from "./labels.js";
import { paintLocks } from "./locks.js";
import * as paints from "./paints.js";
import { addDisc, addLine, boxRound, fill, overlap, polygon, stroke, token } from "./paints.js";

/** @import { Dungeon, DungeonSolution, Link, Point, Room } from "../../package/index.js" */
/** @import { Box, Drawing, Marks, Network } from "../types.js" */

/** A corridor must be this many screen pixels wide for labels to be worth their clutter. */
const LEAST_LABELLED = 3.5;

/** @param {Dungeon} map @param {Network} network @param {DungeonSolution | null} solution @param {number} floor
 * @returns {Drawing} */
export function drawFloor(map, network, solution, floor) {
  const settings = specOf(map, floor);
  const { square = 32, passage = 1 } = settings?.layout === "grown" ? settings.growth : {};
  const width = settings?.layout === "grown" ? square * passage : (settings?.corridors?.width ?? 32);
  const isHere = (/** @type {Link} */ link) =>
    ["corridor", "tunnel"].includes(link.kind) && map.nodes[link.from].floor === floor;
  const links = map.links.filter(isHere);
  const corridors = links.filter(({ kind }) => kind === "corridor");
  /** By node. @type {Point[][]} */
  const doors = [];
  for (const { from, to, path } of corridors) {
    (doors[from] ??= []).push(path[0]);
    (doors[to] ??= []).push(path[path.length - 1]);
  }
  /** @param {Room} room @param {number} id */
  const shapeOf = ({ shape, outline, center, radius = 0 }, id) => {
    if (!outline) return addDisc(new Path2D(), center, radius);
    return polygon(shape === "cave" ? roughened(outline, doors[id] ?? [], square, width) : outline);
  };
  const rooms = map.nodes.flatMap((room, id) =>
    room.kind === "room" && room.floor === floor
      ? [{ id, room, shape: shapeOf(room, id), box: boxOf(room) }]
      : [],
  );
  const zones = [...new Set(map.nodes.flatMap((node) => (node.kind === "room" && node.zone) || []))];
  /** In a zone, only its label tells a room's role. @param {Room} room */
  const floorColor = ({ zone, role, shape }) =>
    zone
      ? paints.zoneColor(zones.indexOf(zone))
      : (paints.ROLES[role]?.[0] ?? (shape === "cave" ? paints.ROCK : paints.FLOOR));
  /** From centre to centre. @param {Link[]} some */
  const edges = (some) =>
    some
      .filter(isHere)
      .reduce(
        (path, { from, to, path: line }) =>
          addLine(path, [map.nodes[from].center, ...line, map.nodes[to].center]),
        new Path2D(),
      );
  const linksOf = (/** @type {number[]} */ ids) => ids.map((id) => map.links[id]);
  // One path each: a rasteriser takes far longer over one path that spans the floor.
  const passages = corridors.map((link) => addLine(new Path2D(), intoEnds(link.path, width / 2)));
  const doorways = corridors.filter(({ doorway }) => doorway);

  /** @param {CanvasRenderingContext2D} context @param {typeof rooms} seen @param {number} pixel @param {Marks} marks */
  function paintGround(context, seen, pixel, { overlays, picked }) {
    const wall = Math.max(width / 5, Math.min(1.3 * pixel, width / 2));
    for (const passage of passages) stroke(context, passage, paints.INK, width + 2 * wall, false);
    for (const { shape, room } of seen) stroke(context, shape, paints.INK, 2 * wall, room.shape === "cave");
    passages.forEach((passage, at) =>
      stroke(context, passage, corridors[at].secret ? paints.HIDDEN : paints.FLOOR, width, false),
    );
    for (const { id, room, shape } of seen) {
      const region = overlays.has("regions") ? network.regions[id] : null;
      fill(context, shape, region === null ? floorColor(room) : paints.hue(region));
      for (const hole of room.holes ?? []) fill(context, polygon(hole), paints.INK);
      if (id === picked) stroke(context, shape, paints.PICKED, Math.max(1.5 * wall, 4 * pixel));
      for (const { kind, at, radius } of room.props ?? []) {
        fill(context, addDisc(new Path2D(), at, radius), paints.PROPS[kind]);
      }
    }
    for (const { path, secret } of doorways) {
      const leaf = leafOf(path, width, Math.min(width, square) / 3);
      fill(context, leaf, secret ? paints.SECRET : paints.DOOR);
      stroke(context, leaf, paints.INK, wall / 2, false);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {number} line @param {Marks} marks */
  function paintNetwork(context, line, { overlays, step }) {
    context.setLineDash([line, 3 * line]);
    for (const { kind, path } of links)
      if (kind === "tunnel") stroke(context, addLine(new Path2D(), path), paints.TUNNEL, line);
    context.setLineDash([]);
    if (overlays.has("path"))
      stroke(context, edges(linksOf(map.floors[floor].main_path)), paints.PATH, 2.2 * line);
    if (overlays.has("graph")) stroke(context, edges(links), paints.GRAPH, line);
    if (overlays.has("bridges")) stroke(context, edges(linksOf(network.bridges)), paints.BRIDGE, 1.2 * line);
    if (overlays.has("graph")) {
      const nodes = map.nodes.filter((node) => node.floor === floor);
      for (const { center } of nodes) fill(context, addDisc(new Path2D(), center, 2.2 * line), paints.GRAPH);
    }
    if (solution && step)
      stroke(context, edges(linksOf(solution.links.slice(0, step))), paints.WALKER, 1.3 * line);
  }

  /** @param {CanvasRenderingContext2D} context @param {typeof rooms} seen @param {Box[]} signs
   * @param {number} pixel @param {Marks} marks */
  function paintLabels(context, seen, signs, pixel, { overlays }) {
    const unnamed = new Set(
      overlays.has("regions") ? network.regions.filter((region) => region !== null) : [],
    );
    for (const shown of seen) {
      const { id, room, box } = shown;
      const region =
        box[2] - box[0] > 50 * pixel &&
        unnamed.delete(network.regions[id] ?? -1) &&
        `region ${network.regions[id]}`;
      const words = [
        room.role !== "empty" && !room.name?.startsWith(room.role) && room.role,
        room.name,
        ...(room.tags ?? []),
        region,
      ];
      paintWords(
        context,
        shown,
        [...new Set(words)].filter((word) => typeof word === "string"),
        signs,
        pixel,
      );
    }
  }

  return {
    bounds: map.floors[floor].bounds,
    stops: rooms
      .toSorted((a, b) => (network.depths[a.id] ?? 0) - (network.depths[b.id] ?? 0))
      .map(({ id, room }) => ({ id, at: room.center })),
    isBlank: (area) => !rooms.some(({ box }) => overlap(box, area)),
    pick: ([x, y]) =>
      rooms.find(({ box, shape }) => overlap(box, [x, y, x, y]) && probe?.isPointInPath(shape, x, y))?.id ??
      null,
    paint(context, { pixel, seen: area }, marks) {
      const seen = rooms.filter(({ box }) => overlap(box, area));
      const line = Math.max(width / 6, Math.min(1.6 * pixel, width));
      paintGround(context, seen, pixel, marks);
      paintNetwork(context, line, marks);
      const signs = paintLocks(
        context,
        { map, network, floor, size: Math.max(width / 2, Math.min(7 * pixel, 1.2 * width)), pixel },
        marks,
      );
      if (width > LEAST_LABELLED * pixel)
        paintLabels(
          context,
          seen,
          signs.filter((sign) => overlap(sign, area)),
          pixel,
          marks,
        );
      const walker = solution && marks.step ? map.nodes[solution.nodes[marks.step]] : null;
      if (walker?.floor === floor)
        token(context, walker.center, Math.max(width / 2, 7 * pixel), paints.WALKER);
    },
  };
}

/** @param {Dungeon} map @param {number} floor */
export const specOf = ({ spec }, floor) => ("dungeon" in spec ? spec.dungeon : spec.campaign.floors?.[floor]);

const probe = new OffscreenCanvas(1, 1).getContext("2d");

/** @param {Room} room @returns {Box} */
export function boxOf({ outline, center, radius = 0 }) {
  if (!outline) return boxRound(center, radius);
  const [xs, ys] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The door across the middle of a doorway. @param {Point[]} path @param {number} width @param {number} depth */
function leafOf(path, width, depth) {
  const [[x, y], [u, v]] = [path[0], path[path.length - 1]];
  const [across, down] = Math.abs(u - x) > Math.abs(v - y) ? [depth, width] : [width, depth];
  const leaf = new Path2D();
  leaf.rect((x + u - across) / 2, (y + v - down) / 2, across, down);
  return leaf;
}

/** Longer at both ends, which closes the seams at round walls and junctions.
 * @param {Point[]} line @param {number} by @returns {Point[]} */
function intoEnds(line, by) {
  /** @param {Point} end @param {Point} next @returns {Point} */
  const beyond = ([x, y], [u, v]) => {
    const share = by / (Math.hypot(x - u, y - v) || 1);
    return [x + (x - u) * share, y + (y - v) * share];
  };
  const last = line.length - 1;
  return [beyond(line[0], line[1]), ...line.slice(1, last), beyond(line[last], line[last - 1])];
}
