// The map on screen, and the files that are made of it.

import assert from "node:assert/strict";
import {
  PHONE,
  choose,
  dg,
  downloaded,
  follow,
  inBoth,
  inLab,
  linkTo,
  pixels,
  set,
  settled,
  shows,
  tab,
} from "./driving.js";

const frame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
const SMALL = { dungeon: { layout: "grown", rooms: { count: 9 }, progression: { keys: 1, secrets: 1 } } };
const LARGE = { dungeon: { layout: "grown", rooms: { count: 2500 } } };

async function look(page, name) {
  await page.selectOption("#look", name);
  await settled(page);
}

/** How many pixels of the canvas have each colour. */
const colors = (page) =>
  page.$eval("#map", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = {};
    for (let at = 0; at < data.length; at += 4) {
      const name = ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16);
      counts[name] = (counts[name] ?? 0) + 1;
    }
    return counts;
  });

inBoth(
  "files are of the look on screen, and the players' do not tell the seed",
  async (page) => {
    const map = dg.generate(SMALL, 7351);
    const gives = async (format, name, options) => {
      const file = await downloaded(page, format);
      assert.equal(file.name, name);
      assert.ok(file.bytes.equals(dg.exportMap(map, format, options)), name);
    };
    await look(page, "ink");
    await gives("vtt", "dungeon-player.dd2vtt", { theme: "player" });
    await look(page, "plan");
    await gives("svg", "dungeon-7351-plan.svg", { theme: "plan" });
    await look(page, "player");
    await gives("png", "dungeon-player.png", { theme: "player" });
    await gives("tiles", "dungeon-player.tiles.json", { theme: "player" });
    for (const format of ["json", "ron", "key"]) assert.ok(await page.isHidden(`#formats [name=${format}]`));
    const before = await pixels(page);
    await page.fill("#export-title", "The Well");
    await page.locator("#export-scale").pressSequentially("5 ft");
    await page.press("#export-scale", "Enter");
    await page.selectOption("#export-paper", "letter");
    await settled(page);
    assert.notEqual(await pixels(page), before);
    await gives("pdf", "The_Well-player.pdf", {
      theme: "player",
      title: "The Well",
      scale: "5 ft",
      paper: "letter",
    });
    await page.reload();
    await settled(page);
    assert.equal(await page.inputValue("#export-title"), "The Well");
  },
  { hash: linkTo(SMALL, 7351) },
);

inLab(
  "a large export holds up no other, and it and a picture can be stopped",
  async (page) => {
    await tab(page, "Export");
    await page.click("#formats [name=png]");
    assert.equal((await downloaded(page, "dot")).name, "dungeon-1.dot");
    await page.getByLabel("Stop dungeon-1.png").click();
    await shows(page, "#export-notes", "Stopped dungeon-1.png");
    // In one task, so that the picture cannot have come yet.
    const [isBlank, isBusy] = await page.evaluate(() => {
      const [look, map] = ["look", "map"].map((id) => document.getElementById(id));
      Object.assign(look, { value: "player" }).dispatchEvent(new Event("change"));
      const dots = new Uint32Array(
        map.getContext("2d").getImageData(0, 0, map.width, map.height).data.buffer,
      );
      const state = [dots.every((dot) => dot === dots[0]), document.getElementById("stage").ariaBusy];
      document.getElementById("stop").click();
      return state;
    });
    assert.deepEqual([isBlank, isBusy], [true, "true"]);
    await settled(page);
    await shows(page, "#problem", "Stopped");
    assert.equal(Object.keys(await colors(page)).length, 1);
  },
  { hash: linkTo(LARGE, 1) },
);

inLab("the gallery never shows another spec's seeds, and its search can be stopped", async (page) => {
  await tab(page, "Seeds");
  await shows(page, "#survey", "12 of 12");
  await page.fill('[id="field:grid.cols"]', "1000");
  assert.equal(await page.locator("#gallery button").count(), 0);
  await page.click("#stop-search");
  await shows(page, "#survey", "Stopped");
  assert.equal(await page.getAttribute("#gallery", "aria-busy"), "false");
});

inLab("a filter finds a value as Metrics shows it", async (page) => {
  await page.fill("#seed", "0");
  await settled(page);
  const value = await page.locator("#metrics tr", { hasText: "algebraic" }).locator("td").textContent();
  await tab(page, "Seeds");
  await page.click("#add-filter");
  await page.getByLabel("Metric", { exact: true }).selectOption("algebraic_connectivity");
  await page.getByLabel("Bound").fill(value);
  for (const sign of ["=", "≥", "≤"]) {
    await page.getByLabel("Comparison").selectOption(sign);
    await shows(page, '#gallery button[value="0"]', value);
  }
});

inLab(
  "the walkthrough outlasts a look, and the inspector leaves with its floor",
  async (page) => {
    for (let step = 0; step < 3; step++) await page.click("#walk-on");
    const caption = await page.textContent("#walk-caption");
    await look(page, "plan");
    await look(page, "");
    assert.equal(await page.textContent("#walk-caption"), caption);
    await page.press("#map", "n");
    await shows(page, "#inspector h2", "start");
    await page.selectOption("#floor", "Floor 1");
    assert.equal(await page.locator("#inspector h2").count(), 0);
  },
  { hash: "#preset=campaign" },
);

