import { describe, expect, it } from "vitest";
import { combat, group, having } from "../support/scenarios.js";
import { kills, misses, play } from "../support/script.js";

const duel = (attacker, defender, fields) =>
  combat(having(attacker, "Fearless"), having({ a: 0, ...defender }, "Fearless"), fields);
const weapon = (fields) => ({ melee: { name: "Weapon", ...fields } });
const rules = (...names) => ({ rules: names });

/** Each row has dice that just slay a model, then dice that just fail to. */
function table(rows) {
  it.each(rows)("%s", (_, attacker, defender, slays, spares, fields = {}) => {
    const lost = (script) => {
      const count = [defender.models ?? 1].flat().reduce((total, models) => total + (models.count ?? models), 0);
      return count - play(duel(attacker, defender, fields), script).defenderModels;
    };
    if (slays) expect(lost(slays)).toBe(1);
    if (spares) expect(lost(spares)).toBe(0);
  });
}

const mixed = (first, second) => ({ models: [group(first), group({ name: "Leader", ...second })] });

// biome-ignore format: one case a line
describe("to hit in melee", () => table([
  ["3+ with the higher WS", { ws: 5 }, {}, "3 4", "2"],
  ["4+ with equal WS", {}, {}, "4 4", "3"],
  ["4+ against exactly double", {}, { ws: 8 }, "4 4", "3"],
  ["5+ against more than double", {}, { ws: 9 }, "5 4", "4"],
  ["against the commonest WS", {}, mixed({ count: 2, ws: 3 }, { count: 1, ws: 9 }), "3 4", "2"],
  ["a tie for the commonest WS goes to the higher", {}, mixed({ count: 1, ws: 3 }, { count: 1, ws: 9 }), "5 4", "4"],
  ["Hatred re-rolls a miss, once", rules("Hatred"), {}, "3 again 4, 4", "3 again 3"],
  ["Hatred ends when the unit is locked", rules("Hatred"), {}, "3 again 3, next round 4 4", "3 again 3, next round 3", { rounds: 2 }],
  ["Zealot gives its whole unit Hatred", mixed({ count: 1 }, { count: 1, a: 0, rules: ["Zealot"] }), {}, "3 again 4, 4", "3 again 3"],
  ["Hatred is a model's own", mixed({ count: 1 }, { count: 1, a: 0, rules: ["Hatred"] }), {}, "4 4", "3"],
  ["Preferred Enemy re-rolls 1s to hit and wound", rules("Preferred Enemy"), {}, "1 again 4, 1 again 4", "2"],
  ["Preferred Enemy works for the whole unit", mixed({ count: 1 }, { count: 1, a: 0, rules: ["Preferred Enemy"] }), {}, "1 again 4, 4", "1 again 1"],
  ["re-rolling failures comes before re-rolling 1s", rules("Preferred Enemy", "Hatred"), {}, "2 again 4, 4", "2 again 1"],
  ["Khorne hates Slaanesh", rules("Daemon of Khorne"), rules("Daemon of Slaanesh"), "3 again 4, 4, save 4", "3 again 3"],
  ["Slaanesh hates Khorne", rules("Daemon of Slaanesh"), rules("Daemon of Khorne"), "3 again 4, 4, save 4", "3 again 3"],
  ["Nurgle hates Tzeentch", rules("Daemon of Nurgle"), rules("Daemon of Tzeentch"), "3 again 4, 4, save 4", "3 again 3"],
  ["Tzeentch hates Nurgle", rules("Daemon of Tzeentch"), rules("Daemon of Nurgle"), "3 again 4, 4, save 4", "3 again 3"],
  ["a god hates only its rival", rules("Daemon of Khorne"), rules("Daemon of Nurgle"), "4 4, save 4", "3"],
]));

// biome-ignore format: one case a line
describe("to wound", () => table([
  ["2+ at best", { s: 7 }, {}, "4 2", "4 1"],
  ["2+ at two above", { s: 6 }, {}, "4 2", "4 1"],
  ["3+ at one above", { s: 5 }, {}, "4 3", "4 2"],
  ["4+ when equal", {}, {}, "4 4", "4 3"],
  ["5+ at one below", { s: 3 }, {}, "4 5", "4 4"],
  ["6+ at two below", { s: 2 }, {}, "4 6", "4 5"],
  ["6+ at three below", { s: 1 }, {}, "4 6", "4 5"],
  ["S2 never wounds T6", { s: 2 }, { t: 6 }, "", "6"],
  ["against the commonest T", {}, mixed({ count: 1, t: 3 }, { count: 2, t: 5 }), "4 5", "4 4"],
  ["a tie for the commonest T goes to the higher", {}, mixed({ count: 1, t: 3 }, { count: 1, t: 5 }), "4 5", "4 4"],
  ["bare Poisoned is 4+", { s: 1, ...rules("Poisoned") }, { t: 8 }, "4 4", "4 3"],
  ["Poisoned (2+) on a weapon", weapon(rules("Poisoned (2+)")), {}, "4 2", "4 1"],
  ["Poisoned is used only where better, and re-rolls at S above T", { s: 5, ...rules("Poisoned") }, {}, "4 2 again 3", "4 2 again 2"],
  ["Poisoned has no re-roll at equal S", rules("Poisoned"), {}, "4 4", "4 3"],
  ["Poisoned re-rolls at equal S in edition 6", rules("Poisoned"), {}, "4 3 again 4", "4 3 again 3", { edition: 6 }],
  ["Fleshbane is 2+", rules("Fleshbane"), { t: 10 }, "4 2", "4 1"],
  ["Rending wounds anything on a 6", rules("Rending"), { t: 10 }, "4 6", "4 5"],
  ["Rending is AP2 on a 6 only", rules("Rending"), { sv: "2+" }, "4 6", "4 5 save 2"],
  ["Rending leaves an invulnerable save", rules("Rending"), { sv: "2+", inv: "5+" }, "4 6 save 4", "4 6 save 5"],
  ["Daemons of Slaanesh rend", rules("Daemon of Slaanesh"), { sv: "2+" }, "4 6", "4 5 save 2"],
  ["Shred re-rolls a failure, once", rules("Shred"), {}, "4 3 again 4", "4 3 again 3"],
  ["a re-rolled 6 rends", rules("Shred", "Rending"), { sv: "2+" }, "4 3 again 6", "4 3 again 5 save 2"],
]));

