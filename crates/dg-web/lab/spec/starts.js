// What an option starts at when it is ticked: where it can, what the map on screen has already.

import { isGroup, valueAt } from "./values.js";

/** @import { Dungeon } from "../../package/index.js" */
/** @import { Draft, Scene, Value } from "../types.js" */

/** @param {Draft} draft @param {Scene | null} scene @param {string} path @returns {Value | undefined} */
export function startOf({ settings }, scene, path) {
  const [, prefix = "", index = 0, field = path] = path.match(/^(floors\[(\d+)\]\.)(.*)/) ?? [];
  const growth = valueAt(settings, `${prefix}growth`);
  const [, inherited] = field.match(/^growth\.zones\[\d+\]\.(\w+)$/) ?? [];
  if (inherited && isGroup(growth)) return structuredClone(growth[inherited]);
  const map = scene?.map;
  if (map?.format === "dg-dungeon" && map.floors[Number(index)])
    return measured(map, Number(index), Number(valueAt(growth, "square")))[field];
  const [cols, rows] = [Number(settings.cols), Number(settings.rows)];
  /** @type {Record<string, Value | undefined>} */
  const usual = {
    "rooms.count": 20,
    steps: Number(settings.width) * Number(settings.height),
    boss_size: settings.max_size,
    label: "42",
    mask: rows * cols <= 10_000 ? Array(rows).fill(".".repeat(cols)) : undefined,
    exit: [cols - 1, rows - 1],
    border: map?.format === "dg-wfc" ? map.tiles[map.cells[0][0]] : undefined,
  };
  return field.endsWith(".color") ? "#808080" : usual[field];
}

/** @param {Dungeon} map @param {number} floor @param {number} square @returns {Record<string, number>} */
function measured({ floors, nodes, links }, floor, square) {
  const { bounds, exit } = floors[floor];
  const rooms = nodes.filter((node) => node.kind === "room" && node.floor === floor);
  const shapes = ["rect", "disc", "octagon", "ell", "star"].map((shape) => [
    `rooms.max.${shape}`,
    rooms.filter((room) => "shape" in room && room.shape === shape).length,
  ]);
  return {
    "rooms.count": rooms.length,
    "growth.width": Math.ceil((bounds[2] - bounds[0]) / square),
    "growth.height": Math.ceil((bounds[3] - bounds[1]) / square),
    "exit.max_doors": links.filter(({ kind, from, to }) => kind === "corridor" && [from, to].includes(exit))
      .length,
    "corridors.junction_conductance": 0.5,
    ...Object.fromEntries(shapes),
  };
}
