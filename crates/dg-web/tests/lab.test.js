// The lab's form, RON, map and panels, driven as a person would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  PHONE,
  choose,
  dg,
  field,
  follow,
  inBoth,
  inLab,
  linkTo,
  mapShown,
  pixels,
  set,
  settled,
  shows,
  tab,
} from "./driving.js";

inBoth("a changed value redraws the map, survives a reload, and can be undone", async (page) => {
  const [first, seed] = [await pixels(page), "18446744073709551614"];
  await set(page, "grid.cols", "9");
  assert.notEqual(await pixels(page), first);
  await page.waitForURL(/cols/);
  await page.fill("#seed", seed);
  await page.click("#seed-up");
  await page.waitForURL(/18446744073709551615/);
  await page.reload();
  await settled(page);
  assert.equal(await field(page, "grid.cols").inputValue(), "9");
  assert.deepEqual(await mapShown(page), dg.generate({ dungeon: { grid: { cols: 9 } } }, 2n ** 64n - 1n));
  while (page.url().includes("cols")) await page.goBack();
  await settled(page);
  assert.equal(await field(page, "grid.cols").inputValue(), "6");
});

inLab("every preset is drawn, with an input for every field", async (page) => {
  const seen = new Set();
  for (const { name, spec } of dg.presets()) {
    await page.selectOption("#preset", name);
    await settled(page);
    assert.ok(await page.isHidden("#problem"), name);
    assert.equal(await page.inputValue("#preset"), name);
    seen.add(await pixels(page));
    const paths = await page.$$eval("[data-path]", (all) => all.map(({ dataset }) => dataset.path));
    const within = (group, prefix) =>
      Object.entries(group).flatMap(([key, value]) => [
        prefix + key,
        ...(value?.constructor === Object && key !== "graph" ? within(value, `${prefix}${key}.`) : []),
      ]);
    assert.deepEqual(
      within(Object.values(spec)[0], "").filter((path) => !paths.includes(path)),
      [],
    );
  }
  assert.equal(seen.size, dg.presets().length);
});

inLab("the form shows only the fields of the floor's layout", async (page) => {
  const shown = () => Promise.all(["grid", "growth"].map((path) => page.isVisible(`[data-path="${path}"]`)));
  assert.deepEqual(await shown(), [true, false]);
  await page.selectOption("#preset", "quest");
  await settled(page);
  assert.deepEqual(await shown(), [false, true]);
});

inLab("lists and options can be filled in", async (page) => {
  await page.click('[data-path="content"] > summary');
  await page.click('[data-path="content.tags"] > summary');
  await page.getByLabel("Add to content.tags").click();
  await page.getByLabel("Add to content.tags").click();
  await set(page, "content.tags[1].name", "shop");
  await shows(page, "summary", "1: shop");
  await page.getByLabel("Remove content.tags[0]").click();
  await page.getByLabel("Give rooms.count a value").check();
  await set(page, "rooms.count", "18");
  await set(page, "grid.rows", "7");
  await page.getByLabel("Reset grid.rows").click();
  await settled(page);
  const spec = { dungeon: { rooms: { count: 18 }, content: { tags: [{ name: "shop" }] } } };
  assert.deepEqual(await mapShown(page), dg.generate(spec, 42));
});

inLab("an impossible spec keeps the last map, and shows the reason at the field", async (page) => {
  const before = await pixels(page);
  await set(page, "grid.cols", "0");
  await shows(page, '[data-path="grid.cols"] .complaint', "from 1 to 1000");
  await set(page, "grid.cols", "6");
  assert.ok(await page.isHidden("#problem"));
  await page.click('[data-path="topology"] > summary');
  await field(page, "topology.min_hub_degree").fill("20");
  await shows(page, '[data-path="topology.min_hub_degree"] .complaint', "was not met");
  assert.equal(await pixels(page), before);
  await tab(page, "RON");
  await shows(page, "#lines .wrong", "min_hub_degree: 20");
});

inBoth("RON is edited with its mistakes in place", async (page) => {
  await tab(page, "RON");
  await shows(page, "#lines", "cols: 6");
  await page.fill("#ron", "cave(\n  widht: 30,\n)");
  await shows(page, "#lines > :nth-child(2) .complaint", "did you mean `width`?");
  await page.fill("#ron", "cave(width: 30) // mine");
  await shows(page, "#status", "30 × 50");
  assert.equal(await page.inputValue("#ron"), "cave(width: 30) // mine");
  await tab(page, "Form");
  await set(page, "height", "20");
  await tab(page, "RON");
  await shows(page, "#lines", "height: 20");
  await choose(page, "#open-spec", "Maze.JSON", '{"maze": {"cols": 4, "rows": 3}}');
  await shows(page, "#status", "9 × 7");
});

