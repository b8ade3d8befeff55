// Settings as plain values, and their defaults as the schema gives them.

/** @import { Draft, Group, Schema, Value } from "../types.js" */

/** @param {unknown} value @returns {value is Group} */
export const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** The schema of an option's value; any other as it is. @param {Schema} schema */
export const required = (schema) => schema.anyOf?.[0] ?? schema;

/** @param {object} spec */
export const kindOf = (spec) => Object.keys(spec)[0];

/** @param {Schema} schema The schema of all specs. @param {string} kind @returns {Schema} */
export const schemaOf = (schema, kind) => schema.properties?.[kind] ?? {};

/** @param {Schema} schema The schema of all specs. @param {object} spec @returns {Draft} */
export function draftOf(schema, spec) {
  const [[kind, settings]] = Object.entries(structuredClone(spec));
  return { kind, settings: /** @type {Group} */ (filled(schemaOf(schema, kind), settings)) };
}

/** @param {Draft} draft */
export const specOf = ({ kind, settings }) => ({ [kind]: settings });

/** The settings of each floor. Other kinds of map have none. @param {Draft} draft @returns {Group[]} */
export function floorsOf({ kind, settings }) {
  if (kind === "dungeon") return [settings];
  return kind === "campaign" && Array.isArray(settings.floors) ? settings.floors.filter(isGroup) : [];
}

/** @param {Value | undefined} within @param {string} path Such as `floors[1].grid`. */
export const valueAt = (within, path) =>
  (path.match(/\w+/g) ?? []).reduce(
    (outer, step) => /** @type {Group | undefined} */ (outer)?.[step],
    within,
  );

/** A field's default, or a value to start from where it has none. @param {Schema} schema @returns {Value} */
export function defaultOf(schema) {
  if (schema.default !== undefined) return filled(schema, structuredClone(schema.default));
  const { type, prefixItems, minimum = 0, maximum = 0, enum: names } = required(schema);
  if (type === "object") return filled(schema, {});
  if (type === "array") return prefixItems?.map(defaultOf) ?? [];
  if (type === "integer" || type === "number") return Math.max(minimum, Math.min(0, maximum));
  return type === "boolean" ? false : (names?.[0] ?? "");
}

/** With every field that is left out. What does not belong stays, for dg to name.
 * @param {Schema} schema @param {Value} value @returns {Value} */
export function filled(schema, value) {
  const { properties, items } = required(schema);
  if (items && Array.isArray(value)) return value.map((entry) => filled(items, entry));
  if (!properties || !isGroup(value)) return value;
  const fields = Object.entries(properties);
  const known = fields.map(([name, field]) => [
    name,
    name in value ? filled(field, value[name]) : defaultOf(field),
  ]);
  return { ...value, ...Object.fromEntries(known) };
}

/** The reverse of `filled`. @param {Schema} schema @param {Value} value @returns {Value} */
export function withoutDefaults(schema, value) {
  const { properties, items } = required(schema);
  if (items && Array.isArray(value)) return value.map((entry) => withoutDefaults(items, entry));
  if (!properties || !isGroup(value)) return value;
  const changed = Object.entries(value).filter(
    ([name, inner]) => !properties[name] || !isDefault(properties[name], inner),
  );
  return Object.fromEntries(
    changed.map(([name, inner]) => [name, withoutDefaults(properties[name] ?? {}, inner)]),
  );
}

/** @param {Schema} schema @param {Value} value */
export const isDefault = (schema, value) => isSame(value, defaultOf(schema));

/** @param {Value | undefined} a @param {Value | undefined} b @returns {boolean} */
export function isSame(a, b) {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((entry, at) => isSame(entry, b[at]));
  if (!isGroup(a) || !isGroup(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
}
