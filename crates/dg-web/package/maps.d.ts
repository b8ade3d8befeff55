// Maps are plain objects: the very documents that `dg generate -o map.json` stores.
// Later releases may add fields, and names to the unions, so give a `switch` a default.

import type { CompleteSpec } from "./index.js";

/** `format` tells them apart. */
export type StoredMap = Dungeon | TileMap | WfcMap;

/** The kinds of spec that give a `Dungeon`. */
export type DungeonKind = "dungeon" | "campaign";

/** The kinds of spec that give a `TileMap`. */
export type TileMapKind = "walk" | "rooms" | "bsp" | "cave" | "hybrid" | "maze";

/** y grows downward. */
export type Point = [x: number, y: number];

// Without this, a file of declarations also exports those that are not marked.
export {};

/**
 * A game's own fields, which dg keeps. Any other unknown key is refused. A value is anything that JSON
 * can hold; an integer from ±2^53 on is a bigint.
 */
export interface GameFields {
  [name: `x_${string}`]: unknown;
}

interface Header extends GameFields {
  $schema?: string;
  version: number;
  /** The release that made it. */
  generator: string;
  /** As text, since a number cannot hold 64 bits. */
  seed: string;
}

export type Layout = "grid" | "grown";

type AnyFloor = CompleteSpec<"dungeon">["dungeon"];

/** A stored floor has only the fields of its layout, which `floor.layout === "grown"` tells. */
interface FloorSpecs {
  grid: Omit<AnyFloor, "layout" | "growth" | "templates" | "graph"> & { layout?: "grid" };
  grown: Omit<AnyFloor, "layout" | "grid" | "rooms" | "corridors" | "network" | "content"> & {
    layout: "grown";
    rooms: Pick<AnyFloor["rooms"], "count">;
    content: Omit<AnyFloor["content"], "leaves" | "leaf_shapes" | "leaf_roles">;
  };
}

interface StoredSpecs<FloorSpec> {
  dungeon: { dungeon: FloorSpec };
  campaign: { campaign: Omit<CompleteSpec<"campaign">["campaign"], "floors"> & { floors: FloorSpec[] } };
}

/** Floors of rooms and corridors. Nodes, links and items refer to each other by position. */
export interface Dungeon<Kind extends DungeonKind = DungeonKind, Of extends Layout = Layout> extends Header {
  format: "dg-dungeon";
  spec: StoredSpecs<FloorSpecs[Of]>[Kind];
  /**
   * Whether a program has changed its roles, tags, items or locks. `validate` then no longer holds
   * those to the spec, and still proves that the game can be won and has no trap.
   */
  edited?: boolean;
  floors: Floor[];
  nodes: Array<Room | Junction>;
  links: Link[];
  items: Item[];
}

export interface Floor extends GameFields {
  bounds: [left: number, top: number, right: number, bottom: number];
  start: number;
  exit: number;
  /** The links of a way from start to exit with the fewest hops, in walking order. */
  main_path: number[];
  /** The links of the cycle that `topology.min_ring` asks for, in walking order. */
  ring: number[];
  /** The loops that the floor reaches when it greedily takes all that it may. */
  loop_reference: number;
  /** The loops aimed at: `network.loop_density` of the reference. */
  loop_target: number;
  /** The attempts that it took, counting the one that succeeded. */
  attempts: number;
}

export interface Room extends GameFields {
  kind: "room";
  floor: number;
  /** What the drawn graph calls it. */
  name?: string;
  /** The name of the zone that it is in: one of `growth.zones`, or a drawn one. */
  zone?: string;
  shape: "rect" | "disc" | "octagon" | "ell" | "star" | "cross" | "cave" | "template";
  /** The middle, or where an ell's arms meet. */
  center: Point;
  /** Only a disc has one. */
  radius?: number;
  /** Every other shape has one. */
  outline?: Point[];
  /** The outlines of the solid blocks in it. */
  holes?: Point[][];
  /** The name of its template, if it is hand-made. */
  template?: string;
  /** How that template lies. */
  pose?: Pose;
  /** The named places of that template. */
  markers?: Marker[];
  role: "start" | "exit" | "boss" | "rest" | "ambush" | "trap" | "prize" | "empty";
  /** Whether it is one of the small chambers of `content.leaves`. */
  leaf?: boolean;
  tags?: string[];
  props?: Prop[];
}

/** A template's rows are mirrored left to right, then turned clockwise, and then moved. */
export interface Pose {
  /** Where the upper left corner of the mirrored and turned rows lies. */
  at: Point;
  /** Quarter turns. */
  turns: 0 | 1 | 2 | 3;
  mirror: boolean;
}

export interface Marker {
  name: string;
  /** The middle of its square. */
  at: Point;
  /** The values that it has in its template. */
  properties?: Record<string, boolean | number | string>;
}

export interface Prop extends GameFields {
  kind: "rock" | "crystal" | "column";
  at: Point;
  radius: number;
}

export interface Junction extends GameFields {
  kind: "junction";
  floor: number;
  /** What the drawn graph calls it. */
  name?: string;
  center: Point;
}

export interface Link extends GameFields {
  kind: "corridor" | "stairs" | "lift" | "tunnel";
  from: number;
  to: number;
  /** A corridor's middle line, the one point at which stairs or a lift stand, or a tunnel's point in each room. */
  path: Point[];
  /** Whether it is a bare door in a wall that two rooms share: one door, and not two. */
  doorway?: boolean;
  /** The items that must all be held to pass. */
  requires?: number[];
  /** Whether it leads only from `from` to `to`. */
  one_way?: boolean;
  /** Whether a small key must be spent on it, once. */
  small_key?: boolean;
  /** Whether its doors look like wall until the player finds them. */
  secret?: boolean;
  /** Where on the path its lock stands. Only a locked link has one. */
  lock_at?: Point;
}

export interface Item extends GameFields {
  /** A lever opens a bolt or a lift for good, from the room at one end of it. */
  kind: "key" | "switch" | "objective" | "small_key" | "lever";
  name: string;
  /** The room in which it lies. */
  node: number;
  at?: Point;
  /** The items that must be held before it can be gained. */
  needs?: number[];
}

/** A grid of floor and wall. */
export interface TileMap<Kind extends TileMapKind = TileMapKind> extends Header {
  format: "dg-tiles";
  spec: CompleteSpec<Kind>;
  /** The attempts that it took, counting the one that succeeded. */
  attempts: number;
  width: number;
  height: number;
  /** From the top: `#` is wall and `.` floor. */
  rows: string[];
  start: Point;
  exit: Point;
  rooms: TileRoom[];
}

export interface TileRoom extends GameFields {
  x: number;
  y: number;
  width: number;
  height: number;
  role: "empty" | "boss";
}

/** A grid of named tiles. */
export interface WfcMap extends Header {
  format: "dg-wfc";
  spec: CompleteSpec<"wfc">;
  width: number;
  height: number;
  /** Their names, rotations included. */
  tiles: string[];
  /** The rows from the top, each cell a position in `tiles`. */
  cells: number[][];
}
