// All of dg's work is done here, off the page's thread. The first message is the compiled module.

import * as dg from "../package/index.js";
import { call, mistake, specJson } from "../package/module.js";

/** @import { Catalogue, Problem, TriedSeed } from "./types.js" */

/** Of a scene's JSON: about 70,000 rooms or 4096x4096 tiles. More would stall the page to draw. */
const MOST_CHARACTERS = 20e6;
const SURVEY_MILLISECONDS = 60;

/** Scenes cross as text, which is quicker than cloning them. @param {string} scene */
function drawable(scene) {
  if (scene.length <= MOST_CHARACTERS) return scene;
  throw mistake("this map is too large for the lab to draw; the `dg` command can make and export it");
}

/** @template {string} Syntax @param {File} file @param {Syntax[]} known */
function syntaxOf({ name }, known) {
  const extension = name.split(".").at(-1)?.toLowerCase();
  const syntax = known.find((syntax) => syntax === extension);
  if (syntax) return syntax;
  throw mistake(`its name must end in .${known.slice(0, -1).join(", .")} or .${known.at(-1)}`);
}

/** UTF-8, or UTF-16 with a byte order mark. @param {File} file */
function textOf(file) {
  const text = new FileReaderSync().readAsText(file);
  // The reader puts this in place of what it cannot decode.
  if (!text.includes("\ufffd")) return text;
  throw mistake("it is not UTF-8 text, or holds U+FFFD, the mark of a lost character: save it as UTF-8");
}

const jobs = {
  /** @returns {Catalogue} */
  catalogue: () => ({
    ...JSON.parse(call("lab_catalogue")),
    presets: dg.presets(),
    schema: dg.schema(),
  }),

  /** @param {unknown} spec @param {string} seed */
  generate: (spec, seed) => drawable(call("lab_generate", specJson(spec), seed)),

  /** @param {File} file */
  openMap(file) {
    const syntax = syntaxOf(file, ["ron", "json"]);
    return drawable(call("lab_open", textOf(file), syntax));
  },

  /** As RON. A file in RON keeps its own layout and comments. @param {File} file */
  openSpec(file) {
    const [syntax, text] = [syntaxOf(file, ["ron", "json", "dot", "gv"]), textOf(file)];
    return syntax === "ron" ? text : dg.printSpec(dg.readSpec(text, syntax));
  },

  /** @param {unknown} spec */
  print: (spec) => call("lab_print", specJson(spec)),

  /** @param {string} ron @param {string} field @returns {Problem["place"]} */
  place: (ron, field) => JSON.parse(call("lab_place", ron, field)),

  /** Tries seeds for a moment, or until enough match.
   * @param {unknown} spec @param {string[]} conditions @param {number} from @param {number} wanted */
  survey(spec, conditions, from, wanted) {
    const [text, until] = [specJson(spec), performance.now() + SURVEY_MILLISECONDS];
    /** @type {TriedSeed[]} */
    const tried = [];
    do {
      tried.push(JSON.parse(call("lab_try_seed", text, from + tried.length, conditions)));
    } while (performance.now() < until && tried.filter(({ svg }) => svg).length < wanted);
    return tried;
  },

  readSpec: dg.readSpec,
  stats: dg.stats,
  exportMap: dg.exportMap,
  tileImage: dg.tileImage,
};

/** @typedef {typeof jobs} Jobs */

onmessage = ({ data: module }) => {
  const ready = dg.init(module);
  onmessage = async (/** @type {MessageEvent<{ job: keyof Jobs, args: unknown[] }>} */ { data }) => {
    try {
      await ready;
      postMessage({ result: await Reflect.apply(jobs[data.job], null, data.args) });
    } catch (error) {
      const { message, field, place, hints } = /** @type {Problem} */ (error);
      postMessage({ problem: { message, field, place, hints } });
    }
  };
};
