import { describe, expect, it } from "vitest";
import { analyze, renderReport, resolveScenario, summarize } from "../../src/index.js";
import { example } from "../support/examples.js";
import { run } from "../support/scenarios.js";

const marines = { unit: "Tactical Squad", at: [36, 40], orders: "hold" };
const written = (attacker, fields = {}) => ({ kind: "engagement", attacker, defender: [marines], ...fields });
const letters = (fields) => ({ unit: "Bloodletters", ...fields });

describe("a file", () => {
  it.each([
    [letters({ at: [9, 9], arrive: { aim: [9, 9] } }), /only one of/],
    [letters({ at: [99, 9] }), /off the table/],
    [letters({ at: [9, 9], target: "Orks" }), /Choose from: Tactical Squad, best, nearest/],
    [letters({ arrive: { host: [9, 9], toward: [9, 20] } }), /Summoning needs edition 3/],
    [letters({ at: [9, 9], conjure: "Bloodletters" }), /has no psyker/],
  ])("is refused with a fix: %j", (unit, message) => {
    expect(() => resolveScenario(written(unit))).toThrow(message);
  });

  it.each([
    [written(letters({ at: [0, 9] })), /partly off the table/],
    [written([letters({ at: [9, 9] }), letters({ at: [10, 9] })]), /on top of/],
    [written(letters({ at: [9, 9] }), { cover: "4+" }), /cover has no effect/],
    [
      written(letters({ base: "32mm", models: 10, arrive: { host: [9, 9], toward: [9, 20] } }), { edition: 3 }),
      /marker holds 7 bases/,
    ],
  ])("is warned of what it may not mean: %#", async (scenario, message) => {
    expect((await run(scenario, { trials: 1 })).warnings.join()).toMatch(message);
  });
});

describe("a report", () => {
  it.each(["khorne", "tzeentch", "nurgle", "slaanesh", "third-edition"])("tells the %s example", async (name) => {
    const results = await analyze(example(`engagement-${name}.yaml`).scenario, { trials: 50 });
    const page = await renderReport(results, { static: true });
    expect(results.warnings).toEqual([]);
    for (const heading of ["The table from above", "Unit by unit", "Models on the table"])
      expect(page).toContain(heading);
    expect(page).not.toMatch(/NaN|undefined/);
    expect(summarize(results)).toMatch(/^Turn 5 +[\d.]+ v/m);
  });

  it("keeps a unit's name as text, with no defender too", async () => {
    const results = await run(written(letters({ name: "<b>x</b>", arrive: { aim: [9, 9] } }), { defender: [] }), {
      trials: 50,
    });
    const page = await renderReport(results, { static: true });
    expect(page).toContain("&lt;b&gt;x");
    expect(page).not.toContain("<b>x");
  });
});
