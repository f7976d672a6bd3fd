import { describe, expect, it } from "vitest";
import { analyze } from "../../src/index.js";
import { meanOf, quantileOf, varianceOf } from "../../src/stats/histogram.js";
import { wilson, Z95 } from "../../src/stats/intervals.js";
import { sample } from "../support/scenarios.js";

describe("the Wilson interval", () => {
  it("uses the normal distribution's 97.5th percentile", () => {
    expect(Z95).toBeCloseTo(1.959964, 6);
  });

  it.each([
    [0.3, 50],
    [0.001, 1000],
    [0.5, 1e12],
  ])("of %f in %d trials ends where the score test does", (p, trials) => {
    for (const end of Object.values(wilson(p, trials))) {
      expect(Math.abs(p - end) / Math.sqrt((end * (1 - end)) / trials)).toBeCloseTo(1.959964, 5);
    }
  });

  it("keeps a width when nothing, or everything, was seen", () => {
    expect(wilson(0, 100)).toEqual({ low: 0, high: expect.closeTo(0.037, 3) });
    expect(wilson(1, 100)).toEqual({ low: expect.closeTo(0.963, 3), high: 1 });
  });
});

it("reads a histogram's mean, variance and median", () => {
  const counts = Float64Array.of(1, 0, 1, 2);
  expect([meanOf(counts), varianceOf(counts), quantileOf(counts, 0.5)]).toEqual([2, 1.5, 2]);
});

it.each([
  ["instability", ["failed", "banished"], ["instabilityWounds", "models"]],
  ["combat", ["undecided", "defenderWins"], ["attackerModels", "pointsTraded"]],
])("intervals in %s cover the exact value about 95% of the time", async (kind, events, metrics) => {
  const SEEDS = 500;
  const scenario = sample(kind);
  const exact = await analyze(scenario, { method: "exact" });
  const runs = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    runs.push(await analyze(scenario, { seed: `seed ${seed}`, trials: 1_000, details: false }));
  }
  for (const [part, names, value] of [
    ["events", events, "p"],
    ["metrics", metrics, "mean"],
  ]) {
    for (const name of names) {
      const truth = exact[part][name][value];
      const covered = runs.filter((results) => results[part][name].low <= truth && truth <= results[part][name].high);
      // Four standard deviations of the count either way, so intervals that are too wide fail as well.
      expect(Math.abs(covered.length / SEEDS - 0.95), name).toBeLessThan(4 * Math.sqrt((0.95 * 0.05) / SEEDS));
    }
  }
});
