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

export interface TriedSeed {
  seed: number;
  failed: boolean;
  /** Only a seed that matches is drawn. */
  svg: string | null;
  /** By floor, the value of each metric that the conditions name. */
  floors: Array<Array<number | null>>;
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
  /** What the keyboard can pick, in order. */
  stops: Array<{ id: number; at: dg.Point }>;
}
