import { expect, it, vi } from "vitest";
import { analyze } from "../../src/index.js";
import { BoundedMap } from "../../src/rules/cached.js";
import { runCell } from "../../src/study/cell.js";
import { forEngagements } from "../engagement/arbitraries.js";
import { chiSquareScore, expectAgreement, expectFit } from "../support/agreement.js";
import { forScenarios, solvedCase } from "../support/arbitraries.js";
import { combat, gun, run, shooting, solve } from "../support/scenarios.js";

/** Set it to 20, say, for a longer search after a change to the engine. */
const DEPTH = Number(process.env.WARPODDS_TEST_DEPTH ?? 1);

it.each([
  ["combat", 60],
  ["shooting", 40],
  ["instability", 25],
  ["deep-strike", 20],
  ["summoning", 20],
])(
  "the sampler, the solver and the reference agree on random %s scenarios",
  { timeout: 180_000 * DEPTH },
  (kind, runs) =>
    forScenarios(kind, runs * DEPTH, async (scenario) => {
      const exact = await solvedCase(scenario);
      for (const { distribution } of Object.values(exact.metrics)) {
        expect(distribution.reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 9);
      }
      // A short run is played in groups, and a long one from tables.
      for (const trials of [10_000, 30_000])
        expectAgreement(await analyze(scenario, { trials, details: false }), exact);
      expectAgreement(await analyze(scenario, { method: "reference", trials: 4_000, details: false }), exact);
    }),
);

it("gives a study's cell the means of the whole scenario, though it follows only what it names", () =>
  forScenarios("combat", 8, async (scenario) => {
    const { events, metrics } = await solvedCase(scenario);
    const cell = { want: "means", scenario, names: ["attackerWins", "instabilityWounds", "defenderModels"] };
    const means = [events.attackerWins.p, metrics.instabilityWounds.mean, metrics.defenderModels.mean];
    const solved = await runCell({ ...cell, method: "exact" });
    expect(solved.map(([mean]) => mean)).toEqual(means.map((mean) => expect.closeTo(mean, 8)));
    for (const trials of [5_000, 20_000]) {
      const [[p]] = await runCell({ ...cell, scenario: { ...scenario, trials }, method: "monte-carlo" });
      expectFit([p * trials, (1 - p) * trials], [means[0], 1 - means[0]], `wins in ${trials} trials`);
    }
  }));

it.each([
  ["combat", 100, (check) => forScenarios("combat", 25, check)],
  ["shooting", 100, (check) => forScenarios("shooting", 40, check)],
  ["engagement", 4, (check) => forEngagements(8, check)],
])("gives a random %s the results that it has with no attacks kept from others", (_, trials, forEach) =>
  forEach(async (scenario) => {
    const numbers = async () => JSON.stringify(await analyze(scenario, { trials, details: false }));
    const kept = await numbers();
    // The caches that outlast a battle are the bounded ones.
    const get = vi.spyOn(BoundedMap.prototype, "get").mockReturnValue(undefined);
    const afresh = await numbers().finally(() => get.mockRestore());
    expect(kept).toBe(afresh);
  }),
);

it("agrees on more attacks than one table holds", async () => {
  const guns = { models: 60, ranged: gun({ s: 6, type: "Heavy 5" }) };
  const scenario = shooting(guns, { models: 90, t: 3, w: 2, sv: "3+" });
  const exact = await solve(scenario);
  expect(exact.metrics.wounds.mean).toBeCloseTo(300 * (2 / 3) * (5 / 6) * (1 / 3) * 2, 4);
  expectAgreement(await run(scenario, { trials: 50_000 }), exact);
});

it("would notice a sampler that played another scenario", async () => {
  const fight = (ld) => combat({ models: 5 }, { models: 5, ld });
  const [sampled, exact] = [await run(fight(8), { trials: 30_000 }), await solve(fight(7))];
  expect(() => expectAgreement(sampled, exact)).toThrow(/chi-square/);
  expect(chiSquareScore([5_000, 5_000], [0.5, 0.5])).toBeLessThan(0);
});
