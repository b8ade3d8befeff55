// Tells where one edit ends and the next begins. All that is typed into a field before the focus leaves
// it is one edit, and so is the drag of a slider, or a key that is held down.

/** @param {EventTarget | null} target */
const takesText = (target) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && ["text", "number"].includes(target.type));

/** Whether what is typed there is no step of the history yet, or is better undone letter by letter.
 * @param {EventTarget | null} target */
export const hasItsOwnUndo = (target) =>
  target instanceof Element && takesText(target) && !target.matches("#seed, #form input");

export class Edits {
  /** What the changes now come from, if it can give several in one edit. @type {EventTarget | null} */
  #source = null;
  /** The same when the last change was made. @type {EventTarget | null} */
  #lastSource = null;

  constructor() {
    const end = () => (this.#source = this.#lastSource = null);
    for (const type of ["focusout", "pointerdown", "drop", "popstate"]) addEventListener(type, end, true);
    const changed = (/** @type {Event} */ { target }) => {
      if (takesText(target) || (target instanceof HTMLInputElement && target.type === "range"))
        this.#source = target;
      else if (target !== this.#source) end();
    };
    addEventListener("input", changed, true);
    const pressed = (/** @type {KeyboardEvent} */ { target, key, repeat }) => {
      const isEntered = key === "Enter" && target instanceof HTMLInputElement;
      if (!repeat && (isEntered || !takesText(target))) end();
      this.#source = target;
    };
    addEventListener("keydown", pressed, true);
    addEventListener("keyup", ({ target }) => takesText(target) || end(), true);
  }

  /** Notes a change, and tells whether it belongs to the same edit as the one before. */
  goesOn() {
    const goesOn = this.#source !== null && this.#source === this.#lastSource;
    this.#lastSource = this.#source;
    return goesOn;
  }
}
