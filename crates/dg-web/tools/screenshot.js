// Retakes the README's picture of the lab.

import { join } from "node:path";
import { launch, openLab, settled } from "./browser.js";
import { CRATE } from "./native.js";

const browser = await launch();
const { page } = await openLab(browser, "#preset=quest&seed=42");
await page.getByRole("tab", { name: "Graph" }).click();
await page.getByRole("tab", { name: "Seeds" }).click();
await page.waitForSelector('#gallery[aria-busy="false"] button');
await settled(page);
await page.screenshot({ path: join(CRATE, "../../docs/lab.png") });
await browser.close();