inLab("comments in the RON outlast going back to another seed", async (page) => {
  await tab(page, "RON");
  await shows(page, "#lines", "cols: 6");
  await page.fill("#ron", "cave(width: 30) // mine");
  await page.waitForURL(/cave/);
  await page.click("#seed-up");
  await page.waitForURL(/seed=43/);
  await page.goBack();
  await page.waitForFunction(() => document.title.startsWith("cave 42"));
  const saving = page.waitForEvent("download");
  await page.click("#save-spec");
  assert.equal(readFileSync(await (await saving).path(), "utf8"), "cave(width: 30) // mine");
  await page.goBack();
  await shows(page, "#lines", "cols: 6");
});

inBoth("the gallery finds the seeds that pass its filter", async (page) => {
  const hops = (seed) => dg.stats(dg.generate("dungeon", seed), ["hops"]).floors[0].hops;
  const expected = [...Array(400).keys()]
    .filter((seed) => hops(seed) >= 9)
    .slice(0, 12)
    .map(String);
  await tab(page, "Seeds");
  await page.click("#add-filter");
  await page.getByLabel("Metric", { exact: true }).selectOption("hops");
  await page.getByLabel("Bound").fill("9");
  await shows(page, '#gallery[aria-busy="false"] button', "hops");
  assert.deepEqual(await page.$$eval("#gallery button", (all) => all.map(({ value }) => value)), expected);
  await page.click("#gallery button:nth-child(3)");
  await settled(page);
  assert.equal((await mapShown(page)).seed, expected[2]);
});

inLab("the keyboard moves the view, picks rooms, and plays a campaign to its end", async (page) => {
  await page.selectOption("#preset", "campaign");
  await settled(page);
  const seen = new Set([await pixels(page)]);
  const changes = async (key) => {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const now = await pixels(page);
    assert.ok(!seen.has(now), key);
    seen.add(now);
  };
  await page.focus("#floor");
  for (let overlay = 0; overlay < 5; overlay++) {
    await page.keyboard.press("Tab");
    await changes("Space");
  }
  await page.focus("#map");
  for (const key of ["+", "ArrowLeft", "n"]) await changes(key);
  await shows(page, "#inspector h2", "start room");
  await page.focus("#walk-on");
  await changes("Enter");
  await page.keyboard.press("Tab");
  await changes("End");
  assert.match(await page.textContent("#walk-caption"), /exit room.*Won!/);
  assert.equal(await page.inputValue("#floor"), "Floor 2");
});

inLab("a click picks the tile under it, and a costly metric waits to be asked for", async (page) => {
  await follow(page, linkTo({ cave: { width: 21, height: 15 } }, 1));
  await page.click("#map");
  await shows(page, "#inspector h2", "tile 10, 7");
  await page.getByLabel("Measure diameter").click();
  const { diameter } = dg.stats(dg.generate({ cave: { width: 21, height: 15 } }, 1), ["diameter"]);
  await shows(page, "#metrics tr", `diameter${diameter}`);
});

inLab("a spec that takes long gives way to the next", async (page) => {
  await field(page, "grid.rows").fill("1000");
  await field(page, "grid.cols").fill("1000");
  await page.click("#stop");
  await shows(page, "#problem", "Stopped");
  await page.click("#seed-up");
  await page.locator("#working").waitFor();
  await page.selectOption("#preset", "maze");
  await shows(page, "#status", "41 × 31");
});

inBoth("each picture is a look of its own", async (page) => {
  const small = { grid: { cols: 3, rows: 2, big_blocks: 0 } };
  const wfc = { width: 9, height: 7, sample: { rows: ["#..", "...", "..."], n: 2 } };
  for (const spec of [{ dungeon: small }, { wfc }]) {
    await follow(page, linkTo(spec, 1));
    const seen = [await pixels(page)];
    for (const look of ["ink", "plan", "player", ""]) {
      await page.selectOption("#look", look);
      await page.waitForFunction((last) => document.getElementById("map").toDataURL() !== last, seen.at(-1));
      seen.push(await pixels(page));
    }
    assert.equal(new Set(seen.slice(0, 4)).size, 4);
  }
});

inLab("a broken link says so", async (page) => {
  await follow(page, "#seed=1&spec={%22dungeon%22:{%22gri");
  await shows(page, "#problem", "link's spec cannot be read");
  await page.getByLabel("Dismiss").click();
  assert.ok(await page.isHidden("#problem"));
});

