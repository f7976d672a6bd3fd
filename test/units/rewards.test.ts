import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { attempt, build } from "./build-unit.js";

describe("buying Daemonic Rewards", () => {
  it.each([
    [[{ name: "Greater Reward", count: 2 }, "Lesser Reward"]],
    [["Greater Reward", "Lesser Reward", "Greater Rewards"]],
  ])("rolls each of %j", (upgrades) => {
    const { points, models } = build("Lord of Change", { upgrades });
    expect([points, models[0].rewards]).toEqual([280, ["Lesser", "Greater", "Greater"]]);
  });

  it("gives a unit's to its champion", () => {
    const { points, models } = build("Bloodletters", { upgrades: ["Lesser Reward", "Axe of Khorne", "Champion"] });
    expect(points).toBe(125);
    expect(models.map(({ count, rewards, melee }) => [count, rewards, melee[0].name])).toEqual([
      [9, undefined, "Hellblade"],
      [1, ["Lesser"], "Axe of Khorne"],
    ]);
  });

  it("warns that a squad's rewards field reaches every model", () => {
    const warnings: string[] = [];
    const onWarning = ({ message }: { message: string }): number => warnings.push(message);
    const unit = { unit: "Bloodletters", rewards: ["Etherblade"] };
    resolveScenario({ kind: "instability", unit }, { onWarning });
    resolveScenario({ kind: "instability", unit: { ...unit, unit: "Herald of Khorne" } }, { onWarning });
    expect(warnings).toEqual([expect.stringMatching(/^every Bloodletter is given these/)]);
  });

  it("leaves the Great Axe as the weapon that is used", () => {
    const [{ melee }] = build("D-Thirster", { upgrades: ["Etherblade"] }).models;
    expect(melee.map(({ name }) => name)).toEqual(["Great Axe of Khorne", "Etherblade"]);
  });

  it.each([
    [
      "Herald of Tzeentch",
      ["Exalted Reward", "Grimoire"],
      1,
      "may take 30 points of Daemonic Rewards, and these come to 60",
    ],
    ["Keeper of Secrets", [{ name: "Greater Reward", count: 3 }], 0, "may take 50 points"],
    ["Daemonettes", ["Alluress", "Greater Reward", "Etherblade"], 2, "Alluress may take 20 points"],
  ])("warns of %s with %j", (name, upgrades, index, message) => {
    expect(attempt(name, { upgrades }).warnings).toEqual([
      { path: ["upgrades", index], message: expect.stringContaining(message) },
    ]);
  });

  it.each([
    ["Daemonettes", ["Lesser Reward"], 0, "needs Alluress"],
    ["Daemonettes", ["Alluress", "Exalted Reward"], 1, "unknown upgrade"],
    ["Herald of Nurgle", ["Axe of Khorne"], 0, "unknown upgrade"],
    ["Herald of Nurgle", ["Etherblade", "Plague Flail"], 1, "are alternatives"],
    ["Skarbrand", ["Lesser Reward"], 0, "Lesser Reward"],
  ])("refuses %s with %j", (name, upgrades, index, message) => {
    expect(attempt(name, { upgrades }).errors).toEqual([
      { path: ["upgrades", index], message: expect.stringContaining(message) },
    ]);
  });
});

it("gives a unit its battlefield role", () => {
  expect(["Nurglings", "Screamers", "Karanak"].map((name) => build(name).slot)).toEqual([
    "Troops",
    "Fast Attack",
    "HQ",
  ]);
});
