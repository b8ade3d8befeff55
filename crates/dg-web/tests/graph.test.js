// The graph editor, by mouse, touch and keyboard. What it drew is judged by the map that follows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { graphOfFloor } from "../lab/graph/convert.js";
import { dungeonLike } from "../lab/graph/settings.js";
import {
  PHONE,
  choose,
  dg,
  follow,
  inBoth,
  inLab,
  linkTo,
  mapShown,
  settled,
  shows,
  tab,
} from "./driving.js";

const drawn = (dot) => ({ hash: linkTo(dg.readSpec(`digraph { ${dot} }`, "dot"), 1) });
const button = (page, name) => page.locator("#graph-tab").getByRole("button", { name, exact: true });
const input = (page, name) => page.locator("#graph-details").getByLabel(name, { exact: true });
const named = (kind, name) => `.${kind}[data-name=${JSON.stringify(name)}] > circle:not(.halo)`;
const room = (name) => named("room", name);
const link = (at) => `.link[data-at="${at}"] > .line`;
const HANDLE = ".handle";

const frame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
const count = (page, selector) => page.locator(`#graph-board ${selector}`).count();

/** The middle of something on the board. A point stays as it is. */
async function spot(page, selector) {
  if (Array.isArray(selector)) return selector;
  await frame(page);
  return page.evaluate((selector) => {
    const { x, y, width, height } = document
      .querySelector(`#graph-board ${selector}`)
      .getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
}

const beside = async (page, selector, across, down) =>
  (await spot(page, selector)).map((value, axis) => value + [across, down][axis]);
const click = async (page, selector) => page.mouse.click(...(await spot(page, selector)));
const tap = async (page, selector) => page.touchscreen.tap(...(await spot(page, selector)));

async function drag(page, from, to) {
  const [start, end] = [await spot(page, from), await spot(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
}

/** Each finger is a pair: where it begins and where it ends. */
async function swipe(page, ...fingers) {
  const ways = await Promise.all(fingers.map((ends) => Promise.all(ends.map((end) => spot(page, end)))));
  const screen = await page.context().newCDPSession(page);
  const at = (share) => ways.map(([[x, y], [u, v]]) => ({ x: x + share * (u - x), y: y + share * (v - y) }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.5, 1, 1])
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** A floor in words, in an order that does not depend on how it was laid out. */
function inWords({ nodes, links, items }, nameOf = (id) => nodes[id].name) {
  const door = ({ from, to, one_way, secret, small_key, kind, requires = [] }) =>
    [
      one_way ? `${nameOf(from)} > ${nameOf(to)}` : [nameOf(from), nameOf(to)].sort().join(" - "),
      ...[secret && "secret", small_key && "small key", kind === "tunnel" && kind].filter(Boolean),
      ...requires.map((id) => items[id].name),
    ].join(", ");
  return {
    roles: Object.fromEntries(nodes.map(({ kind, role = kind }, id) => [nameOf(id), role])),
    links: links.map(door).sort(),
    items: items.map(({ name, kind, node }) => `${kind} ${name} in ${nameOf(node)}`).sort(),
  };
}

async function generated(page) {
  await settled(page);
  assert.ok(await page.isHidden("#problem"), await page.textContent("#problem-text"));
  return mapShown(page);
}

const mission = async (page) => inWords(await generated(page));

async function saved(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save .dot").click()]);
  return readFileSync(await file.path(), "utf8");
}

inBoth("a mission is drawn with the mouse", async (page) => {
  await tab(page, "Graph");
  await button(page, "Start a new graph").click();
  await shows(page, "#status", "3 rooms");
  await drag(page, HANDLE, await beside(page, room("hall"), 0, 130));
  await shows(page, "#status", "4 rooms");
  await input(page, "Room's name").fill("armoury");
  await input(page, "role").selectOption("ambush");
  await page.mouse.dblclick(...(await beside(page, room("hall"), 0, -130)));
  await drag(page, room("room 1"), room("gate"));
  await button(page, "One-way").click();
  await button(page, "Secret").click();
  await click(page, link(1));
  await button(page, "Add a lock").click();
  let { roles, links, items } = await mission(page);
  assert.equal(roles.armoury, "ambush");
  assert.deepEqual(items, ["key red key in armoury"]);
  assert.deepEqual(links, [
    "armoury - hall",
    "gate - hall",
    "hall - room 1",
    "hall - way out, red key",
    "room 1 > gate, secret",
  ]);

  await drag(page, named("item", "red key"), room("room 1"));
  await click(page, room("armoury"));
  await drag(page, HANDLE, room("gate"));
  await button(page, "Small key").click();
  await click(page, link(4));
  await button(page, "Delete the link").click();
  await click(page, room("armoury"));
  await input(page, "role").selectOption("start");
  ({ roles, links, items } = await mission(page));
  assert.equal(roles.armoury, "start");
  assert.deepEqual(items, ["key red key in room 1", "small_key small key in hall"]);
  assert.deepEqual(links, [
    "armoury - gate, small key",
    "armoury - hall",
    "gate - hall",
    "hall - room 1",
    "hall - way out, red key",
  ]);
});

inLab("a mission is drawn with the keyboard", async (page) => {
  await tab(page, "Graph");
  await button(page, "Start a new graph").press("Enter");
  await press(page, "n Enter");
  await page.keyboard.type("nook");
  await press(page, "Tab b Escape k l ArrowLeft Enter o r s");
  await press(page, "Escape ArrowRight ArrowRight e e k");
  await shows(page, "#graph-tab [role=status]", "Link from hall to way out");
  const { roles, links, items } = await mission(page);
  assert.equal(roles.nook, "boss");
  assert.deepEqual(items, ["key red key in nook"]);
  assert.deepEqual(links, ["gate - hall", "gate > nook, secret", "hall - nook", "hall - way out, red key"]);

  await page.focus("#graph-board");
  await press(page, "ArrowDown");
  const [x] = await spot(page, room("nook"));
  await press(page, "Shift+ArrowRight");
  assert.ok((await spot(page, room("nook")))[0] > x);
  await press(page, "Delete");
  assert.deepEqual((await mission(page)).links, ["gate - hall", "hall - way out"]);
});

inLab(
  "a mission is drawn by touch, on a phone",
  async (page) => {
    await tab(page, "Graph");
    await button(page, "Start a new graph").tap();
    await page.locator("#graph-board").scrollIntoViewIfNeeded();
    await swipe(page, [HANDLE, await beside(page, room("hall"), 0, -75)]);
    await swipe(page, [room("room 1"), room("gate")]);
    await button(page, "Secret").tap();
    await button(page, "Add a lock").tap();
    await page.locator("#graph-board").scrollIntoViewIfNeeded();
    await tap(page, room("way out"));
    await button(page, "Delete the room").tap();
    await page.locator("#graph-board").scrollIntoViewIfNeeded();

    const width = async () => (await spot(page, room("hall")))[0] - (await spot(page, room("gate")))[0];
    const before = await width();
    const fingers = [room("hall"), await beside(page, room("hall"), 60, 0)];
    await swipe(page, [fingers[0], fingers[0]], [fingers[1], await beside(page, room("hall"), 100, 0)]);
    assert.ok((await width()) > 1.3 * before);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const { roles, links } = await mission(page);
    assert.equal(roles.hall, "exit");
    assert.deepEqual(links, ["gate - hall", "gate - room 1, secret, red key", "hall - room 1"]);
  },
  PHONE,
);

inLab(
  "names stay text, renaming keeps references, and deleting removes them",
  async (page) => {
    const markup = '<img src="x"> & "b"';
    await tab(page, "Graph");
    await page.mouse.dblclick(...(await spot(page, room("side"))));
    await page.keyboard.insertText("__proto__");
    await input(page, "Item's name").fill(markup);
    await click(page, room("b"));
    await input(page, "Room's name").fill("a");
    await press(page, "Enter");
    assert.equal(await input(page, "Room's name").inputValue(), "b");
    await input(page, "Room's name").fill(markup);
    await drag(page, room("__proto__"), await beside(page, room("__proto__"), 60, 0));
    const { links, items } = await mission(page);
    assert.deepEqual(items, [`key ${markup} in __proto__`]);
    assert.deepEqual(links, [`${markup} - a`, `${markup} - __proto__`, `${markup} - z, ${markup}`].sort());
    assert.equal(await page.locator("#graph-tab img").count(), 0);

    await click(page, room(markup));
    await press(page, "Delete");
    assert.deepEqual((await mission(page)).links, ["__proto__ - a", `a - z, ${markup}`]);
    await click(page, room("__proto__"));
    await press(page, "Delete");
    assert.deepEqual(await mission(page), { roles: { a: "start", z: "exit" }, links: ["a - z"], items: [] });
    await page.goBack();
    await page.locator(room("__proto__")).waitFor();
  },
  drawn("a -> b; b -> z [requires=k]; b -> side; side [key=k]; z [role=exit]"),
);

inLab(
  "the other fields are under More",
  async (page) => {
    await tab(page, "Graph");
    await click(page, room("b"));
    await page.click("#graph-details > .more > summary");
    await input(page, "size").selectOption("large");
    await input(page, "shape").selectOption("disc");
    const typed = { zone: "deep", note: "Cold.", tags: "shop\nwell" };
    for (const [name, text] of Object.entries(typed)) await input(page, name).fill(text);
    await button(page, "Add objective").click();
    await page.click(".entry summary");
    await input(page, "Needs").selectOption({ label: "k" });
    await input(page, "room").selectOption("z");
    await click(page, link(0));
    await page.click("#graph-details summary");
    await input(page, "min rooms").fill("1");
    await input(page, "max rooms").fill("2");
    await input(page, "kind").selectOption("corridor");
    const { rooms, links, items } = (await generated(page)).spec.dungeon.graph;
    const b = { size: "large", shape: "disc", ...typed, tags: ["shop", "well"] };
    assert.deepEqual(rooms[1], { ...rooms[1], ...b });
    assert.deepEqual(links[0], { ...links[0], min_rooms: 1, max_rooms: 2, kind: "corridor" });
    assert.deepEqual(items[1], { name: "objective 1", room: "z", kind: "objective", needs: ["k"] });

    await click(page, room("b"));
    await input(page, "chance").fill("0.5");
    await page.locator('.room.wrong[data-name="b"]').waitFor();
    await input(page, "chance").fill("1");
    await page.locator("#graph-fault").waitFor({ state: "hidden" });
    assert.equal(await count(page, ".wrong"), 0);
  },
  drawn("a -> b -> z; a [key=k]"),
);

inLab(
  "a link that must cross is marked, and one click makes it a tunnel",
  async (page) => {
    await tab(page, "Graph");
    await drag(page, room("c"), room("z"));
    await shows(page, "#graph-fault", "must cross");
    await frame(page);
    assert.equal(await count(page, ".link.wrong"), 1);
    await button(page, "Make tunnels").click();
    const { links } = await mission(page);
    assert.equal(links.filter((link) => link.endsWith("tunnel")).length, 1);
    assert.equal(await count(page, ".wrong"), 0);
  },
  drawn("{a b} -> {x y z}; c -> {x y}"),
);

inLab(
  "a soft-lock's moves are numbered on the graph and listed",
  async (page) => {
    await tab(page, "Graph");
    await click(page, link(2));
    await button(page, "One-way").click();
    await shows(page, "#graph-fault", "soft-lock");
    await frame(page);
    assert.deepEqual(await page.locator("#graph-fault li").allTextContents(), ["a → b", "b → pit, one way"]);
    assert.deepEqual(await page.locator("#graph-board .move").allTextContents(), ["1", "2"]);
    assert.equal(await count(page, '.room.wrong[data-name="pit"]'), 1);
    await drag(page, room("pit"), room("a"));
    assert.ok((await mission(page)).links.includes("b > pit"));
    assert.equal(await count(page, ".move"), 0);
  },
  drawn("a -> b -> z; b -> pit; z [role=exit]"),
);

inLab("a graph is opened from .dot, and saved with its places", async (page) => {
  const open = (text) => choose(page, "#graph-tab button:visible:text('Open .dot')", "mission.dot", text);
  await tab(page, "Graph");
  await open("digraph { a -> ");
  await shows(page, "#problem", "mission.dot");
  await open("digraph { a -> b -> c; b -> d [secret=true]; c [role=exit] }");
  await shows(page, "#status", "4 rooms");
  await drag(page, room("d"), await beside(page, room("d"), 0, 60));
  const [text, before] = [await saved(page), await mission(page)];
  assert.deepEqual(inWords(dg.generate(dg.readSpec(text, "dot"), 42)).links, before.links);
  await button(page, "New").click();
  await shows(page, "#status", "3 rooms");
  await open(text);
  await shows(page, "#status", "4 rooms");
  assert.equal(await saved(page), text);
});

inLab("one click makes a floor's graph editable, and a campaign's floor a dungeon", async (page) => {
  await tab(page, "Graph");
  for (const preset of ["keep", "campaign"]) {
    await page.selectOption("#preset", preset);
    const rooms = (await generated(page)).nodes.filter(({ floor }) => floor === 0).length;
    await button(page, "Edit this floor's graph").click();
    await press(page, "n");
    const map = await generated(page);
    assert.deepEqual([map.floors.length, map.nodes.length], [1, rooms + 1]);
    assert.equal(await count(page, ".room"), rooms + 1);
  }
});

inLab(
  "a campaign's floor gets a new graph in place, and a cave gives way to one",
  async (page) => {
    await tab(page, "Graph");
    await page.selectOption("#floor", { index: 1 });
    await button(page, "Start a new graph").click();
    await press(page, "n e o");
    await shows(page, "#graph-fault", "hall → room 1, one way");
    await press(page, "o");
    const { nodes, floors } = await generated(page);
    assert.deepEqual([floors.length, nodes.filter(({ floor }) => floor === 1).length], [3, 4]);

    await page.selectOption("#preset", "cave");
    await settled(page);
    assert.ok(await button(page, "Edit this floor's graph").isDisabled());
    await button(page, "Start a new graph").click();
    await shows(page, "#status", "3 rooms");
  },
  { hash: linkTo(dg.presets().find(({ name }) => name === "campaign").spec, 1) },
);

const astray = {
  rooms: [
    { name: "a", role: "start" },
    { name: "z", role: "exit" },
  ],
  links: [
    { from: "a", to: "z" },
    { from: "a", to: "nowhere" },
  ],
  items: [{ name: "k", room: "nowhere" }],
};

inLab(
  "what names a missing room can be deleted, and a graph that cannot be read is left alone",
  async (page) => {
    await tab(page, "Graph");
    for (let mistakes = 2; mistakes; mistakes--) {
      await button(page, "Delete it").click();
      await settled(page);
    }
    assert.deepEqual((await mission(page)).links, ["a - z"]);
    await follow(page, linkTo({ dungeon: { layout: "grown", graph: { rooms: [7] } } }, 1));
    await tab(page, "Graph");
    await shows(page, "#graph-tab p", "cannot be read");
  },
  { hash: linkTo({ dungeon: { layout: "grown", graph: astray } }, 1) },
);

test("every preset's floors become graphs that give the same mission", () => {
  const progression = { keys: 3, small_keys: 3, vaults: 3, objectives: 3, bolts: 1, shortcuts: 2 };
  const locked = { campaign: { floors: [{}, {}, { layout: "grown" }], lifts: 1, progression } };
  const specs = [...dg.presets().map(({ spec }) => spec), locked].filter((it) => it.dungeon ?? it.campaign);
  const schema = dg.schema();
  let lostLocks = 0;
  for (const [spec, seed] of specs.flatMap((spec) => [1, 2, 3, 4].map((seed) => [spec, seed]))) {
    const map = dg.generate(spec, seed);
    for (const floor of map.floors.keys()) {
      const { graph, unlocked } = graphOfFloor(map, floor);
      const again = dg.generate({ dungeon: dungeonLike(schema, map, floor, graph).settings }, seed);
      assert.equal(again.nodes.length, map.nodes.filter((node) => node.floor === floor).length);
      lostLocks += unlocked;
      if (spec.campaign) continue;
      assert.deepEqual(
        inWords(again),
        inWords(map, (id) => graph.rooms[id].name),
      );
      const tags = ({ nodes }) => nodes.flatMap(({ tags = [] }) => tags).sort();
      assert.deepEqual(tags(again), tags(map));
    }
  }
  assert.ok(lostLocks > 0);
});

inLab("a graph of 1,000 rooms is laid out, zoomed, edited and fitted", async (page) => {
  const links = Array.from({ length: 999 }, (_, at) => `r${Math.floor(at * 0.7)} -> r${at + 1}`);
  await tab(page, "Graph");
  await choose(
    page,
    "#graph-tab button:visible:text('Open .dot')",
    "big.dot",
    `digraph { ${links.join(";")} }`,
  );
  await shows(page, "#status", "1000 rooms");
  assert.ok((await count(page, "*")) < 100);
  await page.mouse.move(...(await spot(page, room("r0"))));
  await page.mouse.wheel(0, -1200);
  await page.locator("#graph-board .names > text").nth(3).waitFor();
  assert.ok((await count(page, ".room")) < 300);
  await click(page, room("r0"));
  await press(page, "n 0");
  await shows(page, "#status", "1001 rooms");
  assert.ok((await count(page, "*")) < 100);
});