inLab("the map cannot be panned out of sight, and the next seed is never blank", async (page) => {
  await page.focus("#map");
  for (let step = 0; step < 25; step++) await page.keyboard.press("ArrowLeft");
  await frame(page);
  assert.ok((await colors(page)).fffdf7 > 1000);
  for (const key of [...Array(14).fill("ArrowUp"), ...Array(12).fill("+")]) await page.keyboard.press(key);
  await page.click("#seed-up");
  await settled(page);
  assert.ok(Object.keys(await colors(page)).length > 1);
});

inLab("no label covers a gate or an item", async (page) => {
  for (const preset of ["keep", "fortress", "quest"]) {
    await page.selectOption("#preset", preset);
    await settled(page);
    const [words, covered] = await page.evaluate(() => {
      const context = document.getElementById("map").getContext("2d");
      const [words, signs] = [[], []];
      const { fillText, fill } = CanvasRenderingContext2D.prototype;
      context.fillText = function (text, ...rest) {
        const { e, f } = this.getTransform();
        if (/[a-z]{3}/.test(text)) words.push({ text, x: e, y: f, reach: this.measureText(text).width / 2 });
        fillText.call(this, text, ...rest);
      };
      // Only a sign is filled at its own origin.
      let ground;
      context.fill = function (...all) {
        const { e, f } = this.getTransform();
        ground ??= [e, f];
        if (e !== ground[0] || f !== ground[1]) signs.push([e, f]);
        fill.apply(this, all);
      };
      document.getElementById("overlays").dispatchEvent(new Event("change"));
      const covers = ({ x, y, reach }) =>
        signs.some(([u, v]) => Math.abs(u - x) < reach + 3 && Math.abs(v - y) < 9);
      return [Math.min(words.length, signs.length), words.filter(covers)];
    });
    assert.ok(words > 3, preset);
    assert.deepEqual(covered, [], preset);
  }
});

inLab("the live look and the walkthrough know doorways, caves, secrets, levers and tunnels", async (page) => {
  const rooms = [
    { name: "a", role: "start" },
    { name: "b", role: "empty", shape: "cave" },
    ...["c", "d"].map((name) => ({ name, role: "empty" })),
    { name: "e", role: "exit" },
  ];
  const links = [
    { from: "a", to: "b", kind: "corridor", secret: true },
    { from: "b", to: "c", kind: "tunnel" },
    { from: "c", to: "d", kind: "doorway" },
    { from: "d", to: "e", requires: ["crank"] },
  ];
  const graph = { rooms, links, items: [{ name: "crank", room: "d", kind: "lever" }] };
  await follow(
    page,
    linkTo({ dungeon: { layout: "grown", graph, content: { ambushes: 0, pacing: false } } }, 1),
  );
  await page.uncheck("#overlays [name=path]");
  const seen = await colors(page);
  const paints = { doorway: "c9a86a", cave: "efe7d6", secret: "ddd0f0", lever: "1f6f78", tunnel: "6f6556" };
  for (const [what, color] of Object.entries(paints)) assert.ok(seen[color] > 20, what);
  for (const words of [/secret door.*cave/, /tunnel/, /doorway.*pull crank/, /Won/]) {
    await page.click("#walk-on");
    assert.match(await page.textContent("#walk-caption"), words);
  }
});

/** Whether all of its text can be read, as the page is scrolled now. */
const isWhole = (page, selector) =>
  page.$eval(selector, (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { top, bottom, left } = range.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint(left + 4, y)));
  });

inLab(
  "a phone shows captions, faults and advice whole, and nothing over the map",
  async (page) => {
    while (!(await page.textContent("#walk-caption")).includes("Won")) {
      await page.$eval("#walk-on", (button) => button.click());
      assert.ok(await isWhole(page, "#walk-caption"), await page.textContent("#walk-caption"));
    }
    const [zoom, canvas] = [
      await page.locator(".zoom").boundingBox(),
      await page.locator("#map").boundingBox(),
    ];
    assert.ok(zoom.y + zoom.height <= canvas.y);
    await set(page, "rooms.count", "9");
    assert.ok(await isWhole(page, "#problem-text"));
    const map = dg.generate("keep", 1);
    map.items[0].node = map.floors[0].exit;
    await choose(page, "#open", "keep.json", JSON.stringify(map));
    await shows(page, "#problem", dg.validate(map)[0].message);
    assert.ok(await isWhole(page, "#problem-text"));
  },
  { ...PHONE, hash: "#preset=fortress" },
);

inLab("a picture's error goes once it is mended, and an earlier map is marked as such", async (page) => {
  await page.press("#map", "n");
  await look(page, "ink");
  assert.equal(await page.locator("#inspector h2").count(), 0);
  await tab(page, "Export");
  for (const [scale, state] of [
    ["five", "visible"],
    ["5 ft", "hidden"],
  ]) {
    await page.fill("#export-scale", scale);
    await page.press("#export-scale", "Enter");
    await page.locator("#problem").waitFor({ state });
  }
  assert.ok(await page.isHidden("#outdated"));
  await set(page, "grid.cols", "0");
  assert.ok(await page.isVisible("#outdated"));
});
