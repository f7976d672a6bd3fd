import { expect, it } from "vitest";
import { READINGS } from "../../src/rules/readings.js";
import { combat, run } from "../support/scenarios.js";

const printOf = (scenario) => run(scenario, { trials: 1, details: false });

it("names a unit once in each of its notes", async () => {
  const { assumptions } = await printOf({
    kind: "combat",
    attacker: { unit: "Assault Squad" },
    defender: { unit: "Terminator Assault Squad" },
  });
  for (const line of assumptions) expect(line.match(/Assault Squad/g)?.length ?? 0, line).toBeLessThan(2);
});

it("lists a unit's unmodelled rules, and what the kind leaves out", async () => {
  const { unmodelled } = await printOf(combat({ unmodelled: ["Lucky Hat"] }, {}, { charge: true }));
  expect(unmodelled).toContain("Lucky Hat");
  expect(unmodelled.join()).toMatch(/Returning to the fight/);
});

it("lists the readings that it used", async () => {
  const horrors = { rules: ["Daemonic Instability", "Split"] };
  const { readingsUsed, assumptions } = await printOf(
    combat({}, horrors, { readings: { splitWhenTestRemovesUnit: "none" } }),
  );
  expect(readingsUsed).toEqual(expect.arrayContaining(["leadershipFloor", "splitWhenTestRemovesUnit"]));
  expect(assumptions.join()).toContain(
    READINGS.splitWhenTestRemovesUnit.choices.find(({ value }) => value === "none").meaning,
  );
});

it("does not say that a model's rule belongs on its gun where the gun has it", async () => {
  const { warnings } = await printOf({ kind: "shooting", range: 6, attacker: "Flamers", defender: "Tactical Squad" });
  expect(warnings).toEqual([]);
});
