// What is said over the map: that work is going on, or what went wrong.

import { byId } from "./dom.js";

/** @import { Problem } from "./types.js" */

/** Work that takes this many milliseconds is shown as going on, and can be stopped. */
const NOTICEABLE = 600;

let busyTimer = 0;
/** Whether the problem shown is of a file, and the user has done nothing since. */
let isAboutFile = false;

/** @param {boolean} isBusy */
export function showBusy(isBusy) {
  byId("stage").ariaBusy = String(isBusy);
  clearTimeout(busyTimer);
  if (isBusy) busyTimer = window.setTimeout(() => (byId("working").hidden = false), NOTICEABLE);
  else byId("working").hidden = true;
}

/** @param {Problem | null} problem @param {boolean} isInSpec */
export function showProblem(problem, isInSpec = false) {
  isAboutFile = false;
  byId("problem").hidden = !problem;
  byId("problem-show").hidden = !isInSpec;
  const words = problem ? [problem.message, ...(problem.hints ?? []).slice(0, 1)] : [];
  byId("problem-text").textContent = words.join("\n");
}

/** A map that was already on its way does not hide why a file was refused. @param {Problem | null} problem */
export function showSpecProblem(problem) {
  if (problem || !isAboutFile) showProblem(problem, true);
}

export function dismissFileProblem() {
  if (isAboutFile) showProblem(null);
}

/** @param {File} file @param {Problem} problem */
export function showFileProblem({ name }, problem) {
  const line = problem.place ? `, line ${problem.place.line}` : "";
  showProblem({ ...problem, message: `${name}${line}: ${problem.message}` });
  isAboutFile = true;
}

byId("problem-close").onclick = () => {
  showProblem(null);
  byId("map").focus();
};
