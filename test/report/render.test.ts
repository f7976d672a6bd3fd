import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { analyze, parseResults, renderReport, resolveScenario, summarize } from "../../src/index.js";
import { commandFor } from "../../src/report/parts/reproduce.js";
import { resultView } from "../../src/report/view.js";
import { forScenarios, solvedCase } from "../support/arbitraries.js";
import { MARKUP, markedUp } from "../support/markup.js";
import { combat, KINDS, run, sample, solve, summoning } from "../support/scenarios.js";

const BROKEN = /undefined|NaN|Infinity|\[object/;

it("gives each save that a unit may take one line, whatever set it", async () => {
  const defender = { unit: "Bloodletters", under: ["Forewarning 50%", "Cursed Earth 50%"] };
  const scenario = resolveScenario({ kind: "shooting", range: 12, attacker: "Fire Warriors", defender });
  const page = await renderReport(await analyze(scenario, { method: "exact" }));
  const lines = [...page.matchAll(/<summary><b>saved on (..)<\/b> (\d+%)/g)].map(
    ([, roll, share]) => `${roll} ${share}`,
  );
  expect(lines.sort()).toEqual(["3+ 25%", "4+ 50%", "5+ 25%"]);
});

describe.each(KINDS)("%s", (kind) => {
  it("is the same bytes twice, and from a saved result; --static has no script", async () => {
    const results = await analyze(sample(kind), { trials: 2_000 });
    const page = await renderReport(results);
    const saved = parseResults(JSON.stringify(results));
    expect(saved).toEqual(results);
    expect(await renderReport(saved)).toBe(page);
    const scriptless = page.replace(/<script>.*<\/script>/s, "").replace(/warpodds run [^<]*/, "$& --static");
    expect(await renderReport(results, { static: true })).toBe(scriptless);
    expect(page).not.toMatch(/ on\w+=/);
  });

  it("is told and drawn for random scenarios, exactly or from one trial", () => {
    let cases = 0;
    return forScenarios(kind, 10, async (scenario) => {
      const trials = [0, 1, 300][cases % 3];
      const results = await (trials ? analyze(scenario, { trials }) : solvedCase(scenario, {}));
      expect(parseResults(JSON.stringify(results)).events).toEqual(results.events);
      const summary = summarize(results, { width: 60 });
      expect(summary).not.toMatch(BROKEN);
      expect(summary).not.toMatch(/.{61}/);
      if (cases++ < 3) expect(await renderReport(results)).not.toMatch(BROKEN);
    });
  });
});

it("opens with the answer, and holds the small print and the command", async () => {
  const results = await analyze(sample("combat"), { trials: 2_000, seed: "dice" });
  const page = await renderReport(results, { file: "my fight.yaml" });
  const [, shown] = page.match(/class="answer">The Marines win ([\d.]+)% of the time/);
  expect(Math.abs(Number(shown) - 100 * results.events.attackerWins.p)).toBeLessThanOrEqual(0.5);
  for (const text of [...results.unmodelled, "splitWhenTestRemovesUnit", "'my fight.yaml' --trials 2000 --seed dice"]) {
    expect(page).toContain(text);
  }
  for (const colour of ["pink", "blue", "brimstone"]) expect(page).toContain(`stroke="var(--${colour})"`);
});

it("gives Summoning endings that add up", async () => {
  const { odds } = resultView(await solve(summoning({ models: 15 }, { enemies: [{ at: [42, 24] }] })));
  expect(odds[0].rows.reduce((total, { chance }) => total + chance.p, 0)).toBeCloseTo(1, 12);
});

it("says when survivors include new Horrors, and mentions no Horrors where there are none", async () => {
  expect(summarize(await analyze(sample("combat"), { trials: 500 }))).toContain("Pink Horrors (new Horrors too)");
  expect(summarize(await solve(combat({}, {})))).not.toMatch(/Horrors|Warp charge/);
});

describe("users' text", () => {
  it("never becomes markup", async () => {
    const page = await renderReport(await run(markedUp(), { trials: 200 }), { static: true, file: MARKUP });
    expect(page).not.toMatch(/<img|<\/script>/);
    expect(page).toContain("&lt;img");
  });

  it("cannot steer a terminal", async () => {
    const results = await solve(combat({}, {}));
    results.scenario.attacker[0].name = "Red\u001b[31m\u202e";
    results.assumptions.push("\u001b[2J");
    expect(summarize(results).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  it.skipIf(process.platform === "win32")("stays one word in the command", () => {
    const seed = `it's $HOME; "a" \`b\` *`;
    const command = commandFor({ method: "reference", trials: 5, seed }, "a b.yaml");
    const words = execFileSync("sh", ["-c", command.replace("warpodds", "printf '%s\\n'")], { encoding: "utf8" });
    expect(words.trim().split("\n")).toEqual([
      "run",
      "a b.yaml",
      "--trials",
      "5",
      "--seed",
      seed,
      "--method",
      "reference",
    ]);
  });
});
