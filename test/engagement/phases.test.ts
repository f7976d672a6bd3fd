import { describe, expect, it } from "vitest";
import { gun, having, run } from "../support/scenarios.js";
import { kills, misses } from "../support/script.js";
import { DAEMONS, engagement, expectChance, PINKS, POST, played } from "./support.js";

const runner = (fields = {}) => ({ name: "Runner", at: [10, 24], orders: "assault", a: 0, ...fields });
const post = (x, fields = {}) => ({ ...POST, at: [x, 24], ...fields });
const gunner = (shots, fields = {}) => ({
  name: "Gunner",
  at: [10, 24],
  ranged: gun({ type: `Assault ${shots}` }),
  ...fields,
});

describe("moving", () => {
  it.each([
    ["Infantry", {}, {}, "run 2", 18],
    ["Beasts, with Fleet's re-roll", { type: "Beast" }, {}, "run 2, again 5", 27],
    ["Daemons of Slaanesh", { rules: ["Daemon of Slaanesh"] }, {}, "run 4", 23],
    ["Cavalry of Slaanesh", { type: "Cavalry", rules: ["Daemon of Slaanesh"] }, {}, "run 4", 32],
    ["Crusaders, on the higher of two dice", { rules: ["Crusader"] }, {}, "run 2 5", 21],
    ["Acrobatic", { rules: ["Acrobatic"] }, {}, "run 2", 21],
    ["Bikes, which Turbo-boost", { type: "Bike" }, {}, "", 34],
    ["Jetbikes, which Turbo-boost further", { type: "Jetbike" }, {}, "", 46],
    ["jet packs, which also Thrust", { type: "Jet Pack Infantry" }, {}, "run 1, thrust 2 3", 22],
    ["Daemons of Nurgle, which cannot Run", { rules: ["Daemon of Nurgle"] }, {}, "", 16],
    ["edition 3, which has no Running", {}, { edition: 3 }, "", 16],
    ["difficult terrain", {}, { terrain: [{ type: "difficult", rect: [12, 20, 2, 8] }] }, "terrain 2 3, run 1", 14],
  ])("goes straight at the target: %s", (_, who, fields, script, x) => {
    expect(played(engagement(runner(who), post(60), fields), script).units("Runner")[0].at).toEqual([x, 24]);
  });

  it("follows a named target past a nearer one, and the nearer of two with that name", () => {
    const enemies = [post(30), ...[47, 1].map((y) => ({ ...POST, name: "Prize", at: [10, y === 1 ? 2 : y] }))];
    expect(played(engagement(runner({ target: "Prize" }), enemies), "run 1").units("Runner")[0].at).toEqual([10, 17]);
  });

  it("stops at its longest range with orders to shoot", () => {
    const outcome = played(engagement(gunner(1, { orders: "shoot" }), post(38)), misses(1));
    expect(outcome.units("Gunner")[0].at).toEqual([13, 24]);
  });
});

