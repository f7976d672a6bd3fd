import { expect, it } from "vitest";
import { analyze, resolveScenario, trace } from "../../src/index.js";

const MARINES = { unit: "Tactical Squad", models: 10 };
const table = (attacker, defender, more = {}) => ({
  kind: "engagement",
  attacker,
  defender,
  turns: 1,
  first: "attacker",
  warpStorm: false,
  ...more,
});
const storyOf = (scenario, seeds = 6) =>
  Array.from({ length: seeds }, (_, seed) =>
    JSON.stringify(trace(resolveScenario({ ...scenario, seed: `${seed}` }))),
  ).join();

it("spreads a Herald's locus to its formation within 12 inches, and no further", () => {
  const host = (x) => {
    const rules = ["Harbinger of Khorne"];
    const herald = { unit: "Herald of Khorne", upgrades: ["Wrath"], rules, at: [x, 20], orders: "hold" };
    return table([herald, { unit: "Flesh Hounds", rules, at: [20, 20], orders: "assault" }], {
      ...MARINES,
      at: [20, 28],
    });
  };
  expect(storyOf(host(28))).toContain("Hatred");
  expect(storyOf(host(60))).not.toContain("Hatred");
});

it("gives a Murderhorde's unit an Attack only beside another", async () => {
  const lost = async (x, rules) => {
    const friend = { unit: "Bloodletters", rules, at: [x, 20], orders: "hold" };
    const scenario = table([{ unit: "Flesh Hounds", rules, at: [20, 20], orders: "assault" }, friend], {
      unit: "Conscripts",
      rules: ["Fearless"],
      at: [20, 28],
    });
    return (await analyze(resolveScenario({ ...scenario, trials: 200 }))).metrics.defenderPointsLost.mean;
  };
  const rules = ["Escalating Bloodlust"];
  expect(await lost(60, rules)).toBe(await lost(60, []));
  expect(await lost(25, rules)).toBeGreaterThan((await lost(25, [])) * 1.1);
});

it("lets no Overwatch be fired at a Tallyband", () => {
  const charge = (rules) =>
    table({ unit: "Plaguebearers", rules, at: [20, 20], orders: "assault" }, { ...MARINES, at: [20, 30] });
  expect(storyOf(charge([]), 2)).toContain("Overwatch");
  expect(storyOf(charge(["Distracting Swarm of Flies"]), 2)).not.toContain("Overwatch");
});

it("tests for Enfeebling Nausea from a fight's second round", () => {
  const fight = (rounds) => ({
    kind: "combat",
    rounds,
    attacker: { unit: "Plaguebearers", rules: ["Enfeebling Nausea"] },
    defender: MARINES,
  });
  expect(storyOf(fight(1), 2)).not.toContain("Nausea, a Leadership");
  expect(storyOf(fight(2), 2)).toContain("Nausea, a Leadership");
});

it("gives Princes their Combined Might by their number", () => {
  const princes = (count) =>
    table(
      Array.from({ length: count }, (_, index) => ({
        unit: "Daemon Prince of Khorne",
        rules: ["Combined Might"],
        at: [20 + 4 * index, 20],
        orders: "assault",
      })),
      { ...MARINES, at: [22, 28] },
    );
  expect(storyOf(princes(1), 2)).not.toContain("Combined Might re-rolls");
  expect(storyOf(princes(2), 2)).toContain("Combined Might re-rolls");
});

it("keeps an objective that an Incursion has held and left", async () => {
  const held = async (rules) => {
    const scenario = table(
      { unit: "Flesh Hounds", rules, at: [36, 4], orders: "assault" },
      { unit: "Conscripts", at: [36, 44], orders: "hold" },
      {
        mission: "objectives",
        objectives: [
          [36, 16],
          [36, 28],
          [36, 40],
        ],
        turns: 4,
        trials: 40,
      },
    );
    return (await analyze(resolveScenario(scenario))).metrics.attackerObjectives.mean;
  };
  expect(await held(["Daemonic Corruption"])).toBeGreaterThan(await held([]));
});

it("steers the Warp Storm with Unearthly Power", () => {
  const storm = table(
    { unit: "Nurglings", rules: ["Unearthly Power"], at: [5, 5] },
    { ...MARINES, at: [60, 40] },
    { warpStorm: true, turns: 3 },
  );
  expect(storyOf(storm, 2)).toMatch(/made \d+ by Unearthly Power/);
});
