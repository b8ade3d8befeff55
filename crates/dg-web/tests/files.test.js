// The files that the lab opens and saves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  choose,
  dg,
  downloaded,
  follow,
  inBoth,
  inLab,
  linkTo,
  mapShown,
  set,
  settled,
  shows,
  tab,
} from "./driving.js";

inLab("every export on offer downloads", async (page) => {
  const seen = new Set();
  const floor = { grid: { cols: 3, rows: 2, big_blocks: 0 } };
  const wfc = { width: 6, height: 4, sample: { rows: ["#..", "...", "..."], n: 2, walkable: ["."] } };
  for (const [name, spec] of Object.entries({
    campaign: { floors: [floor, floor] },
    maze: { cols: 3, rows: 3 },
    wfc,
  })) {
    await follow(page, linkTo({ [name]: spec }, 5));
    await tab(page, "Export");
    const map = dg.generate({ [name]: spec }, 5);
    for (const format of await page.$$eval("#formats > :not([hidden])", (all) =>
      all.map(({ name }) => name),
    )) {
      const file = await downloaded(page, format);
      const options = {
        floor: file.name.includes("floor-0") ? 0 : undefined,
        tileImage: file.name.replace(/\..*/, ".tiles.png"),
      };
      assert.ok(file.bytes.equals(dg.exportMap(map, format, options)), file.name);
      seen.add(format);
      // Chromium drops downloads that come more than ten a second.
      await page.waitForTimeout(250);
    }
  }
  assert.equal(seen.size, await page.locator("#formats button").count());
});

inLab("exports that are asked for at once are all made, or say why not", async (page) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await tab(page, "Export");
  await page.fill("#export-tile", "-1");
  await page.evaluate(() => {
    for (const name of ["png", "tiles", "svg", "txt"])
      document.querySelector(`#formats [name=${name}]`).click();
  });
  await shows(page, "#export-notes", "Made dungeon-42.txt");
  await shows(page, "#export-notes .complaint", "-1");
  while (names.length < 3) await page.waitForEvent("download");
  assert.deepEqual(names.sort(), ["dungeon-42.png", "dungeon-42.svg", "dungeon-42.txt"]);
});

inLab("a wfc map is offered just the formats that can hold it", async (page) => {
  const size = { width: 3, height: 3 };
  const tiled = (walkable) => ({ ...size, tiles: [{ name: "a", walkable }], adjacent: [{ a: "a", b: "a" }] });
  const sampled = (walkable) => ({ ...size, sample: { rows: ["#..", "...", "..."], n: 2, walkable } });
  for (const wfc of [tiled(false), tiled(true), sampled([]), sampled(["."])]) {
    await follow(page, linkTo({ wfc }, 1));
    const buttons = await page.$$eval("#formats button", (all) =>
      all.map(({ name, hidden }) => [name, hidden]),
    );
    for (const [format, isHidden] of buttons) {
      const write = () => dg.exportMap(dg.generate({ wfc }, 1), format);
      if (isHidden) assert.throws(write, { kind: "export" }, format);
      else assert.doesNotThrow(write, format);
    }
  }
});

inBoth("a stored map is shown as it is, with the rules that it breaks", async (page) => {
  const map = dg.generate("keep", "old keep");
  map.items[0].node = map.floors[0].exit;
  await choose(page, "#open", "keep.ron", dg.exportMap(map, "ron"));
  await shows(page, "#remarks li", "P1");
  assert.deepEqual([await page.inputValue("#preset"), await page.inputValue("#seed")], ["keep", "old keep"]);
  await choose(page, "#open", "cut.json", '{"format": "dg-dungeon",\n"version": ');
  await shows(page, "#problem", "cut.json, line 2");
  assert.deepEqual(await mapShown(page), map);
});

