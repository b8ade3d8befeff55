// What the export panel knows of each format, and what it calls the files.

import { kindOf } from "../spec/values.js";

/** @import { ExportOptions, Format, StoredMap } from "../../package/index.js" */

/** A wfc map without walkable tiles is a pattern, with no floor or walls. @param {StoredMap} map */
function hasFloor(map) {
  if (map.format !== "dg-wfc") return true;
  const { tiles, sample } = map.spec.wfc;
  return tiles.some(({ walkable }) => walkable) || Boolean(sample?.walkable.length);
}

/** @param {StoredMap} map */
const hasRooms = (map) => map.format === "dg-dungeon" || (map.format === "dg-tiles" && map.rooms.length > 0);

/**
 * `floors` says whether a file must hold all of a campaign's floors, or only one. `only` says whether it is
 * always the game master's, or always the players'. A picture has the look that is on screen.
 * @type {Record<Format, { title: string, floors?: "all" | "one", only?: "master" | "players", isPicture?: true,
 *   hasTileSet?: true, suits?(map: StoredMap): boolean }>} */
export const FORMATS = {
  png: { title: "Picture, PNG", isPicture: true },
  svg: { title: "Picture, SVG", isPicture: true },
  pdf: { title: "Pages to print, PDF", isPicture: true },
  key: { title: "Room key, Markdown", only: "master", suits: hasRooms },
  vtt: { title: "Foundry and Roll20", floors: "one", only: "players", suits: hasFloor },
  json: { title: "Stored map, JSON", floors: "all", only: "master" },
  ron: { title: "Stored map, RON", floors: "all", only: "master" },
  txt: { title: "Text" },
  hex: { title: "Maze walls", suits: (map) => "maze" in map.spec },
  geometry: { title: "Geometry", suits: hasFloor },
  glb: { title: "3D scene, glTF", suits: hasFloor },
  dot: { title: "Graphviz", suits: (map) => map.format === "dg-dungeon" },
  tiles: { title: "Tile grid", floors: "one" },
  tmx: { title: "Tiled, XML", floors: "one", hasTileSet: true },
  tmj: { title: "Tiled, JSON", floors: "one", hasTileSet: true },
  tscn: { title: "Godot scene", floors: "one", hasTileSet: true },
  ldtk: { title: "LDtk project" },
};

/** @param {string} text */
const slug = (text) => [...text.replace(/[^\p{L}\p{N}-]+/gu, "_")].slice(0, 40).join("");

/** A file's name without its ending. The players' does not tell the seed, and an opened map's differs from
 * that of the map which its seed gives.
 * @param {StoredMap} map @param {string | null} opened @param {ExportOptions} options @param {string} title */
export function stemOf(map, opened, { theme, floor }, title) {
  const kind = kindOf(map.spec);
  const own = opened
    ? `${slug(opened.replace(/^.*\/|(-opened)?\.\w+$/g, ""))}-opened`
    : `${kind}-${slug(map.seed)}`;
  const stem = theme === "player" ? `${slug(title) || kind}-player` : theme === "plan" ? `${own}-plan` : own;
  return floor === undefined ? stem : `${stem}-floor-${floor}`;
}
