import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { REWARD_TABLES } from "../../src/rules/special/catalogue.js";
import { expectAgreement } from "../support/agreement.js";
import { run, shooting, solve } from "../support/scenarios.js";
import { expectShotWounds, expectSlain, fight, firing, meanOf, rules } from "./support.js";

const given = (...rewards) => ({ rewards });
const unarmed = (...rewards) => ({ ranged: [], rewards });
const SHOT = 1 / 3;
const SURE = { ...firing({ s: 7, type: "Assault 1" }, "Template"), bs: 5 };

describe("a reward by name", () => {
  it("Burning Blood", async () => {
    const scenario = fight({ models: 9, frontage: 1 }, { w: 2, a: 0, ...given("Burning Blood") });
    expect(9 - (await meanOf(scenario, "attackerModels"))).toBeCloseTo(1 / 4, 9);
  });
  it("Cleaving Strike", () => expectSlain(given("Cleaving Strike"), {}, 2 / 6 / 2 + 5 / 36));
  it("Corrosive Breath", () => expectShotWounds(unarmed("Corrosive Breath"), {}, (4 * 2) / 3, { range: 8 }));
  it("Warp Breath", () => expectShotWounds(unarmed("Warp Breath"), { sv: "4+" }, (2 / 3) * (5 / 6)));
  it("Corpulescence", async () => {
    expect(await meanOf(shooting(SURE, given("Corpulescence")), "defenderModels")).toBe(1);
  });
  it("Daemonic Resilience", () => expectShotWounds({}, given("Daemonic Resilience"), SHOT / 2));
  it("Dark Blessing", () => expectShotWounds({}, { inv: "4+", ...given("Dark Blessing") }, SHOT / 4));
  it("Hellfire Gaze", () => expectShotWounds(unarmed("Hellfire Gaze"), { sv: "2+" }, (2 / 3) * (5 / 6)));
  it("Touch of Uncreation", () => expectSlain(given("Touch of Uncreation"), { t: 10 }, 5 / 12));
  it("Unbreakable Hide", () => expectShotWounds({}, given("Unbreakable Hide"), SHOT / 3));
  it("Unholy Frenzy", () => expectSlain(given("Unholy Frenzy"), {}, (1 + 2 + 2) / 4, { charge: true }));
  it("Wind of Chaos", async () => {
    // A Strength of 2D6 against T10. Only 7 and up can wound, and 11 or 12 makes the marker a Large Blast.
    const [blast, large] = [1 / 3 + (2 / 3) * (10 / 36), 1 / 3 + (2 / 3) * (15 / 36)];
    const wounds =
      blast * 3 * ((11 / 36) * (1 / 6) + (4 / 36) * (1 / 3) + (3 / 36) * (1 / 2)) + (large * 5 * 3) / 36 / 2;
    await expectShotWounds(unarmed("Wind of Chaos"), { t: 10 }, wounds);
  });
  it("Etherblade", () => expectSlain(given("Etherblade"), { sv: "2+" }, 3 / 8));
});

describe("a rolled reward", () => {
  it("is one of six", () => {
    for (const table of Object.values(REWARD_TABLES)) expect(table).toHaveLength(6);
  });

  it("is never one that the model has", async () => {
    const others = ["Corpulescence", "Daemonic Resilience", "Dark Blessing", "Touch of Uncreation", "Unbreakable Hide"];
    await expectShotWounds(unarmed("Greater", ...others), {}, (2 / 3) * (5 / 6));
    await expectShotWounds(unarmed("Greater", "Greater"), {}, (2 / 3) * (5 / 6) * (2 / 6));
  });

  it("is rolled by each model for itself", async () => {
    const { metrics } = await solve(shooting({ models: 2, ...unarmed("Greater") }, { models: 9 }));
    expect(metrics.wounds.distribution.at(-1).p).toBeCloseTo(((2 / 3) * (5 / 6) * (1 / 6)) ** 2, 9);
  });

  it("Doubly Blessed rolls a Lesser Reward too", async () => {
    // One model fires one gun, so Wind of Chaos is ruled out by a target that no Blast can be fired at.
    const hidden = { under: ["Invisibility"] };
    await expectShotWounds(unarmed("Exalted"), hidden, (1 / 6) * (1 / 6) * (1 / 6) * (5 / 6));
  });

  it("resolves to itself, and gives the same odds by every method", async () => {
    const monster = { w: 3, t: 5, a: 3, points: 100, ...rules("Daemon"), ...given("Greater", "Lesser", "Etherblade") };
    const scenario = fight({ models: 5, points: 50, s: 5 }, monster, { rounds: 3 });
    expect(resolveScenario(resolveScenario(scenario))).toEqual(resolveScenario(scenario));
    const exact = await solve(scenario, { details: false });
    expectAgreement(await run(scenario, { trials: 30_000, details: false }), exact);
    expectAgreement(await run(scenario, { trials: 3_000, method: "reference", details: false }), exact);
  });
});
