import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream.js";
import { optimize, resolveScenario } from "../../src/index.js";
import { buildArmy } from "../../src/list/build.js";
import { readList } from "../../src/list/read.js";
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

describe("optimize", () => {
  const template = { rounds: 1 };
  const foe = { ...troops("Foe", 50, 10, { ws: 4, t: 4, sv: "5+" }), rules: ["Fearless"] };
  const spec = {
    points: 250,
    units: ["Flamers", "Screamers", "Nurglings"].map((unit) => ({ unit, upgrades: [] })),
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
    for (const { unit } of spec.units) {
      const builds = [3, 4, 5, 6, 7, 8, 9].map((models) => ({ unit, models, upgrades: [] }));
      slots.push({ items: await Promise.all(builds.map(scored)), least: 0, most: 2 });
    }
    const all = bruteForce(slots, { points: 250, spare: 25 });
    const textOf = (texts) => texts.sort().join();
    const truth = new Map(all.map((list) => [textOf(list.map(({ text }) => text)), total(list, "worth")]));
    const trueScore = ({ units }) =>
      truth.get(textOf(units.map(({ models, name, upgrades }) => `${models} ${name} ${upgrades}`)));

    const exact = await optimize({ ...spec, method: "exact" });
    expect(exact.builds).toEqual({ tried: 21, legal: 21 });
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
      points: 110,
      units: ["Seekers"],
      field: [{ ...foe, pointsPerModel: 50 }],
      trials: 500,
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
    expect(spent).toBeLessThan((21 * 2 * 5000) / 3);
  });

  it("keeps locked units, legal sizes, the limit on copies and one of each character", async () => {
    const lock = [{ unit: "Flamers", models: 4, upgrades: [] }];
    const { lists } = await optimize({
      ...spec,
      points: 400,
      units: [...spec.units, "Karanak"],
      lock,
      detachment: "unbound",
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

  it("buys no upgrade that does nothing", async () => {
    const { lists } = await optimize({
      ...spec,
      points: 180,
      units: ["Daemon Prince of Slaanesh", "Flamers"],
      method: "exact",
    });
    const bought = lists.flatMap(({ units }) => units.flatMap(({ upgrades }) => upgrades));
    expect(bought.filter((name) => /Mastery|Mark of Excess/.test(name))).toEqual([]);
  });

  it("says so when its units can make only an Unbound army", async () => {
    const { detachment, warnings } = await optimize({ ...spec, trials: 50 });
    expect([detachment, warnings[0]]).toEqual(["Unbound", expect.stringMatching(/needs an HQ choice and two Troops/)]);
  });

  it.each([
    [{ detachment: "combined arms" }, /cannot make a Combined Arms Detachment/],
    [{ against: "Orks" }, /only whole games/],
    [{ points: 20 }, /no unit costs 20 points or less/],
    [{ lock: ["Skarbrand", "Karanak"] }, /locked units cost more than 250/],
  ])("refuses %j", async (change, message) => {
    expect(await refusal(optimize({ ...spec, ...change }))).toMatch(message);
  });
});

describe("whole armies", () => {
  /** Outcomes that are made up from a cell's seed, so that the search is led somewhere new by each. */
  const runner = async ({ want, names, scenario }) => {
    const stream = new Stream().start(scenario.seed + scenario.attacker.length, 0);
    if (want === "means") return names.map(() => [100 * stream.fraction() - 50, 1]);
    return {
      account: { smallPrint: { assumptions: [], unmodelled: [] } },
      missing: new Array(scenario.trials).fill(0),
      games: names.map((_, index) =>
        Array.from({ length: scenario.trials }, () => Number(index !== 1 && stream.fraction() < 0.5)),
      ),
    };
  };

  it.each([
    { points: 500, units: ["Herald of Khorne", "Bloodletters", "Flesh Hounds"], lock: "10 Bloodletters" },
    { points: 1850, units: "Tzeentch" },
    { points: 1850, units: "Khorne", detachment: "incursion" },
  ])("are legal, with every Herald joined, and read back from their text: %j", async (spec) => {
    const study = await optimize({ ...spec, field: "Conscripts", top: 2 }, { runner });
    expect(study.detachment).toBe(spec.detachment ? "Daemonic Incursion" : "Combined Arms Detachment");
    expect(study.lists).toHaveLength(2);
    for (const { text, points, units } of study.lists) {
      const army = buildArmy(readList(text).list);
      expect([army.faults, army.points, army.units.length]).toEqual([[], points, units.length]);
      expect(points).toBeLessThanOrEqual(spec.points);
      expect(points).toBeGreaterThanOrEqual(0.9 * spec.points);
      expect(units.filter(({ slot }) => !slot)).toEqual([]);
      const onFoot = units.filter(({ name, upgrades }) => /^Herald/.test(name) && !/Throne|Chariot/.test(upgrades));
      expect(onFoot.filter(({ joins }) => !joins)).toEqual([]);
    }
  });

  it("play the finalists on dice that had no part in choosing them", async () => {
    const { cells, runner } = recording();
    const units = ["Karanak", "10 Bloodletters", "3 Nurglings"].map((text) => ({
      unit: text.replace(/^\d+ /, ""),
      models: Number.parseInt(text, 10) || 1,
      upgrades: [],
    }));
    const { lists, goal } = await optimize({ points: 330, units, field: "Ork Boyz", trials: 6, top: 2 }, { runner });
    const games = cells.filter(({ want }) => want === "games").map(({ scenario }) => scenario);
    const finals = games.slice(-lists.length);
    expect(games.slice(0, -lists.length).map(({ seed }) => seed)).not.toContain(finals[0].seed);
    expect(finals[0]).toMatchObject({ mission: "objectives", trials: 6 });
    expect([goal.name, lists[0].against[0].value]).toEqual(["attackerWins", lists[0].value]);
  });
});
