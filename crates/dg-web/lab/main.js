// Joins the page's parts: a change of spec or seed makes a scene, which the stage and panels show.

import { fromAddress, toAddress } from "./address.js";
import { byId, chooseFile, make, setText, tabs, withCode } from "./dom.js";
import { Engine } from "./engine.js";
import { Stage } from "./map/stage.js";
import { Exports } from "./panels/exports.js";
import { Gallery } from "./panels/gallery.js";
import { inspect } from "./panels/inspector.js";
import { MetricsTable } from "./panels/metrics.js";
import { SpecPanel } from "./spec/panel.js";
import { draftOf, isSame, specOf } from "./spec/values.js";

/** @import { Draft, Problem, Scene } from "./types.js" */

/** Changes closer together than this, as of a dragged slider, are one step of the history. */
const HISTORY_PAUSE = 300;
/** Work that takes this many milliseconds is shown as going on, and can be stopped. */
const NOTICEABLE = 600;

const maps = new Engine();
const catalogue = await maps.run("catalogue").catch((problem) => {
  showProblem(problem);
  throw new Error(problem.message);
});
const presets = catalogue.presets.map((preset) => ({
  ...preset,
  draft: draftOf(catalogue.schema, preset.spec),
}));
const [seed, preset] = [byId("seed", "input"), byId("preset", "select")];
let [historyTimer, busyTimer] = [0, 0];

const spec = new SpecPanel(catalogue, {
  changed,
  complained: (problem) => showProblem(problem, true),
  failed: showFileProblem,
});
const metrics = new MetricsTable(catalogue);
const gallery = new Gallery(catalogue, setSeed);
const exports = new Exports(catalogue, () => stage.floor);
const showResults = tabs(byId("results"), () => gallery.wake());
const stage = new Stage({
  failed: showProblem,
  picked(scene, id) {
    inspect(scene, id, (other) => stage.pick(other));
    if (id !== null) showResults("metrics-tab");
  },
});

function changed() {
  clearTimeout(historyTimer);
  historyTimer = window.setTimeout(remember, HISTORY_PAUSE);
  generate();
}

function remember() {
  const address = toAddress(catalogue.schema, spec.draft, seed.value);
  if (address !== location.hash) history.pushState(null, "", address);
}

/** Resolves once the map or its problem is shown. */
async function generate() {
  const [started, making] = [performance.now(), maps.run("generate", specOf(spec.draft), seed.value)];
  showBusy(true);
  showDraft();
  await making.then(
    (scene) => {
      show(JSON.parse(scene));
      spec.complain(null);
      byId("status").textContent += ` · ${(performance.now() - started).toFixed(1)} ms`;
    },
    (problem) => spec.complain(problem),
  );
  showBusy(maps.isBusy);
}

function showDraft() {
  const { kind, settings } = spec.draft;
  const same = presets.find(({ draft }) => draft.kind === kind && isSame(draft.settings, settings));
  setText(preset.options[0], `${kind}, edited`);
  if (preset.value !== (same?.name ?? "")) preset.value = same?.name ?? "";
  // A description of another length would move the form under the pointer.
  if (same || byId("about").dataset.kind !== kind) {
    setText(byId("about"), same?.description ?? catalogue.schema.properties?.[kind].description ?? "");
  }
  byId("about").dataset.kind = kind;
  gallery.show(spec.draft, seed.value);
}

/** @param {Scene} scene */
function show(scene) {
  const { map } = scene;
  stage.show(scene);
  metrics.show(scene);
  exports.show(map);
  const rooms = "nodes" in map ? map.nodes.filter(({ kind }) => kind === "room").length : 0;
  byId("status").textContent = "nodes" in map ? `${rooms} rooms` : `${map.width} × ${map.height}`;
  document.title = `${Object.keys(map.spec)} ${map.seed} · dg lab`;
}

