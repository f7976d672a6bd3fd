import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { optimize, resolveScenario } from "../../src/index.js";
import { bestLists } from "../../src/study/optimize/lists.js";
import { exactly, recording, refusal, troops } from "./support.js";

/** Every way to take from `least` to `most` of some items, with repeats. */
function choices(items, least, most) {
  if (items.length === 0 || most === 0) return least > 0 ? [] : [[]];
  return [
    ...choices(items, least - 1, most - 1).map((rest) => [items[0], ...rest]),
    ...choices(items.slice(1), least, most),
  ];
}

const total = (list, key) => list.reduce((sum, item) => sum + item[key], 0);

function bruteForce(slots, { points, spare }) {
  const lists = slots
    .reduce(
      (partial, { items, least, most }) =>
        partial.flatMap((list) => choices(items, least, most).map((more) => [...list, ...more])),
      [[]],
    )
    .filter((list) => list.length > 0 && total(list, "points") <= points);
  const dearest = Math.max(...lists.map((list) => total(list, "points")));
  return lists
    .filter((list) => total(list, "points") >= dearest - spare)
    .sort((a, b) => total(b, "worth") - total(a, "worth"));
}

it("finds the same best lists as trying them all", () => {
  const item = fc.record({ points: fc.integer({ min: 1, max: 30 }), worth: fc.integer({ min: -20, max: 20 }) });
  const slot = fc.record({
    items: fc.array(item, { maxLength: 3 }),
    least: fc.nat(1),
    most: fc.integer({ min: 1, max: 3 }),
  });
  const budget = fc.record({ points: fc.integer({ min: 1, max: 90 }), spare: fc.nat(30) });
  const property = fc.property(fc.array(slot, { maxLength: 3 }), budget, (slots, limits) => {
    const found = bestLists(slots, limits, 5, { worth: ({ worth }) => worth, score: (sum) => sum });
    const worths = (lists) => lists.slice(0, 5).map((list) => total(list, "worth"));
    expect(worths(found)).toEqual(worths(bruteForce(slots, limits)));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

it("finds the best lists at the limits of points, copies and lists, with ties and with fractional costs", () => {
  const slotsOf = (pointsOf, worthOf) =>
    Array.from({ length: 30 }, (_, slot) => ({
      items: Array.from({ length: 15 }, (_, index) => ({
        points: pointsOf(slot * 15 + index),
        worth: worthOf(slot * 15 + index),
      })),
      least: 0,
      most: 12,
    }));
  const best = (slots) =>
    bestLists(slots, { points: 5000, spare: 500 }, 100, { worth: ({ worth }) => worth, score: (sum) => sum });
  // Only the first item of each of five slots is worth having, at 1 for 100 points.
  const plain = best(
    slotsOf(
      (n) => 100 + (n % 15),
      (n) => (n % 15 === 0 && n < 75 ? 1 : -1),
    ),
  );
  expect(plain.map((list) => total(list, "worth"))).toEqual(Array(100).fill(50));
  const lists = best(
    slotsOf(
      (n) => 45 + n / 3,
      () => 0,
    ),
  );
  expect(lists).toHaveLength(100);
  for (const list of lists) expect(total(list, "points")).toBeLessThanOrEqual(5000);
});

describe("optimize", () => {
  const template = { rounds: 1 };
  const foe = { ...troops("Foe", 50, 10, { ws: 4, t: 4, sv: "5+" }), rules: ["Fearless"] };
  const spec = {
    points: 250,
    units: ["Flamers", "Screamers", "Nurglings"],
    field: [foe],
    template,
    copies: 2,
    frontage: "all",
    top: 3,
  };

  /** A build's points traded, from plain exact runs and none of the study's own code. */
  async function scored(fields) {
    const { points } = resolveScenario({ kind: "combat", attacker: fields, defender: foe }).attacker[0];
    const fewer = Math.floor(points / 10);
    let worth = 0;
    for (const [models, weight] of [
      [fewer, fewer + 1 - points / 10],
      [fewer + 1, points / 10 - fewer],
    ]) {
      const traded = async (attacker, defender) =>
        (await exactly({ kind: "combat", ...template, attacker, defender })).metrics.pointsTraded.mean;
      worth += (weight * ((await traded(fields, { ...foe, models })) - (await traded({ ...foe, models }, fields)))) / 2;
    }
    return { points, worth, text: `${fields.models} ${fields.unit} ${fields.upgrades}` };
  }

  it("agrees with brute force, exactly and by sampling", async () => {
    const slots = [];
    for (const unit of spec.units) {
      const builds = [3, 4, 5, 6, 7, 8, 9].flatMap((models) =>
        (unit === "Flamers" ? [[], ["Pyrocaster"]] : [[]]).map((upgrades) => ({ unit, models, upgrades })),
      );
      slots.push({ items: await Promise.all(builds.map(scored)), least: 0, most: 2 });
    }
    const all = bruteForce(slots, { points: 250, spare: 25 });
    const textOf = (texts) => texts.sort().join();
    const truth = new Map(all.map((list) => [textOf(list.map(({ text }) => text)), total(list, "worth")]));
    const trueScore = ({ units }) =>
      truth.get(textOf(units.map(({ models, name, upgrades }) => `${models} ${name} ${upgrades}`)));

    const exact = await optimize({ ...spec, method: "exact" });
    expect(exact.builds).toEqual({ tried: 28, legal: 28 });
    const best = all.slice(0, 3).map((list) => expect.closeTo(total(list, "worth"), 6));
    expect(exact.lists.map(({ value }) => value)).toEqual(best);
    expect(exact.lists.map(trueScore)).toEqual(best);

    const [winner] = (await optimize(spec)).lists;
    const width = winner.high - winner.low;
    expect(Math.abs(winner.value - trueScore(winner))).toBeLessThan(width);
    expect(exact.lists[0].value - trueScore(winner)).toBeLessThan(width);
  });

  it("reaches the exhaustive search's best list while trying far fewer builds", async () => {
    const wide = {
      ...spec,
      points: 220,
      units: ["Bloodletters", "Seekers"],
      field: [{ ...foe, pointsPerModel: 50 }],
      trials: 2000,
      top: 1,
    };
    const [quick, full] = [await optimize(wide), await optimize({ ...wide, exhaustive: true })];
    expect(full.builds.tried).toBe(full.builds.legal);
    expect(quick.builds.tried).toBeLessThan(full.builds.tried / 2);
    expect(quick.lists[0].high).toBeGreaterThan(full.lists[0].low);
  });

  it("spends few trials on losers, and scores the finalists on dice that the search never saw", async () => {
    const { cells, runner } = recording();
    const { lists } = await optimize({ ...spec, top: 1, trials: 5000 }, { runner });
    const seeds = cells.map(({ scenario }) => scenario.seed);
    expect(new Set(seeds).size).toBe(seeds.length);
    const spent = cells.reduce((sum, { scenario }) => sum + scenario.trials, 0);
    expect(spent).toBeGreaterThan(2 * 5000 * new Set(lists[0].units.map(({ points }) => points)).size);
    expect(spent).toBeLessThan((28 * 2 * 5000) / 3);
  });

  it("keeps locked units, legal sizes, the limit on copies and one of each character", async () => {
    const lock = [{ unit: "Flamers", models: 4, upgrades: [] }];
    const { lists } = await optimize({
      ...spec,
      points: 400,
      units: [...spec.units, "Karanak"],
      lock,
      trials: 200,
      top: 20,
    });
    expect(lists).toHaveLength(20);
    for (const { units, points } of lists) {
      expect(units).toContainEqual(expect.objectContaining({ name: "Flamers", models: 4, upgrades: [], points: 92 }));
      expect(points).toBeLessThanOrEqual(400);
      expect(points).toBeGreaterThanOrEqual(360);
      for (const { name, models } of units) {
        expect(units.filter((other) => other.name === name).length).toBeLessThanOrEqual(name === "Karanak" ? 1 : 2);
        expect(name === "Karanak" ? [1] : [3, 4, 5, 6, 7, 8, 9]).toContain(models);
      }
    }
  });

  it("groups lists of a unit and of its renamed copy", async () => {
    const units = [troops("One", 5, 20, { a: 3 }), troops("Two", 5, 20, { a: 3 }), troops("Poor", 5, 20)];
    const { lists } = await optimize({
      ...spec,
      points: 100,
      units,
      goal: "attackerModels",
      field: [troops("Slow", 10, 10, { i: 1 })],
    });
    expect(Object.fromEntries(lists.map(({ units: [{ name }], tier }) => [name, tier]))).toEqual({
      One: 1,
      Two: 1,
      Poor: 2,
    });
  });

  it.each([
    [{ points: 20 }, /no unit costs 20 points or less/],
    [{ lock: ["Skarbrand", "Karanak"] }, /locked units cost more than 250/],
  ])("refuses %j", async (change, message) => {
    expect(await refusal(optimize({ ...spec, ...change }))).toMatch(message);
  });
});
