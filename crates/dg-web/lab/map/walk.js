// Plays a map's solution step by step.

import { byId, setText } from "../dom.js";
import { workOf } from "./levers.js";

/** @import { Dungeon, DungeonSolution, Room } from "../../package/index.js" */
/** @import { Scene } from "../types.js" */

const ROOM_MILLISECONDS = 550;
const TILE_MILLISECONDS = 50;
/** Long ways are played in strides. */
const MOST_TICKS = 400;

export class Walk {
  #slider = byId("walk-step", "input");
  /** @type {Scene | null} */ #scene = null;
  #timer = 0;

  /** @param {() => void} stepped */
  constructor(stepped) {
    this.stepped = stepped;
    const stepBy = (/** @type {number} */ steps) => () => {
      this.#pause();
      this.#goTo(this.step + steps);
    };
    this.#slider.oninput = stepBy(0);
    byId("walk-back").onclick = stepBy(-1);
    byId("walk-on").onclick = stepBy(1);
    byId("walk-play").onclick = () => (this.#timer ? this.#pause() : this.#play());
  }

  get step() {
    return this.#slider.valueAsNumber;
  }

  get #last() {
    return Number(this.#slider.max);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#pause();
    this.#scene = scene;
    const { solution } = scene;
    this.#slider.max = String(
      solution ? ("tiles" in solution ? solution.tiles : solution.nodes).length - 1 : 0,
    );
    this.#slider.value = "0";
    this.#tell();
  }

  /** While it is hidden it keeps its step. @param {boolean} isWanted */
  offer(isWanted) {
    this.#pause();
    byId("walk").hidden = !(isWanted && this.#scene?.solution);
  }

  #play() {
    if (this.step === this.#last) this.#goTo(0);
    const tick = () => {
      this.#goTo(this.step + Math.ceil(this.#last / MOST_TICKS));
      if (this.step === this.#last) this.#pause();
    };
    this.#timer = window.setInterval(tick, this.#scene?.network ? ROOM_MILLISECONDS : TILE_MILLISECONDS);
    setText(byId("walk-play"), "Pause");
    tick();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    setText(byId("walk-play"), "Play");
  }

  /** @param {number} step */
  #goTo(step) {
    this.#slider.value = String(step);
    this.#tell();
    this.stepped();
  }

  #tell() {
    const { map, solution, network } = this.#scene ?? {};
    if (!map || !solution) return;
    let words = `Walkthrough: ${this.#last} steps`;
    if (this.step) {
      const deed =
        "tiles" in solution
          ? `Go to tile ${solution.tiles[this.step].join(", ")}`
          : narrate(/** @type {Dungeon} */ (map), solution, network?.gains[this.step] ?? [], this.step);
      words = `${this.step}/${this.#last} · ${deed}.${this.step === this.#last ? " Won!" : ""}`;
    }
    setText(byId("walk-caption"), words);
  }
}

/** @param {Room} room */
function nounOf({ role, shape, template }) {
  if (shape === "cave") return role === "empty" ? "cave" : `${role} cave`;
  return `${role === "empty" ? (template ?? shape) : role} room`;
}

/** @param {Dungeon} map @param {number} id */
export function nameOf(map, id) {
  const node = map.nodes[id];
  const what = node.kind === "junction" ? "junction" : nounOf(node);
  return node.name ? `${what} “${node.name}” (node ${id})` : `${what} (node ${id})`;
}

/** @param {Dungeon} map @param {DungeonSolution} solution @param {number[]} gained @param {number} step */
function narrate(map, { links, nodes }, gained, step) {
  const link = map.links[links[step - 1]];
  const names = (/** @type {number[]} */ ids) => ids.map((id) => map.items[id].name);
  const isFirstUse = links.indexOf(links[step - 1]) === step - 1;
  const isLever = (/** @type {number} */ id) => map.items[id].kind === "lever";
  const keys = isFirstUse ? names(link.requires?.filter((id) => !isLever(id)) ?? []) : [];
  const things = names(gained.filter((id) => !isLever(id)));
  const passing = link.doorway ? "go through the doorway" : "go";
  const verb = link.kind === "corridor" ? passing : `take the ${link.kind}`;
  const words = [
    ...(isFirstUse && link.secret ? ["find the secret door"] : []),
    ...(keys.length ? [`open the ${link.doorway ? "door" : "gate"} with ${keys.join(" and ")}`] : []),
    ...(isFirstUse && link.small_key ? ["spend a small key"] : []),
    `${verb} to the ${nameOf(map, nodes[step])}`,
    ...(things.length ? [`gain ${things.join(" and ")}`] : []),
    ...gained.filter(isLever).map((id) => `pull ${map.items[id].name}${workOf(map, id)}`),
  ].join(", ");
  return words[0].toUpperCase() + words.slice(1);
}
