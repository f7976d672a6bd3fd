// Rules beyond the core model, against odds worked out by hand. A plain attack slays 1 time in 4, and a plain shot 1 in 3.
import { expect, it } from "vitest";
import { combat, gun, having, shooting, solve } from "../support/scenarios.js";

const rules = (...names) => ({ rules: names });
const weapon = (...names) => ({ melee: { name: "Weapon", rules: names } });
const CHARGE = { charge: true };
const fight = (attacker, defender, fields) =>
  combat(having(attacker, "Fearless"), having(defender, "Fearless"), fields);

// biome-ignore format: one case a line
it.each([
  ["Decapitating Blow", weapon("Decapitating Blow"), { models: 1, w: 2 }, 1 / 12],
  ["Destroyer", weapon("Destroyer"), { models: 1, w: 3, t: 6, sv: "3+" }, (1 / 6 + (4 / 6) * (1 / 3) * (1 / 3)) / 2],
  ["Destroyer, which does not spill or allow Feel No Pain", weapon("Destroyer"), rules("Feel No Pain"), 5 / 12],
  ["Venom Sting", { a: 2, ...rules("Venom Sting") }, { models: 1, w: 3 }, 1 / 4],
  ["Master-crafted", { a: 2, ...weapon("Master-crafted") }, {}, (1 + 3 / 8) / 2],
  ["Master-crafted, for each model", { models: 2, ...weapon("Master-crafted") }, {}, 3 / 4],
  ["Master-crafted, which adds nothing to Hatred", { ...weapon("Master-crafted"), ...rules("Hatred") }, {}, 3 / 8],
  ["Rampage when outnumbered", rules("Rampage"), {}, 3 / 4],
  ["Rampage when not", rules("Rampage"), { models: 1 }, 1 / 4],
  ["Reanimation Protocols", {}, rules("Reanimation Protocols"), 1 / 6],
  ["Reanimation Protocols against Instant Death", { s: 8 }, rules("Reanimation Protocols"), 25 / 72],
  ["Reanimation Protocols with Feel No Pain", {}, rules("Reanimation Protocols", "Feel No Pain"), 1 / 6],
  ["Unnatural Reflexes", {}, { inv: "5+", ...rules("Unnatural Reflexes") }, 1 / 9],
  ["Unnatural Reflexes, where it beats better armour", {}, { sv: "4+", inv: "5+", ...rules("Unnatural Reflexes") }, 1 / 9],
  ["Slime Trail", rules("Rage", "Furious Charge"), rules("Slime Trail"), 1 / 4, CHARGE],
  ["Plague Banner", rules("Plague Banner"), {}, 5 / 12],
  ["Plague Banner, for one round only", rules("Plague Banner"), {}, 5 / 12 + 1 / 4, { rounds: 2 }],
  ["Rapturous Standard", rules("Rapturous Standard"), {}, 1 / 3],
  ["Locus of Wrath", rules("Locus of Wrath"), {}, 3 / 8 + 1 / 4, { rounds: 2 }],
  ["Locus of Beguilement", rules("Locus of Beguilement"), {}, 3 / 4, { rounds: 2 }],
  ["Locus of Fury", rules("Locus of Fury"), {}, 3 / 4, CHARGE],
  ["only the highest locus", rules("Locus of Fury", "Locus of Wrath"), {}, 3 / 4, CHARGE],
  ["Locus of Fecundity", {}, rules("Locus of Fecundity"), 1 / 6],
  ["Locus of Virulence", rules("Locus of Virulence"), {}, 1 / 6 + 5 / 36],
  ["Locus of Contagion", rules("Locus of Contagion"), {}, 1 / 4 + 1 / 12],
  ["Locus of Change", rules("Locus of Change"), {}, (1 + 1 + 2 + 3 + 4 + 5) / 72],
  ["Locus of Trickery", {}, rules("Locus of Trickery"), 5 / 24],
])("models slain in melee: %s", async (_, attacker, defender, slain, fields = {}) => {
  const target = { models: 10, a: 0, ...defender };
  expect(target.models - (await solve(fight(attacker, target, fields))).metrics.defenderModels.mean).toBeCloseTo(slain, 9);
});

// biome-ignore format: one case a line
it.each([
  ["Swiftstrike", { i: 2, ...weapon("Swiftstrike") }, true],
  ["Locus of Swiftness", { i: 1, ...rules("Locus of Swiftness") }, true],
  ["Soporific Musk", { i: 2, a: 0, ...rules("Soporific Musk") }, true, CHARGE],
  ["Colossal", { i: 9, type: "Monstrous Creature", ...weapon("Colossal") }, false],
])("who strikes first with %s", async (_, attacker, first, fields = {}) => {
  const { events } = await solve(fight(attacker, {}, fields));
  expect([events.attackerWins.p, events.defenderWins.p]).toEqual((first ? [4, 3] : [3, 4]).map((n) => expect.closeTo(n / 16, 9)));
});

// biome-ignore format: one case a line
it.each([
  ["Gauss", {}, { t: 10 }, 1 / 9],
  ["Graviton", { ap: 2 }, { sv: "3+" }, 4 / 9],
  ["Sniper", { s: 1 }, { sv: "2+" }, (2 / 3) * (1 / 6 + 2 / 36)],
  ["Tesla", {}, {}, (2 / 3 + 2 / 6) / 2],
  ["One Use Only", {}, {}, 1 / 3, { volleys: 2 }],
  ["Soul Blaze", {}, {}, (1 + 1 / 2) / 3],
  ["Warpflame", {}, {}, (1 + 2 / 3) / 3],
])("models slain by a shot: %s", async (rule, fired, defender, slain, fields = {}) => {
  const scenario = shooting({ ranged: gun({ ...fired, rules: [rule] }) }, { models: 10, ...defender }, fields);
  expect(10 - (await solve(scenario)).metrics.defenderModels.mean).toBeCloseTo(slain, 9);
});

it.each([
  ["Look Out Sir", 1 / 2],
  ["Independent Character", 1 / 6],
])("%s leaves the character %f of its wounds", async (rule, kept) => {
  const models = [
    { name: "Lord", count: 1, character: true, profile: { w: 2 }, rules: [rule] },
    { name: "Guard", count: 1 },
  ];
  const { metrics } = await solve(fight({}, { a: 0, models }));
  expect(2 - metrics.defenderModels.mean).toBeCloseTo((1 - kept) / 4, 9);
});
