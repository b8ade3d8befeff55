// The schema of specs, as another program's validator reads it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import * as dg from "../package/node.js";
import { FIXTURES } from "../tools/native.js";

await dg.init();
const ajv = new Ajv({ strictTypes: false });
const passes = ajv.compile(dg.schema());

test("every preset and fixture passes", () => {
  const specs = dg.presets().map(({ spec }) => ({ $schema: "dg.json", ...spec }));
  for (const folder of [FIXTURES, join(FIXTURES, "released/specs")]) {
    for (const name of readdirSync(folder).filter((name) => /\.(ron|json)$/.test(name))) {
      const text = readFileSync(join(folder, name), "utf8");
      specs.push(name.endsWith(".json") ? JSON.parse(text) : dg.readSpec(text, "ron"));
    }
  }
  assert.ok(specs.length > 50);
  for (const spec of specs) assert.ok(passes(spec), ajv.errorsText(passes.errors));
});

test("every field has a default within its limits, or is required", () => {
  const check = (schema, path) => {
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      const isRequired = schema.required?.includes(name) ?? false;
      assert.equal("default" in field, !isRequired && !field.properties, `${path}.${name}`);
      if ("default" in field) assert.ok(ajv.validate(field, field.default), `${path}.${name}`);
      check(field, `${path}.${name}`);
    }
    for (const inner of [schema.items, schema.anyOf?.[0]]) if (inner) check(inner, path);
  };
  check(dg.schema(), "");
});

test("what dg refuses for a missing field fails", () => {
  const tiles = [{ name: "a" }];
  for (const spec of [
    {},
    { $schema: "dg.json" },
    { cave: {}, maze: {} },
    { dungeon: { content: { tags: [{ count: 1 }] } } },
    { campaign: { floors: [{ content: { tags: [{}] } }] } },
    { wfc: {} },
    { wfc: { sample: {} } },
    { wfc: { tiles: [{}] } },
    { wfc: { tiles, adjacent: [{ a: "a" }] } },
    { wfc: { tiles, adjacent: [{ b: "a" }] } },
    { wfc: { tiles, pins: [{}] } },
  ]) {
    assert.throws(() => dg.readSpec(JSON.stringify(spec), "json"), { kind: "input" });
    assert.ok(!passes(spec), JSON.stringify(spec));
  }
});
