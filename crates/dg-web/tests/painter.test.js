// The painter for templates, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dg, follow, inBoth, inLab, linkTo, mapShown, PHONE, saved, settled, shows, tab } from "./driving.js";

const STARTER = ["###+###", "#.....#", "#.....#", "+.....+", "#.....#", "#.....#", "###+###"];
const CELL = ["##+##", "#...#", "+...+", "#...#", "##+##"];
const HANDMADE = new URL("../../../examples/handmade/", import.meta.url);

const grown = (templates, more) => linkTo({ dungeon: { layout: "grown", templates, ...more } }, 42);
const withStarter = { hash: grown([{ name: "room", rows: STARTER, min: 1 }]) };
const button = (page, name) => page.locator("#rooms-tab").getByRole("button", { name, exact: true });
const input = (page, name) => page.locator("#rooms-tab").getByLabel(name, { exact: true });
const names = (page) => page.locator(".room-card-name").allTextContents();
const handmade = (path) => readFileSync(new URL(path, HANDMADE), "utf8");

function inPainter(name, drive, { run = inLab, ...options } = {}) {
  run(name, (page) => tab(page, "Rooms").then(() => drive(page)), options);
}

async function stored(page) {
  await settled(page);
  const map = await mapShown(page);
  await tab(page, "Rooms");
  return map;
}

const templates = async (page) => (await stored(page)).spec.dungeon.templates;

async function savedText(page) {
  const { name, bytes } = await saved(page, "#rooms-tab button:text('Save .txt')");
  return { name, text: bytes.toString() };
}

const rowsShown = async (page) => (await savedText(page)).text.split("\n").slice(0, -1);

