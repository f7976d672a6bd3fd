import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_CAP } from "../../src/dice/dice.js";
import { Odds, Repeated } from "../../src/dice/odds.js";
import { EveryDie } from "../../src/dice/random-dice.js";
import { DerivedRoll } from "../../src/dice/roll.js";
import { GENERATOR_CELLS, Stream } from "../../src/dice/stream.js";
import { Loop, LoopMemory } from "../../src/engine/generated.js";
import { Trials } from "../../src/engine/trials.js";
import { compileFunctions } from "../../src/engine/wasm.js";
import { expectFit } from "../support/agreement.js";

const words = (seed, block) => {
  const stream = new Stream().start(seed, block);
  return Array.from({ length: 4 }, () => stream.next()).join();
};

it("gives generated code the same words", () => {
  const memory = new LoopMemory(16, Trials.cellsFor(4, 1));
  const stream = new Stream(memory.allot(GENERATOR_CELLS)).start("ab", 3);
  const trials = new Trials(4, 1, (cells) => memory.allot(cells));
  const loop = new Loop(trials, stream.generator);
  // The table's handle keeps one bit of the word, and its cells are all 0.
  const body = [...loop.draw("outcome", 31), loop.setOfTrial(0, loop.get("word"))];
  compileFunctions([loop.over(body)], memory.memory)[0](0, 4);
  expect(trials.cells.slice(0, 4).join()).toBe(words("ab", 3));
});

it("gives each seed and block a stream of its own, the same every time", () => {
  expect(words("ab", 3)).toBe(words("ab", 3));
  const starts = [
    ["ab", 0],
    ["abab", 0],
    ["ab", 1],
    ["1ab", 1],
    ["ab", 11],
    ["", 0],
    ["é", 0],
    ["ǩ", 0],
  ];
  expect(new Set(starts.map(([seed, block]) => words(seed, block))).size).toBe(starts.length);
});

it("rolls fair dice, each independent of the last", () => {
  const dice = new EveryDie(new Stream().start("fair", 0));
  const counts = new Array(216).fill(0);
  for (let throws = 0; throws < 200_000; throws++) counts[36 * dice.d6() + 6 * dice.d6() + dice.d6() - 43]++;
  expectFit(
    counts,
    counts.map(() => 1 / 216),
    "three dice",
  );
});

it("derives a roll's odds from its procedure", () => {
  const { chances } = new DerivedRoll((dice) => dice.d6() + dice.d6()).odds();
  expect(chances.map((p) => Math.round(p * 36e9) / 1e9)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

it("draws each outcome of a table with its chance, and an impossible one never", () => {
  const SWEEP = 2 ** 16;
  const weights = fc.array(fc.nat(9), { minLength: 1, maxLength: 40 }).filter((all) => all.some(Boolean));
  fc.assert(
    fc.property(weights, (all) => {
      const total = all.reduce((sum, weight) => sum + weight);
      const odds = new Odds(all.map((weight) => weight / total));
      const counts = all.map(() => 0);
      for (let word = 0; word < SWEEP; word++) counts[odds.pick(word << 16)]++;
      all.forEach((weight, outcome) => {
        expect(Math.abs(counts[outcome] - (SWEEP * weight) / total)).toBeLessThanOrEqual(weight && 64);
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});

it.each([
  [1, 0.3],
  [32, 1 / 36],
  [33, 0.5],
  [100, 5 / 6],
])("draws the binomial of %i trials at a chance of %f", (trials, chance) => {
  const stream = new Stream().start("binomial", 0);
  const { chances } = new Repeated(new Odds([1 - chance, chance])).times(trials);
  const counts = chances.map(() => 0);
  for (let draw = 0; draw < 50_000; draw++) counts[stream.binomial(trials, chance)]++;
  expectFit(counts, chances, "successes");
});

it.each([5, 5_000])("counts a draw for each of %i trials, with none impossible and none past the cap", (trials) => {
  const stream = new Stream().start("counts", 0);
  const odds = new Odds([0.1, 0, 0.25, 0.3, 0.35, 0]);
  for (const [most, chances] of [
    [NO_CAP, odds.chances],
    [3, [0.1, 0, 0.25, 0.65, 0, 0]],
  ]) {
    const totals = chances.map(() => 0);
    for (let drawn = 0; drawn < 100_000; drawn += trials) {
      const counts = new Int32Array(chances.length);
      odds.count(stream, trials, most, counts);
      for (const [outcome, count] of counts.entries()) totals[outcome] += count;
    }
    expect(totals.reduce((sum, count) => sum + count)).toBe(100_000);
    expect(totals.filter((_, outcome) => chances[outcome] === 0)).toEqual(chances.filter((chance) => chance === 0));
    expectFit(totals, chances, "outcomes");
  }
});
