// Measures how long the built workbench takes from an edit to its first answer: node bench/workbench.mjs
import { loadavg } from "node:os";
import { chromium } from "playwright-core";

const EDITS = 11;

/** Changes the first unit's size, and times how long the answer stays out of date. */
async function timeEdit(index) {
  const slider = document.querySelector(".slider input");
  const headline = document.querySelector(".headline");
  const began = performance.now();
  slider.value = slider.max - 1 - (index % 4);
  slider.dispatchEvent(new Event("input"));
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => headline.querySelector(".stale") || resolve(observer.disconnect()));
    observer.observe(headline, { subtree: true, attributeFilter: ["class"] });
  });
  return Math.round(performance.now() - began);
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(new URL("../dist/workbench.html", import.meta.url).href);
await page.waitForSelector(".report svg");
console.log(`Opening: ${await page.evaluate(() => Math.round(performance.now()))} ms`);
for (const label of ["Close combat", "Shooting", "Deep Strike", "Engagement"]) {
  await page.getByLabel("Question").selectOption({ label });
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(1_000);
    times.push(await page.evaluate(timeEdit, edit));
  }
  times.sort((a, b) => a - b);
  console.log(`${label}: median ${times[(EDITS - 1) / 2]} ms, slowest ${times.at(-1)} ms, load ${loadavg()[0]}`);
}
await browser.close();
