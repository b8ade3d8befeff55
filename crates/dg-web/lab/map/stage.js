// The canvas and the controls round it: which floor, in which look, with what drawn over it.

import { byId, make } from "../dom.js";
import { Engine } from "../engine.js";
import { showBusy } from "../notices.js";
import { Camera } from "./camera.js";
import { drawFloor } from "./dungeon.js";
import { drawTiles, drawWfc } from "./grid.js";
import { drawPicture } from "./picture.js";
import { Walk } from "./walk.js";

/** @import { DungeonSolution, ExportOptions, TileSolution } from "../../package/index.js" */
/** @import { Drawing, Problem, Scene, Work } from "../types.js" */

const PAPER = "#ece3cd";

export class Stage {
  #canvas = byId("map", "canvas");
  #look = byId("look", "select");
  #floors = byId("floor", "select");
  #overlays = [...byId("overlays").querySelectorAll("input")];
  #pictures = new Engine();
  #walk = new Walk(() => this.#followWalk());
  #camera = new Camera(this.#canvas, {
    moved: () => (this.#frame ||= requestAnimationFrame(() => this.#paint())),
    resized: () => this.#paint(),
    clicked: (at) => this.pick(this.#drawing?.pick(at) ?? null),
  });
  /** @type {Scene | null} */ #scene = null;
  /** @type {Drawing | null} */ #drawing = null;
  /** @type {number | null} */ #picked = null;
  #frame = 0;
  /** Counts drawings, so that a picture which comes late knows that it is not wanted. */
  #turn = 0;
  #hasFailed = false;
  /** The floor on which the first map opens. */
  #firstFloor = 0;

  /** @param {{ picked(scene: Scene, id: number | null): void, failed(problem: Problem): void, recovered(): void, looked(): void,
   *   turned(floor: number): void, captions(): Work["captions"] }} listener */
  constructor(listener) {
    this.listener = listener;
    this.#look.onchange = () => {
      listener.looked();
      // The inspector would tell what a picture may hide.
      if (this.theme) this.pick(null);
      this.#suitLook();
      this.#draw();
    };
    this.#floors.onchange = () => this.#turned();
    byId("overlays").onchange = () => this.#paint();

