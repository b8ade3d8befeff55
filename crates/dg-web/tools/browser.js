// The lab in headless Chromium, for the tests, the benchmark and the screenshot.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { fromXtask } from "./native.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error("chromium is not on PATH: install it, or name it in CHROMIUM");
  const quiet = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args: ["--disable-gpu", ...quiet] });
}

/** The part of an address that holds a spec and a seed. @param {object} spec @param {string | number} seed */
export const linkTo = (spec, seed) =>
  `#${new URLSearchParams({ seed: String(seed), spec: JSON.stringify(spec) })}`;

/** Until the map, or the reason why there is none, is shown. @param {Page} page */
export const settled = (page) => page.waitForSelector('#stage[aria-busy="false"]');

/**
 * `faults` gathers console errors, uncaught exceptions and requests to other sites.
 * @param {Browser} browser @param {string} [hash] @param {BrowserContextOptions} [options]
 */
export async function openLab(browser, hash = "", options = {}) {
  const site = fromXtask("DG_LAB");
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(site) || faults.push(request.url()),
  );
  await page.goto(site + hash);
  await settled(page);
  return { page, faults };
}
