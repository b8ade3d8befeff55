// The floor's templates as a list of small pictures, which are drawn as they come into sight.

import { make, setText } from "../dom.js";
import { isSame } from "../spec/values.js";
import { box, keepCount } from "./controls.js";
import { drawSmall } from "./picture.js";
import { clamp, squaresOf } from "./squares.js";

/** @import { Template } from "./template.js" */
/** @typedef {{ element: HTMLElement, picture: HTMLCanvasElement, name: HTMLElement, uses: HTMLElement, drawn?: string[], isSeen?: boolean }} Card */

/** A shorter list needs no search. */
const FEW = 12;
/** @type {Record<string, number>} */
const STEPS = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -8,
  PageDown: 8,
  Home: -Infinity,
  End: Infinity,
};

export class Shelf {
  #list = make("div", { id: "room-list", role: "listbox", ariaLabel: "Templates", tabIndex: 0 });
  #search = make("input", { type: "search", placeholder: "Find", ariaLabel: "Find a template" });
  element = box("room-shelf", this.#search, this.#list);
  /** @type {Card[]} */ #cards = [];
  /** @type {Template[]} */ #templates = [];
  #chosen = 0;
  #sight = new IntersectionObserver((entries) => entries.forEach((entry) => this.#notice(entry)), {
    root: this.#list,
    rootMargin: "300px",
  });
  #choose;

  /** @param {(index: number) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    this.#search.oninput = () => this.#filter();
    this.#list.onkeydown = (event) => {
      const found = this.#cards.filter(({ element }) => !element.hidden);
      if (!(event.key in STEPS) || event.altKey || !found.length) return;
      event.preventDefault();
      const at = found.indexOf(this.#cards[this.#chosen]) + STEPS[event.key];
      choose(this.#cards.indexOf(found[clamp(at, 0, found.length - 1)]));
    };
  }

  /** @param {Template[]} templates @param {number} chosen */
  show(templates, chosen) {
    [this.#templates, this.#chosen] = [templates, chosen];
    for (const { element } of this.#cards.slice(templates.length)) this.#sight.unobserve(element);
    keepCount(this.#list, this.#cards, templates.length, (index) => this.#card(index));
    this.#cards.forEach(({ element, name }, index) => {
      setText(name, templates[index].name);
      element.title = templates[index].name;
      element.ariaSelected = String(index === chosen);
      this.#draw(index);
    });
    this.#list.setAttribute("aria-activedescendant", `room-card-${chosen}`);
    this.#search.hidden = templates.length <= FEW;
    this.#filter();
  }

  /** @param {Map<string, number>} uses @param {number | undefined} refused */
  showOutcome(uses, refused) {
    this.#cards.forEach((card, index) => {
      const count = uses.get(this.#templates[index].name);
      setText(card.uses, index === refused ? "!" : count ? `×${count}` : "");
      card.element.classList.toggle("room-refused", index === refused);
    });
  }

  /** Scrolls the list alone, so that the board stays where it is. */
  reveal() {
    const element = this.#cards[this.#chosen]?.element;
    if (!element) return;
    if (element.hidden) {
      this.#search.value = "";
      this.#filter();
    }
    const [card, list] = [element.getBoundingClientRect(), this.#list.getBoundingClientRect()];
    this.#list.scrollBy(
      card.left - clamp(card.left, list.left, list.right - card.width),
      card.top - clamp(card.top, list.top, list.bottom - card.height),
    );
  }

  #filter() {
    const wanted = this.#search.hidden ? "" : this.#search.value.trim().toLowerCase();
    this.#templates.forEach(({ name, use_for }, index) => {
      const isFound = [name, ...use_for].some((word) => word.toLowerCase().includes(wanted));
      this.#cards[index].element.hidden = !isFound;
    });
  }

  /** @param {number} index @returns {Card} */
  #card(index) {
    const picture = make("canvas", { width: 1, height: 1 });
    const [name, uses] = [box("room-card-name"), box("room-card-uses")];
    const onclick = () => this.#choose(index);
    const element = make("div", { id: `room-card-${index}`, role: "option", onclick }, picture, name, uses);
    element.dataset.index = String(index);
    this.#sight.observe(element);
    return { element, picture, name, uses };
  }

  /** @param {IntersectionObserverEntry} entry */
  #notice({ target, isIntersecting }) {
    const index = Number(/** @type {HTMLElement} */ (target).dataset.index);
    if (this.#cards[index]?.element !== target) return;
    this.#cards[index].isSeen = isIntersecting;
    this.#draw(index);
  }

  /** @param {number} index */
  #draw(index) {
    const [card, { rows }] = [this.#cards[index], this.#templates[index]];
    if (!card.isSeen || isSame(card.drawn, rows)) return;
    drawSmall(card.picture, squaresOf(rows));
    card.drawn = rows;
  }
}
