import { expect, it } from "vitest";
import { analyze } from "../../src/index.js";
import { chiSquareScore, expectAgreement } from "../support/agreement.js";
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
      expectAgreement(await analyze(scenario, { trials: 30_000, details: false }), exact);
      expectAgreement(await analyze(scenario, { method: "reference", trials: 4_000, details: false }), exact);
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
