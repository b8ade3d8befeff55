// What can be told of the lab without a browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromAddress, toAddress } from "../lab/address.js";
import { draftOf, specOf } from "../lab/spec/values.js";
import * as dg from "../package/node.js";
import { CRATE, FIXTURES } from "../tools/native.js";

await dg.init();

test("an address stands for exactly the spec that it was made from", () => {
  const files = readdirSync(FIXTURES).filter((name) => name.endsWith(".ron"));
  const fixtures = files.map((name) => dg.readSpec(readFileSync(join(FIXTURES, name), "utf8"), "ron"));
  for (const spec of [...fixtures, ...dg.presets().map(({ spec }) => spec)]) {
    const address = toAddress(dg.schema(), draftOf(dg.schema(), spec), "a&b #c+d%3A");
    const { draft, seed } = fromAddress(dg.schema(), address);
    assert.deepEqual([specOf(draft), seed], [spec, "a&b #c+d%3A"]);
    assert.deepEqual(dg.readSpec(new URLSearchParams(address.slice(1)).get("spec"), "json"), spec);
  }
});

test("the site holds the licences, and nothing that is for Node", () => {
  const site = join(CRATE, "../../target/lab");
  assert.match(readFileSync(join(site, "LICENSE"), "utf8"), /Permission is hereby granted/);
  assert.match(readFileSync(join(site, "LICENSE-FONT"), "utf8"), /Open Font License/i);
  for (const name of readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".js")))
    assert.doesNotMatch(readFileSync(join(site, name), "utf8"), /from "node:/, name);
});
