// Cases in which the product once disagreed with the rulebook.
import { describe, expect, it } from "vitest";
import { resolveScenario, trace } from "../../src/index.js";
import { expectShotWounds, expectSlain, fight, firing, meanOf, model, rules } from "../special/support.js";
import { combat, gun, shooting, solve } from "../support/scenarios.js";

const SHOT = 1 / 3;

describe("guns", () => {
  const [weak, strong] = [gun({ name: "Weak", s: 3 }), gun({ name: "Strong", s: 6 })];
  const monster = { type: "Monstrous Creature" };

  it("a monster fires two, and picks its best", async () => {
    await expectShotWounds({ ...monster, ranged: [weak, gun(), strong] }, {}, SHOT + 5 / 9);
    await expectShotWounds({ ranged: [weak, strong] }, {}, 2 / 9);
  });

  it("only the best of a weapon's modes fires", () =>
    expectShotWounds({ ...monster, ranged: [weak, { ...strong, mode: true }] }, {}, 5 / 9));

  it("a model with two Pistols fires both", () =>
    expectShotWounds({ ranged: [gun({ type: "Pistol" }), gun({ type: "Pistol" })] }, {}, 2 * SHOT));

  it("each One Use Only weapon is spent by itself", () =>
    expectShotWounds({ ranged: ["A", "B"].map((name) => gun({ name, rules: ["One Use Only"] })) }, {}, 2 * SHOT, {
      volleys: 3,
    }));

  it("Master-crafted re-rolls a scatter", () =>
    expectShotWounds(firing({}, "Blast", "Master-crafted"), { models: 1 }, (1 - (13 / 27) ** 2) / 2));

  it("Graviton wounds on the worse of two saves that are as common", () =>
    expectShotWounds(
      firing({ ap: 2 }, "Graviton"),
      [{ models: [model("A", 1, { sv: "3+" }), model("B", 1, { sv: "5+" })] }],
      2 / 9,
    ));

  it("a Bloodthirster of Khorne's Wrath fires his flail and his Hellfire", async () => {
    const scenario = {
      kind: "shooting",
      range: 8,
      attacker: "Wrath of Khorne Bloodthirster",
      defender: "5 Terminators",
    };
    expect(await meanOf(scenario, "wounds")).toBeCloseTo(1.52, 2);
  });
});

describe("Jink", () => {
  it("comes with the unit type, and is each model's own", async () => {
    await expectShotWounds({}, { type: "Jetbike" }, SHOT / 2);
    await expectShotWounds({}, { type: "Jetbike", jink: false }, SHOT);
    await expectShotWounds({}, [{ models: [model("Flier", 1, {}, "Jink"), model("Walker", 1)] }], SHOT / 2);
    await expectShotWounds({}, [{ models: [model("Walker", 1), model("Flier", 1, {}, "Jink")] }], SHOT);
  });

  it("leaves a unit only Snap Shots", () => expectShotWounds({ type: "Bike", jink: true }, {}, 1 / 12));

  it("makes a 2+ with Be'lakor's Shrouded", async () => {
    const scenario = shooting(firing({ s: 9, ap: 2 }), {});
    const defender = { unit: "Be'lakor", swooping: false };
    expect(await meanOf({ ...scenario, defender }, "wounds")).toBeCloseTo(0.0926, 4);
  });
});

it("Psyk-out Grenades take only a psyker's charge Attack", () =>
  expectSlain(
    { models: [model("Troop", 3), { ...model("Psyker", 1), masteryLevel: 1 }] },
    rules("Psyk-out Grenades"),
    7 / 4,
    { charge: true },
  ));

it("the Rapturous Standard leaves WS at 1", () => expectSlain(rules("Rapturous Standard"), { ws: 1 }, 1 / 3));

it("a banner is an Icon of Chaos", async () => {
  const { events } = await solve(combat({ a: 0, ...rules("Banner of Blood") }, { a: 0 }));
  expect(events.attackerWins.p).toBeCloseTo(21 / 36, 9);
});

it("Look Out, Sir passes a wound to another character, but not up the ranks", async () => {
  const lord = (name, profile) => model(name, 1, { w: 2, ...profile }, "Independent Character");
  await expectShotWounds({}, [{ models: [lord("A"), lord("B", { sv: "2+" })] }], SHOT * (1 / 6 + 5 / 36));
  await expectShotWounds({}, [{ models: [model("Champion", 1, {}, "Look Out Sir"), lord("B", { sv: "2+" })] }], SHOT);
});

it("a Herald is no Horror when warp charge is counted", async () => {
  const defender = { unit: "Pink Horrors", models: 10, joined: ["Herald of Tzeentch"] };
  expect(await meanOf({ ...shooting({}, {}, { range: 99 }), defender }, "defenderWarpCharge")).toBe(1);
});

it("created Horrors take their parents' frontage", async () => {
  const killer = { i: 1, ws: 10, s: 10, a: 20, t: 1, w: 20, ...rules("Fleshbane") };
  const pinks = { name: "Pink Horrors", models: 3, a: 0, frontage: 2, ...rules("Split") };
  const told = JSON.stringify(await trace(resolveScenario(fight(killer, pinks, { rounds: 2 }))));
  expect(told).toContain("Blue Horrors: 2 × Blue Horror");
});
