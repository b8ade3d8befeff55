// The rest of a spec, made to suit a graph that takes the place of a generated one.

import { defaultOf, draftOf, isDefault, isGroup, schemaOf } from "../spec/values.js";

/** @import { Dungeon } from "../../package/index.js" */
/** @import { Desk, Draft, Group, Schema } from "../types.js" */
/** @import { Graph } from "./model.js" */

/** What a drawn graph refuses, would get twice, or may not meet after the next edit. */
const OUTDATED = [
  "progression",
  "topology",
  "exit",
  "rooms.count",
  "content.tags",
  "search.targets",
  "growth.loops",
  "growth.width",
  "growth.height",
  "growth.entrance",
];

/** @param {Group} floor @param {Schema} schema Of a floor. @param {Graph} graph */
export function adopt(floor, schema, graph) {
  // Settings that were made for a drawn graph stay.
  for (const path of floor.graph ? ["rooms.count"] : OUTDATED) {
    const [name, member] = path.split(".");
    const [group, usual] = [floor[name], defaultOf(schemaOf(schema, name))];
    if (member && isGroup(group) && isGroup(usual)) group[member] = usual[member];
    else floor[name] = usual;
  }
  floor.graph = graph;
}

/** A dungeon in the manner of a map's floor, whose rooms have just the roles that are drawn.
 * @param {Schema} schema Of all specs. @param {Dungeon} map @param {number} floor @param {Graph} graph @returns {Draft} */
export function dungeonLike(schema, { spec }, floor, graph) {
  const source = "dungeon" in spec ? spec.dungeon : spec.campaign.floors[floor];
  const look = source.layout === "grown" ? { growth: source.growth, templates: source.templates ?? [] } : {};
  const content = { props: source.content.props, ambushes: 0, pacing: false };
  const draft = draftOf(schema, { dungeon: { layout: "grown", ...look, content } });
  adopt(draft.settings, schemaOf(schema, "dungeon"), graph);
  return draftOf(schema, { dungeon: draft.settings });
}

/** Resets a field of the dungeon or the campaign, and tells whether that changed it.
 * @param {Desk} desk @param {string} name */
export function reset({ catalogue, draft }, name) {
  const schema = schemaOf(schemaOf(catalogue.schema, draft.kind), name);
  if (!(name in draft.settings) || isDefault(schema, draft.settings[name])) return false;
  draft.settings[name] = defaultOf(schema);
  return true;
}
