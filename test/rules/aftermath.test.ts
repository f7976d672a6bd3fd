import { describe, expect, it } from "vitest";
import { combat, group, having } from "../support/scenarios.js";
import { kills, misses, play } from "../support/script.js";

const UNSTABLE = "Daemonic Instability";
const crowd = (...rules) => ({ models: 10, a: 0, rules });
/** The attacker slays two of ten, so wins by 2. */
const beaten = (defender, attacker = {}, fields = {}) => combat({ a: 2, ...attacker }, defender, fields);
const WON = kills(2);

/** The wounds that a roll of 11 costs show the Leadership that was tested. */
const leadershipIn = (scenario, script) => 11 - play(scenario, `${script} test 5 6`).instabilityWounds;

describe("the combat result", () => {
  it("is the difference in wounds lost", () => {
    expect(leadershipIn(beaten(crowd(UNSTABLE)), WON)).toBe(5);
    expect(leadershipIn(beaten({ ...crowd(UNSTABLE), a: 1, frontage: 1 }, { w: 2 }), kills(3))).toBe(6);
  });

  it("counts every wound that Instant Death takes", () => {
    expect(leadershipIn(beaten({ ...crowd(UNSTABLE), w: 3 }, { a: 1, s: 8 }), kills(1))).toBe(4);
  });

  it("counts no overkill: 31 attacks on 10 models score 10", () => {
    const scenario = beaten([crowd(), { ...crowd(UNSTABLE), models: 20, ld: 10 }], { models: 31, a: 1 });
    expect(leadershipIn(scenario, kills(10))).toBe(0);
    expect(leadershipIn({ ...scenario, readings: { leadershipFloor: "none" } }, kills(10))).toBe(0);
  });

  it("adds 1 for a living Icon of Chaos in the fight, however many there are", () => {
    const icon = { a: 0, rules: ["Icon of Chaos"] };
    expect(leadershipIn(combat([{ a: 2 }, icon, icon], crowd(UNSTABLE)), WON)).toBe(4);
    expect(leadershipIn(combat([{ a: 2 }, { ...icon, waiting: true }], crowd(UNSTABLE)), WON)).toBe(5);
    const bearerFirst = { ...crowd(UNSTABLE), models: [group({ count: 1, rules: icon.rules }), group({ count: 9 })] };
    expect(leadershipIn(beaten(bearerFirst), WON)).toBe(5);
  });

  it("brings no test on a draw", () => {
    expect(play(beaten(crowd("Icon of Chaos")), kills(1) + misses(1)).undecided).toBe(true);
  });

  it("makes each loser test, at its highest Leadership", () => {
    const led = { ...crowd(UNSTABLE), models: [group({ count: 9 }), group({ count: 1, ld: 9 })] };
    expect(play(beaten([crowd(UNSTABLE), led]), `${WON} test 3 3, test 5 5`).instabilityWounds).toBe(1 + 3);
  });

  it.each(["Fearless", "Stubborn"])("leaves an unstable unit its full test, even with %s", (rule) => {
    expect(leadershipIn(beaten(crowd(UNSTABLE, rule)), WON)).toBe(5);
  });

  it("restores this round's losses, and no others, when Reality Blinks", () => {
    const trial = play(beaten(crowd(UNSTABLE), {}, { rounds: 2 }), `${WON} test 2 2, ${WON} test 1 1`);
    expect(trial).toMatchObject({ defenderModels: 8, realityBlinks: true, banished: false });
  });

  it("ends when the loser is Banished", () => {
    const trial = play(beaten(crowd(UNSTABLE), {}, { rounds: 5 }), `${WON} test 6 6`);
    expect(trial).toMatchObject({ attackerWins: true, banished: true, rounds: 1, instabilityWounds: 0 });
  });
});

describe("the penalty in edition 3", () => {
  // biome-ignore format: one case a line
  it.each([
    ["is not the margin", 8, 10, 7],
    ["is 1 for outnumbering", 9, 10, 6],
    ["is the ratio of wounds, rounded down", 23, 10, 5],
    ["is at most 4 for outnumbering", 80, 10, 3],
  ])("%s", (_, winners, losers, leadership) => {
    const scenario = beaten({ ...crowd(UNSTABLE), models: losers }, { models: winners, frontage: 1 }, { edition: 3 });
    expect(leadershipIn(scenario, WON)).toBe(leadership);
  });

  it("is 1 more below half the starting models, and not at half", () => {
    const scenario = beaten({ ...crowd(UNSTABLE), models: 20 }, { a: 11 }, { edition: 3 });
    expect(leadershipIn(scenario, kills(10) + misses(1))).toBe(7);
    expect(leadershipIn(scenario, kills(11))).toBe(6);
  });
});

