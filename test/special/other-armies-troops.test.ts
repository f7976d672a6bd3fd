import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { psykersOf } from "../../src/rules/psychic/psykers.js";
import { modelsOf } from "../../src/rules/state/model.js";
import { engagement, POST, played } from "../engagement/support.js";
import { combat, gun, shooting, solve } from "../support/scenarios.js";
import { kills, play } from "../support/script.js";
import { expectShotWounds, expectSlain, fight, firing, model, rules, weapon } from "./support.js";

// A marker stays on a Hit, or on 2D6 no higher than BS 4 and its radius.
const stays = (ways) => 1 / 3 + (2 / 3) * (ways / 36);
const shot = (...names) => firing({}, ...names);
const guns = (count, ...names) => ({ ranged: Array.from({ length: count }, () => gun({ rules: names })) });
const TAU = { faction: "Tau", bs: 3 };
const LIGHT = gun({ name: "Markerlight", type: "Heavy 1", rules: ["Markerlight"] });
const FLYING = { type: "Flying Monstrous Creature", jink: false };
// A wound may Ground the creature, and the fall may take another.
const GROUNDED = 1 + (1 / 3) * (5 / 6);

// biome-ignore format: one case a line
it.each([
  ["Massive Blast", shot("Massive Blast"), {}, (stays(21) * 7) / 2],
  ["Apocalyptic Blast", shot("Apocalyptic Blast"), {}, (stays(30) * 10) / 2],
  ["Hellstorm", shot("Hellstorm"), {}, 8 / 2],
  ["Multi-tracker", { ...guns(3), ...rules("Multi-tracker") }, {}, 2 / 3],
  ["Multi-tracker, on a monster", { ...guns(4), type: "Monstrous Creature", ...rules("Multi-tracker") }, {}, 1],
  ["two One Use Only weapons of one name", { ...guns(2, "One Use Only"), type: "Monstrous Creature" }, {}, 2 / 3, { volleys: 2 }],
  ["Attached Drone", shot("Attached Drone"), {}, 1 / 6],
  ["Gitfinda", { bs: 2, ...rules("Gitfinda") }, {}, 1 / 4],
  ["Symbiotic Targeting", rules("Symbiotic Targeting"), {}, 5 / 12],
  ["Velocity Tracker", rules("Velocity Tracker"), FLYING, GROUNDED / 3],
  ["Helical Targeting Array", rules("Helical Targeting Array"), FLYING, GROUNDED / 3],
  ["Targeting Relay", rules("Targeting Relay"), {}, 5 / 12],
  ["Entropic Strike", shot("Entropic Strike"), { t: 10 }, 1 / 9],
  ["Stealth in Forests, in cover", shot(), rules("Stealth in Forests"), 1 / 6, { cover: "5+" }],
  ["Stealth in Ruins, in the open", shot(), rules("Stealth in Ruins"), 1 / 3],
  ["Bolster Defences", shot(), rules("Bolster Defences"), 1 / 9, { cover: "4+" }],
  ["Bolster Defences, at its best", shot(), rules("Bolster Defences"), 1 / 9, { cover: "3+" }],
  ["Spore Cloud", shot(), [{ models: 5 }, rules("Spore Cloud")], 2 / 9],
  ["a Markerlight, for a friend", [TAU, { ...TAU, ranged: [LIGHT, gun()] }], {}, (1 / 2 + 1 / 12) / 2],
  ["a Markerlight, for Snap Shots", [TAU, { ...TAU, ranged: LIGHT }], FLYING, (GROUNDED * (1 / 6 + 1 / 36)) / 2],
  ["a Markerlight, with nobody to use it", { ...TAU, ranged: [LIGHT, gun()] }, {}, 1 / 4],
  ["a Networked Markerlight", { ...TAU, ranged: [LIGHT, gun()], ...rules("Networked Markerlight") }, {}, (1 / 2 + 1 / 12) / 2],
])("shots: %s", (_, attacker, defender, wounds, fields = {}) => expectShotWounds(attacker, defender, wounds, fields));

const CHAMPIONS = { challenge: "accepted" };

// biome-ignore format: one case a line
it.each([
  ["Living Battering Ram", { a: 0, ws: 0, ...rules("Hammer of Wrath", "Living Battering Ram") }, {}, 2 / 2, { charge: true }],
  ["Litany of Hate", rules("Litany of Hate"), {}, 2 * (3 / 8), { charge: true }],
  ["Heroic Intervention", rules("Heroic Intervention"), rules("Slime Trail"), 2 / 4, { charge: true }],
  ["Foe-reaper", weapon("Destroyer", "Foe-reaper"), { models: 1, t: 6, w: 4, type: "Monstrous Creature" }, (1 / 2) * (2 / 6)],
  ["Slayer of Champions", { character: true, ...rules("Slayer of Champions") }, { models: 1, w: 2, character: true }, (3 / 4) * (1 / 6), CHAMPIONS],
])("blows: %s", (_, attacker, defender, slain, fields = {}) => expectSlain(attacker, defender, slain, fields));