async function enter(page, name, text) {
  await input(page, name).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** Gives the middle of a square on the screen, while the whole room is in sight. */
async function squares(page) {
  await page.locator("#room-board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#room-board").boundingBox();
  const columns = Number(await input(page, "Columns").inputValue());
  const rows = Number(await input(page, "Rows").inputValue());
  const side = Math.floor(Math.min(48, (width - 12) / columns, (height - 12) / rows));
  return (column, row) => ({
    x: x + width / 2 + (column + 0.5 - columns / 2) * side,
    y: y + height / 2 + (row + 0.5 - rows / 2) * side,
  });
}

async function drag(page, from, to = from, options) {
  const at = await squares(page);
  await page.mouse.move(at(...from).x, at(...from).y);
  await page.mouse.down(options);
  await page.mouse.move(at(...to).x, at(...to).y);
  await page.mouse.up(options);
  await settled(page);
}

async function open(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open rooms").click()]);
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await chooser.setFiles(chosen);
}

inPainter(
  "a new room is on the map, and the mouse paints it with all five brushes",
  async (page) => {
    await shows(page, ".room-empty", "changes the layout");
    await button(page, "New").click();
    await shows(page, "#room-uses", /rooms? on the map/);
    assert.deepEqual(await rowsShown(page), STARTER);
    await input(page, "Wall").check();
    await drag(page, [1, 1], [2, 1]);
    await input(page, "Floor").check();
    await drag(page, [2, 1]);
    await drag(page, [5, 5], [5, 5], { button: "right" });
    await input(page, "Socket").check();
    await drag(page, [4, 0]);
    await input(page, "Entrance").check();
    await drag(page, [3, 6]);
    await input(page, "Marker name").fill("altar");
    await drag(page, [3, 3]);
    await input(page, "Marker name").fill("archer");
    await drag(page, [2, 4]);
    await shows(page, "#room-caption", "row 5, column 3: archer");
    await enter(page, "Name of marker A", "bowman");

    const map = await stored(page);
    const [{ rows, legend }] = map.spec.dungeon.templates;
    assert.deepEqual(rows, ["###++##", "##....#", "#.....#", "+..a..+", "#.A...#", "#....##", "###<###"]);
    assert.deepEqual(legend, { a: "altar", A: "bowman" });
    const uses = map.nodes.filter(({ template }) => template === "room");
    assert.deepEqual(
      uses[0].markers.map(({ name }) => name),
      ["altar", "bowman"],
    );
    assert.match(await page.textContent("#room-uses"), new RegExp(`^${uses.length} rooms? on the map`));
    await button(page, "Remove this marker").first().click();
    assert.equal((await rowsShown(page))[4], "#.....#");
  },
  { run: inBoth },
);

inPainter(
  "a stroke is one edit, made when the pointer lifts, and boxes and mirrors paint many squares",
  async (page) => {
    await input(page, "Wall").check();
    const [at, before] = [await squares(page), page.url()];
    await page.mouse.move(at(1, 1).x, at(1, 1).y);
    await page.mouse.down();
    await page.mouse.move(at(2, 1).x, at(2, 1).y);
    await page.waitForTimeout(400);
    assert.equal(page.url(), before);
    await page.mouse.move(at(2, 2).x, at(2, 2).y);
    await page.mouse.up();
    await page.waitForURL((url) => url.href !== before);
    assert.deepEqual((await rowsShown(page)).slice(1, 3), ["###...#", "#.#...#"]);
    await page.goBack();
    await settled(page);
    assert.deepEqual(await rowsShown(page), STARTER);

    await page.getByLabel("Paint boxes").click();
    await drag(page, [2, 2], [4, 4]);
    await page.getByLabel("Paint left and right alike").click();
    await page.getByLabel("Paint top and bottom alike").click();
    await input(page, "Floor").check();
    await drag(page, [2, 2]);
    assert.deepEqual((await rowsShown(page)).slice(2, 5), ["#..#..#", "+.###.+", "#..#..#"]);
  },
  withStarter,
);

inPainter(
  "the keyboard paints squares, strokes and boxes",
  async (page) => {
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await page.focus("#room-board");
    await press("ArrowRight ArrowDown 2 Space End ArrowLeft Delete 5 ArrowDown");
    await page.keyboard.down("Space");
    await press("ArrowDown");
    await page.keyboard.up("Space");
    await press("Home ArrowRight ArrowRight 2");
    await page.keyboard.down("Shift");
    await press("ArrowRight ArrowDown");
    await page.keyboard.up("Shift");
    await page.keyboard.down("Enter");
    await press("ArrowDown Escape");
    await page.keyboard.up("Enter");
    await shows(page, "#room-caption", "row 6, column 4: floor");
    const [{ rows, legend }] = await templates(page);
    assert.deepEqual(rows, ["###+###", "##...##", "#....c#", "+.##.c+", "#.##..#", "#.....#", "###+###"]);
    assert.deepEqual(legend, { c: "chest" });
  },
  withStarter,
);

inPainter(
  "on a phone one finger paints, and two zoom without painting",
  async (page) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await button(page, "New").tap();
    const board = await page.locator("#room-board").boundingBox();
    const stage = await page.locator("#stage").boundingBox();
    assert.ok(board.y >= stage.y + stage.height && board.y + board.height <= PHONE.viewport.height);
    await input(page, "Wall").tap();
    const at = await squares(page);
    await touch("touchStart", at(2, 2));
    await touch("touchMove", at(4, 2));
    await touch("touchEnd");
    await touch("touchStart", at(2, 4), at(4, 4));
    await touch("touchMove", at(1, 4), at(5, 4));
    await touch("touchEnd");
    await page.waitForSelector('[aria-label="Zoom out of the room"][aria-disabled="false"]');
    await button(page, "Add a row at the bottom").tap();
    assert.deepEqual(await rowsShown(page), STARTER.with(2, "#.###.#").toSpliced(6, 0, "#.....#"));
    assert.ok(await page.$eval("#rooms-tab", (panel) => panel.scrollWidth <= panel.clientWidth));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  PHONE,
);

inPainter(
  "a side moves with its wall and the markers, up to 256 squares",
  async (page) => {
    await shows(page, "#room-listed", "row 2, column 2 · gold: 5");
    await button(page, "Add a column at the left").click();
    await button(page, "Add a row at the top").click();
    await button(page, "Add a row at the bottom").click();
    await button(page, "Remove a column at the right").click();
    const [{ rows, markers }] = await templates(page);
    assert.deepEqual(rows, ["###+#", "#...#", "#...#", "+..🐉+", "#...#", "#...#", "###+#"]);
    assert.deepEqual(markers, [
      { name: "chest", column: 2, row: 2, properties: { gold: 5 } },
      { name: "torch", column: 3, row: 6, properties: {} },
    ]);
    await enter(page, "Columns", "999");
    await enter(page, "Rows", "256");
    await button(page, "Add a row at the top").click();
    const [large] = await templates(page);
    assert.deepEqual([large.rows.length, [...large.rows[3]].length], [256, 256]);
    await page.focus("#room-board");
    for (const key of ["+", "+", "+", "+", "PageDown", "End", "ArrowLeft", "5", "Space"])
      await page.keyboard.press(key);
    assert.equal((await rowsShown(page))[10].slice(-3), ".c#");
  },
  {
    hash: grown([
      {
        name: "den",
        rows: CELL.with(2, "+.🐉.+"),
        weight: 0,
        markers: [
          { name: "chest", column: 1, row: 1, properties: { gold: 5 } },
          { name: "torch", column: 3, row: 4 },
        ],
      },
    ]),
  },
);

inPainter(
  "the settings reach the spec, and a refusal is shown at its template and its square",
  async (page) => {
    await shows(page, "#room-uses", "Not on the map");
    await button(page, "Place it").click();
    await shows(page, "#room-uses", "1 room on the map");
    await button(page, "shop").click();
    await input(page, "weight").fill("2.5");
    await input(page, "max").fill("0");
    await shows(page, "#room-complaint", "at most the max");
    assert.equal(await input(page, "min").getAttribute("aria-invalid"), "true");
    await input(page, "max").fill("3");
    await input(page, "turn").uncheck();
    await input(page, "mirror").uncheck();
    const [{ use_for, weight, min, max, turn, mirror }] = await templates(page);
    assert.deepEqual([use_for, weight, min, max, turn, mirror], [["shop"], 2.5, 1, 3, false, false]);

    await input(page, "Socket").check();
    await drag(page, [0, 0]);
    await shows(page, "#room-complaint", "a socket that leads nowhere in row 1, column 1");
    await page.mouse.move(0, 0);
    const { x, y } = (await squares(page))(-0.5, 0);
    const isMarked = ([x, y]) => {
      const canvas = document.getElementById("room-board");
      const { left, top } = canvas.getBoundingClientRect();
      const [red, green] = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
      return red > 200 && green < 80;
    };
    await page.waitForFunction(isMarked, [x, y]);
    await page.getByRole("option", { name: "cell" }).click();
    await shows(page, ".room-refused", "room");
    await button(page, "Go to it").click();
    await drag(page, [0, 0], [0, 0], { button: "right" });
    assert.ok(await page.isHidden("#room-complaint"));
  },
  {
    hash: grown(
      [
        { name: "room", rows: STARTER, weight: 0 },
        { name: "cell", rows: CELL },
      ],
      { content: { tags: [{ name: "shop" }] } },
    ),
  },
);

inPainter(
  "the graph's rooms follow a template that is renamed or deleted, and names stay text",
  async (page) => {
    const name = '<img src=x onerror="alert(1)">';
    const named = async () => (await stored(page)).spec.dungeon.graph.rooms.map((it) => it.template ?? null);
    await button(page, "Duplicate").click();
    assert.deepEqual(await names(page), ["cell", "cell 2"]);
    await page.focus("#room-list");
    await page.keyboard.press("ArrowUp");
    await enter(page, "Name of the template", "cell 2");
    await shows(page, "body", "Another template is called cell 2");
    await enter(page, "Name of the template", name);
    assert.deepEqual(await names(page), [name, "cell 2"]);
    assert.deepEqual(await named(), [name, null]);
    await button(page, "Delete").click();
    await shows(page, "body", `Deleted ${name}`);
    assert.deepEqual(await names(page), ["cell 2"]);
    assert.deepEqual(await named(), [null, null]);
  },
  {
    hash: grown([{ name: "cell", rows: CELL }], {
      graph: {
        rooms: [
          { name: "in", role: "start", template: "cell" },
          { name: "out", role: "exit" },
        ],
        links: [{ from: "in", to: "out" }],
      },
    }),
  },
);

inPainter(
  "text opens as people save it, and never over a painted room",
  async (page) => {
    const rows = CELL.with(1, "#é🐉.#");
    const windows = `\ufeff${rows.join("\r\n")}\r\n\r\n`;
    await open(page, { "room.txt": windows, "Höhle.TXT": Buffer.from(windows, "utf16le") });
    await shows(page, "body", "The name room was taken");
    assert.deepEqual(await savedText(page), { name: "room 2.txt", text: `${rows.join("\n")}\n` });
    await input(page, "weight").fill("3");
    await open(page, { "room.txt": CELL.join("\n") });
    await shows(page, "body", "room 2 was read afresh");
    await drag(page, [1, 1], [1, 1], { button: "right" });
    await open(page, { "room.txt": CELL.join("\r") });
    await shows(page, "body", "the new one is room 3");
    assert.deepEqual(
      (await templates(page)).map(({ name, rows, weight }) => [name, rows, weight]),
      [
        ["room", STARTER, 1],
        ["room 2", CELL.with(1, "##..#"), 3],
        ["Höhle", rows, 1],
        ["room 3", CELL, 1],
      ],
    );
    await open(page, { "novel.txt": ".".repeat(300) });
    await shows(page, "#problem", "novel.txt");
    await open(page, { "broken.tmx": "<map" });
    await shows(page, "#problem", "broken.tmx: line 1");
    assert.equal((await names(page)).length, 4);
  },
  withStarter,
);

inPainter("rooms of Tiled and LDtk open together, and painting parts one from its file", async (page) => {
  const files = readdirSync(new URL("rooms", HANDMADE)).map((name) => [name, handmade(`rooms/${name}`)]);
  const others = ["ldtk", "tmj"].map((it) =>
    readFileSync(new URL(`../../dg-fuzz/rooms/cell.${it}`, import.meta.url)),
  );
  await open(page, {
    ...Object.fromEntries(files),
    "stone.tsx": handmade("stone.tsx"),
    "world.ldtk": others[0],
    "nook.json": others[1],
  });
  await shows(page, "body", "Opened 11 rooms");
  await page.getByRole("option", { name: "hoard" }).click();
  await shows(page, "#room-listed", "gold: 50");
  const hoard = async () => (await templates(page)).find(({ name }) => name === "hoard");
  await input(page, "min").fill("1");
  const before = await hoard();
  assert.equal(before.source.file, "hoard.tmx");
  await drag(page, [1, 3], [1, 3], { button: "right" });
  await shows(page, "body", "now differs from hoard.tmx");
  const after = await hoard();
  assert.deepEqual([after.source ?? null, after.markers], [null, before.markers]);
});

inPainter("layers of other names are asked for", async (page) => {
  const throne = handmade("rooms/throne.tmx").replace('"Walls"', '"Mauer"').replace('"Floor"', '"Boden"');
  await open(page, { "throne.tmx": throne, "stone.tsx": handmade("stone.tsx") });
  await shows(page, "#room-layers", '"Mauer"');
  await input(page, "doors").fill("Tür");
  await enter(page, "walls", "Mauer");
  await shows(page, "#room-layers", '"Tür"');
  await input(page, "doors").clear();
  await input(page, "No floor").check();
  await enter(page, "walls", "Mauer");
  await shows(page, "#room-source", "throne.tmx");
  const [{ rows, layers }] = await templates(page);
  assert.deepEqual([rows[0], layers.walls, layers.floor], ["##+#####+##", ["Mauer"], []]);
  await button(page, "Add a row at the top").click();
  assert.equal((await templates(page))[0].rows.length, rows.length + 1);
});

inPainter(
  "one of 500 templates is found and painted",
  async (page) => {
    await input(page, "Find a template").fill("cell 49");
    assert.equal(await page.locator("#room-list > :visible").count(), 11);
    await page.focus("#room-list");
    await page.keyboard.press("End");
    await drag(page, [1, 1], [1, 1], { button: "right" });
    const all = await templates(page);
    assert.deepEqual([all[498].rows, all[499].rows], [CELL, CELL.with(1, "##..#")]);
  },
  { hash: grown(Array.from({ length: 500 }, (_, at) => ({ name: `cell ${at}`, rows: CELL }))) },
);

inPainter(
  "a new room suits the doors of the campaign's floor, and a tile map gives way to a dungeon",
  async (page) => {
    await page.selectOption("#floor", { index: 1 });
    await button(page, "New").click();
    await settled(page);
    const map = await stored(page);
    const [first, second] = map.spec.campaign.floors;
    assert.deepEqual([first.templates ?? [], second.templates[0].rows[0]], [[], "###++###"]);
    const uses = map.nodes.filter(({ template }) => template).length;
    assert.match(await page.textContent("#room-uses"), new RegExp(`^${uses} rooms? on the map`));

    await follow(page, linkTo({ cave: {} }, 42));
    await tab(page, "Rooms");
    await button(page, "New").click();
    const templates = [{ name: "room", rows: STARTER, min: 1 }];
    assert.deepEqual(await stored(page), dg.generate({ dungeon: { layout: "grown", templates } }, 42));
  },
  {
    hash: linkTo(
      { campaign: { floors: [{ layout: "grown" }, { layout: "grown", growth: { passage: 2 } }] } },
      42,
    ),
  },
);
