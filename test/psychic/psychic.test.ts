import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseResults, renderReport, resolveScenario, summarize, trace } from "../../src/index.js";
import { expectAgreement } from "../support/agreement.js";
import { run, solve, unit } from "../support/scenarios.js";
import { play } from "../support/script.js";

const psychic = (cost, dice, fields = {}) => ({ kind: "psychic", cost, dice, ...fields });
const percents = (event, cost, spends, decimals) =>
  Promise.all(spends.map(async (dice) => (100 * (await solve(psychic(cost, dice))).events[event].p).toFixed(decimals)));
const pinks = (models, fields = {}) => ({ unit: "Pink Horrors", models, ...fields });

const binomial = (dice, hits, p) =>
  hits < 0 || hits > dice
    ? 0
    : Array.from({ length: hits }, (_, k) => (dice - k) / (k + 1)).reduce((a, b) => a * b, 1) *
      p ** hits *
      (1 - p) ** (dice - hits);
const atLeast = (dice, hits, p) =>
  Array.from({ length: dice + 1 }, (_, k) => (k >= hits ? binomial(dice, k, p) : 0)).reduce((a, b) => a + b);

describe("published figures (sanguinesons.blogspot.com/2014/05/new-7th-ed-psychic-phase.html)", () => {
  it("has Warp Charge 2 on 2 to 6 dice", async () => {
    expect(await percents("manifested", 2, [2, 3, 4, 5, 6], 0)).toEqual(["25", "50", "69", "81", "89"]);
  });

  it("has Warp Charge 3 on 3 to 8 dice", async () => {
    expect(await percents("manifested", 3, [3], 1)).toEqual(["12.5"]);
    expect(await percents("manifested", 3, [4, 5, 6, 7, 8], 0)).toEqual(["31", "50", "66", "77", "86"]);
  });
});

it("has the derived figures for Perils on 2 to 8 dice", async () => {
  expect(await percents("perils", 1, [2, 3, 4, 5, 6, 7, 8], 2)).toEqual(
    "2.78 7.41 13.19 19.62 26.32 33.02 39.53".split(" "),
  );
});

