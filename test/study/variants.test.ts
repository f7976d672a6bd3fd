import { describe, expect, it } from "vitest";
import { analyze, compare, resolveScenario, sensitivity, sweep } from "../../src/index.js";
import { duel, exactly, refusal } from "./support.js";

const drop = { kind: "deep-strike", unit: "10 Bloodletters", aim: [36, 24] };

describe("compare", () => {
  it.each(["monte-carlo", "reference", "exact"])("calls a renamed copy too close, by %s", async (method) => {
    const variants = [{}, { set: { "attacker.name": "Copy" } }];
    const { differences } = await compare({ scenario: duel, variants, trials: 2000, method });
    expect(differences).toMatchObject([{ value: 0, verdict: "too-close" }]);
  });

  it("gives exact differences, outright and for each 100 points", async () => {
    const variants = [{ name: "Three" }, { name: "Four", set: { "attacker.0.models": 4 } }];
    const study = await compare({ scenario: duel, variants, method: "exact" });
    const results = await Promise.all([duel, { ...duel, attacker: "4 Bloodcrushers" }].map(exactly));
    const [three, four] = results.map(({ events }) => events.attackerWins.p);
    expect(study.variants.map(({ points }) => points)).toEqual([135, 180]);
    expect(study.differences).toMatchObject([
      { name: "Four", value: four - three, low: four - three, verdict: "better" },
    ]);
    expect(study.differences[0].per100Points.value).toBeCloseTo(four / 1.8 - three / 1.35, 12);
  });

  it("costs the side that differs", async () => {
    const { variants } = await compare({
      scenario: duel,
      variants: [{}, { set: { "defender.models": 6 } }],
      trials: 40,
    });
    expect(variants.map(({ points }) => points)).toEqual([175, 210]);
  });

  it.each([
    [undefined, "lower", "worse"],
    ["Mishap", "lower", "worse"],
    ["raise mishap", "raise", "better"],
    ["min:models-lost", "lower", "worse"],
    ["landed", "raise", "worse"],
  ])("reads the goal %s", async (goal, direction, verdict) => {
    const study = await compare({ scenario: drop, variants: [{}, { set: { "aim.1": 3 } }], goal, trials: 5000 });
    expect([study.goal.direction, study.differences[0].verdict]).toEqual([direction, verdict]);
  });

  it.each([1, 32, 100_003, 600_001])("runs just the %i trials asked for", async (trials) => {
    const scenario = { kind: "instability", unit: "Bloodletters", lostBy: 2 };
    const { variants, differences } = await compare({
      scenario,
      variants: [{}, { set: { lostBy: 3 } }],
      goal: "failed",
      trials,
    });
    expect(variants[0].value * trials).toBeCloseTo(Math.round(variants[0].value * trials), 6);
    expect(differences[0].value).toBeCloseTo(variants[1].value - variants[0].value, 12);
    if (trials === 1) expect(differences[0].verdict).toBe("too-close");
    if (trials > 540_000)
      expect(variants[0].events).toEqual((await analyze(resolveScenario(scenario), { trials })).events);
  });

  it("says when it overrides the variants' own trials", async () => {
    const { warnings, trials } = await compare({
      variants: [100, 200].map((trials) => ({ scenario: { ...drop, trials } })),
    });
    expect([trials, warnings]).toEqual([200, [expect.stringContaining("differ in trials")]]);
  });
});

describe("sweep", () => {
  const valuesOf = async (path, values, scenario = duel) =>
    (await sweep({ scenario, vary: { [path]: values }, trials: 1 })).cells.map((cell) => cell.values[path]);

  it("gives for each cell what a plain run gives", async () => {
    const { cells } = await sweep({
      scenario: duel,
      vary: { "attacker.0.models": "3..4", charge: "true,false" },
      trials: 500,
    });
    expect(cells.map(({ values }) => Object.values(values))).toEqual([
      [3, true],
      [3, false],
      [4, true],
      [4, false],
    ]);
    const plain = await analyze(resolveScenario({ ...duel, attacker: "4 Bloodcrushers", charge: false }), {
      trials: 500,
    });
    expect(cells[3].result).toEqual(plain);
  });

  it.each([
    ["attacker.0.models", "3..9:3", [3, 6, 9]],
    ["Attacker[0].Models", "5..3, 9, 4", [5, 4, 3, 9]],
    ["attacker.profile.sv", "2+..4+,none", ["2+", "3+", "4+", "none"]],
    [
      "attacker.upgrades",
      "none,Bloodhunter,[Bloodhunter, Icon of Chaos]",
      ["none", "Bloodhunter", ["Bloodhunter", "Icon of Chaos"]],
    ],
    ["readings.leadershipFloor", "0,none", [0, "none"]],
    ["leadership-floor", "", [0, 2, "none"]],
    ["edition", [6, "7th"], [6, "7th"]],
  ])("reads %s=%s", async (path, typed, values) => {
    expect(await valuesOf(path, typed)).toEqual(values);
  });

  it("steps by fractions without drift", async () => {
    expect(await valuesOf("aim.0", "0.1..0.4:0.1", drop)).toEqual([0.1, 0.2, 0.3, 0.4]);
  });

  it.each([
    ["attacker.0.modles", "3..4", /attacker.0.modles: unknown key "modles".*Did you mean "models"/],
    ["attacker.3.models", "3..4", /attacker has only 1/],
    ["attacker.0.models", "0..2", /attacker.0.models: models is "0"/],
    ["attacker.0.models", "3-9", /Write a range as 10..20/],
    ["attacker.0.models", "3..9:0", /larger step/],
    ["attacker.0.models", "", /has no values/],
    ["rounds.first", "1,2", /single value/],
    ["__proto__.rounds", "1,2", /unknown key/],
  ])("refuses %s=%s", async (path, typed, message) => {
    expect(await refusal(valuesOf(path, typed))).toMatch(message);
  });

  it("finds where an event passes a half", async () => {
    // A test on Leadership 7 − lostBy fails 15/36 and then 21/36 of the time, less the double 6.
    const scenario = { kind: "instability", unit: "Bloodletters" };
    const { crossings } = await sweep({ scenario, vary: { lostBy: "0..3" }, goal: "failed", method: "exact" });
    expect(crossings).toMatchObject([{ between: [0, 1], rising: true, clear: true }]);
    expect(crossings[0].at).toBeCloseTo(4 / 6, 9);
  });

  it("warns of an axis that something else overrides, and of a cost that ignores the size", async () => {
    const resolved = resolveScenario(duel);
    const warnings = async (vary) => (await sweep({ scenario: resolved, vary, trials: 1 })).warnings.join();
    expect(await warnings({ "attacker.profile.ws": "1..3" })).toContain("changes nothing");
    expect(await warnings({ "attacker.models": "3..5" })).toContain("costs 135 points at every size");
  });
});

