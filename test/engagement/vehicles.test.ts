import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { gun, INCH, run, unit } from "../support/scenarios.js";
import { kills, misses } from "../support/script.js";
import { POST, played } from "./support.js";

const tank = (fields) => ({
  name: "Tank",
  type: "Vehicle",
  models: 1,
  profile: { bs: 4, front: 12, side: 10, rear: 8, hp: 3 },
  base: INCH,
  orders: "hold",
  at: [36, 30],
  ...fields,
});
const troops = (fields) => unit({ base: INCH, orders: "hold", ...fields });
const game = (attacker, defender, fields) => ({
  kind: "engagement",
  attacker: [attacker].flat(),
  defender: [defender].flat(),
  turns: 1,
  ...fields,
});

describe("a vehicle", () => {
  const anchor = troops({ ...POST, at: [36, 1] });

  it.each([
    ["front", [36, 20], 0],
    ["side", [46, 30], 1],
  ])("is shot on the %s from where the firer stands", (_, at, lost) => {
    const outcome = played(game([troops({ at, ranged: gun() }), anchor], tank()), "hit 3, armour 6");
    expect(outcome.hullPointsLost).toBe(lost);
  });

  it.each([
    ["stands still", 30, [], "hit 3 wound 4 hit 3 wound 4", 2],
    ["moves at Combat Speed", 40, [], "hit 3 wound 4, Snap Shot 5", 1],
    ["is Fast", 40, ["Fast"], "hit 3 wound 4 hit 3 wound 4", 2],
    ["moves at Cruising Speed", 46, [], "Snap Shots 5 5", 0],
  ])("fires as its speed allows when it %s", (_, x, rules, script, wounds) => {
    const gunned = tank({ at: [10, 24], orders: "shoot", rules, ranged: [gun(), gun({ name: "Other" })] });
    expect(played(game(gunned, troops({ ...POST, t: 4, w: 5, at: [x, 24] })), script).wounds).toBe(wounds);
  });

  it("goes Flat Out when nothing is in range, and nowhere when Immobilised", () => {
    const moved = (rules) =>
      played(game(tank({ at: [4, 24], orders: "shoot", rules, ranged: gun() }), troops({ at: [70, 24] })), "").units(
        "Tank",
      )[0].at[0];
    expect([moved([]), moved(["Fast", "Skimmer"]), moved(["Immobilised"])]).toEqual([22, 34, 4]);
  });

  it("takes a Dangerous Terrain test if it Deep Strikes into a ruin", () => {
    const falling = tank({ at: undefined, arrive: { aim: [20, 24] } });
    const fields = { turns: 2, terrain: [{ type: "difficult", rect: [15, 20, 10, 8] }] };
    const landed = (face) =>
      played(game([falling, anchor], troops({ ...POST, at: [60, 40] }), fields), `reserve 3, hit 1, terrain ${face}`);
    expect([landed(1), landed(2)]).toMatchObject([{ immobilised: true, hullPointsLost: 1 }, { hullPointsLost: 0 }]);
  });

  it("locks nobody in combat", () => {
    const { units, chargedByTurn1 } = played(
      game(troops({ at: [36, 22], orders: "assault", a: 0 }), tank()),
      `charge 3 3 ${misses(1)}`,
    );
    expect(chargedByTurn1).toBe(true);
    expect([units("Unit")[0].locked, units("Tank")[0].locked]).toEqual([false, false]);
  });

  it("hits the models near it when it Explodes", () => {
    const lascannon = troops({ at: [36, 10], ranged: gun({ s: 10, ap: 1 }), target: "Tank" });
    const near = troops({ name: "Near", at: [40, 30] });
    const outcome = (radius) => played(game(lascannon, [tank(), near]), `hit 3 armour 6 damage 6, radius ${radius}`);
    expect(outcome("2").units("Near")).toHaveLength(1);
    expect(outcome("3, wound 4").units("Near")).toEqual([]);
  });
});

