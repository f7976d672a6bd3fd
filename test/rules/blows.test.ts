import { describe, expect, it } from "vitest";
import { combat, group, having } from "../support/scenarios.js";
import { kills, misses, play } from "../support/script.js";

const steady = (units) => [units].flat().map((fields) => having(fields, "Fearless"));
const fight = (attacker, defender, fields) => combat(steady(attacker), steady(defender), fields);
const armed = (...weapons) => ({ melee: weapons.map((rules, index) => ({ name: `Weapon ${index}`, rules })) });
const CHARGE = { charge: true };
const idle = { a: 0 };
const SPECIALIST = ["Specialist Weapon"];

describe("the number of attacks", () => {
  // biome-ignore format: one case a line
  it.each([
    ["A for each model", { models: 3, a: 2 }, idle, {}, 6],
    ["+1 for a second weapon", armed([], []), idle, {}, 2],
    ["no more for a third", armed([], [], []), idle, {}, 2],
    ["none for a pistol that is only a ranged weapon", { ...armed([]), ranged: { name: "Pistol", range: 12, s: 4, type: "Pistol" } }, idle, {}, 1],
    ["none with Two-Handed", armed(["Two-Handed"], []), idle, {}, 1],
    ["none with one Specialist Weapon", armed(SPECIALIST, []), idle, {}, 1],
    ["+1 with two Specialist Weapons", armed(SPECIALIST, SPECIALIST), idle, {}, 2],
    ["+1 for charging", {}, idle, CHARGE, 2],
    ["in the first round only", {}, idle, { ...CHARGE, rounds: 3 }, 4],
    ["+2 with Rage", { rules: ["Rage"] }, idle, CHARGE, 3],
    ["Rage needs a charge", { rules: ["Rage"] }, idle, {}, 1],
    ["no charge bonus against Defensive Grenades", { rules: ["Rage"] }, { ...idle, rules: ["Defensive Grenades"] }, CHARGE, 1],
    ["nor against Daemons of Nurgle", {}, { ...idle, rules: ["Daemon of Nurgle"] }, CHARGE, 1],
    ["Defensive Grenades do nothing once locked", { ...idle, rules: ["Defensive Grenades"] }, [idle, { ...idle, waiting: true }], { rounds: 2 }, 1],
    ["+1 with Counter-attack when charged", idle, { rules: ["Counter-attack"] }, CHARGE, 1 + 2],
    ["Counter-attack needs a charge", idle, { rules: ["Counter-attack"] }, {}, 1],
    ["Counter-attack does nothing for a charger", { rules: ["Counter-attack"] }, idle, CHARGE, 2],
    ["Counter-attack does nothing once locked", { rules: ["Counter-attack"] }, [idle, { ...idle, waiting: true }], { rounds: 2 }, 1 + 1 + 1],
    ["frontage is counted from the last group", { frontage: 3, models: [group({ count: 9 }), group({ count: 1, a: 4 })] }, idle, {}, 6],
  ])("%s", (_, attacker, defender, fields, attacks) => {
    expect(play(fight(attacker, defender, fields), misses(attacks)).undecided).toBe(true);
  });

  it("needs a Leadership test for Counter-attack in edition 6", () => {
    const scenario = fight(idle, { rules: ["Counter-attack"] }, { ...CHARGE, edition: 6 });
    expect(play(scenario, `test 3 4 ${misses(1 + 2)}`).undecided).toBe(true);
    expect(play(scenario, `test 4 4 ${misses(1 + 1)}`).undecided).toBe(true);
  });
});

