// What the lab's tests share. Every one of them also fails on a console error.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as dg from "../package/node.js";
import { launch, linkTo, openLab, settled } from "../tools/browser.js";

export { dg, linkTo, settled };

await dg.init();
const browser = await launch();
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Without a `hash` it opens on the default floor of the grid. */
export function inLab(name, drive, { hash = linkTo({ dungeon: {} }, 42), ...options } = {}) {
  test(name, { timeout: 300_000 }, async (t) => {
    const { page, faults } = await openLab(browser, hash, options);
    t.after(() => page.close());
    await drive(page);
    assert.deepEqual(faults, []);
  });
}

export const field = (page, path) => page.locator(`[id="field:${path}"]`);
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const pixels = (page) => page.$eval("#map", (canvas) => canvas.toDataURL());
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function set(page, path, value) {
  await field(page, path).fill(value);
  await settled(page);
}

export async function downloaded(page, format) {
  await tab(page, "Export");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#formats [name=${format}]`)]);
  await shows(page, "#export-notes", "Made");
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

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
