// What the form shows, and what it resets to.

import assert from "node:assert/strict";
import { dg, field, inBoth, inLab, mapShown, set, settled, shows, until } from "./driving.js";

const shown = (page) =>
  page.$$eval("#form [data-path]", (all) =>
    all.filter((it) => it.checkVisibility()).map(({ dataset }) => dataset.path),
  );

inBoth(
  "the page opens on a grown floor, with its main fields first and none of the grid's",
  async (page) => {
    assert.deepEqual(await mapShown(page), dg.generate("crypt", 42));
    const leading = [
      "layout",
      "rooms.count",
      "growth.loops",
      "growth.symmetry",
      "progression.keys",
      "progression.secrets",
    ];
    const groups = ["growth", "templates", "graph", "exit", "topology", "content", "progression", "search"];
    assert.deepEqual(await shown(page), [...leading, ...groups]);
  },
  { hash: "" },
);

inLab(
  "another layout resets what does not apply to it, and says so",
  async (page) => {
    await field(page, "layout").selectOption("grid");
    await shows(page, "#said", "growth");
    await settled(page);
    assert.ok(await page.isHidden("#problem"));
    assert.deepEqual(
      (await shown(page)).filter((path) => /^(grid|growth)/.test(path)),
      ["grid.cols", "grid.rows", "grid"],
    );
  },
  { hash: "#preset=crypt" },
);

inLab(
  "a field and a group are reset to the preset, whose description goes with it",
  async (page) => {
    const { description, spec } = dg.presets().find(({ name }) => name === "temple");
    assert.equal(await page.locator("#form .changed").count(), 0);
    await set(page, "growth.symmetry", "0.1");
    assert.notEqual(await page.textContent("#about"), description);
    await page.reload();
    await page.getByLabel("Reset growth.symmetry").click();
    assert.equal(await field(page, "growth.symmetry").inputValue(), String(spec.dungeon.growth.symmetry));
    await page.click('[data-path="growth"] > summary');
    assert.ok(await page.getByLabel("Reset growth", { exact: true }).isHidden());
    await set(page, "growth.doorways", "0.01");
    await set(page, "growth.loops", "0.01");
    await page.getByLabel("Reset growth", { exact: true }).click();
    await until(page, '[id="field:growth.loops"]', String(spec.dungeon.growth.loops));
    assert.deepEqual(
      [await page.inputValue("#preset"), await page.textContent("#about")],
      ["temple", description],
    );
  },
  { hash: "#preset=temple" },
);

inLab("a ticked option starts where it gives a map, with room on its slider", async (page) => {
  for (const [preset, paths] of [
    ["crypt", ["growth.width", "growth.height", "exit.max_doors"]],
    ["dungeon", ["rooms.max.rect", "corridors.junction_conductance"]],
    ["walk", ["steps"]],
    ["rooms", ["boss_size"]],
    ["maze", ["exit", "entry", "mask", "label"]],
    ["wfc", ["border"]],
    ["sprawl", ["rooms.count"]],
  ]) {
    for (const path of paths) {
      await page.selectOption("#preset", preset);
      await settled(page);
      await page.$eval(`[data-path="${path}"] .given`, (box) => box.click());
      await settled(page);
      assert.equal(await page.textContent("#problem-text"), "", path);
    }
  }
  const rooms = dg.generate("sprawl", 42).nodes.filter(({ kind }) => kind === "room").length;
  assert.equal(await field(page, "rooms.count").inputValue(), String(rooms));
  assert.ok((await page.getAttribute('[data-path="rooms.count"] [type=range]', "max")) > 2 * rooms);
});