// biome-ignore format: one case a line
describe("Strength", () => table([
  ["an addition", weapon({ s: "user+2" }), { t: 6 }, "4 4", "4 3"],
  ["a multiplier", weapon({ s: "x2" }), { t: 8 }, "4 4", "4 3"],
  ["a fixed number", weapon({ s: 7 }), { t: 7 }, "4 4", "4 3"],
  ["at most 10", { s: 6, ...weapon({ s: "x2" }) }, { t: 10 }, "4 4", "4 3"],
  ["Furious Charge is added after the multiplier", { a: 0, ...weapon({ s: "x2" }), ...rules("Furious Charge") }, { t: 9 }, "4 4", "4 3", { charge: true }],
  ["Furious Charge is added to a fixed S", { a: 0, ...weapon({ s: 6 }), ...rules("Furious Charge") }, { t: 7 }, "4 4", "4 3", { charge: true }],
  ["Furious Charge needs a charge", rules("Furious Charge"), {}, "4 4", "4 3"],
  ["Daemons of Khorne charge furiously", { a: 0, ...rules("Daemon of Khorne") }, {}, "4 3", "4 2", { charge: true }],
]));

// biome-ignore format: one case a line
describe("saves", () => table([
  ["armour", {}, { sv: "3+" }, "4 4 save 2", "4 4 save 3"],
  ["AP4 leaves a 3+ save", weapon({ ap: 4 }), { sv: "3+" }, "4 4 save 2", "4 4 save 3"],
  ["AP3 leaves no 3+ save", weapon({ ap: 3 }), { sv: "3+" }, "4 4", ""],
  ["the better of armour and invulnerable", {}, { sv: "6+", inv: "4+" }, "4 4 save 3", "4 4 save 4"],
  ["a Daemon has a 5+ invulnerable save", weapon({ ap: 1 }), rules("Daemon"), "4 4 save 4", "4 4 save 5"],
  ["a Daemon keeps a better one", {}, { inv: "4+", ...rules("Daemon") }, "4 4 save 3", "4 4 save 4"],
  ["Tzeentch re-rolls an invulnerable save of 1, once", {}, rules("Daemon of Tzeentch"), "4 4 save 1 again 1", "4 4 save 1 again 5"],
  ["Tzeentch re-rolls an armour save of 1, and no other", {}, { sv: "3+", ...rules("Daemon of Tzeentch") }, "4 4 save 2", "4 4 save 1 again 3"],
  ["Shrouded gives no cover in melee", {}, rules("Shrouded", "Stealth"), "4 4", ""],
  ["Smash is AP2", rules("Smash"), { sv: "2+" }, "4 4", ""],
  ["a Monstrous Creature has Smash", { type: "Monstrous Creature" }, { sv: "2+" }, "4 4", ""],
  ["the model that is next to die saves", {}, mixed({ count: 1, sv: "6+" }, { count: 2, sv: "2+" }), "4 4 save 5", "4 4 save 6"],
]));

// biome-ignore format: one case a line
describe("damage", () => table([
  ["bare Feel No Pain is 5+", {}, rules("Feel No Pain"), "4 4 pain 4", "4 4 pain 5"],
  ["Feel No Pain (3+), after the save", {}, { sv: "3+", ...rules("Feel No Pain (3+)") }, "4 4 save 2 pain 2", "4 4 save 2 pain 3"],
  ["Feel No Pain is a model's own", {}, mixed({ count: 1 }, { count: 1, rules: ["Feel No Pain"] }), "4 4", ""],
  ["double Toughness takes every wound, with no Feel No Pain", { s: 8 }, { w: 3, ...rules("Feel No Pain") }, "4 2", ""],
  ["one short of double takes one wound", { s: 7 }, { w: 2 }, "", "4 2"],
  ["the Instant Death rule", weapon(rules("Instant Death")), { w: 3, ...rules("Feel No Pain") }, "4 4", ""],
  ["Instant Death goes by the model's own Toughness", { s: 6 }, mixed({ count: 1, t: 3, w: 2 }, { count: 2, t: 6 }), "4 4", "4 3"],
  ["an Eternal Warrior loses one wound, with no Feel No Pain", { s: 8, a: 2 }, { w: 2, ...rules("Eternal Warrior", "Feel No Pain") }, "4 2, 4 2", "4 2, 1"],
  ["a wounded model takes the next wound", { a: 2 }, { models: 3, w: 2 }, kills(2), kills(1) + misses(1)],
]));
