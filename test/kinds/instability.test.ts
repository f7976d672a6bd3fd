import { describe, expect, it } from "vitest";
import { analyze, resolveScenario, summarize } from "../../src/index.js";

const test = (fields) =>
  analyze(resolveScenario({ kind: "instability", unit: "10 Bloodletters", ...fields }), { method: "exact" });

describe("a 3rd-edition test, at Leadership 10", () => {
  it.each([
    ["ignores the margin", { lostBy: 3 }, 33],
    ["takes 1 for being below half strength", { lostBy: 3, woundsThisPhase: 6 }, 30],
    ["takes nothing at just half strength", { woundsThisPhase: 5 }, 33],
    ["takes N for odds of N to 1", { outnumbered: 2, woundsThisPhase: 6 }, 21],
    ["takes at most 4 for the odds", { outnumbered: 9 }, 15],
  ])("%s", async (_, fields, passes) => {
    expect((await test({ edition: 3, ...fields })).events.passed.p).toBeCloseTo(passes / 36, 9);
  });

  it("warns of the field that the edition does not use", async () => {
    expect((await test({ edition: 3, lostBy: 3 })).warnings).toEqual([expect.stringMatching(/^lostBy has no effect/)]);
    expect((await test({ outnumbered: 2 })).warnings).toEqual([expect.stringMatching(/^outnumbered has no effect/)]);
    expect(summarize(await test({ edition: 3, lostBy: 3 }))).not.toMatch(/beaten by/i);
  });
});

describe("what is in force on a unit counts in its test", () => {
  // At Leadership 7, rolls of 8 to 11 cost 1 to 4 wounds.
  const PLAIN = (5 + 8 + 9 + 8) / 36;
  it.each([
    [{ unit: "Bloodletters", under: ["Endurance"] }, PLAIN / 2],
    [{ unit: "Bloodletters", under: ["Endurance 50%"] }, (PLAIN * 3) / 4],
    [{ unit: "Bloodletters", under: ["Terrify"] }, (6 + 10 + 12 + 12 + 10) / 36],
    // One reward in six is Feel No Pain (4+).
    [{ unit: "Great Unclean One", profile: { ld: 7 }, rewards: ["Greater"] }, (PLAIN * 11) / 12],
  ])("%j", async (unit, wounds) => {
    const { metrics, assumptions } = await test({ unit });
    expect(metrics.instabilityWounds.mean).toBeCloseTo(wounds, 9);
    expect(assumptions.join(" ")).not.toMatch(/No effect.*(under|Endurance|Terrify)/);
  });
});

it("leads with the models lost, which count those Banished", async () => {
  const results = await test({});
  // At Leadership 7, rolls of 8 to 11 cost 1 to 4 models, and a 12 costs all ten.
  expect(results.metrics.modelsLost.mean).toBeCloseTo((5 + 8 + 9 + 8 + 10) / 36, 9);
  expect(Object.keys(results.metrics)[0]).toBe("modelsLost");
  expect(summarize(results)).toMatch(/^The Bloodletters lose 1\.11 models on average;/);
});
