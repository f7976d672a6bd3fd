// What the conformance cases leave open.

import { describe, expect, it } from "vitest";
import { parseScenario, renderReport, resolveScenario, summarize, trace } from "../../src/index.js";
import { keyOfDamage, UNDAMAGED } from "../../src/rules/vehicles/damage.js";
import { gun, run, solve, unit } from "../support/scenarios.js";

const hull = (armour, hp = 3) => ({ bs: 4, front: armour, side: armour, rear: armour, hp });
const vehicle = (profile, more = {}) => ({ name: "Tank", type: "Vehicle", models: 1, profile, ...more });
const walker = (armour, more = {}) =>
  vehicle({ ws: 4, s: 4, i: 4, a: 0, ...hull(armour) }, { type: "Walker", ...more });
const RIDER = { ws: 4, s: 4, t: 4, w: 2, i: 4, a: 0, ld: 7 };
const chariot = (armour, more = {}) => vehicle({ ...RIDER, ...hull(armour, 2) }, { type: "Chariot", ...more });

const shot = (weapon, defender, more = {}) => ({
  kind: "shooting",
  range: 12,
  attacker: unit({ ranged: gun(weapon) }),
  defender,
  ...more,
});
const round = (attacker, defender, more = {}) => ({
  kind: "combat",
  rounds: 1,
  charge: false,
  attacker,
  defender,
  covered: { explosion: 0 },
  ...more,
});
const harmed = async (scenario) =>
  1 - (await solve(scenario)).metrics.hullPointsLost.distribution.find(({ value }) => value === 0).p;
const left = async (scenario, side = "defender") => (await solve(scenario)).metrics[`${side}Models`].mean;
const crowd = (more = {}) => unit({ models: 20, a: 0, rules: ["Fearless"], ...more });

describe("published figures", () => {
  it("162 Gauss shots at BS4 take 18 Hull Points from any armour", async () => {
    expect(162 * (await harmed(shot({ rules: ["Gauss"] }, vehicle(hull(14)))))).toBeCloseTo(18, 9);
  });

  it("a Meltagun hit at half range glances armour 14 five times in 36", async () => {
    const against = (armour) => harmed(shot({ s: 8, ap: 1, rules: ["Melta"] }, vehicle(hull(armour))));
    expect(((await against(14)) - (await against(15))) / (2 / 3)).toBeCloseTo(5 / 36, 9);
  });
});

it.each([
  ["Melta beyond half range", { s: 8, range: 20, rules: ["Melta"] }, 14, {}, 1 / 6],
  ["Melta against Ceramite Plating", { s: 8, rules: ["Melta"] }, 14, { rules: ["Ceramite Plating"] }, 1 / 6],
  ["Lance", { s: 8, rules: ["Lance"] }, 14, {}, 1 / 2],
  ["Ordnance", { s: 8, type: "Ordnance 1" }, 14, {}, 11 / 36],
  ["Haywire", { s: 1, rules: ["Haywire"] }, 14, {}, 5 / 6],
  ["Sniper", { s: 1, rules: ["Sniper"] }, 10, {}, 1 / 6],
  ["Bladestorm, which does not rend armour", { s: 4, rules: ["Bladestorm"] }, 11, {}, 0],
  ["Strength D, whose 6 allows no save", { s: "D" }, 14, { rules: ["Ion Shield"] }, 1 / 2],
  ["an Ion Shield", { s: 10 }, 10, { rules: ["Ion Shield"] }, 1 / 2],
  ["a Skimmer, which Jinks", { s: 10 }, 10, { rules: ["Skimmer"] }, 1 / 2],
  ["an Immobilised Skimmer, which cannot", { s: 10 }, 10, { rules: ["Skimmer", "Immobilised"] }, 1],
])("a shot that hits: %s", async (_, weapon, armour, more, chance) => {
  expect(await harmed(shot(weapon, vehicle(hull(armour), more)))).toBeCloseTo((2 / 3) * chance, 9);
});

it("Barrage strikes the side", async () => {
  expect(await harmed(shot({ s: 9, rules: ["Barrage"] }, vehicle({ ...hull(15), side: 10 })))).toBeCloseTo(2 / 3, 9);
});

it.each([
  ["Krak Grenades, of which one is used", { models: 5, s: 1, rules: ["Krak Grenades"] }, 10, 1 / 2],
  ["Melta Bombs", { rules: ["Melta Bombs"] }, 14, 26 / 36],
  ["a Smash Attack, which re-rolls", { s: 5, rules: ["Smash Attack"] }, 14, 3 / 4],
  ["Touch of Rust", { melee: { rules: ["Touch of Rust"] } }, 14, 1 / 6],
])("a blow that hits: %s", async (_, attacker, armour, chance) => {
  expect(await harmed(round(unit(attacker), vehicle(hull(armour))))).toBeCloseTo((2 / 3) * chance, 9);
});

it("an Ion Shield does nothing in melee", async () => {
  expect(await harmed(round(unit({ s: 10 }), walker(10, { rules: ["Ion Shield"] })))).toBeCloseTo(1 / 2, 9);
});

