// The lab in a headless browser, for the tests, the benchmark and the screenshot.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { fromXtask } from "./native.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

/** @param {string} setting The variable that may name it. @param {string[]} names */
function find(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env[setting] ?? onPath;
  if (!path) throw new Error(`${names[0]} is not on PATH: install it, or name it in ${setting}`);
  return path;
}

/** Firefox as it is installed, through WebDriver BiDi. Playwright from 1.65 on needs a newer one than Debian's.
 * @param {string} downloadsPath */
export const launchFirefox = (downloadsPath) =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
    downloadsPath,
  });

export function launch() {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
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