describe("a transport", () => {
  const carrier = (fields) => tank({ capacity: 5, orders: "shoot", at: [10, 24], ...fields });
  const riders = (fields) => troops({ name: "Riders", inside: "Tank", orders: "assault", a: 0, ...fields });
  const post = (x) => troops({ ...POST, at: [x, 24] });

  it("carries its passengers toward their target", () => {
    const { units, attackerModels } = played(game([carrier(), riders()], post(70)), "");
    expect([units("Tank")[0].at[0], units("Riders").length, attackerModels]).toEqual([28, 0, 2]);
  });

  it("lets them charge as they get out only if it is an Assault Vehicle", () => {
    expect(
      played(game([carrier({ rules: ["Assault Vehicle"] }), riders()], post(24)), "charge 6 6").chargedByTurn1,
    ).toBe(true);
    const { chargedByTurn1, units } = played(
      game([carrier(), riders({ rules: ["Slow and Purposeful"] })], post(24)),
      "",
    );
    expect([chargedByTurn1, units("Riders").length]).toEqual([false, 1]);
  });

  it("lets as many fire as it has Fire Points", () => {
    const firing = riders({ models: 5, orders: "shoot", ranged: gun({ type: "Rapid Fire" }) });
    const target = troops({ ...POST, t: 4, w: 9, at: [32, 24] });
    expect(played(game([carrier({ firePoints: 2, orders: "hold" }), firing], target), kills(2)).wounds).toBe(2);
  });

  it.each([
    ["a wreck", "armour 2; Pinning 1 1", 2],
    ["an explosion", "armour 6 damage 6, radius 1; wounds 4 1; Pinning 1 1; Morale 1 1", 1],
  ])("spills its passengers from %s", (_, script, left) => {
    const lascannon = troops({ at: [36, 10], ranged: gun({ s: 10, ap: 1 }) });
    const frail = carrier({ at: [36, 30], profile: { bs: 4, front: 12, side: 10, rear: 8, hp: 1 } });
    const { units } = played(game(lascannon, [frail, riders({ models: 2, orders: "hold" })]), `hit 3 ${script}`);
    expect(units("Riders")).toMatchObject([{ models: left }]);
  });

  it.each([
    [{ models: 6 }, /takes 6 places, and Tank has 5/],
    [{ models: 3, rules: ["Bulky"] }, /takes 6 places/],
    [{ type: "Beast" }, /only Infantry can embark/],
    [{ inside: "Truck" }, /no friendly unit "Truck"/],
    [{ at: [5, 5] }, /only one of at and inside/],
  ])("refuses passengers with %j", (fields, message) => {
    expect(() => resolveScenario(game([carrier(), riders(fields)], post(70)))).toThrow(message);
  });

  it("takes a Dreadnought if it is a Drop Pod, and no Terminators if it is a Rhino", async () => {
    const loaded = (transport, unit) => game([transport, { unit, inside: transport }], post(70));
    expect(() => resolveScenario(loaded("Rhino", "Terminators"))).toThrow(/Rhino takes no Bulky models/);
    expect(() => resolveScenario(loaded("Rhino", "Dreadnought"))).toThrow(/only Infantry/);
    const { byTurn } = await run(loaded("Drop Pod", "Dreadnought"), { trials: 50 });
    expect(byTurn.attacker.models[1]).toBeCloseTo(2, 0);
  });

  it("that is a Drop Pod comes in turn 1 if it is in the first half", async () => {
    const attacker = ["Drop Pod", "Drop Pod", "Tactical Squad", "Tactical Squad"];
    const { scenario, byTurn } = await run(
      { kind: "engagement", attacker, defender: unit(POST), mission: "killPoints" },
      { trials: 50 },
    );
    expect(scenario.attacker.flatMap(({ inside }) => inside ?? [])).toEqual(["Drop Pod 1", "Drop Pod 2"]);
    expect(byTurn.attacker.models[1]).toBeCloseTo(6, 0);
  });
});

it("fights a challenge between two champions, unless challenges is false", () => {
  const led = (at, fields) =>
    troops({
      at,
      a: 0,
      rules: ["Fearless"],
      models: [
        { name: "Grunt", count: 1 },
        { name: "Boss", character: true, ...fields },
      ],
    });
  const fight = (fields) =>
    played(game(led([10, 24], { profile: { a: 1 } }), led([12.5, 24]), fields), `${kills(1)}; next round ${misses(1)}`);
  const bossOf = ({ board }) => board.field.defender.pieces[0].unit.now.counts;
  expect([bossOf(fight()), bossOf(fight({ challenges: false }))]).toEqual([
    [1, 0],
    [0, 1],
  ]);
});
