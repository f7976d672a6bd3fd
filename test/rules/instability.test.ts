import { expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { group, instability, unit } from "../support/scenarios.js";
import { play } from "../support/script.js";

const PAINLESS = { rules: ["Feel No Pain"] };
const floor = (leadershipFloor) => ({ lostBy: 9, readings: { leadershipFloor } });

// biome-ignore format: one case a line
it.each([
  ["passes on Leadership", {}, {}, "3 4", "passed", 0, 10],
  ["costs a wound for each point over", {}, {}, "5 5", "failed", 3, 7],
  ["takes the margin and the modifier", {}, { lostBy: 3, modifier: 1 }, "3 4", "failed", 2, 8],
  ["allows no save", { sv: "2+", inv: "2+" }, {}, "4 4", "failed", 1, 9],
  ["stops Leadership at 10", {}, { modifier: 5 }, "5 6", "failed", 1, 9],
  ["stops Leadership at 0", {}, { lostBy: 9 }, "1 2", "failed", 3, 7],
  ["or at 2, by the reading", {}, floor(2), "1 2", "failed", 1, 9],
  ["or nowhere", {}, floor("none"), "1 2", "failed", 5, 5],
  ["restores this phase's losses on a double 1", { w: 2 }, { woundsThisPhase: 7, lostBy: 9 }, "1 1", "realityBlinks", 0, 10],
  ["removes the unit on a double 6, counting no wounds", { ld: 10 }, {}, "6 6", "banished", 0, 0],
  ["does the same in edition 6", {}, { edition: 6 }, "6 6", "banished", 0, 0],
  ["counts only the wounds that are there to lose", {}, { woundsThisPhase: 8 }, "5 6", "failed", 2, 0],
  ["wounds the wounded model first", { models: 3, w: 3 }, { woundsThisPhase: 2 }, "4 4", "failed", 1, 2],
  ["uses the Leadership of living models only", { models: [group({ count: 1, ld: 10 }), group({ count: 9 })] }, { woundsThisPhase: 1 }, "4 4", "failed", 1, 8],
  ["allows Feel No Pain for each wound", PAINLESS, {}, "5 5, pain 4 5 4", "failed", 2, 8],
  ["has failed even if that cancels them all", PAINLESS, {}, "4 4, pain 6", "failed", 0, 10],
  ["allows none, by the reading", PAINLESS, { readings: { feelNoPainAgainstInstability: false } }, "4 4", "failed", 1, 9],
  ["passes on a double 1 in edition 3, restoring nothing", {}, { edition: 3, lostBy: 9, woundsThisPhase: 2 }, "1 1", "passed", 0, 8],
  ["has no Banished or Feel No Pain in edition 3", PAINLESS, { edition: 3 }, "6 6", "failed", 5, 5],
])("the Instability test %s", (_, tested, fields, script, ending, instabilityWounds, models) => {
  const endings = { passed: false, failed: false, realityBlinks: false, banished: false, [ending]: true };
  const began = typeof tested.models === "number" ? tested.models : 10;
  expect(play(instability(tested, fields), script)).toEqual({ ...endings, wipedOut: models === 0, instabilityWounds, models, modelsLost: began - models });
});

it("refuses a unit that is already wiped out", () => {
  expect(() => resolveScenario(instability({}, { woundsThisPhase: 10 }))).toThrow(/woundsThisPhase/);
});

it("refuses a unit in which only some models are unstable", () => {
  const mixed = unit({
    models: [group({ count: 2, rules: ["Daemonic Instability"] }), group({ name: "Lord", count: 1 })],
  });
  expect(() => resolveScenario({ kind: "instability", unit: mixed })).toThrow(/Daemonic Instability/);
});
