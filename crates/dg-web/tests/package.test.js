// The package as its users get it: packed, installed elsewhere, and imported by name.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import * as dg from "../package/node.js";
import { launch } from "../tools/browser.js";
import { CRATE, FIXTURES, fromXtask, native, scratch } from "../tools/native.js";

await dg.init();

test("the packed package", async (t) => {
  const cwd = scratch(t);
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  };
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  const [{ filename, version }] = JSON.parse(run("npm", "pack", "--json", join(CRATE, "package")));
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
  const expected = dg.generate("keep", 7);

  await t.test("has dg's version", () => assert.equal(`dg ${version}\n`, native("--version").stdout));

  await t.test("works in Node", () => {
    const script =
      'import * as dg from "dg-web"; await dg.init(); console.log(JSON.stringify(dg.generate("keep", 7)))';
    assert.deepEqual(JSON.parse(run("node", "--input-type=module", "--eval", script)), expected);
  });

  await t.test("loads the module from a file's URL", () => {
    const script =
      'import * as dg from "dg-web"; await dg.init(import.meta.resolve("dg-web/dg.wasm")); dg.presets()';
    run("node", "--input-type=module", "--eval", script);
  });

  await t.test("runs the examples of the docs", () => {
    for (const doc of ["package/README.md", "../../docs/web.md"]) {
      const examples = [...readFileSync(join(CRATE, doc), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
      assert.ok(examples.length > 0);
      run("node", "--input-type=module", "--eval", examples.map(([, code]) => code).join(""));
    }
  });

  await t.test("works in a browser", async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const [page, site] = [await browser.newPage(), `${fromXtask("DG_LAB")}game/`];
    writeFileSync(join(cwd, "index.html"), "<!doctype html>");
    await page.route(`${site}**`, (route) =>
      route.fulfill({ path: join(cwd, route.request().url().slice(site.length)) }),
    );
    await page.goto(`${site}index.html`);
    const map = await page.evaluate(async (site) => {
      const dg = await import(`${site}node_modules/dg-web/index.js`);
      await dg.init();
      return dg.generate("keep", 7);
    }, site);
    assert.deepEqual(map, expected);
  });

  await t.test("works with Vite, without configuration", async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    writeFileSync(join(cwd, "index.html"), '<!doctype html><script type="module" src="/main.js"></script>');
    writeFileSync(
      join(cwd, "main.js"),
      'import { generate, init } from "dg-web"; window.made = init().then(() => generate("keep", 7));',
    );
    const address = { host: "127.0.0.1", port: 0 };
    const settings = { root: cwd, logLevel: "error", server: address, preview: address };
    const check = async (server) => {
      try {
        const page = await browser.newPage();
        await page.goto(server.resolvedUrls.local[0]);
        assert.deepEqual(await page.evaluate("made"), expected);
      } finally {
        await server.close();
      }
    };
    await check(await (await vite.createServer(settings)).listen());
    // The server has set it, and would so make this a build for development.
    delete process.env.NODE_ENV;
    run(join(CRATE, "node_modules/.bin/vite"), "build");
    const assets = readdirSync(join(cwd, "dist/assets")).map((name) => name.split(".").at(-1));
    assert.deepEqual(assets.sort(), ["js", "wasm"]);
    await check(await vite.preview(settings));
  });

  // A literal may have no field that its type lacks, so this holds the types to what dg returns.
  await t.test("has types that fit real values, and refuse wrong ones", () => {
    const typed = (type, value) => `(${JSON.stringify(value)}) satisfies ${type};`;
    const tagged = { dungeon: { content: { tags: [{ name: "shop" }] }, progression: { objectives: 2 } } };
    const puzzling = { dungeon: { grid: { cols: 8, rows: 6 }, progression: { bolts: 1, secrets: 1 } } };
    const lines = [...dg.presets().map(({ name }) => name), tagged, puzzling].flatMap((spec) => {
      const map = dg.generate(spec, 1);
      const solution =
        map.format === "dg-wfc" ? [] : [typed("dg.DungeonSolution | dg.TileSolution", dg.solve(map))];
      return [
        typed("dg.StoredMap", map),
        typed("{ floors: dg.Metrics[] } | dg.Metrics", dg.stats(map)),
        ...solution,
      ];
    });
    const released = join(FIXTURES, "released/maps");
    for (const name of readdirSync(released)) {
      const map = dg.readMap(readFileSync(join(released, name), "utf8"), name.split(".").at(-1));
      lines.push(typed("dg.StoredMap", map));
    }
    const ownSpec = (kind) => `dg.generate({ ${kind}: {} }, 1).spec.${kind};`;
    let formats;
    assert.throws(
      () => dg.exportMap(expected, "?"),
      ({ hints }) => Boolean((formats = hints[0].split(": ")[1].split(", "))),
    );
    const source = `import * as dg from "dg-web";
      ${lines.join("\n")}
      ${typed("dg.Preset[]", dg.presets())}
      ${typed("dg.Door[]", dg.doors(expected))}
      dg.generate({ dungeon: { content: { tags: [{ place: "before_boss", from: 0.5, to: 1 }] } } }, 1);
      dg.generate({ campaign: { progression: { small_keys: 1, bolts: 1, secrets: 1 } } }, 1).edited = true;
      const spawns: dg.Point[] = dg.spawnPoints(dg.generate({ dungeon: {} }, 1), { room: 0, count: 1, radius: 8 });
      ${typed("Record<dg.Format, 0>", Object.fromEntries(formats.map((name) => [name, 0])))}
      const hops: number | null = dg.stats(dg.generate({ campaign: {} }, 1n)).floors[0].hops;
      const rows: string[] = dg.generate({ maze: { algorithm: "prim" } }, "phrase").rows;
      dg.stats(dg.generate("cave", 1), ["diameter"] as const);
      ${Object.keys(dg.schema().properties).map(ownSpec).join("\n")}
      const width: number = dg.generate({ wfc: {} }, 1).spec.wfc.width;
      const cols: number = dg.generate({ campaign: {} }, 1).spec.campaign.floors[0].grid.cols;
      const maps: dg.StoredMap[] = [dg.generate({ dungeon: {} }, 1), dg.generate({ cave: {} }, 1)];
      for (const spec of [dg.readSpec("", "ron"), dg.presets()[0].spec, maps[0].spec]) {
        if ("cave" in spec) spec.cave.fill satisfies number;
        dg.generate(spec, 1);
      }
      const floor = dg.generate({ dungeon: { layout: "grown" } }, 1).spec.dungeon;
      const square: number = floor.layout === "grown" ? floor.growth.square : floor.grid.snap;
      // @ts-expect-error
      floor.grid;
      dg.init(new Uint8Array());
      const level = dg.generate({ $schema: "dg.json", dungeon: {} }, 1);
      level.x_par = level.floors[0].x_par = level.nodes[0].x_par = level.links[0].x_par = 3;
      level.items[0].x_par = dg.generate({ bsp: {} }, 1).rooms[0].x_par;
      // @ts-expect-error
      level.nodes[0].par = 3;
      // @ts-expect-error
      dg.generate({ dungeon: {} }, 1).spec.campaign;
      // @ts-expect-error
      type Helper = dg.Complete<0>;
      // @ts-expect-error
      dg.solve(dg.generate({ wfc: {} }, 1)).tiles;
      // @ts-expect-error
      type Private = dg.Header;
      // @ts-expect-error
      dg.generate({ dungeon: { grid: { colls: 3 } } }, 1);
      // @ts-expect-error
      dg.generate({ maze: { algorithm: "grim" } }, 1);`;
    writeFileSync(join(cwd, "game.ts"), source);
    const tsc = [join(CRATE, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
    const typeRoots = join(CRATE, "node_modules/@types");
    run(...tsc, "--lib", "es2023,dom", "game.ts");
    run(...tsc, "--lib", "es2023", "--types", "node", "--typeRoots", typeRoots, "game.ts");
  });
});