describe("Initiative", () => {
  const fist = armed(["Unwieldy"]);
  const cover = { ...CHARGE, chargeThroughCover: true };
  // biome-ignore format: one case a line
  it.each([
    ["the higher strikes first", { i: 5 }, {}, {}, kills(1), "attackerWins"],
    ["even if it is the defender's", {}, { i: 5 }, {}, kills(1), "defenderWins"],
    ["equals strike at once", {}, {}, {}, kills(2), "bothDestroyed"],
    ["Unwieldy strikes at step 1", { i: 9, ...fist }, { i: 2 }, {}, kills(1), "defenderWins"],
    ["together with Initiative 1", { i: 9, ...fist }, { i: 1 }, {}, kills(2), "bothDestroyed"],
    ["only the first weapon is used", { i: 9, ...armed([], ["Unwieldy"]) }, {}, {}, kills(1), "attackerWins"],
    ["Unwieldy does not slow a Monstrous Creature", { i: 9, type: "Monstrous Creature", ...fist }, {}, {}, kills(1), "attackerWins"],
    ["a charge through cover strikes at step 1", { i: 9 }, { i: 2 }, cover, kills(1), "defenderWins"],
    ["unless the unit has Assault Grenades", { i: 9, rules: ["Assault Grenades"] }, { i: 2 }, cover, kills(1), "attackerWins"],
    ["cover slows the first round only", { i: 9 }, { i: 2 }, { ...cover, rounds: 2 }, misses(3) + kills(1), "attackerWins"],
  ])("%s", (_, attacker, defender, fields, script, ending) => {
    expect(play(fight(attacker, defender, fields), script)[ending]).toBe(true);
  });

  it("fixes the majority Toughness when a step begins", () => {
    const defender = { ...idle, models: [group({ count: 2, t: 3 }), group({ count: 1, t: 5 })] };
    expect(play(fight({ a: 3 }, defender), "4 3, 4 3, 4 3").attackerWins).toBe(true);
    expect(play(fight([{ i: 5 }, {}], defender), "4 3, then 4 4").defenderModels).toBe(2);
  });

  it("strikes the first living unit, and wastes wounds beyond its last model", () => {
    const defenders = [idle, { ...idle, models: 5 }];
    expect(play(fight({ a: 4 }, defenders), kills(1)).defenderModels).toBe(5);
    expect(play(fight([{ i: 5 }, {}], defenders), kills(2)).defenderModels).toBe(4);
  });
});

describe("Hammer of Wrath", () => {
  const fist = { name: "Fist", s: "x2", ap: 2, rules: ["Unwieldy", "Shred"] };
  const charger = { melee: fist, rules: ["Hammer of Wrath", "Furious Charge", "Rending"] };

  it("is one hit at step 10, at the model's own Strength and AP-, with no other rule", () => {
    const scenario = fight(charger, { i: 9, sv: "3+" }, CHARGE);
    expect(play(scenario, "wound 6 save 2").attackerWins).toBe(true);
    expect(play(scenario, `wound 6 save 3 ${kills(1)}`).defenderWins).toBe(true);
    expect(play(scenario, `wound 3 ${kills(1)}`).defenderWins).toBe(true);
  });

  it("is still Instant Death at double Toughness", () => {
    expect(play(fight(charger, { t: 2, w: 3 }, CHARGE), "wound 2").attackerWins).toBe(true);
  });

  it("needs a charge", () => {
    expect(play(fight(charger, {}), kills(1)).defenderWins).toBe(true);
  });

  it("comes from the models that fight", () => {
    const monsters = { models: 5, frontage: 2, type: "Monstrous Creature" };
    expect(play(fight(monsters, { i: 9 }, CHARGE), `wound 1, wound 1, ${misses(1 + 4)}`).undecided).toBe(true);
  });
});

