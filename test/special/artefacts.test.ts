import { describe, expect, it } from "vitest";
import { instability, shooting, solve } from "../support/scenarios.js";
import { play } from "../support/script.js";
import { DUMMIES, expectShotWounds, expectSlain, fight, firing, meanOf, model, rules, weapon } from "./support.js";

const KILL = "hit 4 wound 4";
const HERO = { character: true };
const DUEL = { challenge: "accepted" };
const CHARGE = { charge: true };
const ogre = (w, more = {}) => ({ a: 0, w, ...more });
const expectEvent = async (scenario, event, p) => expect((await solve(scenario)).events[event].p).toBeCloseTo(p, 9);
const expectKill = (attacker, defender, p, fields = {}) =>
  expectEvent(fight(attacker, defender, fields), "attackerWins", p);
const afraid = (attacker, defender) => ({ ...fight(attacker, defender), defender: shooting({}, defender).defender });

describe("magic weapons", () => {
  it("Contagion takes a second wound on a failed Toughness test", () =>
    expectKill(weapon("Contagion"), ogre(2), 1 / 12));
  it("Witsteal takes one on a failed Initiative test, which only an invulnerable save stops", () =>
    expectKill(weapon("Witsteal"), ogre(2, { i: 1, sv: "4+", inv: "5+" }), (1 / 8) * (5 / 6) * (2 / 3)));
  it("Warpdoom bursts a slain character over the fight", () => {
    const scenario = fight({ ...weapon("Warpdoom"), i: 5 }, { a: 0, ...HERO });
    expect(play(scenario, `${KILL} D6 1 wound 3`).attackerModels).toBe(0);
  });
  it("Gloryseeker adds one D3 to WS and Attacks", () => expectSlain(weapon("Gloryseeker"), {}, 3 * (2 / 3) * (1 / 2)));
  it("Blade King hits on 2+, in a challenge only", async () => {
    await expectKill({ ...weapon("Blade King"), ...HERO }, ogre(1, HERO), 5 / 12, DUEL);
    await expectKill({ ...weapon("Blade King"), ...HERO }, ogre(1, HERO), 1 / 4);
  });
  it("Searing Gore adds D3 S3 hits for a kill", () => expectSlain(weapon("Searing Gore"), {}, (1 + 2 / 3) / 4));
  it("Sunderer of Time removes an Eternal Warrior", () =>
    expectKill(weapon("Sunderer of Time"), ogre(5, rules("Eternal Warrior")), 1 / 4));
  it("Anathema is Strength D on a 6 to hit", () => expectSlain(weapon("Anathema"), { t: 10 }, 5 / 36));
  it("Hyper-infection wounds with no roll", () => expectSlain(weapon("Hyper-infection"), { t: 10 }, 1 / 2));
  it("Mass Contagion tests the unit for each kill", () => expectSlain(weapon("Mass Contagion"), {}, (1 + 1 / 3) / 4));
  it("Blade Blitz gives two Attacks", () => expectSlain(weapon("Blade Blitz"), {}, 3 / 4));
  it("Soulgreed heals its bearer, whose wound still counts in the result", () => {
    const thief = { ...weapon("Soulgreed"), w: 2, i: 3, ...rules("Daemonic Instability") };
    const enemy = { models: [model("Weak", 1, { a: 0 }), model("Strong", 1)], ...rules("Daemonic Instability") };
    // The first round is a draw, so no Instability test is rolled.
    const script = `${KILL}; ${KILL}; ${KILL}; miss 1; test 2 2`;
    expect(play(fight(thief, enemy, { rounds: 2 }), script).attackerModels).toBe(1);
  });
  it("Agonising stops the blows of the model that it wounds", () =>
    expectEvent(fight({ ...weapon("Agonising"), i: 5 }, { w: 2 }), "defenderWins", (5 / 8) * (1 / 4)));
  it.each([
    [3, 1 / 4],
    [4, 1 / 12],
  ])("Incorporeal's AP is an Initiative of %i", (i, slain) =>
    expectSlain(weapon("Incorporeal"), { i, sv: "3+" }, slain),
  );
});

