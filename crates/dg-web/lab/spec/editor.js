// The spec as RON. The text area is transparent; under it lie the numbered, coloured lines.

import { byId, make } from "../dom.js";

/** @import { Problem } from "../types.js" */

/** The most lines that a complaint is taken to cover. */
const COVERED = 8;

export class Editor {
  #area = byId("ron", "textarea");
  /** @type {Problem | null} */ #problem = null;

  /** @param {(text: string) => void} typed */
  constructor(typed) {
    this.#area.oninput = () => {
      this.#paint();
      typed(this.text);
    };
    document.addEventListener("selectionchange", () => this.#dodgeCaret());
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    this.#area.value = text;
    this.#paint();
  }

  /** @param {Problem | null} problem */
  complain(problem) {
    if (problem === this.#problem) return;
    this.#problem = problem;
    this.#area.ariaInvalid = String(problem !== null);
    this.#paint();
  }

  goToComplaint() {
    const { line, column } = this.#problem?.place ?? { line: 1, column: 1 };
    const lines = this.text.split("\n").slice(0, line);
    const before = [...lines.slice(0, -1), split(lines.at(-1) ?? "", column)[0]].join("\n");
    this.#area.setSelectionRange(before.length, before.length);
    this.#area.focus({ preventScroll: true });
    byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
  }

  #paint() {
    const problem = this.#problem;
    const lines = this.text.split("\n").map((text, at) => {
      if (problem?.place?.line !== at + 1)
        return make("div", { className: /^\s*\/\//.test(text) ? "comment" : "" }, text);
      const [before, rest] = split(text, problem.place.column);
      const [word] = rest.match(/^[^\s,:()[\]]+|^.?/u) ?? [""];
      const words = [problem.message, ...(problem.hints ?? [])].join("\n");
      const complaint = make("p", { className: "complaint" }, words);
      return make(
        "div",
        { className: "wrong" },
        before,
        make("mark", {}, word),
        rest.slice(word.length),
        complaint,
      );
    });
    byId("lines").replaceChildren();
    for (const line of lines) byId("lines").append(line);
    this.#dodgeCaret();
  }

  /** A complaint lies over the lines below its own, so it moves down ahead of the caret. */
  #dodgeCaret() {
    const place = this.#problem?.place;
    if (!place) return;
    const below = this.text.slice(0, this.#area.selectionEnd).split("\n").length - place.line;
    byId("lines").style.setProperty("--dodge", String(below > 0 && below <= COVERED ? below : 0));
  }
}

/** Before a column and from it. dg counts characters, not UTF-16 units. @param {string} line @param {number} column */
function split(line, column) {
  const before = [...line].slice(0, column - 1).join("");
  return [before, line.slice(before.length)];
}
