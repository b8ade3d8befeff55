// Users' text stays text on the page.

import assert from "node:assert/strict";
import { choose, downloaded, follow, inLab, linkTo, shows, tab } from "./driving.js";

const MARKUP = '<img src=x onerror="throw 1"></svg>';
inLab("users' text stays text", async (page) => {
  await follow(page, linkTo({ dungeon: { content: { tags: [{ name: MARKUP }] } } }, MARKUP));
  await page.focus("#map");
  await page.keyboard.press("n");
  while (!(await page.textContent("#inspector")).includes(MARKUP)) await page.keyboard.press("n");
  assert.ok((await page.title()).includes(MARKUP));
  await tab(page, "RON");
  await shows(page, "#lines", "<img src=x");
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert.match((await downloaded(page, "txt")).name, /^dungeon-[\w-]+\.txt$/);
});

inLab("backticks in users' text are shown", async (page) => {
  const name = "a`b`c`";
  await follow(page, linkTo({ wfc: { tiles: [{ name: "x" }], border: name } }, 1));
  for (const selector of ["#problem", "#form .complaint"]) await shows(page, selector, name);
  await tab(page, "RON");
  await shows(page, "#lines .complaint", name);
  const wfc = { width: 3, height: 3, tiles: [{ name: "x" }, { name }], adjacent: [{ a: "x", b: "x" }] };
  await follow(page, linkTo({ wfc }, 1));
  await shows(page, "#remarks li", name);
  await choose(page, "#open", `${name}.json`, "{");
  await shows(page, "#problem", `${name}.json`);
});

inLab("a tile's name stays text", async (page) => {
  const wfc = { width: 3, height: 3, tiles: [{ name: MARKUP }], adjacent: [{ a: MARKUP, b: MARKUP }] };
  await follow(page, linkTo({ wfc }, 1));
  await page.click("#map");
  await shows(page, "#inspector dd", MARKUP);
  await tab(page, "Seeds");
  await shows(page, "#survey", "12 of 12");
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
