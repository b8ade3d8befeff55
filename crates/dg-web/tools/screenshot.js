// Retakes the README's picture of the lab.

import { join } from "node:path";
import { launch, openLab, settled } from "./browser.js";
import { CRATE } from "./native.js";

const browser = await launch();
const { page } = await openLab(browser);
await page.selectOption("#preset", "keep");
await settled(page);
await page.getByRole("tab", { name: "Seeds" }).click();
await page.click("#add-filter");
await page.getByLabel("Metric", { exact: true }).selectOption("hops");
await page.getByLabel("Bound").fill("12");
await page.waitForSelector('#gallery[aria-busy="false"] button:has-text("hops")');
await page.locator("#gallery button").first().click();
await settled(page);
await page.screenshot({ path: join(CRATE, "../../docs/lab.png") });
await browser.close();
