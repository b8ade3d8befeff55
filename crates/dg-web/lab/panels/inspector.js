// What there is to know about the room or tile that was picked.

import { byId, make, readable } from "../dom.js";
import { boxOf, specOf } from "../map/dungeon.js";
import { leverEnd } from "../map/levers.js";
import { nameOf } from "../map/walk.js";

/** @import { Dungeon, TileMap, WfcMap } from "../../package/index.js" */
/** @import { Network, Scene } from "../types.js" */
/** @typedef {{ title: string, facts: Record<string, string | Node | undefined> }} Sheet */

/** @param {Scene} scene @param {number | null} id @param {(id: number) => void} pick */
export function inspect({ map, network }, id, pick) {
  const panel = byId("inspector");
  if (id === null) {
    const hint = `Pick a ${network ? "room" : "tile"} on the map to inspect it.`;
    if (panel.textContent !== hint) panel.replaceChildren(make("p", { className: "note" }, hint));
    return;
  }
  const { title, facts } = map.format === "dg-dungeon" ? room(map, network, id, pick) : tile(map, id);
  const rows = Object.entries(facts).flatMap(([name, fact]) =>
    fact ? [make("dt", {}, name), make("dd", {}, fact)] : [],
  );
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(make("h2", {}, title), make("dl", {}, ...rows));
  if (hadFocus) panel.querySelector("button")?.focus();
}

/** @param {Dungeon} map @param {Network | null} network @param {number} id @param {(id: number) => void} pick @returns {Sheet} */
function room(map, network, id, pick) {
  const node = map.nodes[id];
  const ways = map.links
    .filter(({ from, to }) => from === id || to === id)
    .map((link) => {
      const other = link.from === id ? link.to : link.from;
      const opensFrom = leverEnd(map, link);
      const notes = [
        link.secret && "secret",
        link.kind !== "corridor" && link.kind,
        link.doorway && "doorway",
        link.one_way && (link.from === id ? "one way out" : "one way in"),
        opensFrom !== undefined && `opens from ${opensFrom === id ? "this" : "the other"} end`,
        link.small_key && "needs a small key",
        ...(link.requires ?? []).map((item) => `needs ${map.items[item].name}`),
      ];
      const button = make("button", { onclick: () => pick(other) }, nameOf(map, other));
      return make("li", {}, button, make("small", {}, notes.filter(Boolean).join(", ")));
    });
  const [title, joins] = [nameOf(map, id), make("ul", {}, ...ways)];
  if (node.kind === "junction") return { title, facts: { joins } };
  const [left, top, right, bottom] = boxOf(node);
  const settings = specOf(map, node.floor);
  const graph = settings?.layout === "grown" ? settings.graph : null;
  const drawn = graph?.rooms?.find(({ name }) => name === node.name);
  const facts = {
    shape: `${node.shape}, ${Math.round(right - left)} × ${Math.round(bottom - top)}${node.leaf ? ", a leaf" : ""}`,
    centre: node.center.map(readable).join(", "),
    depth: readable(network?.depths[id] ?? null),
    region: readable(network?.regions[id] ?? null),
    template: node.template,
    pose: node.pose && `${node.pose.mirror ? "mirrored, " : ""}turned ${90 * node.pose.turns}°`,
    markers: node.markers && [...new Set(node.markers.map(({ name }) => name))].join(", "),
    zone: node.zone,
    note: drawn?.note ?? undefined,
    tags: node.tags?.join(", "),
    items: map.items
      .filter((item) => item.node === id)
      .map(({ name }) => name)
      .join(", "),
    props: node.props && counted(node.props.map(({ kind }) => kind)),
    joins,
  };
  return { title, facts };
}

/** Such as "8 columns, 1 rock". @param {string[]} kinds */
function counted(kinds) {
  const told = [...new Set(kinds)].map((kind) => {
    const count = kinds.filter((other) => other === kind).length;
    return `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  return told.join(", ");
}

/** @param {TileMap | WfcMap} map @param {number} id @returns {Sheet} */
function tile(map, id) {
  const [x, y] = [id % map.width, Math.floor(id / map.width)];
  const title = `tile ${x}, ${y}`;
  if (map.format === "dg-wfc") return { title, facts: { holds: map.tiles[map.cells[y][x]] } };
  const room = map.rooms.find(
    (room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height,
  );
  const end = /** @type {const} */ (["start", "exit"]).find((end) => map[end][0] === x && map[end][1] === y);
  const facts = {
    holds: end ? `the ${end}` : map.rows[y][x] === "#" ? "wall" : "floor",
    room: room && `${room.width} × ${room.height} at ${room.x}, ${room.y}`,
    role: room?.role,
  };
  return { title, facts };
}
