import { describe, expect, it } from "vitest";
import { combat, having } from "../support/scenarios.js";
import { play } from "../support/script.js";
import { DUMMIES, expectSlain, fight, model, rules, weapon } from "./support.js";

const MONSTER = { models: 1, type: "Monstrous Creature" };
const CHARGE = { charge: true };

// biome-ignore format: one case a line
it.each([
  ["Destroyer is S10 for Instant Death, whatever the weapon's Strength", weapon("Destroyer"), { w: 3, t: 5 }, (1 / 2) * (5 / 6)],
  ["Destroyer takes D3 wounds from an Eternal Warrior", weapon("Destroyer"), { w: 3, ...rules("Eternal Warrior") }, (1 / 2) * (1 / 6 + 4 / 18)],
  ["Destroyer allows an invulnerable save, except on a 6", weapon("Destroyer"), { inv: "4+" }, (1 / 2) * (1 / 6 + 4 / 12)],
  ["Destroyer allows no Reanimation Protocols", weapon("Destroyer"), rules("Reanimation Protocols"), 5 / 12],
  ["Decapitating Blow denies Feel No Pain on a 6", weapon("Decapitating Blow"), rules("Feel No Pain"), (1 / 2) * (1 / 6 + (2 / 6) * (2 / 3))],
  ["Force", weapon("Force"), { w: 3 }, 1 / 4, { force: true }],
  ["Force, when it is not active", weapon("Force"), { w: 3 }, 0, { force: false }],
  ["Daemonbane", weapon("Force", "Daemonbane"), rules("Daemon"), (1 / 2) * (3 / 4) * (2 / 3), { force: true }],
  ["Daemonbane, without Force active", weapon("Force", "Daemonbane"), rules("Daemon"), (1 / 4) * (2 / 3), { force: false }],
  ["Daemonbane, against a mortal", weapon("Force", "Daemonbane"), {}, 1 / 4],
  ["Master-crafted re-rolls what Preferred Enemy does not", { ...weapon("Master-crafted"), ...rules("Preferred Enemy") }, {}, (3 / 4) * (7 / 12)],
  // The re-roll is spent if either die shows 2 or 3.
  ["Master-crafted is kept while Preferred Enemy re-rolls", { a: 2, ...weapon("Master-crafted"), ...rules("Preferred Enemy") }, {}, (14 / 12 + 5 / 18) * (7 / 12)],
  ["random Attacks", { a: "D6+1" }, {}, 4.5 / 4],
  ["Rampage, after a disordered charge", rules("Rampage"), rules("Slime Trail"), 1 / 4, CHARGE],
  ["Slime Trail leaves Hammer of Wrath", rules("Hammer of Wrath"), rules("Slime Trail"), 1 / 2 + 1 / 4, CHARGE],
  ["Psyk-out Grenades, against a psyker", { masteryLevel: 1 }, rules("Psyk-out Grenades"), 1 / 4, CHARGE],
  ["Psyk-out Grenades, against a Brotherhood", rules("Brotherhood of Sorcerers"), rules("Psyk-out Grenades"), 1 / 4, CHARGE],
  ["Psyk-out Grenades, against others", {}, rules("Psyk-out Grenades"), 2 / 4, CHARGE],
  ["Rage Embodied reaches foes", {}, rules("Rage Embodied"), 3 * (3 / 8), CHARGE],
  ["Rage Embodied reaches friends", [{}, rules("Rage Embodied")], {}, 6 * (3 / 8), CHARGE],
  ["Prey of the Blood God", rules("Prey of the Blood God"), { character: true }, 9 / 16],
  ["Prey of the Blood God, with no quarry", rules("Prey of the Blood God"), {}, 1 / 4],
  ["Lamprey's Bite, against armour", { a: 3, ...rules("Lamprey's Bite") }, { sv: "2+" }, (1 / 2) * (2 / 3)],
  ["Lamprey's Bite, when three attacks do more", { a: 3, ...rules("Lamprey's Bite") }, {}, 3 / 4],
  ["Smash Attack, for Instant Death", { a: 2, ...rules("Smash Attack") }, { w: 3 }, (1 / 2) * (5 / 6)],
  ["Smash Attack, when two attacks do more", { a: 2, ...rules("Smash Attack") }, { sv: "2+" }, 2 / 4],
  ["Smash Attack in edition 6 halves Attacks, rounding up", { a: 3, ...rules("Smash Attack") }, { w: 3 }, 2 * (5 / 12), { edition: 6 }],
  ["Smash alone makes no Smash Attack", { a: 2, ...rules("Smash") }, { w: 3 }, 0],
  ["Krak Grenades, for one model", { models: 3, ...rules("Krak Grenades") }, { ...MONSTER, t: 8 }, (1 / 2) * (1 / 6)],
  ["Krak Grenades, while the others fight on", { models: 2, ...rules("Krak Grenades") }, { ...MONSTER, models: 10, t: 6 }, 1 / 4 + 1 / 12],
  ["Krak Grenades, for one model of two groups", { models: [model("A", 1), model("B", 1)], ...rules("Krak Grenades") }, { ...MONSTER, models: 10, t: 6 }, 1 / 4 + 1 / 12],
  ["Krak Grenades, when four attacks do more", { a: 4, ...rules("Krak Grenades") }, { ...MONSTER, models: 10, t: 6 }, 4 / 12],
  ["Krak Grenades, against infantry", rules("Krak Grenades"), { t: 6 }, 1 / 12],
  ["Monster Hunter", rules("Monster Hunter"), MONSTER, 3 / 8],
  ["Monster Hunter, against infantry", rules("Monster Hunter"), {}, 1 / 4],
  ["Ancient Doom hates Slaanesh", rules("Ancient Doom"), rules("Daemon of Slaanesh"), (3 / 8) * (2 / 3)],
  ["Hatred (Orks)", rules("Hatred (Orks)"), { faction: "Orks" }, 3 / 8],
  ["Hatred (Orks), against Tau", rules("Hatred (Orks)"), { faction: "Tau" }, 1 / 4],
  ["Hatred (Eldar), against Dark Eldar", rules("Hatred (Eldar)"), { faction: "Dark Eldar" }, 1 / 4],
  ["Hatred (Characters)", rules("Hatred (Characters)"), { character: true }, 3 / 8],
  ["Hatred (Psykers)", rules("Hatred (Psykers)"), { masteryLevel: 1 }, 3 / 8],
  ["Hatred (Infantry), against Beasts", rules("Hatred (Infantry)"), { type: "Beast" }, 1 / 4],
  ["Hatred (Monstrous Creatures)", rules("Hatred (Monstrous Creatures)"), MONSTER, 3 / 8],
  ["Preferred Enemy of two armies", rules("Preferred Enemy (Eldar and Dark Eldar)"), { faction: "Dark Eldar" }, (7 / 12) ** 2],
  ["Formless Horror copies WS and S", { ws: 1, s: 1, ...rules("Formless Horror") }, {}, 1 / 4],
  ["Formless Horror keeps what is better", { ws: 5, ...rules("Formless Horror") }, {}, (2 / 3) * (1 / 2)],
  ["Formless Horror copies WS and T in defence", {}, { models: 1, ws: 1, t: 1, i: 1, s: 1, ...rules("Formless Horror") }, 1 / 4],
])("%s", (_, attacker, defender, slain, fields = {}) => expectSlain(attacker, defender, slain, fields));