inLab("a link with wrong fields gives no map, and can be mended in the form", async (page) => {
  await follow(page, linkTo({ dungeon: { doors: 1, grid: { colls: 3, rows: 4 }, network: 5 } }, 1));
  assert.equal(await page.textContent("#status"), "No map yet");
  await tab(page, "Export");
  assert.ok(await page.isHidden("#formats"));
  await set(page, "network.loop_density", "0.5");
  await page.getByLabel("Remove doors").click();
  await shows(page, '[data-path="grid.colls"] > .complaint', "unknown field");
  await page.click("#problem-show");
  await page.keyboard.press("Enter");
  await settled(page);
  const spec = { dungeon: { grid: { rows: 4 }, network: { loop_density: 0.5 } } };
  assert.deepEqual(await mapShown(page), dg.generate(spec, 1));
});

inLab("a complaint in the RON never hides the line being edited", async (page) => {
  await tab(page, "RON");
  await shows(page, "#lines", "cols: 6");
  await page.fill("#ron", "cave(\n  widht: 30,\n  height: 20,\n)");
  await shows(page, "#lines .complaint", "widht");
  await page.click("#problem-show");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return Math.abs(box("#lines .complaint").top - box("#lines > :nth-child(3)").bottom) < 9;
  });
});

inLab("the keyboard reaches every room of a grid both ways, and any tile", async (page) => {
  const map = dg.generate({ bsp: { width: 30, height: 20 } }, 1);
  const { rooms } = map;
  const { x, y, width, height } = rooms.at(-1);
  map.exit = [x + (width >> 1), y + (height >> 1)];
  await choose(page, "#open", "bsp.json", JSON.stringify(map));
  await shows(page, "#status", "bsp.json");
  await page.focus("#map");
  for (const key of ["n", "p"]) {
    const seen = new Set();
    for (let press = 0; press < rooms.length + 2; press++) {
      await page.keyboard.press(key);
      seen.add((await page.textContent("#inspector")).match(/\d+ × \d+ at \d+, \d+/)?.[0]);
    }
    assert.equal(seen.size, rooms.length, key);
  }
  await follow(page, linkTo({ wfc: { width: 9, height: 7, sample: { rows: ["#..", "..."], n: 2 } } }, 1));
  await page.press("#map", "Enter");
  await shows(page, "#inspector h2", "tile 4, 3");
});

inLab("a field without effect is pointed out", async (page) => {
  const spec = { rooms: { count: 1, margin: 7 } };
  await follow(page, linkTo(spec, 1));
  await shows(page, "#remarks", "margin");
});

// The live look takes its shapes from dg's thumbnail, so this notices a change in that.
inLab("a wfc map of any size is drawn cell for cell, and a small one with its sockets", async (page) => {
  const [RED, BLUE] = ["#ff0000", "#0000ff"];
  const tiles = [RED, BLUE].map((color) => ({ name: color, color, sockets: ["0", "0", "0", "0"] }));
  for (const size of "7x4 4x49 50x3 1x60 148x3 149x3 1x297 400x2".split(" ")) {
    const [width, height] = size.split("x").map(Number);
    const spec = { wfc: { width, height, tiles } };
    const [middles, corners] = await page.evaluate(async (spec) => {
      const [{ Engine }, { drawWfc }] = [await import("./lab/engine.js"), await import("./lab/map/grid.js")];
      const { map, mosaic } = JSON.parse(await (window.engine ??= new Engine()).run("generate", spec, "1"));
      const context = new OffscreenCanvas(3 * map.width, 3 * map.height).getContext("2d");
      context.scale(3, 3);
      drawWfc(map, mosaic).paint(context, { pixel: 1 / 3 }, { picked: null });
      const colorAt = (x, y) => {
        const channels = [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
        return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
      };
      return [1, 0].map((dot) =>
        map.cells.flatMap((row, y) => row.map((_, x) => colorAt(3 * x + dot, 3 * y + dot))),
      );
    }, spec);
    const map = dg.generate(spec, 1);
    assert.deepEqual(
      middles,
      map.cells.flat().map((tile) => map.tiles[tile]),
      size,
    );
    if (width * height < 100 && width > 1) assert.deepEqual(new Set(corners), new Set([RED]), size);
  }
});

inLab(
  "a phone shows the map beside the value being changed",
  async (page) => {
    await field(page, "network.loop_density").tap();
    await set(page, "network.loop_density", "0.5");
    for (const shown of [page.locator("#map"), field(page, "network.loop_density")]) {
      const { y, height } = await shown.boundingBox();
      assert.ok(y >= 0 && y + height <= 740);
    }
    for (const name of ["RON", "Seeds", "Export"]) {
      await tab(page, name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  },
  PHONE,
);

inLab(
  "a phone shows the room that is picked beside the map",
  async (page) => {
    await page.press("#map", "n");
    const [map, facts] = [
      await page.locator("#map").boundingBox(),
      await page.locator("#inspector").boundingBox(),
    ];
    assert.ok(map.y >= 0 && facts.y >= map.y + map.height && facts.y + facts.height <= 741);
  },
  PHONE,
);
