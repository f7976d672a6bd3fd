import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { analyze, renderReport } from "../../src/index.js";
import { launchChromium, NO_CHROMIUM } from "../support/chromium.js";
import { workspace } from "../support/command.js";
import { MARKUP, markedUp } from "../support/markup.js";
import { KINDS, run, sample } from "../support/scenarios.js";

describe.skipIf(NO_CHROMIUM)("in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** `trouble` gathers console messages, errors, and requests for anything but the file itself. */
  async function open(results, options = {}) {
    const file = workspace().path("report.html");
    writeFileSync(file, await renderReport(results));
    const { href } = pathToFileURL(file);
    const page = await browser.newPage(options);
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() !== href && trouble.push(request.url()));
    await page.goto(href);
    return { page, trouble };
  }
  const resultsOf = (kind) => analyze(sample(kind), { trials: 5_000 });

  it.each(KINDS)("a %s report has no error or request, has tooltips, and fits a phone", async (kind) => {
    const { page, trouble } = await open(await resultsOf(kind), { viewport: { width: 360, height: 720 } });
    const mark = page.locator(".chart path[aria-label]").first();
    await mark.hover({ force: true });
    const tip = page.getByRole("tooltip");
    await tip.waitFor();
    expect(await tip.textContent()).toBe(await mark.getAttribute("aria-label"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(trouble).toEqual([]);
  });

  it("draws its charts without scripts, in the reader's colour scheme", async () => {
    const inks = [];
    for (const colorScheme of ["light", "dark"]) {
      const { page } = await open(await resultsOf("instability"), { colorScheme, javaScriptEnabled: false });
      const label = page.locator(".chart text", { hasText: "Passed" });
      expect(await label.isVisible()).toBe(true);
      inks.push(await label.evaluate((text) => Number(getComputedStyle(text).fill.match(/\d+/)[0])));
    }
    expect(inks.map((red) => red > 128)).toEqual([false, true]);
  });

  it("shows users' text as text", async () => {
    const { page, trouble } = await open(await run(markedUp(), { trials: 500 }));
    expect(await page.locator("h1").textContent()).toBe(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
    expect(JSON.parse(await page.locator("#scenario").textContent()).name).toBe(MARKUP);
    expect([await page.evaluate(() => window.ran), ...trouble]).toEqual([undefined]);
  });
});
