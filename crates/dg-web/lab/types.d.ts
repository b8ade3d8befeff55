// What `src/lab.rs` returns, and what the page's parts hand each other.

import type * as dg from "../package/index.js";

declare global {
  /** Workers have it, but TypeScript's types for them clash with the page's. */
  class FileReaderSync {
    readAsText(file: Blob): string;
  }
}

export interface Catalogue {
  presets: dg.Preset[];
  schema: Schema;
  /** By kind of map. */
  metrics: Record<string, Array<{ name: string; description: string }>>;
  formats: Array<{ name: dg.Format; extension: string | null }>;
  /** By layout: a floor that has just the fields that apply to it. */
  layouts: Record<string, Group>;
}

/** As much of JSON Schema as dg writes. */
export interface Schema {
  type?: "boolean" | "integer" | "number" | "string" | "array" | "object" | "null";
  description?: string;
  default?: Value;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  enum?: string[];
  /** A value, then null. */
  anyOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
}

export type Value = null | boolean | number | string | Value[] | Group;
export type Group = { [name: string]: Value };

/** A spec as the form holds it: with every field, but not yet checked. */
export interface Draft {
  kind: string;
  settings: Group;
}

/** All that the user has made or chosen. A step of the history holds it. */
export interface Work {
  draft: Draft;
  seed: string;
  /** The preset that the draft began as. */
  preset: string | null;
  /** The RON, if it is the user's own. With a mistake, the draft lags behind it. */
  typed: { text: string; mistake: Problem | null } | null;
  /** By floor. */
  places: Array<Places | null>;
  /** The stored map that is shown in place of the draft's. */
  opened: { name: string; packed: string } | null;
  captions: { title: string; scale: string };
}

/** What is on screen. It outlasts a reload, and is no step of the history. */
export interface View {
  look: string;
  floor: number;
  tab: string;
}

/** Where the graph editor has put each room, by name. */
export type Places = Record<string, dg.Point>;

/** The spec as the graph editor and the painter see it. */
export interface Desk {
  readonly catalogue: Catalogue;
  readonly draft: Draft;
  /** The settings of the floor shown. Only dungeons and campaigns have one. */
  readonly floor: Group | null;
  readonly floorIndex: number;
  /** What the `field` of a problem in that floor begins with. */
  readonly floorPath: string;
  readonly floorSchema: Schema;
  readonly scene: Scene | null;
  readonly places: Places;
  /** Changes the floor, which is first made a grown one. Its objects are replaced afterwards. */
  edit(change: (floor: Group) => void): void;
  /** Records a change of `places` alone. */
  keep(): void;
  replace(draft: Draft, places?: Places): void;
  say(text: string): void;
  failed(file: File, problem: Problem): void;
}

export interface Scene {
  /** A game's fields in it are still text, so that they are saved as they were opened. */
  map: dg.StoredMap;
  /** By floor. Costly ones may be missing. */
  metrics: dg.Metrics[];
  solution: dg.DungeonSolution | dg.TileSolution | null;
  network: Network | null;
  mosaic: string | null;
  remarks: string[];
}

export interface Network {
  bridges: number[];
  depths: Array<number | null>;
  regions: Array<number | null>;
  /** The items gained at the start, and then by each step of the solution. */
  gains: number[][];
}

export interface Filter {
  metric: string;
  sign: string;
  bound: number;
}

export interface TriedSeed {
  seed: number;
  /** By floor, the value of each filter's metric. A seed that gives no map has none. */
  floors: Array<Array<number | null>> | null;
  /** Only a seed that matches is drawn. */
  svg: string | null;
}

export type Problem = Pick<dg.DgError, "message"> & Partial<Pick<dg.DgError, "field" | "place" | "hints">>;

export type Box = [left: number, top: number, right: number, bottom: number];

/** What is drawn over a map. */
export interface Marks {
  overlays: Set<string>;
  /** A dungeon's node, or a grid's tile as y * width + x. */
  picked: number | null;
  /** How many steps of the walkthrough are done. */
  step: number;
}

/** One floor, grid or picture, ready to be painted again and again. */
export interface Drawing {
  bounds: Box;
  /** `pixel` is the size of a screen pixel in the map's units, and `seen` the part on screen. */
  paint(context: CanvasRenderingContext2D, view: { pixel: number; seen: Box }, marks: Marks): void;
  pick(point: dg.Point): number | null;
  /** Whether that part of it is bare paper. */
  isBlank?(area: Box): boolean;
  /** What the keyboard can pick, in order. */
  stops: Array<{ id: number; at: dg.Point }>;
}