/** @param {File} file */
async function openMap(file) {
  showBusy(true);
  try {
    /** @type {Scene} */
    const scene = JSON.parse(await maps.run("openMap", file));
    load(draftOf(catalogue.schema, scene.map.spec), scene.map.seed);
    spec.complain(null);
    showDraft();
    remember();
    show(scene);
    showResults("metrics-tab");
    const verdict = scene.remarks.length ? "breaks rules" : "valid";
    byId("status").textContent += ` · ${file.name} · ${verdict}`;
  } catch (problem) {
    showFileProblem(file, /** @type {Problem} */ (problem));
  }
  showBusy(maps.isBusy);
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  byId("stage").ariaBusy = String(isBusy);
  clearTimeout(busyTimer);
  if (isBusy) busyTimer = window.setTimeout(() => (byId("working").hidden = false), NOTICEABLE);
  else byId("working").hidden = true;
}

/** @param {Problem | null} problem @param {boolean} isInSpec */
function showProblem(problem, isInSpec = false) {
  byId("problem").hidden = !problem;
  byId("problem-show").hidden = !isInSpec;
  const words = problem ? [problem.message, ...(problem.hints ?? []).slice(0, 1)] : [];
  byId("problem-text").replaceChildren(...withCode(words.join("\n")));
}

/** @param {File} file @param {Problem} problem */
function showFileProblem({ name }, problem) {
  const line = problem.place ? `, line ${problem.place.line}` : "";
  showProblem({ ...problem, message: `${name}${line}: ${problem.message}` });
}

/** @param {Draft} draft @param {string} text */
function load(draft, text) {
  seed.value = text;
  spec.load(draft);
}

async function followAddress() {
  clearTimeout(historyTimer);
  try {
    const wanted = fromAddress(catalogue.schema, location.hash);
    load(wanted.draft, wanted.seed);
    if (!location.hash)
      history.replaceState(null, "", toAddress(catalogue.schema, wanted.draft, wanted.seed));
    await generate();
  } catch (error) {
    load(draftOf(catalogue.schema, { dungeon: {} }), "42");
    await generate();
    showProblem({
      message: `The link's spec cannot be read, so this is the default: ${/** @type {Error} */ (error).message}`,
    });
  }
}

/** @param {bigint | number} value */
function setSeed(value) {
  seed.value = String(value);
  changed();
}

/** From a phrase, counting starts at 0. @param {bigint} step */
function stepSeed(step) {
  const next = /^\d+$/.test(seed.value) ? BigInt(seed.value) + step : 0n;
  if (next >= 0n && next < 2n ** 64n) setSeed(next);
}

preset.append(make("option", { value: "", disabled: true, hidden: true }));
for (const kind of Object.keys(catalogue.schema.properties ?? {})) {
  const members = presets.filter(({ draft }) => draft.kind === kind);
  const options = members.map(({ name, description }) => make("option", { title: description }, name));
  preset.append(make("optgroup", { label: kind }, ...options));
}
preset.onchange = () => {
  for (const { name, draft } of presets) if (name === preset.value) spec.load(structuredClone(draft));
  changed();
};
seed.oninput = changed;
seed.onkeydown = (event) => {
  const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
  if (step) {
    event.preventDefault();
    stepSeed(step);
  }
};
byId("seed-down").onclick = () => stepSeed(-1n);
byId("seed-up").onclick = () => stepSeed(1n);
byId("seed-random").onclick = () => setSeed(Math.floor(Math.random() * 1e9));
byId("open-map").onclick = () => chooseFile(".json,.ron", openMap);
byId("problem-show").onclick = () => spec.goToComplaint();
byId("skip").onclick = (event) => {
  event.preventDefault();
  byId("map").focus();
};
byId("stop").onclick = () => {
  maps.stop();
  showBusy(false);
  showProblem({ message: "Stopped. The map shown is the last one that was finished." });
};
byId("share").onclick = async () => {
  remember();
  // Pages served without HTTPS have no clipboard.
  const copied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  byId("share").textContent = copied ? "Copied" : "Copy the address";
  setTimeout(() => (byId("share").textContent = "Copy link"), 2000);
};
byId("stage").ondragover = (event) => event.preventDefault();
byId("stage").ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files[0]) openMap(event.dataTransfer.files[0]);
};
onpopstate = followAddress;
followAddress();
