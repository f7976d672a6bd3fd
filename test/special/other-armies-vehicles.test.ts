import { describe, expect, it } from "vitest";
import { POST, played } from "../engagement/support.js";
import { gun, INCH, solve, unit } from "../support/scenarios.js";
import { play } from "../support/script.js";

const hull = (armour, hp = 3) => ({ bs: 4, front: armour, side: armour, rear: armour, hp });
const tank = (rules, more = {}) => ({ name: "Tank", type: "Vehicle", models: 1, profile: hull(10), rules, ...more });
const walker = (rules, more = {}) =>
  tank(rules, { type: "Walker", profile: { ws: 4, s: 4, i: 1, a: 0, ...hull(10) }, ...more });
const TITAN = { type: "Super-heavy Vehicle", profile: hull(10, 9) };

/** One hit that needs no roll. At Strength 10 it always penetrates. */
const hit = (defender, { rules = [], ...weapon } = {}, more = {}) => ({
  kind: "shooting",
  range: 6,
  attacker: unit({ ranged: gun({ s: 10, ...weapon, rules: ["Template", ...rules] }) }),
  defender,
  ...more,
});
const shot = (defender, weapon = {}, more = {}) => ({
  ...hit(defender, {}, more),
  attacker: unit({ ranged: gun({ s: 10, ...weapon }) }),
});
const blow = (attacker, defender) => ({ kind: "combat", rounds: 1, charge: false, attacker, defender });
const harmed = async (scenario) =>
  1 - ((await solve(scenario)).metrics.hullPointsLost.distribution.find(({ value }) => value === 0)?.p ?? 0);

// biome-ignore format: one case a line
it.each([
  ["Quantum Shielding", hit(tank(["Quantum Shielding"]), { s: 8 }), 2 / 6],
  ["Quantum Shielding, from behind", hit(tank(["Quantum Shielding"]), { s: 8 }, { facing: "rear" }), 5 / 6],
  ["Atomantic Shielding, against a shot", hit(tank(["Atomantic Shielding"])), 4 / 6],
  ["Atomantic Shielding, against a blow", blow(unit({ s: 10 }), walker(["Atomantic Shielding"])), (1 / 2) * (5 / 6)],
  ["Lamprey's Bite rolls two dice against armour", blow(unit({ a: 3, rules: ["Lamprey's Bite"] }), walker([])), (1 / 2) * (30 / 36)],
  ["Ionic Flare Shield, against a Template", hit(tank(["Ionic Flare Shield"]), { s: 8 }), (1 / 2) * (1 / 2)],
  ["Ion Gauntlet Shield, against a blow", blow(unit({ s: 10 }), walker(["Ion Gauntlet Shield"])), (1 / 2) * (4 / 6)],
  ["Heavy Armoured Prow", hit(tank(["Heavy Armoured Prow"])), 4 / 6],
  ["Heavy Armoured Prow, from the side", hit(tank(["Heavy Armoured Prow"]), {}, { facing: "side" }), 1],
  ["Disruption Pod", shot(tank(["Disruption Pod"])), (2 / 3) * (5 / 6)],
  ["Agile Flyer", shot(tank(["Skimmer", "Agile Flyer"])), (2 / 3) * (2 / 6)],
  ["Vectored Afterburners, unless it Hovers", shot(tank(["Skimmer", "Vectored Afterburners"])), (2 / 3) * (1 / 2)],
  ["Deft Handling", shot(tank(["Skimmer", "Deft Handling"])), (2 / 3) * (1 / 4)],
  ["Auto-targeting", shot(tank(["Skimmer"]), { rules: ["Auto-targeting"] }), 2 / 3],
  ["Heat Seeker", shot(tank(["Skimmer", "Fast"], { jink: false }), { rules: ["Heat Seeker"] }), 8 / 9],
  ["Seeking", shot(tank([], { type: "Flyer", jink: false }), { rules: ["Seeking"] }), 11 / 36],
  ["Sunder", hit(tank([]), { s: 6, rules: ["Sunder"] }), 3 / 4],
  ["Primary Weapon", hit(tank([]), { s: 4, rules: ["Primary Weapon"] }), 11 / 36],
  ["Machine Destroyer", hit(tank([]), { s: "D", rules: ["Machine Destroyer"] }), 35 / 36],
  ["Entropic Strike", hit(tank([]), { s: 1, rules: ["Entropic Strike"] }), 1 / 6],
])("a vehicle is harmed: %s", async (_, scenario, chance) => {
  expect(await harmed(scenario)).toBeCloseTo(chance, 9);
});