describe("sensitivity", () => {
  const gun = { name: "Lascannon", range: 48, s: 9, type: "Heavy 1" };
  const changesTo = async (defender: object): Promise<Record<string, number>> => {
    const attacker = { unit: "Captain", profile: { bs: 4 }, ranged: gun, without: ["Chapter Tactics"] };
    const scenario = { kind: "shooting", range: 24, attacker, defender };
    const { differences } = await sensitivity({ scenario, side: "defender", method: "exact" });
    return Object.fromEntries(differences.map(({ name, value }) => [name, value]));
  };

  it("gives a vehicle armour and Hull Points, and nothing that it cannot have", async () => {
    const changes = await changesTo({ unit: "Dreadnought" });
    // Two shots in three hit, and one more face of the die then does nothing.
    expect(changes["Front armour +1"]).toBeCloseTo(-2 / 3 / 6, 9);
    expect(changes["Rear armour +1"]).toBe(0);
    expect(changes).toHaveProperty(["Hull Points +1"]);
    for (const name of ["Toughness +1", "Armour save +1", "Without Walker"]) expect(changes).not.toHaveProperty([name]);
  });

  it("takes away powers in force and rewards", async () => {
    const wounds = (2 / 3) * (5 / 6);
    const herald = { unit: "Herald of Khorne", profile: { t: 5 } };
    const powers = await changesTo({ ...herald, under: ["Forewarning"] });
    expect(powers["Without Forewarning"]).toBeCloseTo(wounds / 6, 9);
    const named = await changesTo({ ...herald, rewards: ["Unbreakable Hide"] });
    expect(named["Without Unbreakable Hide"]).toBeCloseTo(wounds / 3, 9);
    // Feel No Pain and the Hide each stop half of the wounds that get through, and Dark Blessing a third.
    const rolled = await changesTo({ ...herald, rewards: ["Greater"] });
    expect(rolled["Without Greater Reward"]).toBeCloseTo((wounds * (2 / 3) * (1 / 2 + 1 / 2 + 1 / 3)) / 6, 9);
  });

  it("gives each change's exact effect, the largest first", async () => {
    const { base, differences } = await sensitivity({ scenario: duel, method: "exact" });
    const effect = (name) => differences.find((difference) => difference.name === name);
    const changed = async (fields, rest = {}) =>
      (await exactly({ ...duel, attacker: { ...duel.attacker, ...fields }, ...rest })).events.attackerWins.p -
      base.value;
    expect(effect("Toughness +1").value).toBeCloseTo(await changed({ profile: { t: 5 } }), 10);
    expect(effect("Invulnerable save +1").value).toBeCloseTo(await changed({ profile: { inv: "4+" } }), 10);
    expect(effect("Without Furious Charge").value).toBeCloseTo(await changed({ without: ["Furious Charge"] }), 10);
    expect(effect("leadershipFloor: 2").value).toBeCloseTo(await changed({}, { readings: { leadershipFloor: 2 } }), 10);
    expect(effect("Ballistic Skill +1").verdict).toBe("too-close");
    const sizes = differences.map(({ value }) => Math.abs(value));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  it.each([
    [{ goal: "defenderWins" }, "defenderWins", "raise"],
    [{ side: "defender" }, "defenderWins", "raise"],
    [{ side: "defender", goal: "pointsTraded" }, "pointsTraded", "lower"],
    [{ goal: "lower attackerWins" }, "attackerWins", "lower"],
  ])("takes the defender's part for %j", async (spec, name, direction) => {
    const study = await sensitivity({ scenario: duel, trials: 1, ...spec });
    expect(study).toMatchObject({ units: ["Terminator Squad"], goal: { name, direction } });
  });
});
