import type { Settings } from "./built/spec.js";
import type { Dungeon, DungeonKind, Point, StoredMap, TileMapKind, TileMap, WfcMap } from "./maps.js";

export type { Settings };
export type * from "./maps.js";

/** The name of one kind of map, with its settings. A field that is left out has its default. */
export type Spec<Kind extends keyof Settings = keyof Settings> = {
  [Name in Kind]: Record<Name, Settings[Name]>;
}[Kind] & { $schema?: string };

type Complete<Value> = Value extends object ? { [Name in keyof Value]-?: Complete<Value[Name]> } : Value;

/** A spec as dg returns it, with every field. `"cave" in spec` tells its kind. */
export type CompleteSpec<Kind extends keyof Settings = keyof Settings> = {
  [Name in keyof Settings]: Record<Name, Complete<Settings[Name]>>;
}[Kind];

type GridFloor = Omit<Settings["dungeon"], "layout"> & { layout?: "grid" };
type GridCampaign = Omit<Settings["campaign"], "floors"> & { floors?: GridFloor[] };

/**
 * A whole number, or any phrase. `42`, `42n` and `"42"` are one seed. A number below 0 or above
 * 2^64 - 1 counts as the phrase that spells it. From ±2^53 on it must be a bigint or text.
 */
export type Seed = number | bigint | string;

export type Syntax = "ron" | "json";

/** What every function but `init` throws. */
export class DgError extends Error {
  private constructor();
  /**
   * - `input`: a spec, a map or another argument is wrong in itself, or names what the map lacks.
   * - `unmet`: no map of this seed meets the spec.
   * - `unwinnable`: the map has no solution. A generated one always has.
   * - `undecided`: the search for a solution gave up, so the map may have one or not.
   * - `export`: the format cannot hold the map with these options.
   * - `aborted`: memory ran out, or dg has a fault. The next call starts afresh.
   *
   * Later releases may add kinds.
   */
  readonly kind: "input" | "unmet" | "unwinnable" | "undecided" | "export" | "aborted";
  /**
   * The field at fault, below the kind, such as `grid.cols` or `floors[1].exit.min_hops`. Or the
   * option at fault, such as `tileSize`.
   */
  readonly field: string | null;
  /** Where the mistake stands in the text that was read. Both count from 1. */
  readonly place: { line: number; column: number } | null;
  /** What might mend it. */
  readonly hints: string[];
}

/** A `WebAssembly.Module`, for which Node's types have no name. */
type CompiledModule = object;

/**
 * Loads the module, by default from beside this file. Await it before any other call.
 * @param source The URL of `dg-web/dg.wasm`, its content, or the module compiled from it.
 */
export function init(
  source?: URL | string | Response | ArrayBuffer | ArrayBufferView | CompiledModule,
): Promise<void>;

export interface Preset {
  name: string;
  description: string;
  spec: CompleteSpec;
}

/** The specs that ship with dg. */
export function presets(): Preset[];

/** The JSON Schema of specs, with each field's description, default and limits. */
export function schema(): Record<string, unknown>;

/**
 * Reads and checks a spec's file, and fills in every default.
 * @param image The PNG file that a `wfc` spec's `sample.image` names.
 */
export function readSpec(text: string, syntax: Syntax, image?: Uint8Array): CompleteSpec;
/** Reads a graph in Graphviz's DOT language as a grown dungeon. */
export function readSpec(text: string, syntax: "dot" | "gv"): CompleteSpec<"dungeon">;
export function readSpec(text: string, syntax: Syntax | "dot" | "gv", image?: Uint8Array): CompleteSpec;

/** A spec, or the preset of that name, as RON with a comment on every field. */
export function printSpec(spec: Spec | string): string;

/** What the spec may hold but is unlikely to mean, such as a field that has no effect. */
export function warnings(spec: Spec | string): string[];

/** The map for a spec, or for the preset of that name. It has passed `validate`. */
export function generate(spec: { dungeon: GridFloor }, seed: Seed): Dungeon<"dungeon", "grid">;
export function generate(spec: { campaign: GridCampaign }, seed: Seed): Dungeon<"campaign", "grid">;
export function generate(spec: Spec<"dungeon">, seed: Seed): Dungeon<"dungeon">;
export function generate(spec: Spec<"campaign">, seed: Seed): Dungeon<"campaign">;
export function generate(spec: Spec<DungeonKind>, seed: Seed): Dungeon;
export function generate(spec: Spec<"walk">, seed: Seed): TileMap<"walk">;
export function generate(spec: Spec<"rooms">, seed: Seed): TileMap<"rooms">;
export function generate(spec: Spec<"bsp">, seed: Seed): TileMap<"bsp">;
export function generate(spec: Spec<"cave">, seed: Seed): TileMap<"cave">;
export function generate(spec: Spec<"hybrid">, seed: Seed): TileMap<"hybrid">;
export function generate(spec: Spec<"maze">, seed: Seed): TileMap<"maze">;
export function generate(spec: Spec<TileMapKind>, seed: Seed): TileMap;
export function generate(spec: Spec<"wfc">, seed: Seed): WfcMap;
export function generate(spec: Spec | string, seed: Seed): StoredMap;

/** Reads a stored map's file, and checks its indices and numbers. */
export function readMap(text: string, syntax: Syntax): StoredMap;