it("a Sworn Protector takes every wound for an Independent Character", async () => {
  const models = [model("Lord", 1, {}, "Independent Character"), model("Guard", 1, { w: 5 }, "Sworn Protector")];
  expect((await solve(shooting({}, { models }))).metrics.defenderModels.mean).toBeCloseTo(2, 9);
});

it("Honour or Death accepts a challenge that would be refused", async () => {
  const squad = (...names) => ({
    models: [model("Men", 3, { a: 0 }), { ...model("Hero", 1, { a: 0 }, ...names), character: true }],
  });
  const slain = async (...names) =>
    (await solve(fight({ character: true }, squad(...names), { challenge: "defenderRefuses" }))).events
      .defenderChampionSlain?.p ?? 0;
  expect([await slain(), await slain("Honour or Death")]).toEqual([0, expect.closeTo(1 / 4, 9)]);
});

it.each([
  ["Command Wave", "fails 6 6, passes 1 1", 3],
  ["Effigy", "", 3],
  ["Living Icon of the Chapter", "", 3],
  ["Unmatched Zeal", "", 3],
  ["Aura of Discipline", "passes 4 5", 3],
  ["Summary Execution", "fails 6 6", 2],
  ["Bosspole", "fails 6 6, Mob Rule 6, again 1", 3],
])("a unit that loses a round holds by %s", (rule, script, left) => {
  const mob = {
    ld: 5,
    a: 0,
    rules: rule === "Bosspole" ? ["Mob Rule"] : [],
    models: [model("Men", 3), model("Boss", 1, {}, rule)],
  };
  expect(play(combat({}, mob), `${kills(1)} ${script}`)).toMatchObject({ defenderModels: left, defenderFled: false });
});

it("a Lore Master rolls one more power", () => {
  const [psyker] = resolveScenario(
    combat({ masteryLevel: 1, faction: "Grey Knights", ...rules("Lore Master") }, {}),
  ).attacker;
  expect(psykersOf(modelsOf(psyker), psyker.faction)[0].rolls.map(({ name }) => name)).toEqual([
    expect.anything(),
    "Sanctic",
  ]);
});

describe("on a table", () => {
  const post = (x, fields) => ({ ...POST, at: [x, 24], ...fields });
  const dropped = (fields) => ({ ...POST, name: "Drop", arrive: { aim: [30, 24] }, ...fields });

  it("markerlights light up the target of a friend", () => {
    const side = [
      { ...TAU, at: [10, 24], ranged: gun() },
      { ...TAU, at: [10, 30], ranged: [LIGHT, gun()] },
    ];
    expect(played(engagement(side, post(20, { t: 4 })), "marks 4, hit 3 wound 4").defenderModels).toBe(0);
  });

  it("Divert Power keeps a gun from firing on the move", () => {
    const gunner = (x) => ({ at: [x, 24], orders: "shoot", ...shot("Divert Power") });
    expect(played(engagement(gunner(20), post(40, { t: 4 })), kills(1)).defenderModels).toBe(0);
    expect(played(engagement(gunner(12), post(40, { t: 4 })), "").defenderModels).toBe(1);
  });

  it("an Interceptor fires at an arrival, in place of its next turn", () => {
    const game = engagement([dropped({ t: 4, w: 5 }), post(1)], post(40, shot("Interceptor")), { turns: 2 });
    expect(played(game, `reserve 3, lands 1, ${kills(1)}`).units("Drop")[0].wounds).toBe(4);
  });

  it("Subterranean Assault stops short of a mishap", () => {
    const game = engagement([dropped(rules("Subterranean Assault")), post(1)], post(36), { turns: 2 });
    expect(played(game, "reserve 3, arrow 5, 3 3").mishap).toBe(false);
  });

  it("Burning Retros give cover in the turn of landing", () => {
    const game = engagement([dropped({ t: 4, ...rules("Burning Retros") }), post(1)], post(40, shot()), { turns: 2 });
    expect(played(game, `reserve 3, lands 1, ${kills(1)} cover 5`).units("Drop")).toHaveLength(1);
  });

  it("a Raking Strike is Strength 8", () => {
    const crone = { ...FLYING, swooping: true, at: [1, 1], ...rules("Raking Strike") };
    const game = engagement(crone, { t: 8, w: 2, at: [1, 8] }, { table: { width: 2, depth: 15 } });
    expect(
      played(game, "wound 4")
        .units("Unit")
        .map(({ wounds }) => wounds),
    ).toEqual([1, 1]);
  });
});
