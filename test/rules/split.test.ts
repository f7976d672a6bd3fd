import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { combat, group, gun, having, shooting } from "../support/scenarios.js";
import { kills, misses, play } from "../support/script.js";

const pinks = (fields = {}) => having({ models: 5, a: 0, ...fields }, "Daemonic Instability", "Split");
const blues = (fields = {}) => having({ name: "Blue Horrors", a: 0, ...fields }, "Daemonic Instability", "Split Again");
const slayer = { a: 2, i: 5, rules: ["Fearless"] };

describe("Split", () => {
  const reading = (splitWhenTestRemovesUnit) => ({ readings: { splitWhenTestRemovesUnit } });
  // Two of five are slain, and the rest test at Leadership 5.
  // biome-ignore format: one case a line
  it.each([
    ["makes two Blue Horrors for each model lost", {}, "2 3", 4],
    ["includes those lost to a failed test", {}, "3 4", 8],
    ["leaves out those that Reality Blinks restored", {}, "1 1", 0],
    ["leaves out those Banished", {}, "6 6", 4],
    ["leaves out the test's losses when they take the last model", {}, "4 4", 4],
    ["with `none`, makes nothing when the test takes the last model", reading("none"), "4 4", 0],
    ["with `none`, makes nothing when Banished", reading("none"), "6 6", 0],
    ["with `none`, is as usual while a model is left", reading("none"), "3 4", 8],
    ["with `allButBanished`, includes the last model", reading("allButBanished"), "4 4", 10],
    ["with `allButBanished`, leaves out those Banished", reading("allButBanished"), "6 6", 4],
  ])("%s", (_, fields, test, created) => {
    expect(play(combat(slayer, pinks(), fields), `${kills(2)} test ${test}`).blueHorrorsCreated).toBe(created);
  });

  it("is in full for a unit wiped out by blows, which takes no test", () => {
    const trial = play(combat(slayer, pinks({ models: 2 })), kills(2));
    expect(trial).toMatchObject({ blueHorrorsCreated: 4, defenderModels: 4, undecided: true });
  });

  it("is in full for a unit caught by a Sweeping Advance", () => {
    const trial = play(combat(slayer, { models: 5, a: 0, rules: ["Split"] }), `${kills(2)} test 6 6, runs 1, chases 6`);
    expect(trial.blueHorrorsCreated).toBe(10);
  });

  it("is each model's own", () => {
    const models = [group({ count: 1, rules: ["Split"] }), group({ name: "Herald", count: 1 })];
    expect(play(combat(slayer, { models, a: 0 }), kills(2)).blueHorrorsCreated).toBe(2);
  });

  it("doubles with a Locus of Creation that was there when the phase began", () => {
    const models = [group({ count: 1, rules: ["Locus of Creation"] }), group({ count: 9 })];
    const scenario = combat(slayer, pinks({ models }), { rounds: 2, spawned: "stay-out" });
    expect(play(scenario, `${kills(2)} test 2 2, ${kills(2)} test 2 2`).blueHorrorsCreated).toBe(8 + 4);
  });

  it("makes one Brimstone base for each Blue Horror, counted before new ones join", () => {
    const trial = play(combat(slayer, [blues({ models: 2 }), pinks()]), `${kills(2)} test 3 3`);
    expect(trial).toMatchObject({ brimstoneHorrorsCreated: 2, blueHorrorsCreated: 2, defenderModels: 4 + 2 + 2 });
  });

  it("cannot be had with the counters that it replaced", () => {
    expect(() => resolveScenario(combat({}, pinks({ rules: ["Blue Horrors"] })))).toThrow(/Split/);
  });
});

describe("new Horrors", () => {
  const ROUND_1 = kills(1);
  const lone = { ...slayer, a: 1, t: 2, ws: 3 };

  it("charge in their own turn as Blue Horrors: WS3 S2 I3 A1", () => {
    const scenario = combat(lone, pinks({ models: 1 }), { rounds: 2 });
    expect(play(scenario, `${ROUND_1}, miss 3, then 3, 3, 4 3, 4 4`).defenderWins).toBe(true);
  });

  it("are T2, save on 5+ re-rolling 1s, and split again", () => {
    const scenario = combat({ ...lone, s: 2 }, pinks({ models: 1, t: 2 }), { rounds: 2 });
    const trial = play(scenario, `${ROUND_1}, hit 4 wound 4 save 1 again 4, ${misses(2)} test 3 3`);
    expect(trial).toMatchObject({ brimstoneHorrorsCreated: 1, defenderModels: 2, instabilityWounds: 0 });
  });

  it("are, as Brimstones, S1 T1 W2 A2", () => {
    const scenario = combat({ ...lone, s: 1 }, blues({ t: 1 }), { rounds: 2 });
    const trial = play(scenario, `${ROUND_1}, hit 4 wound 4 save 4, then 3, 4 4, 4 5`);
    expect(trial).toMatchObject({ defenderWins: true, defenderModels: 1 });
  });

  it("join a living unit of their name, which stays in the fight and does not charge", () => {
    const scenario = combat(lone, [pinks({ models: 1 }), blues()], { rounds: 2 });
    expect(play(scenario, `${ROUND_1} test 2 2, then ${misses(1 + 2)}`).defenderModels).toBe(3);
  });

  it("join as its first group", () => {
    const scenario = shooting({}, [pinks({ models: 1 }), blues({ t: 9, sv: "2+" })], { volleys: 2 });
    expect(play(scenario, `${kills(1)}, hit 3 wound 2 save 4`)).toMatchObject({ brimstoneHorrorsCreated: 1 });
  });

  it("take the place of a dead unit of their name, and otherwise follow the listed units", () => {
    const tough = { name: "Wall", t: 10 };
    const follows = shooting({}, [pinks({ models: 1 }), tough], { volleys: 2 });
    expect(play(follows, `${kills(1)}, hit 6`).wounds).toBe(1);
    const dead = { name: "Blue Horrors", rules: ["Daemonic Instability"] };
    const replaces = shooting({}, [dead, pinks({ models: 1 }), tough], { volleys: 3 });
    expect(play(replaces, `${kills(2)}, hit 6 wound 2 save 4`).wounds).toBe(3);
  });

  it("appear between volleys", () => {
    const scenario = shooting({ ranged: gun({ type: "Assault 3" }) }, pinks({ models: 1 }));
    expect(play(scenario, kills(1))).toMatchObject({ wipedOut: false, defenderModels: 2, wounds: 1 });
  });
});

// biome-ignore format: one case a line
it.each([
  ["Magic Made Manifest", [1, 1, 2, 2, 3, 3]],
  ["Mage's Offspring", [1, 1, 2, 2, 2, 2]],
  ["Brotherhood of Sorcerers", [1, 1, 1, 1, 1, 1]],
  ["Fleet", [0, 0, 0, 0, 0, 0]],
])("warp charge with %s, at 1, 10, 11, 15, 16 and 30 models", (rule, charges) => {
  const chargeOf = (models) => play(combat({ a: 0 }, { models, a: 0, rules: [rule] }), "").defenderWarpCharge;
  expect([1, 10, 11, 15, 16, 30].map(chargeOf)).toEqual(charges);
});