export interface Violation {
  /** The rule's name, such as `V2`. */
  rule: string;
  /** The rule, the place and the amount. */
  message: string;
  /** The floor of a dungeon, counted from 0. A grid has none. */
  floor: number | null;
  /**
   * In a dungeon's pixels, or a grid's tiles or cells. For a whole floor it is the middle, and for
   * a grid's room the top left tile. A whole grid has none.
   */
  at: [x: number, y: number] | null;
}

/** Every rule that the map breaks. Set a dungeon's `edited` if you have changed its content. */
export function validate(map: StoredMap): Violation[];

/** By name. A value is `null` where there is no such thing, like the girth of a tree. */
export type Metrics = Record<string, number | null>;

/** @param metrics Their names, or `["all"]`. The default leaves out a grid's costly `diameter`. */
export function stats<Map extends StoredMap>(
  map: Map,
  metrics?: readonly string[],
): Map extends Dungeon ? { floors: Metrics[] } : Metrics;

export interface DungeonSolution {
  /** The links, in the order walked. */
  links: number[];
  /** The start, then the node to which each link leads. */
  nodes: number[];
  /** The items, in the order gained. */
  items: number[];
  /** The same as numbered steps for people. */
  text: string;
}

export interface TileSolution {
  /** A shortest path, from the start to the exit. */
  tiles: Array<[x: number, y: number]>;
  /** The same as numbered steps for people. */
  text: string;
}

/** A way to win the map. A `wfc` map has nothing to win, which is an `input` error. */
export function solve<Map extends StoredMap>(
  map: Map,
): Map extends Dungeon ? DungeonSolution : Map extends TileMap ? TileSolution : never;

/** Where a corridor meets a room. Its locks, and whether it is `secret`, are its link's. */
export interface Door {
  /** Twice its link's position at the link's `from`, and one more at its `to`. Every export has the same. */
  id: number;
  /** Its room's position in `nodes`. For a doorway, that of its link's `from`. */
  room: number;
  /** The corridor behind it. */
  link: number;
  /** The middle of the opening, on the room's outline. */
  at: Point;
  /** Where to put the door itself: `at` or, in a doorway, half way through the wall. */
  hangs_at: Point;
  /** The unit vector out of the room. */
  outward: Point;
  /** The width of the opening. */
  width: number;
}

/** The doors of all floors, in the order of their ids. A doorway has one, and a junction none. */
export function doors(map: Dungeon): Door[];

export interface SpawnRequest {
  /** The room's position in `nodes`. */
  room: number;
  /** The most points to give. Asking for more only adds to the list. */
  count: number;
  /** The radius of a body. */
  radius: number;
  /** A whole number. Each gives places of its own, such as those of one wave. The default is 0. */
  salt?: number;
  /** The least distance from a body's edge to the opening of any door. The default is 0. */
  awayFromDoors?: number;
}

/**
 * Places in a room that are clear of its walls, doors, props, items, stairs, lifts and tunnels, and
 * of each other. They follow from the map's seed. There are fewer when the room is full.
 */
export function spawnPoints(map: Dungeon, request: SpawnRequest): Point[];

/** The names that `dg export --format` takes. */
export type Format =
  | "json"
  | "ron"
  | "svg"
  | "png"
  | "pdf"
  | "key"
  | "txt"
  | "hex"
  | "geometry"
  | "vtt"
  | "glb"
  | "dot"
  | "tiles"
  | "tmx"
  | "tmj"
  | "tscn"
  | "ldtk";

export interface ExportOptions {
  /**
   * The look of pictures. `player` also keeps secrets out of every other format, so `json`, `ron`
   * and `key` refuse it. The default is `player` for `vtt`, and otherwise `ink`.
   */
  theme?: "ink" | "plan" | "player";
  /**
   * The one floor to write, counted from 0. The default is all. For a campaign of several floors,
   * `vtt`, `tiles`, `tmx`, `tmj` and `tscn` need it, and `json` and `ron` refuse it.
   */
  floor?: number;
  /** The title of `svg`, `png`, `pdf` and `key`. The default is the kind of map and its seed. */
  title?: string;
  /** What a square stands for, such as `5 ft`: for a scale bar, and the sizes in the key. */
  scale?: string;
  /** The size of a PDF's pages. The default is `a4`. */
  paper?: "a4" | "letter";
  /** The side of a square on paper. A `pdf` becomes a battle mat, and `svg` and `png` get that size. */
  squareMm?: number;
  /** The side of a square in `png` and `vtt`, in pixels. */
  squarePixels?: number;
  /** How many of the map's pixels a tile covers. The default is a dungeon's `growth.square` or `grid.snap`, or 16. */
  tileSize?: number;
  /** The side of a tile in the tile set. The default is the tile size. */
  tilePixels?: number;
  /** The name under which you will save `tileImage(map)`. The default is `tiles.png`. */
  tileImage?: string;
  /** In place of that, your own tile set: `.tsx` or `.tsj` for Tiled, `.tres` or `.res` for Godot. */
  tileSet?: string;
  /** The text of that `.tsx` or `.tsj` file. A `tmj` map then embeds it, as Phaser requires. */
  tileSetContent?: string;
  /** Where tiles lie in your own: `{ floor: "0" }` for Tiled, `{ floor: "0:0" }` for Godot. */
  tileIds?: Record<string, string>;
}

/** The content of the map's file in that format. Text is UTF-8. */
export function exportMap(map: StoredMap, format: Format, options?: ExportOptions): Uint8Array<ArrayBuffer>;

/** The PNG to which `tmx`, `tmj` and `tscn` files with the same options refer. */
export function tileImage(map: StoredMap, options?: ExportOptions): Uint8Array<ArrayBuffer>;
