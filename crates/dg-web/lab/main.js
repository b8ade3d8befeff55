// Joins the page's parts: a change of spec or seed makes a scene, which the stage and panels show.

import { fromAddress, toAddress } from "./address.js";
import { byId, chooseFile, tabs } from "./dom.js";
import { Engine } from "./engine.js";
import { Stage } from "./map/stage.js";
import { dismissFileProblem, showBusy, showFileProblem, showProblem, showSpecProblem } from "./notices.js";
import { Exports } from "./panels/exports.js";
import { Gallery } from "./panels/gallery.js";
import { inspect } from "./panels/inspector.js";
import { MetricsTable } from "./panels/metrics.js";
import { SeedField } from "./seed.js";
import { SpecPanel } from "./spec/panel.js";
import { PresetList } from "./spec/presets.js";
import { draftOf, isSame, kindOf, specOf } from "./spec/values.js";

/** @import { Draft, Problem, Scene } from "./types.js" */

/** Changes closer together than this, as of a dragged slider, are one step of the history. */
const HISTORY_PAUSE = 300;

const maps = new Engine();
/** Apart from `maps`, so that a file ends a generation only once it has opened. */
const files = new Engine();
const catalogue = await maps.run("catalogue").catch((problem) => {
  showProblem(problem);
  byId("status").textContent = "";
  throw new Error(problem.message);
});
byId("status").textContent = "No map yet";
let historyTimer = 0;

const seed = new SeedField(changed);
const presets = new PresetList(catalogue, (draft) => {
  spec.load(draft);
  changed();
});
const spec = new SpecPanel(catalogue, {
  changed,
  complained: showSpecProblem,
  failed: showFileProblem,
});
const metrics = new MetricsTable(catalogue);
const gallery = new Gallery(catalogue, (chosen) => seed.choose(chosen));
const exports = new Exports(catalogue, () => stage.floor);
const showResults = tabs(byId("results"), () => gallery.wake());
const stage = new Stage({
  failed: showProblem,
  picked(scene, id) {
    inspect(scene, id, (other) => stage.pick(other));
    if (id === null) return;
    showResults("metrics-tab");
    byId("inspector").scrollIntoView({ block: "nearest" });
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
  files.stop();
  dismissFileProblem();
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
  showBusy(maps.isBusy || files.isBusy);
}

function showDraft() {
  presets.show(spec.draft);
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
  document.title = `${kindOf(map.spec)} ${map.seed} · dg lab`;
}

/** @param {File} file */
async function openMap(file) {
  showBusy(true);
  try {
    /** @type {Scene} */
    const scene = JSON.parse(await files.run("openMap", file));
    maps.stop();
    dismissFileProblem();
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
  showBusy(maps.isBusy || files.isBusy);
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
    seed.value = wanted.seed;
    // Loading would print the RON afresh, without the user's comments.
    if (!isSame(specOf(wanted.draft), specOf(spec.draft))) spec.load(wanted.draft);
    if (!location.hash)
      history.replaceState(null, "", toAddress(catalogue.schema, wanted.draft, wanted.seed));
    await generate();
  } catch (error) {
    const usual = fromAddress(catalogue.schema, "");
    load(usual.draft, usual.seed);
    await generate();
    showProblem({
      message: `The link's spec cannot be read, so this is the default: ${/** @type {Error} */ (error).message}`,
    });
  }
}

byId("open-map").onclick = () => chooseFile(".json,.ron", openMap);
byId("problem-show").onclick = () => spec.goToComplaint();
byId("skip").onclick = (event) => {
  event.preventDefault();
  byId("map").focus();
};
byId("stop").onclick = () => {
  maps.stop();
  files.stop();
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
// Anywhere, since a file that is dropped beside the map would otherwise replace the page.
ondragover = (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
};
ondrop = (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openMap(file);
};
onpopstate = followAddress;
followAddress();
