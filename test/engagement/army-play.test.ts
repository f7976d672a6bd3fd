// The choices that are made for a whole army.
import { describe, expect, it } from "vitest";
import { resolveScenario, trace } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { run } from "../support/scenarios.js";
import { engagement, POST, played } from "./support.js";

const game = (attacker, defender, fields) => ({
  kind: "engagement",
  mission: "objectives",
  attacker,
  defender,
  ...fields,
});
const FAR_POST = { ...POST, at: [70, 46] };

describe("deployment", () => {
  it("puts a loaded transport ahead of cheaper units", () => {
    const army = ["10 Tactical Squad", "Rhino", "Dreadnought"];
    const { attacker } = resolveScenario(game(army, "10 Necron Warriors"));
    expect(attacker.find(({ name }) => name === "Rhino").at[0]).toBe(36);
  });

  it("keeps Scouts back from an army that would charge them", () => {
    const [hounds] = resolveScenario(game("Flesh Hounds", "30 Ork Boyz")).attacker;
    expect([hounds.at[1] < 12, hounds.redeployed]).toEqual([true, undefined]);
  });

  it("gives the standard table's ruins a 4+ cover save, and other terrain a 5+", () => {
    const coverOf = (fields) => resolveScenario(game("Bloodletters", "Tactical Squad", fields)).cover;
    const terrain = [{ type: "difficult", rect: [0, 0, 5, 5] }];
    expect([coverOf({}), coverOf({ terrain }), coverOf({ cover: "6+" })]).toEqual(["4+", "5+", "6+"]);
  });
});

describe("an objective", () => {
  const playedFor = (attacker, objectives, fields) =>
    played(
      engagement(attacker, FAR_POST, { mission: "objectives", objectives, first: "attacker", turns: 2, ...fields }),
      "",
    );
  const walker = (name, at, points) => ({ ...POST, name, at, points, orders: "shoot", rules: ["Slow and Purposeful"] });

  it("is left to the unit that stands on it", () => {
    const units = [walker("Cheap", [36, 20], 10), walker("Dear", [36, 4], 100)];
    const outcome = playedFor(units, [
      [36, 12],
      [36, 20],
    ]);
    expect([outcome.attackerObjectives, outcome.units("Cheap")[0].at]).toEqual([2, [36, 20]]);
  });

  it("is not given to a transport whose passengers would be missed", () => {
    const attacker = [
      { unit: "Rhino", at: [30, 8] },
      { unit: "Tactical Squad", models: 10, inside: "Rhino" },
      { unit: "Tactical Squad", models: 5, name: "Guards", at: [42, 8] },
    ];
    const scenario = game(attacker, { unit: "Necron Warriors", at: [36, 44] }, { objectives: [[36, 8]], turns: 1 });
    const { board } = compile(resolveScenario(scenario)).program;
    board.field.turn = 1;
    board.mission.assign(board.field.attacker);
    expect(board.field.attacker.inGame.filter(({ goal }) => goal).map(({ name }) => name)).toEqual(["Guards"]);
  });

  it("is taken by a vehicle although it lies in a ruin", async () => {
    const terrain = [{ type: "difficult", rect: [28, 10, 16, 16] }];
    const scenario = game(
      { unit: "Rhino", at: [36, 7] },
      { unit: "Nurglings", at: [3, 46], orders: "hold" },
      { terrain, objectives: [[36, 18]], turns: 1 },
    );
    expect((await run(scenario, { trials: 20 })).metrics.attackerObjectives.mean).toBe(1);
  });
});

it("takes a conjured unit at its price, and gives it no Objective Secured", () => {
  const herald = { unit: "Herald of Tzeentch", at: [36, 8], conjure: "Bloodletters" };
  const { field, mission } = compile(resolveScenario(game(herald, "Tactical Squad"))).program.board;
  const made = (name) => field.pieces.find((piece) => piece.name === name);
  expect(made("Storm-born Herald of Tzeentch").woundWorth).toBe(45 / 2);
  expect(["Conjured Bloodletters", "Tactical Squad"].map((name) => mission.secured.has(made(name)))).toEqual([
    false,
    true,
  ]);
});

describe("a move", () => {
  it("keeps Flamers out of reach of Orks until they can flame them", async () => {
    const flamers = { unit: "Flamers", models: 6, at: [36, 6], orders: "shoot" };
    const orks = { unit: "Ork Boyz", models: 24, at: [36, 36], orders: "assault" };
    const { byTurn } = await run({ kind: "engagement", turns: 1, attacker: flamers, defender: orks }, { trials: 100 });
    expect(byTurn.defender.charged.at(-1)).toBe(0);
  });

  it('never ends within 1" of an enemy that is not its target', () => {
    const mover = { at: [10, 24], orders: "assault", target: "Far", rules: ["Slow and Purposeful"] };
    const others = [
      { ...POST, at: [16, 24] },
      { ...POST, name: "Far", at: [60, 24] },
    ];
    expect(played(engagement(mover, others), "").units("Unit")[0].at).toEqual([14, 24]);
  });

  it("stops as far off as a unit can charge from, before an enemy that is as fast", () => {
    const slow = { orders: "assault", rules: ["Slow and Purposeful"] };
    const scenario = engagement({ ...slow, at: [10, 24] }, { ...POST, ...slow, at: [26, 24] });
    expect(played(scenario, "charge 1 1").units("Unit")[0].at[0]).toBe(26 - 1 - (6 + 7));
  });

  it("stops a fast unit out of reach of the slower one that would charge it", () => {
    const beast = { type: "Beast", at: [10, 24], orders: "assault" };
    const after = (orders, script) =>
      played(engagement(beast, { ...POST, at: [35, 24], orders, rules: ["Slow and Purposeful"] }), script).units(
        "Unit",
      )[0].at[0];
    expect([after("assault", ""), after("hold", "run 4")]).toEqual([35 - 1 - (6 + 9 + 1), 10 + 12 + 4]);
  });
});

it("has Horrors cast at jetbikes, which they could never catch", () => {
  const { attacker } = resolveScenario(game("11 Pink Horrors", "6 Scatter Laser Windriders"));
  expect(attacker[0].orders).toBe("shoot");
});

it("aims a conjured unit away from the table's edge", () => {
  const herald = {
    unit: "Herald of Tzeentch",
    at: [36, 10],
    conjure: "Bloodletters",
    powers: ["Summoning"],
    orders: "hold",
  };
  const scenario = resolveScenario({
    kind: "engagement",
    turns: 1,
    attacker: herald,
    defender: { unit: "Nurglings", at: [36, 24], orders: "hold" },
  });
  const { lines } = trace(scenario, { where: "attackerUnitsConjured>=1" });
  const [, y] = /Deep Strike at \[[\d.]+, ([\d.]+)\]/.exec(lines.map(({ text }) => text).join());
  expect(Number(y)).toBeGreaterThan(4);
});

it("gives the same points left by turn as the points lost, although Horrors split", async () => {
  const horrors = { unit: "Pink Horrors", models: 10, at: [36, 12], orders: "hold" };
  const marines = { unit: "Tactical Squad", at: [36, 24], orders: "hold" };
  const { byTurn, metrics } = await run(
    { kind: "engagement", turns: 2, attacker: horrors, defender: marines },
    { trials: 100 },
  );
  expect(byTurn.attacker.points.at(-1)).toBeCloseTo(90 - metrics.attackerPointsLost.mean, 1);
});