describe("Morale and Sweeping Advance", () => {
  const held = { undecided: true, defenderModels: 8 };
  const fled = { attackerWins: true, defenderModels: 8 };
  const destroyed = { attackerWins: true, defenderModels: 0 };
  const led = { ...crowd(), models: [group({ count: 9 }), group({ count: 1, i: 6 })] };
  // biome-ignore format: one case a line
  it.each([
    ["a check at Leadership less the margin", crowd(), {}, "test 2 3", held],
    ["a 2 always passes", { ...crowd(), ld: 2 }, {}, "test 1 1", held],
    ["a 12 always fails", { ...crowd("Stubborn"), ld: 10 }, {}, "test 6 6, runs 6, chases 1", fled],
    ["Stubborn takes no penalty", crowd("Stubborn"), {}, "test 3 4", held],
    ["Fearless takes no check", crowd("Fearless"), {}, "", held],
    ["a Zealot's unit is Fearless", { ...crowd(), models: [group({ count: 9 }), group({ count: 1, rules: ["Zealot"] })] }, {}, "", held],
    ["an equal total catches", crowd(), {}, "test 3 3, runs 4, chases 4", destroyed],
    ["a lower total does not", crowd(), {}, "test 3 3, runs 4, chases 3", fled],
    ["the highest Initiative is added", led, {}, "test 3 3, runs 4, chases 5", fled],
    ["an Unwieldy chaser keeps its Initiative", crowd(), { melee: { name: "Fist", rules: ["Unwieldy"] } }, "test 3 3, runs 4, chases 4", destroyed],
    ["And They Shall Know No Fear stays locked when caught", crowd("And They Shall Know No Fear"), {}, "test 3 3, runs 1, chases 6", held],
    ["and flees when not", crowd("And They Shall Know No Fear"), {}, "test 3 3, runs 6, chases 1", fled],
    ["Slow and Purposeful does not chase", crowd(), { rules: ["Slow and Purposeful"] }, "test 3 3", fled],
    ["No Sweeping Advance does not chase", crowd(), { rules: ["No Sweeping Advance"] }, "test 3 3", fled],
    ["Daemons of Nurgle do not chase", crowd("And They Shall Know No Fear"), { rules: ["Daemon of Nurgle"] }, "test 3 3", fled],
    ["nobody chases while a loser holds", [crowd(), crowd("Fearless")], {}, "test 3 3", { undecided: true, defenderModels: 18 }],
    ["a chaser rolls afresh for each broken unit", [crowd(), crowd()], {}, "test 3 3, test 3 3, runs 4, chases 3, runs 4, chases 4", fled],
  ])("%s", (_, defender, attacker, script, expected) => {
    expect(play(beaten(defender, attacker), `${WON} ${script}`)).toMatchObject(expected);
  });

  it("lets any chaser catch", () => {
    const trial = play(combat([{ a: 2 }, { a: 0 }], crowd()), `${WON} test 3 3, runs 4, chases 1, chases 4`);
    expect(trial).toMatchObject(destroyed);
  });
});

describe("points traded", () => {
  const costed = (defender) => beaten({ ...defender, points: 100 }, { points: 30, w: 3 });

  it("are the shares of each side's wounds", () => {
    expect(play(costed({ ...crowd("Fearless"), a: 1, frontage: 1 }), kills(3)).pointsTraded).toBeCloseTo(20 - 10);
  });

  it("count all of a unit that fled and did not regroup", () => {
    expect(play(costed(crowd()), `${WON} test 3 3, runs 6, chases 1, regroups 4 4`).pointsTraded).toBeCloseTo(100);
    expect(play(costed(crowd()), `${WON} test 3 3, runs 6, chases 1, regroups 4 3`).pointsTraded).toBeCloseTo(20);
  });

  it("credit created Horrors at their list price, down to a loss of 0", () => {
    const horrors = having(crowd(UNSTABLE), "Split");
    const dear = beaten({ ...horrors, points: 200 }, { points: 30 });
    expect(play(dear, `${WON} test 2 2`).pointsTraded).toBeCloseTo(40 - 4 * 5);
    expect(play(beaten({ ...horrors, points: 10 }, { points: 30 }), `${WON} test 2 2`).pointsTraded).toBeCloseTo(0);
  });

  it("are absent unless both sides have costs", () => {
    expect(play(beaten(crowd("Fearless"), { points: 30 }), WON)).not.toHaveProperty("pointsTraded");
  });
});