describe("Souleater", () => {
  it("gains a Wound beyond its first", () => {
    const scenario = fight({ rewards: ["Souleater"], i: 5 }, { models: 2 }, { rounds: 2 });
    expect(play(scenario, `${KILL}; miss 1; feeds 2; miss 1; ${KILL}`).attackerModels).toBe(1);
    expect(play(scenario, `${KILL}; miss 1; feeds 1; miss 1; ${KILL}`).attackerModels).toBe(0);
  });
});

describe("artefacts", () => {
  it("the Doomstone wears down a character's Leadership", () =>
    expectKill({ a: 0, ...rules("Doomstone") }, ogre(3, { ...HERO, ld: 4 }), (30 / 36) * (1 / 2)));
  it("the Armour of Scorn blunts attacks", () =>
    expectShotWounds({}, rules("Armour of Scorn"), (2 / 3) * (1 / 3) * (1 / 3)));
  it("the Crimson Crown gives another unit of Khorne an Attack", async () => {
    const scenario = fight([rules("Daemon of Khorne"), { a: 0, ...rules("Crimson Crown") }], DUMMIES);
    expect(await meanOf(scenario, "defenderModels")).toBeCloseTo(10 - 2 / 4, 9);
  });
  it("the Doomsday Bell lowers Leadership", () =>
    expectEvent(
      afraid({ a: 0, ...rules("Doomsday Bell", "Fear") }, {}),
      "defenderWins",
      (15 / 36 / 2 + 21 / 36 / 3) / 2,
    ));
  it("Grotti lowers Toughness", () => expectSlain(rules("Grotti the Nurgling"), {}, 1 / 3));
  it("the Horn of Nurgle's Rot raises a fallen Plaguebearer", () => {
    const band = { i: 3, models: [model("Plaguebearer", 2, { a: 0 }), model("Herald", 1, {}, "Horn of Nurgle's Rot")] };
    expect(play(fight(band, {}), `${KILL}; ${KILL}`).attackerModels).toBe(3);
  });
  it("the Slothful Claw makes one attack at +2 Strength", () =>
    expectSlain({ a: 2, ...rules("Slothful Claw") }, {}, 5 / 12 + 1 / 4));
  it("the Forbidden Gem dulls an opponent in a challenge", () => {
    const scenario = fight({ ...HERO, ...rules("Forbidden Gem") }, HERO, DUEL);
    expect(play(scenario, "gem 3 3 2; hit 3 wound 4").attackerModels).toBe(1);
  });
  it("the Mark of Excess gives an Attack for a slain character", () => {
    const enemy = { a: 0, models: [{ ...model("Lord", 1), ...HERO }, model("Guard", 2)] };
    expect(play(fight(rules("Mark of Excess"), enemy, { rounds: 2 }), `${KILL}; ${KILL}; ${KILL}`).defenderModels).toBe(
      0,
    );
  });
  it("the Impossible Robe may remove its wearer", () =>
    expectKill({}, ogre(3, rules("Impossible Robe")), (1 / 12) * (15 / 36)));
});