it.each([
  ["Venerable", {}, (1 / 2) * (2 / 6)],
  ["Ramshackle", {}, (5 / 6) * (2 / 6)],
  ["Explosion of Pus", { profile: hull(10, 1) }, 1],
])("a penetrating hit at AP1 makes it Explode: %s", async (rule, more, chance) => {
  expect((await solve(hit(tank([rule], more), { ap: 1 }))).events.explodes.p).toBeCloseTo(chance, 9);
});

it("Engine Damage Immobilises a super-heavy", async () => {
  expect((await solve(hit(tank(["Engine Damage"], TITAN), { ap: 1 }))).events.immobilised.p).toBeCloseTo(1 / 6, 9);
});

it("Quantum Shielding fails with the first penetrating hit", () => {
  const twice = hit(tank(["Quantum Shielding"]), { s: 8 }, { volleys: 2 });
  expect(play(twice, "armour 6 damage 1, armour 2").hullPointsLost).toBe(2);
  expect(play(twice, "armour 5, armour 2").hullPointsLost).toBe(1);
});

it.each([
  [["Living Metal", "Heavy"], "armour 4, mends 6, armour 4", 1],
  [["Living Metal"], "armour 4, armour 4", 2],
  [["Blessed Autosimulacra"], "armour 4, mends 6, armour 4", 1],
])("a vehicle with %j has its Hull Points after two glancing hits", (rules, script, lost) => {
  expect(play(hit(tank(rules), { s: 6 }, { volleys: 2 }), script).hullPointsLost).toBe(lost);
});

it("an Overtaxed Reactor makes the explosion worse", () => {
  const titan = tank(["Overtaxed Reactor"], { ...TITAN, profile: hull(10, 1) });
  const fight = { ...blow(unit({ s: 4, t: 8 }), titan), covered: { explosion: 1 } };
  // A 1 on the table would be Strength 4, which cannot wound.
  expect(play(fight, "Fear 1 1, hit 6 armour 6, table 1, wound 4").attackerModels).toBe(0);
});

