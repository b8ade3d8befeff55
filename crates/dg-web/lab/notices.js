// What is said over the map: that work is going on, what went wrong, or what an edit did besides.

import { byId } from "./dom.js";

/** @import { Problem } from "./types.js" */

/** Work that takes this many milliseconds is shown as going on, and can be stopped. */
const NOTICEABLE = 600;
const SAID_MILLISECONDS = 7000;
const MOST_HINTS = 4;

/** @type {Set<string>} */
const busy = new Set();
let [busyTimer, saidTimer] = [0, 0];
/** Whether the problem shown is of a file, and the user has done nothing since. */
let isAboutFile = false;

/** @param {"map" | "picture"} what @param {boolean} isBusy */
export function showBusy(what, isBusy) {
  busy[isBusy ? "add" : "delete"](what);
  byId("stage").ariaBusy = String(busy.size > 0);
  clearTimeout(busyTimer);
  if (busy.size) busyTimer = window.setTimeout(() => (byId("working").hidden = false), NOTICEABLE);
  else byId("working").hidden = true;
}

/** Whether the map on screen is no longer the spec's. @param {boolean} isOutdated */
export const showOutdated = (isOutdated) => document.body.classList.toggle("outdated", isOutdated);

/** For a while. Several things of one moment are all said. @param {string} text */
export function say(text) {
  const said = byId("said");
  const earlier = said.dataset.fresh ? `${said.textContent}\n` : "";
  said.textContent = earlier + text;
  said.dataset.fresh = "true";
  setTimeout(() => delete said.dataset.fresh);
  clearTimeout(saidTimer);
  saidTimer = window.setTimeout(hush, SAID_MILLISECONDS);
}

export const hush = () => byId("said").replaceChildren();

/** @param {Problem | null} problem @param {boolean} isInSpec */
export function showProblem(problem, isInSpec = false) {
  isAboutFile = false;
  byId("problem").hidden = !problem;
  byId("problem-show").hidden = !isInSpec;
  const words = problem ? [problem.message, ...(problem.hints ?? []).slice(0, MOST_HINTS)] : [];
  byId("problem-text").textContent = words.join("\n");
}

/** A map that was already on its way does not hide why a file was refused. @param {Problem | null} problem */
export function showSpecProblem(problem) {
  if (problem || !isAboutFile) showProblem(problem, true);
}

export function dismissFileProblem() {
  if (isAboutFile) showProblem(null);
}

/** @param {{ name: string }} file @param {Problem} problem */
export function showFileProblem({ name }, problem) {
  const line = problem.place ? `, line ${problem.place.line}` : "";
  showProblem({ hints: problem.hints, message: `${name}${line}: ${problem.message}` });
  isAboutFile = true;
}

byId("said").onclick = hush;
byId("problem-close").onclick = () => {
  showProblem(null);
  byId("map").focus();
};
