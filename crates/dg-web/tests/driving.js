// What the lab's tests share. Every one of them also fails on a console error.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as dg from "../package/node.js";
import { launch, launchFirefox, linkTo, openLab, settled } from "../tools/browser.js";

export { dg, linkTo, settled };

await dg.init();
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

const FIREFOX_DOWNLOADS = mkdtempSync(join(tmpdir(), "dg-lab-"));
after(() => rmSync(FIREFOX_DOWNLOADS, { recursive: true, force: true }));
const startFirefox = () => launchFirefox(FIREFOX_DOWNLOADS);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Without a `hash` it opens on the default floor of the grid. */
export function inLab(name, drive, { hash = linkTo({ dungeon: {} }, 42), start = launch, ...options } = {}) {
  test(name, { timeout: 120_000 }, async (t) => {
    if (!browsers.has(start)) browsers.set(start, await start());
    const { page, faults } = await openLab(browsers.get(start), hash, options);
    t.after(() => page.close());
    await drive(page);
    assert.deepEqual(faults, []);
  });
}

/** In Chromium and in Firefox. */
export function inBoth(name, drive, options) {
  inLab(name, drive, options);
  inLab(`${name}, in Firefox`, drive, { ...options, start: startFirefox });
}

export const field = (page, path) => page.locator(`[id="field:${path}"]`);
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const pixels = (page) => page.$eval("#map", (canvas) => canvas.toDataURL());
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function set(page, path, value) {
  // In Firefox, `fill` adds to a number that is there.
  await field(page, path).press("ControlOrMeta+a");
  await page.keyboard.type(value);
  await settled(page);
}

export async function downloaded(page, format) {
  await tab(page, "Export");
  const file = await saved(page, `#formats [name=${format}]`);
  await shows(page, "#export-notes", "Made");
  return file;
}

/** The file that a button gives, but for a tile set beside it. */
export async function saved(page, button) {
  if (page.context().browser() === browsers.get(startFirefox)) return savedByFirefox(page, button);
  const saving = page.waitForEvent("download", (file) => !file.suggestedFilename().endsWith(".tiles.png"));
  await page.click(button);
  const file = await saving;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Firefox tells of no download that a script began, so its folder is watched. */
async function savedByFirefox(page, button) {
  await page.click(button);
  for (;;) {
    await page.waitForTimeout(50);
    const [name, unfinished] = readdirSync(FIREFOX_DOWNLOADS);
    if (!name || unfinished || name.endsWith(".part")) continue;
    const path = join(FIREFOX_DOWNLOADS, name);
    if (!statSync(path).size) continue;
    const bytes = readFileSync(path);
    rmSync(path);
    return { name, bytes };
  }
}

/** @param files The content of each by its name. */
export const drop = (page, files) =>
  page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.getElementById("form").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );

export const until = (page, selector, value) =>
  page.waitForFunction(([it, value]) => document.querySelector(it)?.value === value, [selector, value]);

export async function follow(page, hash) {
  const [site] = page.url().split("#");
  await page.goto("about:blank");
  await page.goto(site + hash);
  await settled(page);
}

export const mapShown = async (page) => JSON.parse((await downloaded(page, "json")).bytes);

export async function choose(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}