describe("Warlord Traits", () => {
  const trait = (name, ...names) => ({ warlord: name, rules: names });

  it.each([
    ["Death Incarnate", [], { w: 2 }, 1 / 4],
    ["Destroyer of Mortals", [], {}, 3 / 8],
    ["Glory of Battle", [], {}, 3 / 4],
    ["Immense Power", [], {}, 1 / 3],
    ["Devastating Blow", [], {}, 5 / 12],
    ["Virulent Touch", [], { w: 2 }, 1 / 12],
    ["Murderdance", ["Daemon of Slaanesh"], {}, 7 / 24],
    ["Fatal Caress", [], { w: 2 }, 1 / 12],
    ["Savage Hedonist", [], {}, 1 / 2],
    ["Bewitching Aura", [], {}, ((21 / 36) * (1 / 2) + (15 / 36) * (2 / 3)) / 2],
    ["Miasma of Pestilence", [], {}, (1 + 3.5 / 3) / 4],
    ["Daemonspark", ["Daemon of Tzeentch"], {}, (1 + 1 / 2) / 4],
  ])("%s slays as it should", (name, names, enemy, slain) => expectSlain(trait(name, ...names), enemy, slain));

  it.each([
    ["Oblivious to Pain", [], 2 / 9],
    ["Impenetrable Hide", [], 2 / 9],
    ["Impenetrable Hide", ["Feel No Pain"], 1 / 6],
    ["Incorporeal Form", [], 1 / 4],
    ["Warp Tether", ["Daemon of Tzeentch"], (1 / 3) * (5 / 12)],
  ])("%s with %j protects as it should", (name, names, wounds) =>
    expectShotWounds({}, { models: 1, ...trait(name, ...names) }, wounds),
  );

  it("Rage Incarnate gives Rage", () => expectSlain(trait("Rage Incarnate", "Daemon of Khorne"), {}, 1, CHARGE));
  it("Blessed with Corpulence gives a Wound", () => expectKill({}, ogre(1, trait("Blessed with Corpulence")), 0));
  it("Acidic Ichor strikes back", () => expectEvent(fight({}, ogre(2, trait("Acidic Ichor"))), "defenderWins", 1 / 8));
  it("Quicksilver Duellist re-rolls in a challenge", () =>
    expectKill({ ...HERO, ...trait("Quicksilver Duellist") }, ogre(1, HERO), 3 / 8, DUEL));
  it.each([
    [7, 1 / 12],
    [8, 1 / 3],
  ])("Plaguefly Hive at %i inches", (range, wounds) =>
    expectShotWounds({}, { models: 1, ...trait("Plaguefly Hive") }, wounds, { range }),
  );
  it("Herald of Doom worsens Fear tests", () =>
    expectEvent(
      afraid({ a: 0, ...trait("Herald of Doom", "Fear") }, {}),
      "defenderWins",
      (15 / 36 / 2 + 21 / 36 / 3) / 2,
    ));
  it("Aspect of Death wounds for a failed Fear test", () => {
    const scenario = afraid({ a: 0, ...trait("Aspect of Death", "Fear") }, { ...DUMMIES, ...rules("Stubborn") });
    expect(play(scenario, "fear 5 5; morale 1 2").defenderModels).toBe(7);
  });
  it("Immortal Commander re-rolls a failed Instability test", () => {
    expect(play(instability({ models: 1, ...trait("Immortal Commander") }), "test 6 6 again 3 3").models).toBe(1);
  });
  it("a rolled trait is each of its table's six as often", async () => {
    const left = (warlord) => meanOf(fight({ warlord, ...rules("Daemon of Slaanesh") }, DUMMIES), "defenderModels");
    const names = [
      "Celerity of Slaanesh",
      "Quicksilver Duellist",
      "Murderdance",
      "Fatal Caress",
      "Savage Hedonist",
      "Bewitching Aura",
    ];
    const each = await Promise.all(names.map(left));
    expect(await left(true)).toBeCloseTo(each.reduce((total, mean) => total + mean) / 6, 9);
  });
});