describe("on a table", () => {
  const at = (x, fields) => ({ base: INCH, orders: "hold", at: [x, 24], ...fields });
  const game = (attacker, defender, fields) => ({ kind: "engagement", turns: 1, attacker, defender, ...fields });
  const post = (x, fields) => unit(at(x, { ...POST, ...fields }));
  const cannon = post(10, { t: 4, ranged: gun({ s: 10, range: 48 }) });
  const xOf = (outcome, name = "Tank") => outcome.units(name)[0].at[0];

  it.each([
    [[], 50],
    [["Extra Armour"], 32],
  ])("a vehicle with %j is Stunned, and moves to %i", (rules, x) => {
    const mover = tank(rules, at(50, { orders: "shoot", ranged: gun({ range: 6 }) }));
    expect(xOf(played(game(cannon, mover), "hit 3, armour 6, damage 4"))).toBe(x);
  });

  it.each([
    [[], "", 1],
    [["Living Metal"], "wound 4", 0],
    [["Armoured Cockpit"], "4, wound 4", 0],
  ])("a vehicle with %j is Shaken, and fires back", (rules, script, models) => {
    const outcome = played(
      game(cannon, tank(rules, at(20, { ranged: gun() }))),
      `hit 3, armour 6, damage 1, 4 ${script}`,
    );
    expect(outcome.attackerModels).toBe(models);
  });

  it.each([
    [["Cowardly Grots!"], "test 2, Snap Shot 4", 1],
    [["Cowardly Grots!", "Power-mad Bully"], "test 2, hit 4 wound 4", 0],
  ])("a squadron with %j loses one of two", (rules, script, models) => {
    const kans = tank(rules, at(20, { models: 2, profile: hull(10, 1), ranged: gun() }));
    expect(played(game(cannon, kans), `hit 3, armour 6, damage 1, ${script}`).attackerModels).toBe(models);
  });

  it("Don't Press Dat! keeps a vehicle from shooting on a 1", () => {
    const wagon = tank(["Don't Press Dat!"], at(10, { ranged: gun() }));
    const left = (script) => played(game(wagon, post(20, { t: 4 })), script).defenderModels;
    expect([left("1"), left("2, hit 3 wound 4")]).toEqual([1, 0]);
  });

  it.each([
    [tank(["Overdrive"]), "", 28],
    [walker(["Flank Speed"]), "run 1 2 3", 16],
    [walker(["Agile"]), "run 2 3", 15],
  ])("case %# hurries", (model, script, x) => {
    const runner = { ...model, ...at(4, { orders: "shoot", ranged: gun({ range: 6 }) }) };
    expect(xOf(played(game(runner, post(70)), script))).toBe(x);
  });

  it.each([
    [[], "1", 1],
    [["Dozer Blade"], "1, again 2", 0],
    [["Rumbler"], "1, again 2", 0],
  ])("a vehicle with %j drives in terrain", (rules, script, lost) => {
    const driver = tank(rules, at(10, { orders: "shoot", ranged: gun({ range: 6, s: 1 }) }));
    const terrain = [{ type: "difficult", rect: [9, 20, 2, 8] }];
    expect(played(game(post(22), driver, { terrain }), `${script}, miss 1`).hullPointsLost).toBe(lost);
  });

  it("Mek's Tools mend a vehicle that the model stands beside", () => {
    const side = [tank([], at(20)), post(22, { rules: ["Mek's Tools"] })];
    const glanced = (script) =>
      played(game({ ...cannon, target: "Tank" }, side), `hit 3, armour 6, damage 1, ${script}`);
    expect([glanced("mend 4").hullPointsLost, glanced("mend 5").hullPointsLost]).toEqual([1, 0]);
  });

  it.each([
    [[], 0],
    [["Frag Assault Launchers"], 1],
  ])("passengers of a vehicle with %j charge into cover", (rules, left) => {
    const riders = unit({ name: "Riders", base: INCH, inside: "Tank", orders: "assault", i: 5, a: 0 });
    const side = [tank(["Assault Vehicle", ...rules], at(10, { capacity: 1, orders: "shoot" })), riders];
    const terrain = [{ type: "difficult", rect: [23, 20, 4, 8] }];
    const scenario = game(side, unit(at(24, { rules: ["Fearless"] })), { terrain });
    expect(played(scenario, "charge 6 6, hit 6 wound 6").units("Riders")).toHaveLength(left);
  });

  const flyer = (rules, more) => tank(rules, { type: "Flyer", ...at(10, { orders: "shoot", jink: false, ...more }) });

  it("Invasion Beams set passengers down from a Zooming Flyer, or save them from its wreck", () => {
    const riders = unit({
      name: "Riders",
      base: INCH,
      inside: "Tank",
      orders: "assault",
      rules: ["Slow and Purposeful"],
    });
    const scythe = flyer(["Invasion Beams"], { capacity: 1, profile: hull(10, 1) });
    expect(played(game([scythe, riders], post(50)), "").units("Riders")).toHaveLength(1);
    const downed = played(
      game([scythe, riders], { ...cannon, at: [30, 24] }, { first: "defender" }),
      "hit 6 armour 1 damage 1, crash 1",
    );
    expect([downed.units("Tank").length, downed.units("Riders").length]).toEqual([0, 1]);
  });

  it.each([
    [[], "", 1],
    [["Vector Dancer"], "hit 3 wound 4", 0],
  ])("a Flyer with %j passes its target", (rules, script, left) => {
    const scenario = game(flyer(rules, { at: [4, 1], ranged: gun() }), post(0, { t: 4, at: [1, 19] }), {
      table: { width: 5, depth: 21 },
    });
    expect(played(scenario, script).defenderModels).toBe(left);
  });
});