describe("charging", () => {
  it.each([
    [7, {}, 21 / 36],
    [6, {}, 21 / 36],
    [7, { terrain: [{ type: "difficult", rect: [22, 20, 6, 8] }] }, 10 / 36],
    [6, { terrain: [{ type: "difficult", rect: [22, 20, 6, 8] }] }, 69 / 216],
  ])('crosses a measured 7" in edition %i, with %o', async (edition, fields, p) => {
    const { events } = await run(engagement(runner(), post(24), { edition, ...fields }), { trials: 20_000 });
    expectChance(events.chargedByTurn1.p, p, 20_000);
  });

  it("meets Overwatch on 6s, and measures from the nearest survivor", () => {
    const chargers = runner({ models: 2, at: [7, 24], to: [10, 24] });
    const scenario = engagement(chargers, post(22, { ranged: gun({ type: "Assault 2" }) }));
    const script = (roll) => `overwatch: miss 5, hit 6 wound 4; charge ${roll}`;
    expect(played(scenario, `${script("3 4")}; then shot at ${misses(2)}`).chargedByTurn1).toBe(false);
    expect(played(scenario, script("4 4")).chargedByTurn1).toBe(true);
  });

  it("meets no Overwatch in edition 3", () => {
    expect(played(engagement(runner(), post(22, { ranged: gun() }), { edition: 3 }), "").chargedByTurn1).toBe(true);
  });

  it("turns to another enemy if its own target was shot away", () => {
    const enemies = [{ name: "Near", at: [18, 24] }, post(21)];
    const scenario = engagement([gunner(1, { at: [18, 30] }), runner()], enemies);
    expect(played(scenario, `${kills(1)}; charge 2 2`).units("Post")[0].locked).toBe(true);
  });

  it("frees a unit whose opponent dies outside the fight", () => {
    const caster = { name: "Caster", at: [10, 24], a: 0, masteryLevel: 1, melee: { name: "Staff", rules: ["Force"] } };
    const scenario = engagement([caster, post(10, { at: [10, 40] })], post(11, { w: 3, ranged: gun() }));
    const outcome = played(scenario, `pool 1; test 6 6, perils 4; the freed unit shoots ${misses(1)}`);
    expect(outcome.units("Caster")).toEqual([]);
  });
});

describe("Morale", () => {
  const squad = (fields = {}) => ({ name: "Squad", models: 4, at: [20, 24], to: [23, 24], ...fields });

  it("is tested after losing a quarter, and the unit falls back until it regroups", () => {
    const scenario = engagement(gunner(1), squad());
    expect(played(scenario, `${kills(1)}; morale 3 4`).units("Squad")[0].at).toEqual([21.5, 24]);
    const broken = played(scenario, `${kills(1)}; morale 4 4, back 1 2; regroup 6 6, back 2 2`).units("Squad");
    expect(broken).toMatchObject([{ at: [28.5, 24], fallingBack: true }]);
  });

  it("is not tested after losing less", () => {
    expect(played(engagement(gunner(1), squad({ models: 5 })), kills(1)).defenderModels).toBe(4);
  });

  it("lets a unit that has regrouped fire only Snap Shots, unless it knows no fear", () => {
    const armed = squad({ ranged: gun() });
    const breaks = `${kills(1)}; morale 6 6, back 1 1;`;
    expect(played(engagement(gunner(1), armed), `${breaks} regroup 1 1; shots 5 5 5`).attackerModels).toBe(1);
    const marines = having(armed, "And They Shall Know No Fear");
    expect(played(engagement(gunner(1), marines), `${breaks} shot 3 wound 4`).attackerModels).toBe(0);
  });

  it("costs a unit all its points if it falls back off the table", () => {
    const scenario = engagement(
      gunner(1, { at: [50, 24], points: 10 }),
      squad({ at: [66, 24], to: [69, 24], points: 40 }),
    );
    expect(played(scenario, `${kills(1)}; morale 6 6, back 3 3`)).toMatchObject({
      attackerWins: true,
      pointsTraded: 40,
    });
  });

  it("is passed by Daemons without a roll, as are Pinning and Fear", () => {
    const pinner = gunner(2, { ranged: gun({ type: "Assault 2", rules: ["Pinning"] }) });
    const daemons = squad({ rules: ["Daemonic Instability"], a: 0 });
    expect(played(engagement(pinner, daemons), kills(2)).defenderModels).toBe(2);
    expect(played(engagement(post(19, { rules: ["Fear", "Fearless"] }), daemons), "").rounds).toBe(2);
  });

  it("pins others, which then stand still", () => {
    const pinner = gunner(1, { ranged: gun({ rules: ["Pinning"] }) });
    const outcome = played(engagement(pinner, squad({ models: 5, orders: "assault" })), `${kills(1)}; pinning 6 6`);
    expect(outcome.units("Squad")[0].at).toEqual([21.5, 24]);
  });

  it("is an Instability test for Daemons in edition 3", () => {
    const scenario = engagement(gunner(1), squad({ rules: ["Daemonic Instability"] }), { edition: 3 });
    const outcome = played(scenario, `${kills(1)}; test 4 5`);
    expect(outcome.instabilityWounds).toBe(2);
    expect(outcome.units("Squad")).toMatchObject([{ models: 1, fallingBack: false }]);
  });

  it("is a point harder below half strength in edition 3", () => {
    const script = `${kills(3)}; morale 3 4, back 1 1; regroup 1 1`;
    expect(played(engagement(gunner(3), squad(), { edition: 3 }), script).units("Squad")[0].at).toEqual([23.5, 24]);
  });
});

