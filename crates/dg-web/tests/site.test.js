// What can be told of the lab without a browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromAddress, toAddress } from "../lab/work/address.js";
import { draftOf, specOf } from "../lab/spec/values.js";
import * as dg from "../package/node.js";
import { CRATE, FIXTURES } from "../tools/native.js";

await dg.init();

test("an address stands for exactly the spec that it was made from", async () => {
  const catalogue = { schema: dg.schema(), presets: dg.presets() };
  const files = readdirSync(FIXTURES).filter((name) => name.endsWith(".ron"));
  const fixtures = files.map((name) => dg.readSpec(readFileSync(join(FIXTURES, name), "utf8"), "ron"));
  for (const spec of [...fixtures, ...catalogue.presets.map(({ spec }) => spec)]) {
    const work = { draft: draftOf(catalogue.schema, spec), seed: "a&b #c+d%3A", preset: null };
    const address = await toAddress(catalogue, work);
    const { draft, seed } = await fromAddress(catalogue, address);
    assert.deepEqual([specOf(draft), seed], [spec, work.seed]);
    const plain = new URLSearchParams(address.slice(1)).get("spec");
    if (plain) assert.deepEqual(dg.readSpec(plain, "json"), spec);
    else await assert.rejects(fromAddress(catalogue, address.slice(0, -9)), /cut short/);
  }
});

test("the site holds the licences, and nothing that is for Node", () => {
  const site = join(CRATE, "../../target/lab");
  assert.match(readFileSync(join(site, "LICENSE"), "utf8"), /Permission is hereby granted/);
  assert.match(readFileSync(join(site, "LICENSE-FONT"), "utf8"), /Open Font License/i);
  for (const name of readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".js")))
    assert.doesNotMatch(readFileSync(join(site, name), "utf8"), /from "node:/, name);
});