describe("the Daemons' own rules", () => {
  const chariot = (unit, upgrades = []) => ({ ...fight({}, DUMMIES, CHARGE), attacker: { unit, upgrades } });

  it("a Skull Cannon has D6 S7 hits on impact, and two attacks of its crew", async () =>
    expect(await meanOf(chariot("Skull Cannon"), "defenderModels")).toBeCloseTo(
      10 - 3.5 * (5 / 6) - 2 * (2 / 3) * (2 / 3),
      9,
    ));
  it("Fleshshredder is D6 hits for each Hull Point, and Soulscent an Attack for each wound", async () => {
    const horde = (unit) => ({ ...chariot(unit), defender: fight({}, { models: 40, a: 0 }).defender });
    const seeker = 7 / 2 + 5 * (2 / 3) * (1 / 3);
    expect(await meanOf(horde("Seeker Chariot"), "defenderModels")).toBeCloseTo(40 - seeker, 9);
    expect(await meanOf(horde("Hellflayer"), "defenderModels")).toBeCloseTo(40 - seeker - (7 / 2) * (2 / 9), 9);
  });
  it.each(["Exalted Flamer", "Burning Chariot"])("an %s fires only the better of its two fires", async (unit) => {
    const scenario = { ...shooting({}, { models: 10 }), attacker: { unit, without: ["Warpflame"] } };
    expect(await meanOf(scenario, "wounds")).toBeCloseTo(4 * (2 / 3), 9);
  });
  it("Gorefeast mends a Hull Point", () => {
    const cannon = { ...chariot("Skull Cannon"), defender: fight({}, { models: 9, a: 0, s: 8, i: 10 }).defender };
    cannon.defender[0].models = [model("Guard", 8), model("Lord", 1, { a: 1 })];
    const script = (feast) => `hits 1, wound 2; hit 6 armour 4 save 1; feast ${feast}; misses 1 1`;
    expect([3, 4].map((feast) => play(cannon, script(feast)).hullPointsLost)).toEqual([1, 0]);
  });
  it("Aura of Change gives the impact Warpflame", () => {
    const burner = { a: 0, ...rules("Hammer of Wrath", "Aura of Change") };
    expect(play(fight(burner, DUMMIES, CHARGE), "impact 4; miss 1; toughness 6 wounds 6").defenderModels).toBe(6);
  });
  it("the Totem lends its rider's locus", async () => {
    const throne = { ws: 0, ...rules("Totem of Endless Bloodletting", "Locus of Wrath") };
    expect(await meanOf(fight([rules("Daemon of Khorne"), throne], DUMMIES), "defenderModels")).toBeCloseTo(
      10 - 3 / 8,
      9,
    );
  });
  it("the Dance of Caging meets a charge", () => expectSlain(rules("The Eternal Dance"), {}, 2 / 3, CHARGE));
  it("the Tally gives +1 Strength from the turn after its seventh wound", () => {
    const scenario = fight({ a: 7, ...rules("Tally of Pestilence", "Daemon of Nurgle") }, DUMMIES, { rounds: 3 });
    const misses = (count) => "miss 1; ".repeat(count);
    const weak = "hit 4 wound 3; ";
    expect(play(scenario, `${`${KILL}; `.repeat(7)} ${weak} ${misses(6)} ${weak} ${misses(6)}`).defenderModels).toBe(2);
  });
});

describe("other armies' rules", () => {
  it.each([
    [["Reanimation Protocols (4+)"], 4, 1 / 6],
    [["Reanimation Protocols (4+)"], 8, (5 / 9) * (2 / 3)],
    [["Reanimation Protocols", "Technomancer"], 4, 1 / 6],
    [["Reanimation Protocols (4+)", "Technomancer"], 4, 1 / 6],
    [["Reanimation Protocols (4+)", "Technomancer"], 8, 5 / 18],
  ])("%j against Strength %i", (names, s, wounds) => expectShotWounds(firing({ s }), rules(...names), wounds));
  it("Strafing Run gives +1 BS", () => expectShotWounds(rules("Strafing Run"), {}, 5 / 12));
  it("a Grav Centurion fires both guns, and re-rolls with the one", async () => {
    const scenario = { ...shooting({}, { models: 30, sv: "3+" }), attacker: { unit: "Grav Centurions" } };
    expect(await meanOf(scenario, "wounds")).toBeCloseTo(3 * (5 * (2 / 3) * (8 / 9) + 6 * (8 / 9) * (1 / 6)), 6);
  });
  it("a Nova Reactor charges the burst cannon two times in three", async () => {
    const scenario = { ...shooting({}, { models: 30 }, { range: 36 }), attacker: { unit: "Riptide" } };
    expect(await meanOf(scenario, "wounds")).toBeCloseTo(((2 / 3) * 12 + 8 / 3) * (1 / 2) * (5 / 6), 6);
  });
  it("War Shout lowers Leadership", () =>
    expectEvent(afraid({ a: 0, ...rules("War Shout", "Fear") }, {}), "defenderWins", (10 / 36 / 2 + 26 / 36 / 3) / 2));
  it("a Scattershield blinds from the second round", () => {
    const scenario = fight({ a: 0, ...rules("Scattershield") }, {}, { rounds: 2 });
    expect(play(scenario, "miss 1; blinded 6; miss 4").attackerModels).toBe(1);
  });
  it("a Synapse Creature makes its friends Fearless", () => {
    const scenario = afraid({ a: 0, ...rules("Fear") }, [{}, { a: 0, ...rules("Synapse Creature") }]);
    return expectEvent(scenario, "defenderWins", 1 / 4);
  });
});
