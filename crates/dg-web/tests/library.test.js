import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import * as dg from "../package/node.js";

assert.throws(() => dg.presets(), { kind: "input", message: /await init\(\)/ });
await dg.init();

const text = (bytes) => new TextDecoder().decode(bytes);
function errorOf(work) {
  try {
    work();
  } catch (error) {
    assert.ok(error instanceof dg.DgError, error);
    return error;
  }
  assert.fail("nothing was thrown");
}

test("the package exports what it promises, and no more", () => {
  const names =
    "DgError doors exportMap generate init presets printSpec readMap readSpec schema solve spawnPoints stats tileImage validate warnings";
  assert.deepEqual(Object.keys(dg), names.split(" "));
});

test("a graph is read from Graphviz's text, and never from a file", () => {
  const { graph } = dg.readSpec("digraph { gate -> hall -> lair }", "dot").dungeon;
  const map = dg.generate({ dungeon: { layout: "grown", graph } }, 1);
  assert.deepEqual(map.nodes.map(({ name }) => name).sort(), ["gate", "hall", "lair"]);
  const named = { dungeon: { layout: "grown", graph: { file: "mission.dot" } } };
  assert.throws(() => dg.generate(named, 1), { field: "graph.file", message: /readSpec/ });
});

test("every preset prints, reads back, and gives a valid map that can be stored", () => {
  for (const { name, spec } of dg.presets()) {
    assert.deepEqual(dg.readSpec(dg.printSpec(name), "ron"), spec);
    const map = dg.generate(name, 1);
    assert.deepEqual(dg.generate(spec, 1), map);
    assert.deepEqual(dg.validate(map), []);
    for (const syntax of ["json", "ron"])
      assert.deepEqual(dg.readMap(text(dg.exportMap(map, syntax)), syntax), map);
  }
});

test("seeds keep all 64 bits", () => {
  assert.deepEqual(dg.generate("cave", 42), dg.generate("cave", "42"));
  const [even, odd] = [2n ** 53n, 2n ** 53n + 1n].map((seed) => dg.generate("cave", seed));
  assert.equal(odd.seed, "9007199254740993");
  assert.notDeepEqual(even.rows, odd.rows);
  assert.equal(dg.generate("cave", "cripta úmida 🗝").seed, "cripta úmida 🗝");
  for (const seed of [-1, 2n ** 64n])
    assert.deepEqual(dg.generate("cave", seed), dg.generate("cave", `${seed}`));
  for (const seed of [2 ** 53, 0.5, NaN, undefined, null])
    assert.equal(errorOf(() => dg.generate("cave", seed)).kind, "input");
});

