import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { fragmentOf } from "../../src/web/state/link.js";
import { launchChromium } from "../support/chromium.js";
import { CLI } from "../support/command.js";

export const PAGE = new URL("workbench.html", pathToFileURL(CLI)).href;

export const FIGHT = `# Friday's game
kind: combat
trials: 3000
attacker:
  - unit: Assault Squad
    models: 10
defender:
  - unit: Pink Horrors   # mine
    models: 16
`;

export const DROP = `kind: deep-strike
trials: 3000
unit: {unit: Bloodletters, models: 10}
aim: [18, 8]
table: {width: 36, depth: 24}
enemies: [{at: [12, 20], to: [24, 20], models: 5}]
terrain: [{type: impassable, rect: [26, 4, 4, 4]}]
`;

/** What axe-core finds wrong, and whether the page is wider than the screen. */
export async function faultsOf(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
    return document.documentElement.scrollWidth > document.documentElement.clientWidth
      ? [...faults, "too wide"]
      : faults;
  });
}

/** Runs in the page, and finds words such as `pointsTraded` in its text and hints. What is typed into a file may have them. */
export function codeNames() {
  const copy = document.querySelector("#app").cloneNode(true);
  for (const code of copy.querySelectorAll("pre, details code, textarea, style, script")) code.remove();
  const text = copy.innerHTML.replace(/<[^>]*?(?:(?:aria-label|placeholder|title)="([^"]*)"[^>]*)?>/g, " $1 ");
  return text.match(/\b[a-z]+[A-Z]\w*/g) ?? [];
}

/** What a user can do with a page, by the names that the page gives things. */
function userOf(page) {
  const button = (name, within = page) => within.getByRole("button", { name, exact: typeof name === "string" });
  const user = {
    page,
    button,
    side: (name) => page.getByRole("region", { name, exact: true }),
    tab: (name) => page.getByRole("tab", { name }).click(),
    answer: () => page.locator(".headline .answer").textContent(),
    /** Waits until the scenario as it stands has had all its trials. */
    settled: () => page.getByText(/^[\d,]+ trials$/).waitFor({ state: "attached" }),
    async pick(opener, search) {
      await opener.click();
      await page.getByRole("searchbox").pressSequentially(search);
      await page.keyboard.press("Enter");
    },
    drop(files) {
      const listed = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
      return page.evaluate((each) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of each) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, listed);
    },
    async saved(control) {
      const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
      return readFileSync(await file.path(), "utf8");
    },
    async download(what) {
      await button("Share").click();
      const text = await user.saved(button(new RegExp(`^${what}`), page.getByRole("dialog")));
      await button("Close").click();
      return text;
    },
    async link() {
      await button("Share").click();
      const link = await page.getByLabel("Link", { exact: true }).inputValue();
      await button("Close").click();
      return link;
    },
  };
  return user;
}

/** Starts Chromium for a suite. Each visit is a new profile, or a tab `beside` a page, and fails its test on any error or request. */
export function visitor() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async ({ scenario, beside, link = scenario ? PAGE + fragmentOf(scenario) : PAGE, ...options } = {}) => {
    const context =
      beside?.context() ?? (await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options }));
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(PAGE) || request.url().startsWith("blob:") || trouble.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(link);
    return userOf(page);
  };
}
