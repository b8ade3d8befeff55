// The seed's field and its buttons.

import { byId } from "./dom.js";

export class SeedField {
  #input = byId("seed", "input");

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.#input.oninput = changed;
    this.#input.onkeydown = (event) => {
      const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
      if (step) {
        event.preventDefault();
        this.#step(step);
      }
    };
    byId("seed-down").onclick = () => this.#step(-1n);
    byId("seed-up").onclick = () => this.#step(1n);
    byId("seed-random").onclick = () => this.choose(Math.floor(Math.random() * 1e9));
  }

  get value() {
    return this.#input.value;
  }

  set value(text) {
    this.#input.value = text;
  }

  /** As if it had been typed. @param {bigint | number} seed */
  choose(seed) {
    this.value = String(seed);
    this.changed();
  }

  /** From a phrase, counting starts at 0. @param {bigint} step */
  #step(step) {
    const next = /^\d+$/.test(this.value) ? BigInt(this.value) + step : 0n;
    if (next >= 0n && next < 2n ** 64n) this.choose(next);
  }
}