test("a mistake in a spec names its field, and in text its place", () => {
  const limit = errorOf(() => dg.generate({ dungeon: { grid: { cols: 0 } } }, 1));
  assert.deepEqual([limit.kind, limit.field, limit.place], ["input", "grid.cols", null]);
  const typo = errorOf(() => dg.readSpec("\ufeffdungeon(\r\n  grid: (colls: 3),\r\n)", "ron"));
  assert.deepEqual([typo.field, typo.place], ["grid.colls", { line: 2, column: 10 }]);
  assert.equal(typo.hints[0], "did you mean `cols`?");
  const nan = errorOf(() => dg.generate({ campaign: { floors: [{}, { rooms: { count: NaN } }] } }, 1));
  assert.deepEqual([nan.kind, nan.field], ["input", "floors[1].rooms.count"]);
  assert.match(nan.message, /count` is NaN/);
  assert.match(errorOf(() => dg.generate("caev", 1)).hints[0], /`cave`/);
});

test("an unmet requirement names its field, under its floor", () => {
  const far = { exit: { min_hops: 24 }, topology: { min_hub_degree: 20 }, search: { attempts: 2 } };
  const one = errorOf(() => dg.generate({ dungeon: far }, 1));
  assert.equal(one.kind, "unmet");
  assert.match(one.field, /^(exit.min_hops|topology.min_hub_degree)$/);
  assert.match(
    errorOf(() => dg.generate({ campaign: { floors: [{}, far] } }, 1)).field,
    /^floors\[1]\.(exit|topology)\./,
  );
});

test("a changed map is judged", () => {
  const map = dg.generate({ dungeon: { progression: { keys: 1 } } }, 3);
  map.items[0].node = map.floors[0].exit;
  assert.ok(dg.validate(map).some(({ rule }) => rule === "P1"));
  assert.equal(errorOf(() => dg.solve(map)).kind, "unwinnable");
  map.links[0].to = 9999;
  assert.equal(errorOf(() => dg.validate(map)).field, "links[0].to");
});

test("an edited map is proved, but not held to its spec", () => {
  const map = dg.generate("dungeon", 3);
  const { start, exit, main_path } = map.floors[0];
  const [at] = dg.spawnPoints(map, { room: start, count: 1, radius: 8 });
  map.items.push({ kind: "key", name: "bone key", node: start, at });
  map.links[main_path.at(-1)].requires = [0];
  map.nodes[start].tags = ["shrine"];
  assert.deepEqual(new Set(dg.validate(map).map(({ rule }) => rule)), new Set(["R1", "P5"]));
  map.edited = true;
  assert.deepEqual(dg.validate(map), []);
  assert.deepEqual(dg.readMap(text(dg.exportMap(map, "ron")), "ron"), map);
  Object.assign(map.items[0], { node: exit, at: map.nodes[exit].center });
  assert.equal(dg.validate(map)[0].rule, "P1");
});

test("levers, secrets and small keys are in the map", () => {
  const progression = { small_keys: 1, bolts: 1, secrets: 2 };
  const tags = [{ name: "foyer", place: "before_boss", from: 0.1, to: 1 }];
  const map = dg.generate({ dungeon: { grid: { cols: 8, rows: 6 }, progression, content: { tags } } }, 1);
  assert.equal(map.version, 2);
  assert.deepEqual(map.items.map(({ kind }) => kind).sort(), ["lever", "small_key"]);
  assert.equal(map.links.filter(({ secret }) => secret).length, 2);
  assert.ok(dg.solve(map).links.every((link) => !map.links[link].secret));
  assert.equal(typeof dg.stats(map).floors[0].backtracking, "number");
});

test("doors have ids, and spawn points keep away from them", () => {
  const map = dg.generate("dungeon", 7);
  const room = map.floors[0].exit;
  const [door] = dg.doors(map).filter((door) => door.room === room);
  assert.equal(door.id, 2 * door.link + Number(map.links[door.link].to === room));
  assert.equal(door.width, map.spec.dungeon.corridors.width);
  const wave = (salt) => dg.spawnPoints(map, { room, count: 3, radius: 8, salt, awayFromDoors: 40 });
  assert.deepEqual(wave(1), wave(1));
  assert.notDeepEqual(wave(1), wave(2));
  assert.ok(wave(1).every(([x, y]) => Math.hypot(x - door.at[0], y - door.at[1]) >= 48));
  assert.throws(() => wave(-1), { kind: "input", field: "salt" });
  assert.throws(() => dg.doors(dg.generate("cave", 1)), { kind: "input" });
});

test("a violation has its floor and position", () => {
  const dungeon = dg.generate("campaign", 1);
  dungeon.spec.campaign.floors[1].exit.min_hops = 20;
  const [{ floor, at, message }] = dg.validate(dungeon);
  assert.equal(floor, 1);
  assert.ok(message.includes(`(${at.map(Math.round).join(", ")})`), message);

  const cave = dg.generate("cave", 1);
  cave.rows[0] = `###.${cave.rows[0].slice(4)}`;
  const border = dg.validate(cave).find(({ rule }) => rule === "M1");
  assert.deepEqual([border.floor, border.at], [null, [3, 0]]);
});

test("a tile set's content is embedded", () => {
  const content = { name: "own", tilewidth: 8, tileheight: 8, tilecount: 2, columns: 2, image: "own.png" };
  const options = { tileSet: "art/own.tsj", tileIds: { floor: "0", wall: "1" } };
  const tileSetOf = (options) =>
    JSON.parse(text(dg.exportMap(dg.generate("cave", 1), "tmj", options))).tilesets[0];
  assert.equal(tileSetOf(options).source, "art/own.tsj");
  assert.equal(tileSetOf({ ...options, tileSetContent: JSON.stringify(content) }).image, "art/own.png");
  assert.throws(() => tileSetOf({ ...options, tileSetContent: "{}" }), {
    kind: "input",
    field: "tileSetContent",
  });
});

test("wrong arguments are input errors", () => {
  const [map, loop] = [dg.generate("cave", 1), {}];
  loop.cave = loop;
  const calls = [
    () => dg.generate(undefined, 1),
    () => dg.generate(loop, 1),
    () => dg.generate({ cave: { width: 20n } }, 1),
    () => dg.validate({ cave: {} }),
    () => dg.readSpec(new Uint8Array(3), "ron"),
    () => dg.readSpec("cave()"),
    () => dg.readMap("{}", "yaml"),
    () => dg.stats(map, ["hops"]),
    () => dg.solve(dg.generate("wfc", 1)),
    () => dg.exportMap(map, "bmp"),
    () => dg.exportMap(map, "svg", { them: "ink" }),
    () => dg.exportMap(map, "svg", { theme: "oil" }),
    () => dg.exportMap(map, "tmx", { tileIds: { floor: "0" } }),
    () => dg.exportMap(map, "tmx", { tileSet: "own.tsx", tileIds: { floor: "x" } }),
  ];
  for (const call of calls) assert.equal(errorOf(call).kind, "input", String(call));
  assert.equal(errorOf(() => dg.exportMap(map, "dot")).kind, "export");
});

test("what JavaScript throws is not taken for a lack of memory", () => {
  for (const cause of [new RangeError("mine"), "mine"]) {
    const spec = {
      get cave() {
        throw cause;
      },
    };
    assert.throws(() => dg.generate(spec, 1), { kind: "input", cause });
  }
  assert.throws(() => dg.generate("cave", Symbol()), { kind: "input", message: /of type symbol/ });
  assert.throws(() => dg.generate("cave", Object.create(null)), { kind: "input", message: /of type object/ });
  const image = new Uint8Array(8);
  structuredClone(image, { transfer: [image.buffer] });
  assert.throws(() => dg.readSpec("cave()", "ron", image), { kind: "input" });
});

test("options are heeded", () => {
  const [cave, campaign] = [dg.generate("cave", 1), dg.generate("campaign", 1)];
  assert.deepEqual(Object.keys(dg.stats(cave, ["diameter"])), ["diameter"]);
  assert.deepEqual(dg.stats(cave, ["all"]), { ...dg.stats(cave), ...dg.stats(cave, ["diameter"]) });
  assert.notDeepEqual(dg.exportMap(cave, "svg", { theme: "plan" }), dg.exportMap(cave, "svg"));
  assert.match(text(dg.exportMap(campaign, "svg", { floor: 2 })), /floor 2<\/title>/);
  assert.equal(JSON.parse(text(dg.exportMap(campaign, "tiles", { floor: 0, tileSize: 8 }))).tile_size, 8);
  assert.match(text(dg.exportMap(cave, "tmx", { tilePixels: 24 })), /tilewidth="24"/);
  assert.match(
    text(dg.exportMap(cave, "tmx", { tileSet: "own.tsx", tileIds: { floor: "0", wall: "7" } })),
    /own\.tsx/,
  );
});

test("a sample is read from its image", () => {
  const spec = 'wfc(width: 8, height: 8, sample: (image: "art.png", n: 2))';
  assert.equal(errorOf(() => dg.readSpec(spec, "ron")).field, "sample.image");
  const image = dg.tileImage(dg.generate("cave", 1), { tilePixels: 2 });
  assert.ok(dg.readSpec(spec, "ron", image).wfc.sample.pixels.length > 0);
});

test("running out of memory is an error, and the next call works", () => {
  const script = `import * as dg from "${new URL("../package/node.js", import.meta.url)}";
    await dg.init();
    try { dg.generate({ dungeon: { grid: { cols: 500, rows: 500 } } }, 1); }
    catch ({ kind, message }) { console.log(JSON.stringify([kind, message, dg.generate("keep", 1)])); }`;
  const args = ["--wasm-max-mem-pages=200", "--input-type=module", "--eval", script];
  const [kind, message, map] = JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout);
  assert.deepEqual([kind, map], ["aborted", dg.generate("keep", 1)]);
  assert.match(message, /^memory ran out/);
});