describe("Fear", () => {
  const fearsome = (fields) => ({ ...fields, rules: ["Fear", "Fearless"] });

  it("makes a unit that fails WS 1 to hit", () => {
    const scenario = combat(fearsome(idle), {});
    expect(play(scenario, "test 3 4, hit 4 wound 4").defenderWins).toBe(true);
    expect(play(scenario, "test 4 4, hit 4").undecided).toBe(true);
  });

  it("and WS 1 to be hit, for that round only", () => {
    const scenario = combat(fearsome({}), idle, { rounds: 2 });
    expect(play(scenario, "test 4 4, hit 3 wound 4").attackerWins).toBe(true);
    expect(play(scenario, "test 4 4, hit 2, test 3 4, hit 3").undecided).toBe(true);
  });

  it.each(["Fearless", "Zealot", "Daemonic Instability", "And They Shall Know No Fear"])(
    "is ignored with %s",
    (rule) => {
      expect(play(combat(fearsome(idle), { rules: [rule] }), "hit 4 wound 4").defenderWins).toBe(true);
    },
  );

  it.each([{ rules: ["Daemon"] }, { type: "Monstrous Creature" }])("comes with %o, but not in edition 3", (fields) => {
    expect(play(combat({ ...idle, ...fields }, idle), "test 6 6").undecided).toBe(true);
    expect(play(combat({ ...idle, ...fields }, idle, { edition: 3 }), "").undecided).toBe(true);
  });

  it("is not caused by a waiting unit", () => {
    expect(play(combat([idle, fearsome({ waiting: true })], idle), "").undecided).toBe(true);
  });
});

describe("Blue Horrors counters", () => {
  const horrors = { ...idle, models: 2, rules: ["Blue Horrors"], melee: { name: "Axe", s: 8, ap: 1 } };

  it("are an S2 AP- hit for each model slain, even when the unit is gone", () => {
    const scenario = fight({ a: 2, sv: "3+" }, horrors);
    expect(play(scenario, `${kills(2)}, wound 5, wound 6 save 3`).attackerWins).toBe(true);
    expect(play(scenario, `${kills(2)}, wound 5, wound 6 save 2`).bothDestroyed).toBe(true);
  });

  it("strike at once, and make no more counters", () => {
    const both = { models: 3, frontage: 1, rules: ["Blue Horrors"] };
    expect(play(fight(both, both), `${kills(2)}, wound 6, wound 6`)).toMatchObject({
      attackerModels: 1,
      defenderModels: 1,
    });
  });

  it("come from step 1 unless the reading says not", () => {
    expect(play(fight({ i: 1 }, horrors), `${kills(1)} wound 6`).defenderWins).toBe(true);
    const readings = { countersFromStepOne: false };
    expect(play(fight({ i: 1 }, horrors, { readings }), kills(1)).undecided).toBe(true);
    expect(play(fight({ i: 2 }, horrors, { readings }), `${kills(1)} wound 6`).defenderWins).toBe(true);
  });
});

describe("waiting units", () => {
  const reserve = { waiting: true };

  it("charge in their own side's turn", () => {
    expect(play(fight(idle, [idle, reserve], { rounds: 2 }), misses(2)).rounds).toBe(2);
    expect(play(fight([idle, reserve], idle, { rounds: 2 }), "").rounds).toBe(2);
    expect(play(fight([idle, reserve], idle, { rounds: 3 }), misses(2)).rounds).toBe(3);
  });

  it("leave the enemy fresh if nobody was locked", () => {
    const attacker = { i: 5, rules: ["Hatred", "Counter-attack"] };
    const script = `${kills(1)}, then two hated attacks 1 1, 1 1, and a charge ${misses(2)}`;
    expect(play(fight(attacker, [idle, reserve], { rounds: 2 }), script).undecided).toBe(true);
  });

  it("are charged, first one first, when their side has nobody in the fight", () => {
    const scenario = fight({ i: 5 }, [idle, { ...idle, ...reserve }], { rounds: 2 });
    expect(play(scenario, kills(2))).toMatchObject({ attackerWins: true, rounds: 2 });
    const charged = fight([idle, reserve, { ...reserve, a: 5 }], { i: 5 }, { rounds: 2 });
    expect(play(charged, `${kills(1)}, a charge ${misses(2)}, one attack back ${misses(1)}`).undecided).toBe(true);
  });

  it("never enter, nor keep a side standing, with stay-out", () => {
    const scenario = fight({}, [idle, reserve], { rounds: 2, spawned: "stay-out" });
    expect(play(scenario, misses(2)).undecided).toBe(true);
    expect(play(scenario, kills(1))).toMatchObject({ attackerWins: true, rounds: 1, defenderModels: 1 });
  });
});