    /** @type {Record<string, () => void>} */
    const keys = {
      ...this.#camera.keys,
      n: () => this.#pickNext(1),
      p: () => this.#pickNext(-1),
      Escape: () => this.pick(null),
    };
    this.#canvas.onkeydown = (event) => {
      const action = keys[event.key] ?? keys[event.key.toLowerCase()];
      if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        action();
      }
    };
    byId("zoom-in").onclick = keys["+"];
    byId("zoom-out").onclick = keys["-"];
    byId("zoom-fit").onclick = keys["0"];
  }

  get floor() {
    return Math.max(0, this.#floors.selectedIndex);
  }

  /** The theme of the picture shown. The live look has none. */
  get theme() {
    return /** @type {ExportOptions["theme"]} */ (this.#look.value || undefined);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { map } = (this.#scene = scene);
    const count = "floors" in map ? map.floors.length : 1;
    if (count !== this.#floors.length) {
      this.#floors.replaceChildren(
        ...Array.from({ length: count }, (_, floor) => make("option", {}, `Floor ${floor}`)),
      );
      this.#floors.selectedIndex = Math.min(this.#firstFloor, count - 1);
      this.#firstFloor = 0;
      this.listener.turned(this.floor);
    }
    this.#floors.hidden = count === 1;
    this.#walk.show(scene);
    this.#suitLook();
    this.listener.picked(scene, (this.#picked = null));
    this.#draw();
  }

  /** Before the first map. @param {string} look @param {number} floor */
  open(look, floor) {
    [this.#look.value, this.#firstFloor] = [look, floor];
  }

  /** @param {number} floor */
  showFloor(floor) {
    if (floor === this.floor || floor >= this.#floors.length) return;
    this.#floors.selectedIndex = floor;
    this.#turned();
  }

  redrawPicture() {
    if (this.theme) this.#draw();
  }

  /** Leaves the picture that is being drawn undrawn. */
  giveUp() {
    this.#hasFailed ||= !this.#drawing;
    this.#stop();
  }

  #stop() {
    this.#turn++;
    this.#pictures.stop();
    showBusy("picture", false);
  }

  #suitLook() {
    const format = this.#scene?.map.format;
    for (const { name, parentElement } of this.#overlays) {
      const applies = format === "dg-dungeon" || (format === "dg-tiles" && name === "path");
      parentElement?.toggleAttribute("hidden", Boolean(this.theme) || !applies);
    }
    this.#walk.offer(!this.theme);
  }

  #turned() {
    const map = this.#scene?.map;
    const room = map?.format === "dg-dungeon" && this.#picked !== null ? map.nodes[this.#picked] : null;
    if (room && room.floor !== this.floor) this.pick(null);
    this.listener.turned(this.floor);
    this.#draw();
  }

  /** @param {number | null} id */
  pick(id) {
    if (!this.#scene) return;
    this.listener.picked(this.#scene, (this.#picked = id));
    if (id !== null) this.#goToNode(id);
    this.#paint();
  }

  /** @param {1 | -1} step */
  #pickNext(step) {
    const stops = this.#drawing?.stops ?? [];
    const at = stops.findIndex(({ id }) => id === this.#picked);
    const next = stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length);
    if (next) {
      this.#camera.reveal(next.at);
      this.pick(next.id);
    }
  }

  #followWalk() {
    const solution = this.#scene?.solution;
    if (solution && "tiles" in solution) this.#camera.reveal(solution.tiles[this.#walk.step]);
    else if (solution) this.#goToNode(solution.nodes[this.#walk.step]);
    this.#paint();
  }

  /** @param {number} id */
  #goToNode(id) {
    const map = this.#scene?.map;
    if (map?.format !== "dg-dungeon") return;
    const { floor, center } = map.nodes[id];
    this.showFloor(floor);
    this.#camera.reveal(center);
  }

  #draw() {
    if (!this.#scene) return;
    const { map, network, solution, mosaic } = this.#scene;
    if (this.theme) return this.#drawPicture(this.#scene);
    this.#stop();
    if (map.format === "dg-wfc") this.#present(drawWfc(map, mosaic ?? ""));
    else if (map.format === "dg-tiles")
      this.#present(drawTiles(map, /** @type {TileSolution | null} */ (solution)));
    else if (network)
      this.#present(drawFloor(map, network, /** @type {DungeonSolution | null} */ (solution), this.floor));
  }

  /** @param {Scene} scene */
  async #drawPicture({ map }) {
    // What was there may be another map, or show what this look hides.
    this.#drawing = null;
    this.#paint();
    showBusy("picture", true);
    const [turn, { title, scale }] = [++this.#turn, this.listener.captions()];
    try {
      const svg = await this.#pictures.run("exportMap", map, "svg", {
        theme: this.theme,
        floor: this.#floors.hidden ? undefined : this.floor,
        title: title || undefined,
        scale: scale || undefined,
      });
      const drawing = await drawPicture(new TextDecoder().decode(svg));
      if (turn === this.#turn) this.#present(drawing);
    } catch (problem) {
      if (turn !== this.#turn) return;
      this.#hasFailed = true;
      this.listener.failed(/** @type {Problem} */ (problem));
    }
    if (turn === this.#turn) showBusy("picture", false);
  }

  /** @param {Drawing} drawing */
  #present(drawing) {
    if (this.#hasFailed) this.listener.recovered();
    [this.#drawing, this.#hasFailed] = [drawing, false];
    this.#camera.frame(drawing.bounds);
    if (drawing.isBlank?.(this.#camera.seen)) this.#camera.fit();
    this.#paint();
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [canvas, context] = [this.#canvas, this.#canvas.getContext("2d", { alpha: false })];
    const [width, height] = this.#camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (!context) return;
    Object.assign(context, { fillStyle: PAPER }).fillRect(0, 0, width, height);
    const { seen, scale } = this.#camera;
    const overlays = new Set(this.#overlays.filter(({ checked }) => checked).map(({ name }) => name));
    context.save();
    context.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    context.translate(-seen[0], -seen[1]);
    this.#drawing?.paint(
      context,
      { pixel: 1 / scale, seen },
      { overlays, picked: this.#picked, step: this.#walk.step },
    );
    context.restore();
  }
}