test("the option to blame is named", () => {
  const [maze, campaign] = [dg.generate("maze", 1), dg.generate("campaign", 1)];
  const sound = { tileSize: 16, tilePixels: 8, tileSet: "own.tsx", tileIds: { floor: "0", wall: "1" } };
  const cases = [
    [maze, "svg", { theme: "ink", floor: -1 }, "input", "floor"],
    [maze, "svg", { floor: 0 }, "input", "floor"],
    [campaign, "tmx", { ...sound, floor: 9 }, "input", "floor"],
    [maze, "tmx", { ...sound, tileSize: -1 }, "input", "tileSize"],
    [maze, "tmx", { tileSize: 600 }, "input", "tileSize"],
    [maze, "tmx", { ...sound, tilePixels: 0 }, "input", "tilePixels"],
    [maze, "tmx", { ...sound, tileSet: "a.png" }, "input", "tileSet"],
    [maze, "tmx", { ...sound, tileImage: "a.png" }, "input", "tileImage"],
    [maze, "tmx", { ...sound, tileIds: { floor: "x" } }, "input", "tileIds"],
    [maze, "tmx", { ...sound, tileIds: { lava: "0" } }, "input", "tileIds"],
    [maze, "tmx", { tileIds: sound.tileIds }, "input", "tileIds"],
    [campaign, "json", { floor: 0 }, "export", "floor"],
    [campaign, "tiles", { floor: 0, tileSize: 500 }, "export", "tileSize"],
    [campaign, "hex", { ...sound, floor: 0 }, "export", null],
  ];
  for (const [map, format, options, kind, field] of cases)
    assert.throws(() => dg.exportMap(map, format, options), { kind, field }, JSON.stringify(options));
  assert.throws(() => dg.tileImage(maze, { tilePixels: 0 }), { kind: "input", field: "tilePixels" });
});