inLab("a file ends a generation only if it opens", async (page) => {
  const generateAndDrop = (side, text) =>
    page.evaluate(
      ([side, text]) => {
        for (const name of ["cols", "rows"]) {
          const input = Object.assign(document.getElementById(`field:grid.${name}`), { value: side });
          input.dispatchEvent(new Event("input"));
        }
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "mine.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [side, text],
    );
  await generateAndDrop(60, "{");
  await settled(page);
  const { rooms } = dg.stats(dg.generate({ dungeon: { grid: { cols: 60, rows: 60 } } }, 42), ["rooms"])
    .floors[0];
  assert.ok(parseInt(await page.textContent("#status")) >= rooms);
  await shows(page, "#problem", "mine.json");
  await generateAndDrop(1000, JSON.stringify(dg.generate("cave", 1)));
  await settled(page);
  assert.match(await page.textContent("#status"), /mine\.json/);
  assert.ok(await page.isHidden("#problem"));
});

inLab("a PNG can be a sample, with the settings that name no tiles", async (page) => {
  const kept = { width: 8, height: 8, wrap: true, order: "scanline", steps_a_cell: 99 };
  const learning = {
    n: 2,
    symmetry: 2,
    wrap: !dg.schema().properties.wfc.properties.sample.anyOf[0].properties.wrap.default,
  };
  const old = { rows: ["#..", "...", "..."], walkable: ["."], colors: [["#", "#000000"]] };
  const naming = { border: ".", pins: [{ x: 3, y: 3, tile: "#" }], connected: true };
  await follow(page, linkTo({ wfc: { ...kept, ...naming, sample: { ...learning, ...old } } }, 1));
  const image = dg.tileImage(dg.generate("cave", 1), { tilePixels: 4 });
  await choose(page, "#open-sample", "art.png", image);
  await page.waitForURL(/art\.png|packed/);
  await settled(page);
  const spec = JSON.stringify({ wfc: { ...kept, sample: { ...learning, image: "art.png" } } });
  assert.deepEqual(await mapShown(page), dg.generate(dg.readSpec(spec, "json", image), 1));
});

inLab("a spec that is saved at once is the one in the form", async (page) => {
  await set(page, "grid.cols", "9");
  const saving = page.waitForEvent("download");
  await page.$$eval("[aria-controls=ron-tab], #save-spec", (all) => all.forEach((button) => button.click()));
  assert.equal(dg.readSpec(readFileSync(await (await saving).path(), "utf8"), "ron").dungeon.grid.cols, 9);
});

inLab("a file must be UTF-8, or UTF-16 with a byte order mark", async (page) => {
  const [map, spec] = [JSON.stringify(dg.generate("cave", "é")), "cave(width: 30) // é"];
  await tab(page, "RON");
  for (const [button, name, text, status] of [
    ["#open", "map.json", map, "map.json"],
    ["#open-spec", "spec.ron", spec, "30 × 50"],
  ]) {
    await choose(page, button, name, Buffer.from(text, "latin1"));
    await shows(page, "#problem", `${name}: it is not UTF-8`);
    await choose(page, button, name, `\ufeff${text}`);
    await shows(page, "#status", status);
    assert.ok(await page.isHidden("#problem"));
  }
  const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  await choose(page, "#open", "little.json", wide(map));
  await shows(page, "#status", "little.json");
  assert.equal(await page.title(), "cave é · dg lab");
  await choose(page, "#open-spec", "big.ron", wide("cave(width: 31) // é").swap16());
  await shows(page, "#status", "31 × 50");
});

inLab("a map that is opened and saved keeps a game's own fields", async (page) => {
  const fields = '"x_a": {"z": null, "10": 2.0, "2": 18446744073709551615}, "x_b": 1e400';
  const file = JSON.stringify(dg.generate("keep", 1)).replace('"center"', `${fields}, "center"`);
  await choose(page, "#open", "mine.json", file);
  await shows(page, "#status", "mine.json");
  assert.ok((await downloaded(page, "json")).bytes.includes(fields));
  assert.ok(
    (await downloaded(page, "ron")).bytes.includes('x_a: {"z": None, "10": 2.0, "2": 18446744073709551615}'),
  );
});
