// Times the real page from a change of seed to the finished pixels, and weighs the module.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as dg from "../package/node.js";
import { launch, linkTo, openLab } from "./browser.js";
import { CRATE } from "./native.js";

const SPEC = { dungeon: { grid: { cols: 10, rows: 8, big_blocks: 11 }, network: { loop_density: 0.3 } } };
const [WARM_UP, SEEDS, FRAME] = [30, 300, 16];

/** Runs in the page. @param {number} seeds */
async function timeRedraws(seeds) {
  const [input, stage, canvas] = ["#seed", "#stage", "#map"].map(
    (id) => /** @type {HTMLElement} */ (document.querySelector(id)),
  );
  const context = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
  const times = [];
  for (let seed = 0; seed < seeds; seed++) {
    // As when a slider is dragged, each change follows the frame that showed the last.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const started = performance.now();
    Object.assign(input, { value: seed }).dispatchEvent(new Event("input"));
    await new Promise((resolve) => {
      const observer = new MutationObserver(
        () => stage.ariaBusy === "false" && resolve(observer.disconnect()),
      );
      observer.observe(stage, { attributeFilter: ["aria-busy"] });
    });
    if (!document.title.includes(` ${seed} `)) throw new Error(`seed ${seed} was not drawn`);
    // The browser puts off rasterising and layout until they are asked for.
    context?.getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}

/** @param {string} what @param {number[]} all */
function report(what, all) {
  const times = all.slice(WARM_UP).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.floor(share * times.length)].toFixed(1);
  const inTime = times.filter((time) => time <= FRAME).length;
  console.log(
    `${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, ${inTime} of ${times.length} within ${FRAME} ms`,
  );
}

const browser = await launch();
const { page } = await openLab(browser, linkTo(SPEC, "warm"));
report(
  `10x8 floor, generated and drawn in Chromium ${browser.version()}`,
  await page.evaluate(timeRedraws, WARM_UP + SEEDS),
);
await browser.close();

await dg.init();
const timeOne = (/** @type {unknown} */ _, /** @type {number} */ seed) => {
  const started = performance.now();
  dg.generate(SPEC, seed);
  return performance.now() - started;
};
report(`10x8 floor, generate() in Node ${process.version}`, Array.from({ length: WARM_UP + SEEDS }, timeOne));

const module = readFileSync(join(CRATE, "package/built/dg_bg.wasm"));
const kilobytes = (/** @type {Uint8Array} */ bytes) => `${Math.round(bytes.length / 1000)} kB`;
console.log(
  `module: ${kilobytes(module)}, gzip ${kilobytes(gzipSync(module, { level: 9 }))}, Brotli ${kilobytes(brotliCompressSync(module))}`,
);
