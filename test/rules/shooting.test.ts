import { describe, expect, it } from "vitest";
import { group, gun, shooting, solve } from "../support/scenarios.js";
import { kills, misses, play } from "../support/script.js";

const firing = (fields) => ({ ranged: gun(fields) });
const rules = (...names) => ({ rules: names });

// biome-ignore format: one case a line
it.each([
  ["Rapid Fire at half range", firing({ type: "Rapid Fire" }), 12, 2],
  ["Rapid Fire beyond it", firing({ type: "Rapid Fire" }), 12.5, 1],
  ["a Pistol", firing({ type: "Pistol" }), 1, 1],
  ["Assault 3 at full range", firing({ type: "Assault 3" }), 24, 3],
  ["Heavy 4, for each model", { models: 2, ...firing({ type: "Heavy 4" }) }, 12, 8],
  ["a weapon out of range", [firing({ range: 11 }), firing({})], 12, 1],
  ["the first weapon in range", { ranged: [gun({ range: 6 }), gun({ type: "Heavy 2" }), gun({ type: "Heavy 5" })] }, 12, 2],
])("shots: %s", (_, attacker, range, shots) => {
  expect(play(shooting(attacker, {}, { range }), misses(shots)).wounds).toBe(0);
});

// biome-ignore format: one case a line
it.each([
  ["BS 4 hits on 3+", {}, {}, "3 4", "2"],
  ["BS 1 hits on 6", { bs: 1 }, {}, "6 4", "5"],
  ["BS 5 hits on 2+", { bs: 5 }, {}, "2 4", "1"],
  ["BS 6 re-rolls a miss, needing 6", { bs: 6 }, {}, "1 again 6, 4", "1 again 5"],
  ["BS 10 re-rolls a miss, needing 2", { bs: 10 }, {}, "1 again 2, 4", "1 again 1"],
  ["Twin-linked re-rolls misses", firing(rules("Twin-linked")), {}, "2 again 3, 4", "2 again 2"],
  ["Twin-linked replaces the re-roll of BS 6", { bs: 6, ...firing(rules("Twin-linked")) }, {}, "1 again 2, 4", "1 again 1"],
  ["so does Preferred Enemy", { bs: 6, ...rules("Preferred Enemy") }, {}, "1 again 2, 1 again 4", "1 again 1"],
  ["the model's Hatred does not apply", rules("Hatred"), {}, "3 4", "2"],
  ["nor its Rending, Shred or Smash", rules("Rending", "Shred", "Smash"), { sv: "2+" }, "3 6 save 1", "3 3"],
  ["the weapon's Rending does", firing(rules("Rending")), { sv: "2+" }, "3 6", "3 5 save 2"],
  ["Poisoned has no re-roll", firing({ s: 5, ...rules("Poisoned") }), {}, "3 3", "3 2"],
  ["cover is a save", firing({ ap: 1 }), { sv: "2+" }, "3 4 save 3", "3 4 save 4", { cover: "4+" }],
  ["only the best save is taken", {}, { sv: "3+" }, "3 4 save 2", "3 4 save 3", { cover: "4+" }],
  ["Stealth is 6+ in the open", {}, rules("Stealth"), "3 4 save 5", "3 4 save 6"],
  ["Shrouded is 5+ in the open", {}, rules("Shrouded"), "3 4 save 4", "3 4 save 5"],
  ["they add up", {}, rules("Shrouded", "Stealth"), "3 4 save 3", "3 4 save 4"],
  ["to 2+ at best", {}, rules("Shrouded", "Stealth"), "3 4 save 1", "3 4 save 2", { cover: "3+" }],
  ["Daemons of Nurgle are Shrouded", {}, rules("Daemon of Nurgle"), "3 4 save 2", "3 4 save 3", { cover: "5+" }],
  ["one Shrouded model covers its unit", {}, { models: [group({ count: 1 }), group({ count: 1, ...rules("Shrouded") })] }, "3 4 save 4", "3 4 save 5"],
  ["Tzeentch re-rolls a cover save of 1", {}, rules("Daemon of Tzeentch"), "3 4 save 2", "3 4 save 1 again 3", { cover: "3+" }],
  ["Ignores Cover leaves none", firing(rules("Ignores Cover")), rules("Shrouded"), "3 4", "3 3", { cover: "2+" }],
])("a shot: %s", (_, attacker, defender, wounds, fails, fields = {}) => {
  expect(play(shooting(attacker, defender, fields), wounds).wounds).toBe(1);
  expect(play(shooting(attacker, defender, fields), fails).wounds).toBe(0);
});

describe("a volley", () => {
  it("fixes Toughness and cover as it begins", () => {
    const models = [group({ count: 1, t: 5, ...rules("Shrouded") }), group({ count: 1, t: 3 })];
    expect(play(shooting([{}, {}], { models }), "3 5 save 4, 3 5 save 5").wounds).toBe(1);
    expect(play(shooting({}, { models }, { volleys: 2 }), "3 5 save 4, 3 3").wipedOut).toBe(true);
  });

  it("all goes into the first living unit", () => {
    const trial = play(shooting({ models: 5 }, [{}, { models: 9 }], { volleys: 2 }), kills(1) + kills(5));
    expect(trial).toMatchObject({ wounds: 6, defenderModels: 4, wipedOut: false });
  });
});

describe("Instability from shooting", () => {
  const pack = { models: 12, ...rules("Daemonic Instability") };
  const volley = (slain, defender = pack, edition = 3) => shooting({ models: slain }, defender, { edition });

  it("is tested in edition 3 for a quarter lost, and not for less", () => {
    expect(play(volley(3), `${kills(3)} test 4 5`)).toMatchObject({
      wounds: 3,
      instabilityWounds: 2,
      defenderModels: 7,
    });
    expect(play(volley(2), kills(2)).defenderModels).toBe(10);
  });

  it("is at -1 below half strength", () => {
    expect(play(volley(6), `${kills(6)} test 4 5`).instabilityWounds).toBe(2);
    expect(play(volley(7), `${kills(7)} test 4 5`).instabilityWounds).toBe(3);
  });

  it("goes by the models there before that volley", () => {
    const scenario = { ...volley(2), volleys: 3 };
    expect(play(scenario, `${kills(6)} test 4 4`).instabilityWounds).toBe(1);
  });

  it("is not tested by others, or in other editions", () => {
    expect(play(volley(6, { models: 12 }), kills(6)).defenderModels).toBe(6);
    expect(play(volley(6, pack, 7), kills(6)).defenderModels).toBe(6);
  });
});

describe("models with one kind of gun each keep their own", () => {
  const mean = async (firer, metric = "wounds") =>
    (await solve(shooting(firer, { w: 3, rules: ["Fearless"] }))).metrics[metric].mean;

  it("Ballistic Skill", async () => {
    for (const bs of [2, 5]) expect(await mean({ bs })).toBeCloseTo((bs / 6) * (1 / 2), 9);
  });

  it("Strength, where the gun uses it", async () => {
    for (const s of [3, 5]) expect(await mean({ s, ...firing({ s: "user" }) })).toBeCloseTo((2 / 3) * ((s - 1) / 6), 9);
  });

  it("save, where the gun Gets Hot", async () => {
    for (const needs of [2, 6]) {
      const firer = { sv: `${needs}+`, ...firing(rules("Gets Hot")) };
      expect(await mean(firer, "attackerModels")).toBeCloseTo(1 - (1 / 6) * ((needs - 1) / 6), 9);
    }
  });
});
