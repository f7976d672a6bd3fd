import fc from "fast-check";
import { expect, it } from "vitest";
import { histogramOf } from "../../src/report/bins.js";
import { average, Figures, ifPossible } from "../../src/report/numbers.js";
import { wilson } from "../../src/stats/intervals.js";

const exactly = (p, droppedMass = 0) =>
  new Figures({ method: "exact", trials: 0, droppedMass, metrics: {} }).chance({ p, low: p, high: p });
const figuresOf = (trials) => new Figures({ method: "monte-carlo", trials, metrics: {} });
const chanceOf = (seen, trials) => ({ p: seen / trials, ...wilson(seen / trials, trials) });

it("calls an exact chance certain only when it is", () => {
  expect([4095 / 4096, 1, 0, 1e-9].map((p) => exactly(p))).toEqual([">99.9%", "always", "never", "<0.0001%"]);
  expect([exactly(1, 1e-12), exactly(0, 1e-12)]).toEqual([">99.9%", expect.stringMatching(/^<0\.000\d%$/)]);
});

it("gives what no trial had a bound, and no figure", () => {
  const [figures, unseen] = [figuresOf(1_000), chanceOf(0, 1_000)];
  expect([figures.chance(unseen), figures.interval(unseen)]).toEqual(["not seen", "at most 0.4%"]);
  expect([true, false].map((isPossible) => figures.chance(ifPossible(isPossible, unseen)))).toEqual([
    "not seen",
    "never",
  ]);
  expect(figuresOf(1_000).chance(chanceOf(1_000, 1_000))).toBe(">99.6%");
});

it("never rounds a sampled chance to 0 or 100%, and rounds its interval outward", () => {
  const counts = fc.tuple(
    fc.oneof(fc.integer({ min: 1, max: 2_000 }), fc.constantFrom(1e6, 1e9, 1e12)),
    fc.nat(600),
    fc.boolean(),
  );
  fc.assert(
    fc.property(counts, ([trials, few, most]) => {
      const chance = chanceOf(most ? Math.max(0, trials - few) : Math.min(few, trials), trials);
      const figures = figuresOf(trials);
      for (const text of [figures.chance(chance), figures.share(chance.p)]) {
        expect(text).not.toMatch(/^[<>]?(0|100)(\.0+)?%|never|always|NaN/);
      }
      const [, low, high] = figures.interval(chance).match(/([\d.]+)–([\d.]+)%/) ?? [0, 0, 100];
      expect(Number(low) <= 100 * chance.low + 1e-6 && Number(high) >= 100 * chance.high - 1e-6).toBe(true);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

it("never prints a mean as 0 unless it is", () => {
  expect([0, 0.001, -0.001, 1.25].map((mean) => average(mean, 2))).toEqual(["0", "<0.01", ">-0.01", "1.25"]);
});

it("bins a distribution without losing any of it", () => {
  const values = fc.uniqueArray(fc.tuple(fc.integer({ min: -300, max: 300 }), fc.constantFrom(1, 50, 9_000)), {
    minLength: 1,
    selector: ([value]) => value,
  });
  fc.assert(
    fc.property(values, fc.constantFrom(1, 4), (rows, scale) => {
      const total = rows.reduce((sum, [, weight]) => sum + weight, 0);
      const distribution = rows
        .sort(([a], [b]) => a - b)
        .map(([value, weight]) => ({ value: value / scale, p: weight / total }));
      const { bins } = histogramOf({ distribution }, 36);
      expect(bins.length).toBeLessThanOrEqual(36);
      expect(bins.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 12);
    }),
    { seed: 1 },
  );
});
