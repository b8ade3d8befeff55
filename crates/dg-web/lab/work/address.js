// The address holds the seed, and the spec without its defaults: `#seed=7&spec={"cave":{"fill":0.4}}`.
// A preset needs only its name. A long spec is compressed, as `packed=…`. In place of one that is still too long stands `left-out`.

import { draftOf, isGroup, isSame, schemaOf, specOf, withoutDefaults } from "../spec/values.js";
import { pack, unpack } from "./packing.js";

/** @import { Catalogue, Work } from "../types.js" */
/** @typedef {Pick<Work, "draft" | "seed" | "preset">} Linked */

/** Up to this many characters a spec stays readable. */
const LONGEST_PLAIN = 300;
/** Every browser opens an address of this length. */
export const LONGEST_PACKED = 32_000;
const LEFT_OUT = "left-out";
const FIRST_PRESET = "crypt";

/** @param {Pick<Catalogue, "schema" | "presets">} catalogue @param {Linked} work */
export async function toAddress({ schema, presets }, { draft: { kind, settings }, seed, preset }) {
  const spec = JSON.stringify({ [kind]: withoutDefaults(schemaOf(schema, kind), settings) });
  const parts = new URLSearchParams(preset ? { seed, preset } : { seed });
  const usual = presets.find(({ name }) => name === preset)?.spec;
  if (usual && isSame(specOf(draftOf(schema, usual)), { [kind]: settings })) return `#${parts}`;
  const packed = spec.length > LONGEST_PLAIN ? await pack(new Blob([spec])) : null;
  if (packed === null) parts.set("spec", spec);
  else if (packed.length <= LONGEST_PACKED) parts.set("packed", packed);
  else parts.set("spec", LEFT_OUT);
  // Colons and commas are left as they are, for shorter links that can still be read.
  return `#${parts}`.replace(/%3A|%2C/g, decodeURIComponent);
}

/** @param {string} hash */
export const holdsItsSpec = (hash) => new URLSearchParams(hash.slice(1)).get("spec") !== LEFT_OUT;

/** @param {string} hash */
export const seedIn = (hash) => new URLSearchParams(hash.slice(1)).get("seed") ?? "42";

/** Rejects if it holds something that is no spec.
 * @param {Pick<Catalogue, "schema" | "presets">} catalogue @param {string} hash @returns {Promise<Linked>} */
export async function fromAddress({ schema, presets }, hash) {
  if (!holdsItsSpec(hash)) throw new Error("it was too large for a link. Ask for its file");
  const parts = new URLSearchParams(hash.slice(1));
  const packed = parts.get("packed");
  const text = packed === null ? parts.get("spec") : await unpacked(packed);
  const name = parts.get("preset") ?? (text === null ? FIRST_PRESET : null);
  const preset = presets.find((preset) => preset.name === name);
  if (text === null && !preset) throw new Error(`there is no preset "${name}"`);
  const spec = text === null ? preset?.spec : JSON.parse(text);
  const [kind, ...others] = isGroup(spec) ? Object.keys(spec) : [];
  if (others.length || !Object.hasOwn(schema.properties ?? {}, kind) || !isGroup(spec[kind])) {
    throw new Error("it must be the name of one kind of map, with its settings");
  }
  return { draft: draftOf(schema, spec), seed: seedIn(hash), preset: preset?.name ?? null };
}

/** @param {string} packed */
async function unpacked(packed) {
  if (packed.length > LONGEST_PACKED) throw new Error(`it has more than ${LONGEST_PACKED} characters`);
  const content = await unpack(packed).catch(() => null);
  if (!content) throw new Error("the link is cut short or damaged");
  return content.text();
}
