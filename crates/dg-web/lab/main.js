// Joins the page's parts: a change of spec or seed makes a scene, which the stage and panels show.

import { byId, chooseFiles, tabs } from "./dom.js";
import { Engine } from "./engine.js";
import { Stage } from "./map/stage.js";
import {
  dismissFileProblem,
  hush,
  say,
  showBusy,
  showFileProblem,
  showOutdated,
  showProblem,
} from "./notices.js";
import { Exports } from "./panels/exports.js";
import { Gallery } from "./panels/gallery.js";
import { inspect } from "./panels/inspector.js";
import { MetricsTable } from "./panels/metrics.js";
import { SeedField } from "./seed.js";
import { SpecPanel } from "./spec/panel.js";
import { PresetList } from "./spec/presets.js";
import { draftOf, kindOf, specOf } from "./spec/values.js";
import { choose } from "./work/choosing.js";
import { takeDrops } from "./work/dropping.js";
import { History } from "./work/history.js";
import { pack, unpack } from "./work/packing.js";
import { share } from "./work/share.js";

/** @import { Problem, Scene, Work } from "./types.js" */

const FILES = ".ron,.json,.dot,.gv,.png,.txt,.tmx,.tmj,.ldtk,.tsx,.tsj,.tx,.tj,.ldtkl";

const maps = new Engine();
/** Apart from `maps`, so that a file ends a generation only once it has opened. */
const files = new Engine();
const catalogue = await maps.run("catalogue").catch((problem) => {
  showProblem(problem);
  byId("status").textContent = "";
  throw new Error(problem.message);
});
byId("status").textContent = "No map yet";
/** @type {Work["opened"]} */
let opened = null;

const history = new History(catalogue, {
  work,
  view: () => ({ look: stage.theme ?? "", floor: stage.floor, tab: byId("spec").dataset.tab ?? "" }),
  viewed({ look, floor, tab }) {
    stage.open(look, floor);
    spec.showTab(tab);
  },
  restored: restore,
  failed: say,
});
const seed = new SeedField(changed);
const presets = new PresetList(catalogue, (draft, name) => {
  hush();
  spec.replace(draft, name);
  changed();
});
const spec = new SpecPanel(catalogue, { changed, kept, wanted: (floor) => stage.showFloor(floor) });
const metrics = new MetricsTable(catalogue);
const gallery = new Gallery(catalogue, (chosen) => seed.choose(chosen));
const showResults = tabs(byId("results"), () => gallery.wake());
const stage = new Stage({
  failed: showProblem,
  recovered: () => spec.complain(),
  captions: () => exports.captions,
  looked: () => exports.showLook(),
  turned: (floor) => spec.showFloor(floor),
  picked(scene, id) {
    inspect(scene, id, (other) => stage.pick(other));
    if (id === null) return;
    showResults("metrics-tab");
    byId("inspector").scrollIntoView({ block: "nearest" });
  },
});
/** @type {Exports} */
const exports = new Exports(catalogue, stage, () => {
  kept();
  stage.redrawPicture();
});

/** @returns {Work} */
function work() {
  return { ...spec.work, seed: seed.value, opened, captions: exports.captions };
}

/** After a change that needs no new map. */
function kept() {
  history.record();
}

function changed() {
  if (opened) say(`This is a new map. Back brings ${opened.name} back.`);
  opened = null;
  kept();
  generate();
}

/** @param {Work} work @param {Problem | null} problem */
async function restore(work, problem) {
  hush();
  [seed.value, opened, exports.captions] = [work.seed, work.opened, work.captions];
  spec.load({ ...work, preset: work.preset ?? presets.find(work.draft)?.name ?? null });
  if (work.opened) return reopen(work.opened);
  await generate();
  if (problem) showProblem(problem);
}

/** Resolves once the map or its problem is shown. */
async function generate() {
  files.stop();
  dismissFileProblem();
  const [started, making] = [performance.now(), maps.run("generate", specOf(spec.work.draft), seed.value)];
  showBusy("map", true);
  showDraft();
  await making.then(
    (scene) => {
      // A map that an opened one has overtaken.
      if (opened) return;
      show(JSON.parse(scene));
      spec.complain(null);
      byId("status").textContent += ` · ${(performance.now() - started).toFixed(1)} ms`;
    },
    (problem) => {
      showOutdated(true);
      spec.complain(problem);
    },
  );
  showBusy("map", maps.isBusy || files.isBusy);
}