it("agrees with the binomial formulas", async () => {
  const between = (min, max) => fc.integer({ min, max });
  await fc.assert(
    fc.asyncProperty(between(1, 4), between(1, 20), between(0, 15), between(2, 6), async (cost, dice, deny, denyOn) => {
      const { events, casting } = await solve(psychic(cost, dice, { deny, denyOn }));
      let denied = 0;
      for (let hits = cost; hits <= dice; hits++)
        denied += binomial(dice, hits, 1 / 2) * atLeast(deny, hits, (7 - denyOn) / 6);
      expect(events.denied.p).toBeCloseTo(denied, 10);
      expect(events.manifested.p).toBeCloseTo(atLeast(dice, cost, 1 / 2) - denied, 10);
      expect(events.perils.p).toBeCloseTo(atLeast(dice, 2, 1 / 6), 10);
      expect(casting.spends[dice - 1].manifested).toBeCloseTo(events.manifested.p, 10);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("must cancel all that was harnessed, and has Perils whatever else happens", () => {
  const scenario = psychic(1, 3, { denyDice: 2 });
  expect(play(scenario, "4 5 1, deny 6 5")).toMatchObject({ manifested: true, denied: false, perils: false });
  expect(play(scenario, "6 6 1, deny 6 6")).toMatchObject({ manifested: false, denied: true, perils: true });
  expect(play(psychic(3, 3, { denyDice: 2 }), "6 6 3")).toMatchObject({ failed: true, denied: false, perils: true });
});

it.each([
  ["plain", {}, 1 / 6],
  ["Adamantium Will", { rules: ["Adamantium Will"] }, 2 / 6],
  ["an equal psyker", { masteryLevel: 1 }, 2 / 6],
  ["a greater psyker", { masteryLevel: 2 }, 3 / 6],
  ["a Collar of Khorne", { rules: ["Collar of Khorne"] }, 3 / 6],
  ["The Aegis", { rules: ["The Aegis"] }, 7 / 36],
])("denies as its target does: %s", async (_, target, each) => {
  const { events } = await solve(psychic(1, 1, { denyDice: 1, target: unit(target) }));
  expect(events.denied.p).toBeCloseTo(each / 2, 12);
});

it.each([
  ["10 Pink Horrors", [pinks(10)], 1],
  ["11 and 16", [pinks(11), pinks(16)], 5],
  ["Horrors with a Herald", [pinks(16, { joined: [{ unit: "Herald of Tzeentch" }] })], 4],
  ["a Brotherhood of level 2", [unit({ models: 5, masteryLevel: 2, rules: ["Brotherhood of Sorcerers"] })], 2],
  ["a Brotherhood, once", [unit({ models: 5, masteryLevel: 1, rules: ["Brotherhood of Sorcerers"] })], 1],
  ["separate psykers, each", [unit({ models: 3, masteryLevel: 2 })], 6],
  ["a psyker among others", [unit({ models: 10 }), unit({ masteryLevel: 4 })], 4],
])("pools the warp charge of %s", async (_, units, levels) => {
  const { distribution } = (await solve(psychic(1, undefined, { units }))).metrics.warpCharge;
  expect(distribution.map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6].map((face) => face + levels));
});

it("spends the dice likeliest to manifest with no Perils", async () => {
  const units = [pinks(16), pinks(16), pinks(16)];
  // Cost 1 on N dice: at most one 6, less the chance of no 4+ at all.
  const clean = (dice) => 1 - atLeast(dice, 2, 1 / 6) - 0.5 ** dice;
  const { casting, events } = await solve(psychic(1, undefined, { units }));
  for (const spend of casting.spends) expect(spend.clean).toBeCloseTo(clean(spend.dice), 12);
  expect(casting.best).toBe(4);
  expect(events.manifested.p).toBeCloseTo(15 / 16, 12);
});

it("spends no more than the pool holds, and does not try what it cannot pay for", async () => {
  const scenario = psychic(3, 5, { units: pinks(10) });
  const expected = [3, 4, 5, 5, 5].reduce((total, dice) => total + atLeast(dice, 3, 1 / 2), 0) / 6;
  expect((await solve(scenario)).events.manifested.p).toBeCloseTo(expected, 12);
  expect(play(scenario, "pool 1")).toMatchObject({ failed: true, perils: false, warpCharge: 2 });
});

it.each(["monte-carlo", "reference"])("agrees with the exact answer by %s", async (method) => {
  const scenario = psychic(2, undefined, { units: [pinks(11)], denyDice: 5, denyOn: "5+" });
  expectAgreement(await run(scenario, { method, trials: 20_000 }), await solve(scenario));
});

it.each([
  [{ edition: 6 }, "needs edition 7"],
  [{ dice: undefined }, 'needs "dice"'],
  [{ dice: 61 }, "from 1 to 60"],
  [{ denyOn: "7+" }, "from 2+ to 6+"],
  [{ denyOn: 5, target: unit() }, "Keep one"],
])("refuses %j", (fields, message) => {
  expect(() => resolveScenario(psychic(1, 3, fields))).toThrow(message);
});

it.each([
  [psychic(3, 2), "always fails"],
  [psychic(1, 2, { denyOn: 5 }), "denyOn has no effect"],
  [psychic(1, 9, { units: [pinks(10)] }), "9 dice can never be spent"],
  [psychic(9, undefined, { units: [pinks(10)] }), "never meets the cost"],
  [psychic(1, 1, { units: [unit()] }), "None of the units is a psyker"],
])("warns of %j", async (scenario, message) => {
  const results = await solve(scenario);
  expect(results.warnings.join()).toContain(message);
  expect(summarize(results)).not.toMatch(/undefined|NaN/);
});

it("tells the pool and the best spend, from saved results too", async () => {
  const results = await solve(psychic(2, 3, { units: [pinks(16)] }));
  const text = summarize(results, { width: 200 });
  expect(text).toMatch(/^On 3 dice, .* 50\.0% .* The pool is D6 \+ 3 warp charge\. The best spend is 6 dice\./);
  expect(text).toMatch(/^6 \(best\) +89\.1% +26\.3% +62\.7% +66\.7%$/m);
  const page = await renderReport(parseResults(JSON.stringify(results)));
  expect(page).toContain("Perils on 6 dice: 26.3%");
  expect(page).not.toMatch(/undefined|NaN/);
});

it("traces a denied power", () => {
  const { lines } = trace(resolveScenario(psychic(1, 2, { deny: 3 })), { where: ["denied"] });
  expect(lines.map(({ text }) => text).join("\n")).toMatch(
    /harnessed.*\nDeny the Witch on 6\+, with 3 dice.* is denied/,
  );
});