describe("Split", () => {
  const pinks = (fields = {}) => ({ ...PINKS, at: [20, 24], ...fields });
  const blues = (x) => ({ name: "Blue Horrors", at: [x, 24], rules: ["Daemonic Instability", "Split Again"] });
  const sizes = ({ units }, name = "Blue Horrors") => units(name).map(({ models }) => models);

  it.each([
    [27, [3]],
    [27.1, [1, 2]],
  ])('joins a Blue unit only within 6": at x = %d', (x, models) => {
    expect(sizes(played(engagement(gunner(1), [pinks(), blues(x)]), kills(1)))).toEqual(models);
  });

  it("forms a unit for each of five Pink units that are far apart", () => {
    const xs = [4, 20, 36, 52, 68];
    const scenario = engagement(
      xs.map((x) => gunner(1, { at: [x, 14] })),
      xs.map((x) => pinks({ at: [x, 24], models: 2, to: [x, 25] })),
    );
    expect(sizes(played(scenario, kills(5)))).toEqual([2, 2, 2, 2, 2]);
  });

  it("waits for the phase's end while the unit lives, and forms up behind it", () => {
    const scenario = engagement([gunner(1), gunner(1, { at: [10, 25] })], pinks({ models: 3, to: [22, 24] }));
    const outcome = played(scenario, kills(2));
    expect(outcome).toMatchObject({ blueHorrorsCreated: 4, brimstoneHorrorsCreated: 0 });
    expect(outcome.units("Blue Horrors")[0].at[0]).toBeGreaterThan(22);
  });

  it("happens at once on a wipe-out, so that a later shooter hits the new unit", () => {
    const scenario = engagement([gunner(1), gunner(1, { at: [10, 25] })], pinks());
    const outcome = played(scenario, `${kills(2)} save 2`);
    expect([sizes(outcome), sizes(outcome, "Brimstone Horrors")]).toEqual([[1], [1]]);
  });

  it("leaves out the models that Banishment removes", () => {
    const scenario = engagement({ at: [19, 24] }, pinks({ models: 3, a: 0, to: [22, 24] }), { first: "defender" });
    const outcome = played(scenario, `${kills(1)}; banished 6 6`);
    expect(outcome).toMatchObject({ banished: true, blueHorrorsCreated: 2 });
    expect(outcome.units("Blue Horrors")).toMatchObject([{ locked: false }]);
  });

  it("moves warp charge as the units shrink and grow", () => {
    const sorcerers = having(pinks({ models: 16 }), "Brotherhood of Sorcerers", "Magic Made Manifest");
    const charge = (slain) =>
      played(engagement(gunner(6), sorcerers), kills(slain) + misses(6 - slain)).defenderWarpCharge;
    expect([0, 1, 5, 6].map(charge)).toEqual([3, 2 + 1, 2 + 1, 1 + 2]);
  });
});

it("gives back the models that Overwatch took when Reality Blinks", () => {
  const daemons = runner({ ...DAEMONS, rules: ["Daemonic Instability"], models: 3, at: [8, 24], to: [10, 24] });
  const scenario = engagement(daemons, { at: [19, 24], ranged: gun(), rules: ["Fearless"] });
  const outcome = played(
    scenario,
    `overwatch ${kills(1)}; charge 6 6; ${misses(2)} ${kills(1)}; test 1 1; next round ${misses(1)}`,
  );
  expect(outcome).toMatchObject({ realityBlinks: true, attackerModels: 3 });
});
