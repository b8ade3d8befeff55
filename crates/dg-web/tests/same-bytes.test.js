// WebAssembly and the native build must agree, byte for byte.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import * as dg from "../package/node.js";
import { FIXTURES, native, scratch } from "../tools/native.js";

const SEEDS = 20;
const FORMATS = "ron svg png pdf key txt hex geometry vtt glb dot tiles tmx tmj tscn ldtk".split(" ");
/** These hold a PNG, which is slow to make, so one map of each family stands for all. */
const [RASTERS, RASTERED] = [
  ["png", "vtt"],
  ["two-cells.ron", "maze.ron", "wfc-shore.ron"],
];
const BY_FLOOR = ["vtt", "tiles", "tmx", "tmj", "tscn"];

await dg.init();
const fixtures = readdirSync(FIXTURES).filter((name) => name.endsWith(".ron"));
const same = (bytes, file) => assert.ok(readFileSync(file).equals(bytes), `${basename(file)} differs`);

// Lets each result be reported as it comes.
afterEach(() => setImmediate());

test("there are fixtures", () => assert.ok(RASTERED.every((name) => fixtures.includes(name))));

for (const name of fixtures) {
  const file = join(FIXTURES, name);
  const spec = () => dg.readSpec(readFileSync(file, "utf8"), "ron");

  test(`${name}: the stored maps of ${SEEDS} seeds`, (t) => {
    const folder = scratch(t);
    const made = native("generate", file, "--seeds", `0..${SEEDS}`, "-o", join(folder, "{seed}.json"));
    assert.equal(made.status, 0, made.stderr);
    for (let seed = 0; seed < SEEDS; seed++) {
      same(dg.exportMap(dg.generate(spec(), seed), "json"), join(folder, `${seed}.json`));
    }
  });

  test(`${name}: the formats, the metrics and the solution of one seed`, (t) => {
    const [folder, seed] = [scratch(t), "18446744073709551615"];
    const [map, stored] = [dg.generate(spec(), BigInt(seed)), join(folder, "map.json")];
    native("generate", file, "--seed", seed, "-o", stored);
    same(dg.exportMap(map, "json"), stored);

    for (const format of FORMATS.filter((format) => RASTERED.includes(name) || !RASTERS.includes(format))) {
      const floor = map.floors && BY_FLOOR.includes(format) ? 0 : undefined;
      const out = join(folder, `${floor === undefined ? 0 : "{floor}"}.${format}`);
      const exported = native("export", stored, "--format", format, "-o", out);
      const options = { floor, tileImage: "0.tiles.png" };
      if (exported.status === 0) same(dg.exportMap(map, format, options), join(folder, `0.${format}`));
      else assert.throws(() => dg.exportMap(map, format, options), { kind: "export" }, exported.stderr);
    }
    if (existsSync(join(folder, "0.tiles.png"))) same(dg.tileImage(map), join(folder, "0.tiles.png"));

    assert.deepEqual(dg.stats(map), JSON.parse(native("stats", stored, "--json").stdout));
    if (map.format === "dg-wfc") return;
    const { text, ...way } = dg.solve(map);
    assert.deepEqual(way, JSON.parse(native("solve", stored, "--json").stdout));
    assert.equal(text, native("solve", stored).stdout);
  });
}
