// The address holds the seed, and the spec without its defaults: `#seed=7&spec={"cave":{"fill":0.4}}`.

import { draftOf, isGroup, schemaOf, withoutDefaults } from "./spec/values.js";

/** @import { Draft, Schema } from "./types.js" */

/** @param {Schema} schema @param {Draft} draft @param {string} seed */
export function toAddress(schema, { kind, settings }, seed) {
  const spec = { [kind]: withoutDefaults(schemaOf(schema, kind), settings) };
  // Colons and commas are left as they are, for shorter links that can still be read.
  return `#${new URLSearchParams({ seed, spec: JSON.stringify(spec) })}`.replace(
    /%3A|%2C/g,
    decodeURIComponent,
  );
}

/** Throws if it holds something that is no spec. @param {Schema} schema @param {string} hash */
export function fromAddress(schema, hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const spec = JSON.parse(parts.get("spec") ?? '{"dungeon":{}}');
  const [kind, ...others] = isGroup(spec) ? Object.keys(spec) : [];
  if (others.length || !Object.hasOwn(schema.properties ?? {}, kind) || !isGroup(spec[kind])) {
    throw new Error("it must be the name of one kind of map, with its settings");
  }
  return { draft: draftOf(schema, spec), seed: parts.get("seed") ?? "42" };
}
