// The list of presets, which also tells whether the draft is still one of them.

import { byId, make, setText } from "../dom.js";
import { draftOf, isSame, schemaOf } from "./values.js";

/** @import { Catalogue, Draft } from "../types.js" */

export class PresetList {
  #select = byId("preset", "select");
  #edited = make("option", { value: "", disabled: true, hidden: true });
  #presets;

  /** @param {Catalogue} catalogue @param {(draft: Draft, name: string) => void} chosen */
  constructor({ presets, schema }, chosen) {
    this.schema = schema;
    this.#presets = presets.map((preset) => ({ ...preset, draft: draftOf(schema, preset.spec) }));
    const groups = Object.keys(schema.properties ?? {}).map((kind) => {
      const members = this.#presets.filter(({ draft }) => draft.kind === kind);
      const options = members.map(({ name, description }) => make("option", { title: description }, name));
      return make("optgroup", { label: kind }, ...options);
    });
    this.#select.append(this.#edited, ...groups);
    this.#select.onchange = () => {
      const preset = this.#presets.find(({ name }) => name === this.#select.value);
      if (preset) chosen(structuredClone(preset.draft), preset.name);
    };
  }

  /** The preset that a draft is, if any. @param {Draft} draft */
  find({ kind, settings }) {
    return this.#presets.find(({ draft }) => draft.kind === kind && isSame(draft.settings, settings));
  }

  /** @param {Draft} draft @param {string | null} origin The preset that it began as. */
  show(draft, origin) {
    const same = this.find(draft);
    setText(this.#edited, `${origin ?? draft.kind}, edited`);
    if (this.#select.value !== (same?.name ?? "")) this.#select.value = same?.name ?? "";
    const edited = origin && `Changed from the preset ${origin}. Each ↺ resets a field to that.`;
    setText(
      byId("about"),
      same?.description ?? edited ?? schemaOf(this.schema, draft.kind).description ?? "",
    );
  }
}
