import { describe, expect, it } from "vitest";
import { compare, matrix } from "../../src/index.js";
import { batchEstimate } from "../../src/stats/estimates.js";
import { tFor, zFor } from "../../src/stats/quantiles.js";
import { exactly, troops } from "./support.js";

describe("multipliers", () => {
  // From printed tables of the normal and t distributions.
  it.each([
    [2, 1, 4.303],
    [10, 1, 2.228],
    [30, 1, 2.042],
    [30, 5, 2.75],
    [20, 50, 3.85],
  ])("t with %i degrees of freedom, for %i intervals, is %f", (freedom, intervals, t) => {
    expect(tFor(freedom, intervals)).toBeCloseTo(t, 3);
  });

  it("z allows for the number of intervals", () => {
    expect([zFor(1), zFor(5), zFor(50)].map((z) => z.toFixed(3))).toEqual(["1.960", "2.576", "3.291"]);
  });
});

it("gives batches that all agree an interval past the Poisson bound for no sighting", () => {
  const { value, low, high } = batchEstimate(Array(33).fill({ trials: 100, mean: 0 }), 1);
  expect([value, low]).toEqual([0, -high]);
  expect(high * 3300).toBeGreaterThan(3.69);
  expect(high * 3300).toBeLessThan(4.5);
});

describe("intervals cover the exact answer", () => {
  const RUNS = 200;
  // At a true rate of 95%, fewer than 180 of 200 has a chance of 0.1%.
  const LEAST = 180;
  const covered = async (exact, estimate) => {
    let count = 0;
    for (let run = 0; run < RUNS; run++) {
      const { low, high } = await estimate(`run ${run}`);
      count += Number(low <= exact && exact <= high);
    }
    if (process.env.SHOW_COVERAGE) console.log(expect.getState().currentTestName, count / RUNS);
    return count;
  };
  const test = (lostBy) => ({ kind: "instability", unit: "10 Bloodletters", lostBy });
  const fight = (attacker, defender) => ({ kind: "combat", rounds: 2, attacker, defender });
  const [few, many] = [troops("Few", 2, 100, { s: 4, a: 2 }), troops("Many", 3, 60)];

  it.each([
    ["a common event", "failed", [test(1), test(2)], 2000],
    ["an event seen a few times", "wipedOut", [test(4), test(6)], 66],
    ["a metric", "models", [test(1), test(4)], 2000],
    ["swapped sides, whose dice pull against each other", "attackerWins", [fight(few, many), fight(many, few)], 1000],
  ])("of a difference in %s", async (_, goal, scenarios, trials) => {
    const [first, second] = (await Promise.all(scenarios.map(exactly))).map(
      ({ events, metrics }) => events[goal]?.p ?? metrics[goal].mean,
    );
    const variants = scenarios.map((scenario) => ({ scenario }));
    const difference = async (seed) => (await compare({ variants, goal, trials, seed })).differences[0];
    expect(await covered(second - first, difference)).toBeGreaterThanOrEqual(LEAST);
  });

  it("of a score that mixes sizes and sides, without being wider than it need be", async () => {
    const spec = { units: [few], field: [many], template: { rounds: 2 }, trials: 400 };
    const exact = (await matrix({ ...spec, method: "exact" })).ranking[0].value;
    const count = await covered(exact, async (seed) => (await matrix({ ...spec, seed })).ranking[0]);
    expect(count).toBeGreaterThanOrEqual(LEAST);
    expect(count).toBeLessThan(RUNS);
  });
});

it("widens every interval as variants are added", async () => {
  const variants = [1, 2, 3, 4, 5, 6].map((lostBy) => ({ set: { lostBy } }));
  const spec = { scenario: { kind: "instability", unit: "Bloodletters" }, trials: 5000 };
  const [two, six] = await Promise.all(
    [variants.slice(0, 2), variants].map((some) => compare({ ...spec, variants: some })),
  );
  const width = ({ differences: [{ low, high }] }) => high - low;
  expect(width(six) / width(two)).toBeCloseTo(tFor(32, 5) / tFor(32, 1), 6);
});
