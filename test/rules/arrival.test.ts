import { describe, expect, it } from "vitest";
import { deepStrike, INCH, run, summoning } from "../support/scenarios.js";
import { play } from "../support/script.js";

// A scatter die shows a Hit on 1 or 2.
const ON_TARGET = "reserve 3, scatter 1";
const model = (x, y, ...rules) => ({ at: [x, y], base: INCH, rules });
const rect = (type, ...sides) => ({ terrain: [{ type, rect: sides }] });
const EVERYWHERE = [0, 0, 72, 48];
const NORTH = 0.25;

describe("Deep Strike", () => {
  const blocked = { enemies: [model(44, 24)] };
  const MISHAP = "scatter 3, distance 4 4, mishap";

  // biome-ignore format: one case a line
  it.each([
    ["arrives in turn 2 on 3+", {}, ON_TARGET, { landed: true, onTableByTurn2: true, onTableByTurn5: true, mishap: false }],
    ["or in turn 3", {}, `reserve 2, ${ON_TARGET}`, { onTableByTurn2: false, onTableByTurn3: true }],
    ["or in turn 4 with no roll", {}, "reserve 2, reserve 2, scatter 2", { onTableByTurn3: false, onTableByTurn4: true }],
    ["or never, in a short game", { turns: 3 }, "reserve 2, reserve 2", { neverArrived: true, modelsLost: 0 }],
    ["is destroyed by a mishap of 1", blocked, `reserve 3, ${MISHAP} 1`, { destroyed: true, mishap: true, modelsLost: 3, onTableByTurn5: false }],
    ["is misplaced on 2", blocked, `reserve 3, ${MISHAP} 2`, { misplaced: true, landed: false, onTableByTurn2: true }],
    ["and on 3", blocked, `reserve 3, ${MISHAP} 3`, { misplaced: true }],
    ["is delayed on 4, and needs no new reserve roll", blocked, `reserve 3, ${MISHAP} 4, scatter 1`, { landed: true, mishap: true, onTableByTurn2: false, onTableByTurn3: true }],
    ["never arrives if delayed in the last turn", { ...blocked, turns: 2 }, `reserve 3, ${MISHAP} 6`, { neverArrived: true, modelsLost: 0 }],
  ])("%s", (_, fields, script, expected) => {
    expect(play(deepStrike({ models: 3 }, fields), script)).toMatchObject(expected);
  });

  // Each scatters 8" north from [36, 16], to [36, 24].
  // biome-ignore format: one case a line
  it.each([
    ['more than 1" from an enemy', 1, { enemies: [model(38.01, 24)] }, true],
    ['exactly 1" from an enemy', 1, { enemies: [model(38, 24)] }, false],
    ["touching a friend", 1, { friends: [model(37, 24)] }, true],
    ["overlapping a friend", 1, { friends: [model(36.99, 24)] }, false],
    ["touching impassable terrain", 1, rect("impassable", 36.5, 20, 5, 8), true],
    ["overlapping it", 1, rect("impassable", 36.49, 20, 5, 8), false],
    ["clear of its corner", 1, rect("impassable", 36.4, 24.4, 5, 5), true],
    ["touching an impassable circle", 1, { terrain: [{ type: "impassable", circle: [39.5, 24, 3] }] }, true],
    ["overlapping it", 1, { terrain: [{ type: "impassable", circle: [39.49, 24, 3] }] }, false],
    ["touching the table's edge", 1, { table: { width: 72, depth: 24.5 } }, true],
    ["over the edge", 1, { table: { width: 72, depth: 24.49 } }, false],
    ["a last ring with just enough slots", 6, { friends: [model(37.9, 24)] }, true],
    ["a ring that must be full", 7, { friends: [model(37.9, 24)] }, false],
    ["a second ring that has room", 18, { friends: [model(38.9, 24)] }, true],
    ["a second ring of 12 that has not", 19, { friends: [model(38.9, 24)] }, false],
    ["a third ring of 18", 37, { friends: [model(40, 24)] }, true],
    ["a blocked inner ring, however much room is outside", 8, { friends: [{ at: [37, 24], base: "10mm" }] }, false],
  ])("placing: %s", (_, models, fields, lands) => {
    const script = `reserve 3, scatter 6, distance 4 4${lands ? "" : ", mishap 1"}`;
    expect(play(deepStrike({ models }, { aim: [36, 16], ...fields }), script, NORTH).landed).toBe(lands);
  });

  const KHORNE = "Daemon of Khorne";
  const icon = (x, ...rules) => model(x, 24, "Icon of Chaos", ...rules);
  // biome-ignore format: one case a line
  it.each([
    ['of the same god, 6" away, stops the scatter', [KHORNE], [icon(29, KHORNE)], ""],
    ["further away does nothing", [KHORNE], [icon(28.99, KHORNE)], "scatter 3, distance 1 1"],
    ["of another god leaves one D6", [KHORNE], [icon(30, "Daemon of Nurgle")], "scatter 3, distance 1"],
    ["of another god can still be a Hit", [KHORNE], [icon(30, "Daemon of Nurgle")], "scatter 2"],
    ["of no god leaves one D6", ["Daemon"], [icon(30, "Daemon")], "scatter 3, distance 1"],
    ["that is best counts", [KHORNE], [icon(32, "Daemon of Nurgle"), icon(30, KHORNE)], ""],
    ["must be a Daemon's", [KHORNE], [icon(30)], "scatter 3, distance 1 1"],
    ["guides only Daemons", [], [icon(30, KHORNE)], "scatter 3, distance 1 1"],
  ])("an Icon %s", (_, rules, friends, script) => {
    expect(play(deepStrike({ rules }, { friends }), `reserve 3 ${script}`).landed).toBe(true);
  });

  const woods = rect("difficult", ...EVERYWHERE);
  // biome-ignore format: one case a line
  it.each([
    ["wounds on a 1", { models: 3 }, woods, "1, 2, 1", 2],
    ["allows armour", { models: 2, sv: "5+" }, woods, "1 save 4, 1 save 5", 1],
    ["or an invulnerable save, but no cover", { models: 2, rules: ["Daemon of Nurgle"] }, woods, "1 save 4, 1 save 5", 1],
    ["takes one wound, not the model", { w: 2 }, woods, "1", 0],
    ["is safe with Move Through Cover", { models: 3, rules: ["Move Through Cover"] }, woods, "", 0],
    ["is safe for a Monstrous Creature", { type: "Monstrous Creature" }, woods, "", 0],
    ["is avoided by the last ring where it can be", { models: 6 }, rect("difficult", 37.4, 20, 5, 8), "", 0],
    ["and not where it cannot", { models: 7 }, rect("difficult", 37.4, 20, 5, 8), "1", 1],
  ])("difficult terrain %s", (_, arriving, fields, script, lost) => {
    expect(play(deepStrike(arriving, fields), `${ON_TARGET}, terrain ${script}`).modelsLost).toBe(lost);
  });

  it("puts a misplaced unit wholly in difficult terrain", () => {
    const scenario = deepStrike({ models: 3 }, { ...blocked, ...rect("difficult", 0, 0, 1, 1) });
    expect(play(scenario, `reserve 3, ${MISHAP} 2, terrain 1 1 1`).modelsLost).toBe(3);
  });
});

