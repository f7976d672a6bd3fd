import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { filesOf } from "../../src/cli/studies/files.js";
import { analyze, mapOf, parseScenario, renderMap, renderReport, renderStudy, runStudy } from "../../src/index.js";
import { readDocument } from "../../src/input/document.js";
import { loadRoster } from "../../src/node/battlescribe.js";
import { renderReview } from "../../src/report/review/render.js";
import { resultView } from "../../src/report/view.js";
import { review } from "../../src/review/review.js";
import { launchChromium, NO_CHROMIUM } from "../support/chromium.js";
import { example } from "../support/examples.js";

const pathOf = (name) => fileURLToPath(new URL(`../../scenarios/${name}`, import.meta.url));
const textOf = (name) => readFileSync(pathOf(name), "utf8");

const played = new Map();
function resultsOf(name) {
  if (played.has(name)) return played.get(name);
  const { scenario } = example(name);
  played.set(name, analyze(scenario, { trials: scenario.kind === "engagement" ? 40 : 300 }));
  return played.get(name);
}

/** Fewer matchups, which are slow. The matrix is still wider than a phone. */
const SMALLER = {
  "fair-points": { units: ["Termagants", "Genestealers"], field: ["Guard Infantry Squad"], trials: 4 },
  matrix: { units: ["Beasts of Nurgle", "Bloodcrushers", "Plague Drones"] },
  optimize: { field: ["Terminator Squad"], units: ["Karanak", "10 Daemonettes", "5 Flesh Hounds"], top: 2, trials: 2 },
};

/** How each folder's examples become pages. A few trials give the same labels as many. */
const RENDERERS = {
  "": async (name) => renderReport(await resultsOf(name)),
  "maps/": (name) => renderMap(mapOf(parseScenario(textOf(name)), { step: 3 })),
  "studies/": async (name) => {
    const given = readDocument(textOf(name)).data;
    const spec = { ...given, trials: 20, method: "reference", ...SMALLER[given.study] };
    return renderStudy(await runStudy(spec, { files: filesOf(pathOf(name)) }));
  },
  "rosters/": async (name) => {
    const army = (await loadRoster(pathOf(name))).army();
    return renderReview(await review({ army, against: { ...army, units: army.units.slice(0, 1) }, trials: 20 }));
  },
};
const examples = Object.keys(RENDERERS).flatMap((folder) =>
  readdirSync(pathOf(folder)).flatMap((name) => (/\.(yaml|ros|txt)$/.test(name) ? [[folder + name, folder]] : [])),
);

/** Runs in the page. */
function faultsInPage() {
  const faults = [];
  const copy = document.querySelector("main").cloneNode(true);
  // What is typed into a file or a terminal is the one place for a code name.
  for (const code of copy.querySelectorAll("pre, details code, script, style")) code.remove();
  const prose = copy.innerHTML.replace(/<[^>]*>/g, " ");
  faults.push(...(prose.match(/\S*…|\b[a-z]+[A-Z]\w*/g) ?? []).map((word) => `shortened, or a code name: ${word}`));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const picture of document.querySelectorAll(".chart > svg")) {
    const frame = picture.getBoundingClientRect();
    const labels = [...picture.querySelectorAll("text")]
      .map((label) => [label.textContent, label.getBoundingClientRect()])
      .filter(([text]) => text);
    for (const [index, [text, box]] of labels.entries()) {
      // A line's box is taller than its letters.
      const [across, up] = [1, box.height / 4];
      const isOut =
        box.left < frame.left - across ||
        box.right > frame.right + across ||
        box.top < frame.top - up ||
        box.bottom > frame.bottom + up;
      if (isOut) faults.push(`cut off: ${text}`);
      const under = labels
        .slice(0, index)
        .find(
          ([, other]) =>
            other.left < box.right - across &&
            box.left < other.right - across &&
            other.top < box.bottom - up &&
            box.top < other.bottom - up,
        );
      if (under) faults.push(`overprinted: ${text} on ${under[0]}`);
    }
  }
  for (const element of document.querySelectorAll("main :not(svg, svg *)")) {
    if (element.scrollWidth <= element.clientWidth + 1 || getComputedStyle(element).overflowX === "visible") continue;
    const saysSo = Number.parseFloat(getComputedStyle(element, "::before").height) > 0;
    if (!saysSo) faults.push(`runs on with no sign: ${element.textContent.slice(0, 40)}`);
  }
  return faults;
}

describe.skipIf(NO_CHROMIUM)("the example reports in Chromium", () => {
  let [browser, page] = [null, null];
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  it.each(examples)(
    "%s has no code name, and no label cut off or overprinted, on a desktop or a phone",
    async (name, folder) => {
      await page.setContent(await RENDERERS[folder](name));
      const faults = [];
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 800 });
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        faults.push(...(await page.evaluate(faultsInPage)));
      }
      expect([...new Set(faults)]).toEqual([]);
    },
  );
});

it.each([
  ["bolters-into-horrors", /warp charge goes from 3 to \d/],
  ["plaguebearers-tarpit", /the fight lasts \d\.\d rounds/],
  ["engagement-slaanesh", /Daemonettes on foot >?[\d.]+%, Daemonette reserve >?[\d.]+%/],
  ["engagement-summoning", /conjure [\d.]+ units a game, make a charge [^(]* \(counting conjured units/],
  ["engagement-third-edition", /summon the Bloodletter Pack \S+% of the time, summon the Daemonette Pack/],
  ["engagement-armies", /^[^.]*wins.* ends with \d\.\d objectives to \d\.\d/],
  ["flickering-fire", /^On \d dice \(the best spend\)/],
])("answers the title of %s", async (name, answer) => {
  expect(resultView(await resultsOf(`${name}.yaml`)).answer).toMatch(answer);
});
