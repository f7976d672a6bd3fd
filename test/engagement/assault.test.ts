import { describe, expect, it } from "vitest";
import { gun, having } from "../support/scenarios.js";
import { kills, misses } from "../support/script.js";
import { engagement, POST, played } from "./support.js";

const runner = (fields = {}) => ({ name: "Runner", at: [10, 24], orders: "assault", a: 0, ...fields });
const post = (x, fields = {}) => ({ ...POST, at: [x, 24], ...fields });
const wood = (x, width) => ({ terrain: [{ type: "difficult", rect: [x, 20, width, 8] }] });

it("fires no Overwatch at a Banshee Mask, which also causes Fear", () => {
  const scenario = engagement(having(runner(), "Banshee Mask"), post(20, { ranged: gun(), rules: [] }));
  expect(played(scenario, "charge 3 3; Fear 1 1; miss 1; next round, Fear 1 1").chargedByTurn1).toBe(true);
});

describe("a jump pack", () => {
  const jumper = (fields) => runner({ type: "Jump Infantry", ...fields });
  const victim = (x) => post(x, { t: 4 });

  it("that is used to move gives no re-roll and no Hammer of Wrath", () => {
    expect(played(engagement(jumper(), victim(28)), "charge 2 2").chargedByTurn1).toBe(false);
    expect(played(engagement(jumper(), victim(28)), "charge 2 3").units("Post")).toMatchObject([{ locked: true }]);
  });

  it("is kept for a short charge, which then has both", () => {
    expect(played(engagement(jumper(), victim(21)), "charge 1 2, again 2 2; Hammer of Wrath 4").wipedOut).toBe(true);
  });

  it.each([
    ["a monster", { type: "Flying Monstrous Creature" }],
    ["a model with the rule of its own", { rules: ["Hammer of Wrath"] }],
  ])("is not needed for Hammer of Wrath by %s", (_, fields) => {
    expect(played(engagement(jumper(fields), victim(28)), "charge 2 3; Hammer of Wrath 4").wipedOut).toBe(true);
  });

  it("passes over terrain, but lands in it at a risk", () => {
    expect(played(engagement(jumper(), post(60), wood(13, 3)), "run 1").units("Runner")[0].at).toEqual([23, 24]);
    expect(played(engagement(jumper(), post(60), wood(20, 5)), "dangerous 1").attackerModels).toBe(0);
  });
});

describe("difficult terrain", () => {
  it("is dangerous to each Cavalry model that crosses it", () => {
    const riders = runner({ type: "Cavalry", models: 2, at: [9, 24], to: [10, 24], rules: ["Fearless"] });
    expect(played(engagement(riders, post(60), wood(13, 3)), "dangerous 1 2; run 4").attackerModels).toBe(1);
  });

  it.each([
    ["Beast", "run 4"],
    ["Jetbike", ""],
  ])("does not harm a %s that passes it", (type, script) => {
    expect(played(engagement(runner({ type }), post(60), wood(13, 3)), script).attackerModels).toBe(1);
  });
});

it.each([
  ["Monstrous Creature", "run 1", 43],
  ["Bike", "", 26],
])("never pins a %s", (type, script, x) => {
  const pinner = { at: [10, 24], ranged: gun({ range: 48, rules: ["Pinning"] }) };
  const target = runner({ type, w: 2, at: [50, 24], ...(type === "Bike" && { jink: false }) });
  const moved = played(engagement(pinner, target), `${kills(1)}; ${script}`).units("Runner")[0].at[0];
  expect(moved).toBe(x);
});

describe("a unit that flees a combat", () => {
  const brute = (fields = {}) => ({ name: "Brute", at: [19, 24], i: 1, points: 10, rules: ["Fearless"], ...fields });
  const squad = (fields = {}) => ({
    name: "Squad",
    models: 4,
    a: 0,
    at: [20, 24],
    to: [23, 24],
    points: 40,
    ...fields,
  });
  const FLEES = `${kills(1)}; morale 6 6; sweep 6 1; back 2 3;`;

  it("falls back toward its own edge, and loses only its dead", () => {
    const outcome = played(engagement(brute(), squad()), `${FLEES} regroup 6 6, back 1 1`);
    expect(outcome.units("Squad")).toMatchObject([{ at: [28.5, 24], fallingBack: true, locked: false }]);
    expect(outcome).toMatchObject({ undecided: true, pointsTraded: 10 });
  });

  it('may regroup, and then moves 3" and does no more', () => {
    const outcome = played(engagement(brute(), squad({ orders: "assault" })), `${FLEES} regroup 3 4`);
    expect(outcome.units("Squad")).toMatchObject([{ at: [23.5, 24], fallingBack: false, locked: false }]);
  });

  it("regroups unrolled and charges again, if it knows no fear", () => {
    const marines = having(squad({ orders: "assault" }), "And They Shall Know No Fear");
    const outcome = played(engagement(brute(), marines), `${FLEES} charge 1 1; ${misses(4)}`);
    expect(outcome.units("Squad")).toMatchObject([{ locked: true }]);
  });

  it("lets the winner consolidate", () => {
    const outcome = played(engagement(brute({ orders: "assault" }), squad()), `${FLEES} consolidate 2; regroup 1 1`);
    expect(outcome.units("Brute")[0].at).toEqual([21, 24]);
  });

  it("is lost when any base touches the edge", () => {
    const scenario = engagement(brute({ at: [64, 24] }), squad({ at: [65, 24], to: [68, 24] }));
    expect(played(scenario, FLEES)).toMatchObject({ attackerWins: true, pointsTraded: 40 });
  });
});

describe("under a quarter of its strength, a unit regroups", () => {
  const gunner = { at: [10, 24], ranged: gun({ type: "Assault 4" }) };
  const mob = (last = {}) => ({ name: "Mob", at: [20, 24], a: 0, models: [{ count: 4 }, { count: 1, ...last }] });
  const BREAKS = `${kills(4)}; morale 6 6, back 1 1;`;

  it("only on a double 1", () => {
    const outcome = played(engagement(gunner, mob()), `${BREAKS} regroup 1 2, back 1 1`);
    expect(outcome.units("Mob")[0].fallingBack).toBe(true);
  });

  it("on its Leadership with an Independent Character", () => {
    const outcome = played(engagement(gunner, mob({ rules: ["Independent Character"] })), `${BREAKS} regroup 3 4`);
    expect(outcome.units("Mob")[0].fallingBack).toBe(false);
  });

  it("on its Leadership when it is charged, or is destroyed", () => {
    const scenario = engagement([gunner, runner({ at: [12, 30] })], mob());
    const held = played(scenario, `${BREAKS} charge 6 6; regroup 3 4; ${misses(1)}`);
    expect(held.units("Mob")).toMatchObject([{ locked: true, fallingBack: false }]);
    expect(played(scenario, `${BREAKS} charge 6 6; regroup 4 4`).wipedOut).toBe(true);
  });
});