describe("Summoning", () => {
  const AT_ONCE = "summon 4, scatter 1";
  // biome-ignore format: one case a line
  it.each([
    ["needs 4+ in turn 2", 5, {}, AT_ONCE, { summonedByTurn2: true, intact: true, canAssault: false }],
    ["3+ in turn 3", 5, {}, "3, 3, scatter 1", { summonedByTurn2: false, summonedByTurn3: true }],
    ["2+ from turn 4", 5, {}, "3, 2, 1, 2, scatter 1", { summonedByTurn4: false, summonedByTurn5: true, summonedByTurn6: true }],
    ["can fail to turn 6", 5, {}, "3, 2, 1, 1, 1", { neverArrived: true, modelsLost: 0, destroyed: false }],
    ["has 19 slots, touching the host", 19, {}, AT_ONCE, { intact: true }],
    ["loses those beyond them", 22, {}, AT_ONCE, { intact: false, destroyed: false, modelsLost: 3 }],
    ["loses those with no free slot", 19, { friends: [model(38.9, 24)] }, AT_ONCE, { modelsLost: 1 }],
    ["lets a small pack choose its slots", 18, { friends: [model(38.9, 24)] }, AT_ONCE, { intact: true }],
    ["has no mishap", 5, { ...rect("impassable", 40, 0, 32, 48), enemies: [model(36, 30)] }, "summon 4, scatter 3, distance 6 6", { destroyed: true, modelsLost: 5, canAssault: false }],
    ['can assault at 12" from any free slot', 1, { enemies: [model(51, 24)] }, AT_ONCE, { canAssault: true }],
    ["and no further", 1, { enemies: [model(51.01, 24)] }, AT_ONCE, { canAssault: false }],
    ["nor from a blocked slot", 1, { enemies: [model(51, 24)], friends: [model(38.9, 24)] }, AT_ONCE, { canAssault: false }],
  ])("%s", (_, models, fields, script, expected) => {
    expect(play(summoning({ models }, fields), script)).toMatchObject(expected);
  });

  it("counts the host as a friendly base", () => {
    expect(play(summoning({ models: 19 }), "summon 4, scatter 3, distance 1 2", 0.5).modelsLost).toBe(1);
  });

  it("ends when the host is gone", () => {
    const scenario = summoning({}, { hostSurvival: 0.8 });
    expect(play(scenario, "", 0.81).neverArrived).toBe(true);
    expect(play(scenario, AT_ONCE, 0.79).intact).toBe(true);
  });

  it("warns of a pack that cannot fit", async () => {
    expect((await run(summoning({ models: 20 }), { trials: 1 })).warnings.join()).toMatch(/19/);
    expect((await run(summoning({ models: 19 }), { trials: 1 })).warnings).toEqual([]);
  });
});