it("Formless Horror copies Initiative and Attacks", () => {
  const scenario = fight({ i: 1, ...rules("Formless Horror") }, { i: 6, a: 2 });
  expect(play(scenario, "miss 1, hit 4 wound 4; the foe at once: hit 4 wound 4").bothDestroyed).toBe(true);
});

describe("Concussive", () => {
  const hammer = { w: 9, ...weapon("Concussive") };

  it("slows a wounded model that has not yet struck", () => {
    const scenario = fight([{ ...hammer, i: 6 }, { i: 2 }], { w: 2 });
    expect(play(scenario, "hit 4 wound 4; the friend: hit 4 wound 4").attackerWins).toBe(true);
  });

  it("gives no second attack to a model that has", () => {
    expect(play(fight({ ...hammer, i: 2 }, { w: 2 }), "the foe: miss 1; hit 4 wound 4").undecided).toBe(true);
  });

  it("lasts through the next round, and no longer", () => {
    const scenario = (rounds) => fight({ ...hammer, i: 2 }, { w: 2 }, { rounds });
    const first = "the foe: miss 1; hit 4 wound 4.";
    expect(play(scenario(2), `${first} Now first: hit 4 wound 4`).attackerWins).toBe(true);
    expect(play(scenario(3), `${first} miss 1; the foe: miss 1. The foe: miss 1; hit 4 wound 4`).attackerWins).toBe(
      true,
    );
  });

  it("slows only the wounded model, and ends with it", () => {
    const scenario = fight({ ...hammer, i: 2 }, { models: 2, w: 2 }, { rounds: 2 });
    const script = "foes: miss 1 miss 1; hit 4 wound 4. One foe: miss 1; hit 4 wound 4, and nobody strikes late";
    expect(play(scenario, script).defenderModels).toBe(1);
  });
});