function showDraft() {
  const { draft, preset } = spec.work;
  presets.show(draft, preset);
  gallery.show(draft, seed.value);
}

/** @param {Scene} scene */
function show(scene) {
  const { map } = scene;
  showOutdated(false);
  stage.show(scene);
  spec.showScene(scene);
  metrics.show(scene);
  exports.show(map, opened?.name ?? null);
  const rooms = "nodes" in map ? map.nodes.filter(({ kind }) => kind === "room").length : 0;
  byId("status").textContent = "nodes" in map ? `${rooms} rooms` : `${map.width} × ${map.height}`;
  document.title = `${kindOf(map.spec)} ${map.seed} · dg lab`;
}

/** @param {File[]} chosen */
async function open(chosen) {
  if (!chosen.length) return showProblem({ message: "That folder holds no file." });
  showBusy("map", true);
  try {
    const sorts = await files.run("sort", chosen);
    const { sort, main, leftOut } = choose(chosen, sorts);
    if (sort === "spec") await spec.openSpec(main, chosen.toSpliced(chosen.indexOf(main), 1));
    else if (sort === "map") await openMap(main);
    else if (sort === "image") await spec.learnFrom(main);
    else {
      if (sort === "graph") await spec.openGraph(main);
      if (sorts.includes("room")) await spec.openRooms(chosen);
    }
    const more = leftOut.length > 1 ? ` and ${leftOut.length - 1} more` : "";
    if (leftOut.length) say(`Not opened, as the lab holds one at a time: ${leftOut[0].name}${more}.`);
  } catch (problem) {
    showFileProblem(chosen[0], /** @type {Problem} */ (problem));
  }
  showBusy("map", maps.isBusy || files.isBusy);
}

/** @param {File} file */
async function openMap(file) {
  const [text, packed] = await Promise.all([files.run("openMap", file), pack(file)]);
  /** @type {Scene} */
  const scene = JSON.parse(text);
  const draft = draftOf(catalogue.schema, scene.map.spec);
  [seed.value, opened] = [scene.map.seed, { name: file.name, packed }];
  spec.replace(draft, presets.find(draft)?.name ?? null);
  kept();
  showOpened(scene, file);
}

/** @param {NonNullable<Work["opened"]>} kept */
async function reopen({ name, packed }) {
  maps.stop();
  showBusy("map", true);
  const file = new File([await unpack(packed)], name);
  if (opened?.packed !== packed) return;
  await files.run("openMap", file).then(
    (scene) => showOpened(JSON.parse(scene), file),
    (problem) => showFileProblem(file, problem),
  );
  showBusy("map", maps.isBusy || files.isBusy);
}

/** @param {Scene} scene @param {File} file */
function showOpened(scene, file) {
  maps.stop();
  dismissFileProblem();
  showDraft();
  show(scene);
  spec.complain(null);
  showResults("metrics-tab");
  const { length } = scene.remarks;
  byId("status").textContent += ` · ${file.name} · ${length ? "breaks rules" : "valid"}`;
  const more = length > 1 ? [`Metrics lists all ${length} faults.`] : [];
  if (length) showFileProblem(file, { message: scene.remarks[0], hints: more });
}

byId("open").onclick = byId("open-spec").onclick = () => chooseFiles(FILES, open);
byId("problem-show").onclick = () => spec.goToComplaint();
byId("share").onclick = async () => share(await history.address(), work());
byId("skip").onclick = (event) => {
  event.preventDefault();
  byId("map").focus();
};
byId("stop").onclick = () => {
  const isMaking = maps.isBusy || files.isBusy;
  maps.stop();
  files.stop();
  stage.giveUp();
  if (isMaking) showOutdated(true);
  showBusy("map", false);
  showProblem({
    message: `Stopped. ${isMaking ? "The map shown is the last one that was finished." : "The look Live needs no wait."}`,
  });
};
takeDrops(open);
history.start();
