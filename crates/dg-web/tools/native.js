// The native build and the checkout, for the tests.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CRATE = fileURLToPath(new URL("..", import.meta.url));
export const FIXTURES = join(CRATE, "../../fixtures");

/** @param {"DG_LAB" | "DG_XTASK"} name */
export function fromXtask(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run this through \`cargo xtask web\``);
  return value;
}

/** Runs `dg`. @param {string[]} args */
export function native(...args) {
  return spawnSync(fromXtask("DG_XTASK"), ["dg", ...args], { encoding: "utf8" });
}

/** A folder that lasts as long as the test. @param {import("node:test").TestContext} test */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "dg-web-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
