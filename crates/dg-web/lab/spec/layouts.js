// Which fields apply to a floor's layout.

import { defaultOf, floorsOf, isDefault, isGroup, schemaOf } from "./values.js";

/** @import { Catalogue, Draft, Group } from "../types.js" */

/** Whether a field applies to the floor that has it. Any other field does.
 * @param {Catalogue} catalogue @param {Draft} draft @param {string} path */
export function applies({ layouts }, draft, path) {
  const [, index = 0, group, member] = path.match(/^(?:floors\[(\d+)\]\.)?(\w+)(?:\.(\w+))?$/) ?? [];
  const isOfAFloor = draft.kind === "dungeon" || path.startsWith("floors[");
  const floor = isOfAFloor ? floorsOf(draft)[Number(index)] : undefined;
  const fields = layouts[String(floor?.layout)];
  if (!group || !isGroup(fields)) return true;
  if (isGroup(floor?.graph) && group === "growth" && member === "loops") return false;
  const members = fields[group];
  return members !== undefined && (!member || !isGroup(members) || member in members);
}

/** Resets the fields that do not apply, and returns the paths of those that were set.
 * @param {Catalogue} catalogue @param {Group} floor */
export function resetIdle(catalogue, floor) {
  const isIdle = (/** @type {string} */ path) =>
    !applies(catalogue, { kind: "dungeon", settings: floor }, path);
  const reset = [];
  for (const [name, schema] of Object.entries(schemaOf(catalogue.schema, "dungeon").properties ?? {})) {
    const group = floor[name];
    if (isIdle(name) && !isDefault(schema, group)) {
      floor[name] = defaultOf(schema);
      reset.push(name);
    } else if (isGroup(group)) {
      for (const [member, inner] of Object.entries(schema.properties ?? {})) {
        if (!isIdle(`${name}.${member}`) || isDefault(inner, group[member])) continue;
        group[member] = defaultOf(inner);
        reset.push(`${name}.${member}`);
      }
    }
  }
  return reset;
}