describe("Hit and Run", () => {
  const scenario = fight({ i: 3, ...rules("Hit and Run") }, DUMMIES, { rounds: 3 });

  it("leaves as the enemy's turn ends, and charges again", () => {
    expect(play(scenario, "miss 1. miss 1, test 3. Charging: miss 1, hit 4 wound 4").defenderModels).toBe(9);
  });

  it("stays on a failed Initiative test", () => {
    expect(play(scenario, "miss 1. miss 1, test 4. hit 4 wound 4").defenderModels).toBe(9);
  });
});

describe("Morale", () => {
  const chaser = { i: 4, ...rules("Fearless") };
  const mob = (models) => combat(chaser, { a: 0, models, ...rules("Mob Rule") });
  const boss = { ...model("Boss", 1), character: true };
  const BEATEN = "hit 4 wound 4; Morale 6 6;";
  const CAUGHT = "flees 1, chases 6";

  it.each([
    ["a 1 passes in combat", 5, "rule 1", 4],
    ["a 3 fails with no character", 12, `rule 3; ${CAUGHT}`, 0],
    ["a 3 passes with one, who takes no hit", [model("Boy", 2), boss], "rule 3, hits 3: wound 4, wound 4, wound 4", 1],
    ["a 4 passes with ten models", 11, "rule 4, hits 2: wound 4, wound 3", 9],
    ["a 4 can hit a character", [model("Boy", 1), { ...boss, count: 10 }], "rule 4, hits 1: wound 4", 9],
    ["a 4 fails with nine models", 10, `rule 4; ${CAUGHT}`, 0],
  ])("Mob Rule: %s", (_, models, script, left) => {
    expect(play(mob(models), `${BEATEN} ${script}`).defenderModels).toBe(left);
  });

  it("Mob Rule needs every model to have it", () => {
    const scenario = combat(chaser, { a: 0, models: [model("Boy", 12, {}, "Mob Rule"), boss] });
    expect(play(scenario, `${BEATEN} ${CAUGHT}`).defenderModels).toBe(0);
  });

  it("Crusader adds D3 to either total of a Sweeping Advance", () => {
    const chasing = combat(having(chaser, "Crusader"), DUMMIES);
    expect(play(chasing, `${BEATEN} flees 4; bonus 4, chases 2`).defenderModels).toBe(0);
    expect(play(chasing, `${BEATEN} flees 4; bonus 2, chases 2`).defenderModels).toBe(9);
    expect(
      play(combat(chaser, having(DUMMIES, "Crusader")), `${BEATEN} flees 4, bonus 1; chases 4`).defenderModels,
    ).toBe(9);
  });

  it("Ancient Doom fears Slaanesh at -1", () => {
    const against = (god) => combat(rules("Ancient Doom"), { ...DUMMIES, ...rules(`Daemon of ${god}`, "Fearless") });
    expect(play(against("Khorne"), "Fear 3 4; hit 4 wound 4 save 1").defenderModels).toBe(9);
    expect(play(against("Slaanesh"), "Fear 3 4; miss 4, re-rolled 4").defenderModels).toBe(10);
  });
});

describe("target", () => {
  // Only the middle unit can be hurt by less than a 6.
  const units = (first, last) => [
    { a: 0, t: 7, ...first },
    { a: 0, models: 3, points: 30 },
    { a: 0, t: 7, ...last },
  ];

  it.each([
    ["first", units({ models: 4, points: 9 }, { models: 5, points: 9 }), 12],
    ["weakest", units({ models: 2, w: 2, points: 9 }, { models: 5, points: 9 }), 9],
    ["strongest", units({ models: 2, points: 90 }, { models: 1, w: 2, points: 9 }), 5],
    ["dearest", units({ models: 2, points: 29 }, { models: 5, points: 9 }), 9],
  ])("%s", (target, defender, left) => {
    expect(play(fight({}, defender, { target }), "hit 4 wound 4").defenderModels).toBe(left);
  });
});
