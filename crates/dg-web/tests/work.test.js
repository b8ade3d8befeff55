// The lab loses no work: its history, its links, and the files that it opens.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import {
  choose,
  dg,
  downloaded,
  drop,
  field,
  follow,
  inBoth,
  inLab,
  mapShown,
  set,
  settled,
  shows,
  tab,
  until,
} from "./driving.js";

const back = (page) => page.evaluate(() => history.back());
const COLS = '[id="field:grid.cols"]';

async function reload(page) {
  await page.reload();
  await settled(page);
}

async function typeRon(page, text) {
  await tab(page, "RON");
  await shows(page, "#lines", "(");
  await page.fill("#ron", text);
}

/** A square PNG whose pixels have the grey or the colour that `rgb` gives. */
function png(side, rgb) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const row = (_, y) => [0, ...Array.from({ length: side }, (_, x) => rgb(x, y)).flat()];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(side), word(side), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.from(Array.from({ length: side }, row).flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

inBoth("a number typed slowly is one step, and two quick edits are two", async (page) => {
  await page.selectOption("#preset", "cave");
  await field(page, "width").selectText();
  await page.keyboard.type("400", { delay: 450 });
  await page.evaluate(() => {
    for (const id of ["seed-up", "seed-up"])
      (document.getElementById(id).focus(), document.getElementById(id).click());
  });
  for (const [selector, value] of [
    ["#seed", "43"],
    ["#seed", "42"],
    ["#preset", "cave"],
  ]) {
    await back(page);
    await until(page, selector, value);
    if (selector === "#seed") assert.equal(await field(page, "width").inputValue(), "400");
  }
});

inLab("Ctrl+Z undoes and Ctrl+Y redoes, and neither leaves the page", async (page) => {
  await set(page, "grid.cols", "9");
  await page.focus("#map");
  await page.keyboard.press("Control+z");
  await until(page, COLS, "6");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+y");
  await until(page, COLS, "9");
});

inBoth("RON with a mistake outlasts a reload, and Back leaves the good change before it", async (page) => {
  await typeRon(page, "cave(width: 30) // good");
  await shows(page, "#status", "30 × 50");
  await page.fill("#ron", "cave(\n width: 30,\n hieght: 9)");
  await shows(page, "#problem", "line 3");
  await reload(page);
  await tab(page, "Form");
  await shows(page, "#held", "line 3");
  await page.click("#held-mend");
  assert.equal(await page.inputValue("#ron"), "cave(\n width: 30,\n hieght: 9)");
  await back(page);
  await until(page, "#ron", "cave(width: 30) // good");
});

inLab(
  "no other tab discards RON that has a mistake, and none drops comments without a word",
  async (page) => {
    await typeRon(page, "dungeon(grid: (cols: 5 // half done");
    await shows(page, "#problem", "line 1");
    for (const name of ["Graph", "Rooms", "Form"]) {
      await tab(page, name);
      assert.ok(await page.$eval("#spec > [role=tabpanel]:not([hidden])", ({ inert }) => inert), name);
    }
    await page.selectOption("#preset", "maze");
    await shows(page, "#said", "RON that you typed");
    await back(page);
    await page.click("#held-drop");
    await typeRon(page, "cave(width: 30) // mine");
    await shows(page, "#status", "30 × 50");
    await tab(page, "Form");
    await set(page, "height", "20");
    await shows(page, "#said", "without your comments");
    await back(page);
    await tab(page, "RON");
    await until(page, "#ron", "cave(width: 30) // mine");
  },
);

inBoth("an opened map outlasts a reload and Back, and has a name of its own", async (page) => {
  const map = { ...dg.generate("keep", 3), edited: true };
  map.nodes[map.floors[0].start].tags = ["mine"];
  await choose(page, "#open", "dungeon-3.json", JSON.stringify(map));
  await shows(page, "#status", "dungeon-3.json");
  await reload(page);
  assert.deepEqual(await mapShown(page), map);
  await page.click("#share");
  await shows(page, "#said", "does not hold dungeon-3.json");
  await page.click("#seed-up");
  await shows(page, "#said", "Back brings dungeon-3.json back");
  await settled(page);
  assert.equal((await downloaded(page, "txt")).name, "dungeon-4.txt");
  await back(page);
  await shows(page, "#status", "dungeon-3.json");
  const file = await downloaded(page, "json");
  assert.deepEqual([file.name, JSON.parse(file.bytes)], ["dungeon-3-opened.json", map]);
});

inBoth("a long spec makes a short link that opens", async (page) => {
  await page.selectOption("#preset", "handmade");
  await set(page, "progression.secrets", "1");
  const map = await mapShown(page);
  await page.waitForFunction(() => location.hash.includes("packed"));
  const hash = await page.evaluate(() => location.hash);
  assert.ok(hash.length < 2000);
  await follow(page, hash);
  assert.deepEqual(await mapShown(page), map);
});

inBoth("a spec that no link can hold says so, and outlasts a reload", async (page) => {
  let state = 1;
  const noise = () => Array(3).fill(((state = (state * 48271) % 2147483647) >> 9) % 2 ? 255 : 0);
  await choose(page, "#open", "noise.png", png(512, noise));
  await page.waitForFunction(() => location.hash.includes("left-out"));
  await page.click("#share");
  await shows(page, "#problem", "No link was copied");
  assert.equal(await page.textContent("#share"), "Copy link");
  await page.reload();
  await until(page, '[id="field:sample.image"]', "noise.png");
  await follow(page, await page.evaluate(() => location.hash));
  await shows(page, "#problem", "too large for a link");
});

inLab("a photo is refused for its colours", async (page) => {
  await drop(page, { "photo.png": png(80, (x, y) => [x, y, 0]) });
  await shows(page, "#problem", /photo\.png: .*too many colours/);
});

inLab("whatever is dropped opens as what it is", async (page) => {
  const opens = async (files, selector, text) => {
    await drop(page, files);
    await shows(page, selector, text);
  };
  await opens({ "mine.json": JSON.stringify(dg.generate("cave", 1)) }, "#status", "mine.json");
  await opens({ "mine.ron": dg.exportMap(dg.generate("maze", 1), "ron") }, "#status", "mine.ron");
  await opens({ "a.ron": "cave(width: 31)" }, "#status", "31 × 50");
  await opens({ "a.JSON": '{"cave": {"width": 32}}' }, "#status", "32 × 50");
  await opens({ "a.dot": "graph { a -- b -- c }" }, "#status", "3 rooms");
  const spec = 'dungeon(layout: grown, graph: (file: "plans/b.dot"))';
  await opens({ "b.dot": "graph { a -- b -- c -- d }", "b.ron": spec }, "#status", "4 rooms");
  await opens({ "b.ron": spec }, "#problem", "dropped together");
  await opens({ "a.doc": "?" }, "#problem", "a.doc: the lab opens");
  await drop(page, { "dots.png": png(8, (x, y) => Array(3).fill(x % 4 || y % 4 ? 255 : 0)) });
  await page.waitForFunction(() => document.title.startsWith("wfc"));
});

inLab("a spec opens with the folder of rooms beside it", async (page) => {
  const folder = new URL("../../../examples/handmade/", import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
  await drop(
    page,
    Object.fromEntries(names.map((name) => [`castle/${name}`, readFileSync(new URL(name, folder))])),
  );
  await page.waitForURL(/packed|left-out/);
  await settled(page);
  assert.ok((await mapShown(page)).nodes.some(({ template }) => template === "throne"));
});

inLab("a run of typing is one step, whatever mistakes it passes through", async (page) => {
  await typeRon(page, "cave(width: 50)");
  await shows(page, "#status", "50 × 50");
  const typeIn = async (text) => {
    await page.locator("#ron").blur();
    await page.$eval("#ron", (area) => area.setSelectionRange(area.value.length - 1, area.value.length - 1));
    await page.locator("#ron").pressSequentially(text, { delay: 60 });
  };
  await typeIn(", height: 40, fill: 0.4");
  await page.waitForURL(/0\.4/);
  await back(page);
  await until(page, "#ron", "cave(width: 50)");
  await page.evaluate(() => history.forward());
  await until(page, "#ron", "cave(width: 50, height: 40, fill: 0.4)");
  await back(page);
  await until(page, "#ron", "cave(width: 50)");
  await typeIn(", height: 40, fill: 0.4x");
  await shows(page, "#problem", "line 1");
  await page.waitForFunction(() => history.state.work.includes("0.4x"));
  await back(page);
  await until(page, "#ron", "cave(width: 50, height: 40, fill: 0.4)");
});

inBoth(
  "a reload keeps the look, the floor and a title that is being typed",
  async (page) => {
    await page.selectOption("#look", "player");
    await page.selectOption("#floor", "Floor 1");
    await tab(page, "Export");
    await page.locator("#export-title").pressSequentially("My tomb");
    await reload(page);
    const values = ["#look", "#floor", "#export-title"].map((it) => page.inputValue(it));
    assert.deepEqual(await Promise.all(values), ["player", "Floor 1", "My tomb"]);
  },
  { hash: "#preset=campaign" },
);

inLab("another seed or preset can be typed into the address", async (page) => {
  await typeRon(page, "cave(width: 30) // mine");
  await page.waitForURL(/cave/);
  await page.evaluate(() => (location.hash = location.hash.replace("seed=42", "seed=43")));
  await until(page, "#seed", "43");
  assert.equal(await page.inputValue("#ron"), "cave(width: 30) // mine");
  await page.selectOption("#preset", "quest");
  await page.waitForURL(/preset=quest$/);
  await page.evaluate(() => (location.hash = location.hash.replace("quest", "temple")));
  await until(page, "#preset", "temple");
});

inLab("a graph and rooms open together, and a spec that replaces them says so", async (page) => {
  await drop(page, {
    "g.dot": "graph { a -- b -- c }",
    "cell.txt": "...\n...\n...",
    "h.dot": "graph { a -- b }",
  });
  await shows(page, "#said", "h.dot");
  await settled(page);
  const { graph, templates } = (await mapShown(page)).spec.dungeon;
  assert.deepEqual([graph.rooms.length, templates[0].name], [3, "cell"]);
  await drop(page, { "a.ron": "cave()" });
  await shows(page, "#said", "replaced what you drew");
});
