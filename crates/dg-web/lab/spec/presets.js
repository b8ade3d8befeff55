// The list of presets, which also tells whether the draft is still one of them.

import { byId, make, setText } from "../dom.js";
import { draftOf, isSame, schemaOf } from "./values.js";

/** @import { Catalogue, Draft } from "../types.js" */

export class PresetList {
  #select = byId("preset", "select");
  #edited = make("option", { value: "", disabled: true, hidden: true });
  #presets;
  /** The kind that the text above the form describes. */
  #kind = "";

  /** @param {Catalogue} catalogue @param {(draft: Draft) => void} chosen */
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
      if (preset) chosen(structuredClone(preset.draft));
    };
  }

  /** @param {Draft} draft */
  show({ kind, settings }) {
    const same = this.#presets.find(({ draft }) => draft.kind === kind && isSame(draft.settings, settings));
    setText(this.#edited, `${kind}, edited`);
    if (this.#select.value !== (same?.name ?? "")) this.#select.value = same?.name ?? "";
    // A description of another length would move the form under the pointer.
    if (same || kind !== this.#kind) {
      setText(byId("about"), same?.description ?? schemaOf(this.schema, kind).description ?? "");
    }
    this.#kind = kind;
  }
}