describe("a Chariot", () => {
  it("takes shots where they do least, and blows where they do most", async () => {
    expect(await left(shot({ s: 4, type: "Assault 9" }, chariot(11)))).toBe(1);
    expect(await left(round(unit({ a: 2 }), chariot(11)))).toBeCloseTo(1 - 1 / 16, 9);
  });

  it.each([
    [[], 5 / 6],
    [["Daemon of Khorne"], 5 / 6],
  ])("scores D6 Hammer of Wrath hits, with %j", async (rules, wounds) => {
    const slain =
      20 - (await left(round(chariot(14, { rules }), crowd({ t: rules.length > 0 ? 5 : 4, ws: 0 }), { charge: true })));
    // The rider has one Attack for charging, which hits with no roll and wounds on a 4.
    expect(slain).toBeCloseTo(3.5 * wounds + 1 / 2, 9);
  });

  it("is Stunned in place of Immobilised", async () => {
    const { events } = await solve(shot({ rules: ["Graviton", "Template"] }, chariot(14)));
    expect(events.immobilised.p).toBe(0);
  });
});

describe("a super-heavy", () => {
  const knight = (more) => walker(14, { type: "Super-heavy Walker", ...more });

  it("penetrates a vehicle with a Stomp, but cannot Stomp a Gargantuan Creature", async () => {
    const unharmed = (1 / 6 + 1 / 36 + 1 / 216) / 3;
    expect(await harmed(round(knight(), vehicle(hull(14))))).toBeCloseTo(1 - unharmed, 9);
    expect(await left(round(knight(), unit({ type: "Gargantuan Creature", a: 0 })))).toBe(1);
  });

  it("catches its killers as it falls", async () => {
    const doomed = knight({ profile: { ws: 0, s: 1, i: 1, a: 0, ...hull(2, 1) } });
    const killers = crowd({ a: 1, frontage: 1, i: 9, t: 4 });
    const lost = 20 - (await left(round(killers, doomed, { covered: { explosion: 1 } }), "attacker"));
    expect(lost).toBeCloseTo((1 / 6) * (1 / 2) + (5 / 6) * (5 / 6), 9);
  });
});

it("a Gargantuan Creature loses D3 wounds to Instant Death, and shrugs off poison", async () => {
  const giant = unit({ type: "Gargantuan Creature", t: 8, w: 6 });
  const wounds = async (weapon) => (await solve(shot(weapon, giant))).metrics.wounds.mean;
  expect(await wounds({ s: 8, rules: ["Instant Death"] })).toBeCloseTo(2 / 3, 9);
  expect(await wounds({ s: 1, rules: ["Poisoned (2+)"] })).toBeCloseTo((2 / 3) * (1 / 6) * (2 / 3), 9);
});

it.each([
  [
    "a Walker with no WS",
    "type: Walker\n  profile: {bs: 4, s: 6, i: 4, a: 2, front: 12, side: 12, rear: 10, hp: 3}",
    /lacks ws/,
  ],
  ["armour on Infantry", "profile: {bs: 4, front: 12, side: 12, rear: 10, hp: 3}", /set "type" to Vehicle/],
  [
    "Toughness on a vehicle",
    "type: Vehicle\n  profile: {bs: 4, t: 7, front: 12, side: 12, rear: 10, hp: 3}",
    /has no t\./,
  ],
  ["a type as a rule", "profile: 4 4 4 4 1 4 1 8\n  rules: [Walker]", /Set "type"/],
])("refuses %s", (_, fields, message) => {
  const text = `kind: combat\nattacker: Bloodletters\ndefender:\n  models: 1\n  ${fields}\n`;
  expect(() => parseScenario(text)).toThrow(message);
});

it("tells only the fates that a super-heavy can meet", async () => {
  const scenario = { kind: "combat", attacker: "Bloodthirster of Insensate Rage", defender: "Knight Paladin" };
  const told = summarize(await run(scenario, { trials: 500 }));
  expect(told).toMatch(/the Knight Paladin\swins[\s\S]*Destroyed, with Catastrophic Damage/);
  expect(told).not.toMatch(/Immobilised|Wrecked/);
});

it("tells a vehicle's fate in the summary, the report and a trace", async () => {
  const scenario = shot({ s: 9, ap: 2, type: "Heavy 4" }, vehicle(hull(11)));
  expect(resolveScenario(resolveScenario(scenario))).toEqual(resolveScenario(scenario));
  const results = await run(scenario, { trials: 2_000 });
  const told = summarize(results) + (await renderReport(results));
  expect(told).toMatch(/Hull Points on average[\s\S]*How the Tank ends up[\s\S]*glancing or penetrating/);
  expect(told).not.toMatch(/undefined|NaN/);
  expect(JSON.stringify(await trace(resolveScenario(scenario)))).toContain("front armour 11");
});

it("tells apart any two states of damage", () => {
  const steps = Object.entries(UNDAMAGED).map(([field, none]) =>
    (none === false ? [false, true] : [0, 1, 2]).map((value) => ({ [field]: value })),
  );
  const states = steps.reduce(
    (all, values) => all.flatMap((state) => values.map((each) => ({ ...state, ...each }))),
    [{}],
  );
  expect(new Set(states.map(keyOfDamage)).size).toBe(states.length);
  expect(states.filter((state) => keyOfDamage(state) === "")).toEqual([UNDAMAGED]);
});