test("a game's own fields come back as they were, and as they were changed", () => {
  const deep = "[".repeat(50_000) + "]".repeat(50_000);
  const fields = [
    '"x_a": {"z": null, "10": 2.0, "2": "é 99999999999999999999", "__proto__": []}',
    '"x_id": 18446744073709551615',
    '"x_far": [1e400, -340282366920938463463374607431768211455]',
    `"x_deep": ${deep}`,
  ].join(", ");
  const stored = (map, format = "json") => text(dg.exportMap(map, format));
  const plain = stored(dg.generate("keep", 1));
  const map = dg.readMap(plain.replace('"center"', `${fields}, "center"`), "json");
  const [node] = map.nodes;
  assert.deepEqual([node.x_a[10], node.x_id, node.x_far[1]], [2, 2n ** 64n - 1n, 1n - 2n ** 128n]);
  assert.ok(stored(map).includes(fields));
  assert.ok(stored(dg.readMap(stored(map, "ron"), "ron")).includes(fields));
  assert.deepEqual(dg.validate(map), []);

  node.x_a.z = 1;
  node.x_id -= 1n;
  map.links[0].x_new = [2n ** 60n];
  const again = dg.readMap(stored(map, "ron"), "ron");
  assert.deepEqual([again.nodes[0].x_a, again.nodes[0].x_id], [node.x_a, 2n ** 64n - 2n]);
  assert.match(stored(map, "ron"), /x_new: \[1152921504606846976\]/);
});

test("a spec of any kind is told of what has no effect, and no preset is", () => {
  for (const { name } of dg.presets()) assert.deepEqual(dg.warnings(name), [], name);
  const floor = { network: { radius: 100 } };
  assert.match(dg.warnings({ dungeon: floor })[0], /network.radius.*proximity/);
  assert.match(dg.warnings({ campaign: { floors: [{}, floor] } })[0], /floors\[1\].network.radius/);
  assert.match(dg.warnings({ rooms: { count: 1, margin: 7 } })[0], /margin.*count/);
  assert.match(dg.warnings({ wfc: { tiles: [{ name: "a" }] } })[0], /never be placed/);
});
