import { expect, it } from "vitest";
import { solve as solveWithin } from "../../src/engine/solve.js";
import { InputError, resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { BUDGETS } from "../../src/run/analyze.js";
import { combat, run, solve } from "../support/scenarios.js";

const horrors = { name: "Pink Horrors", models: 100, rules: ["Daemon of Tzeentch", "Daemonic Instability", "Split"] };
const HUGE = combat([horrors, horrors], [horrors, horrors], { rounds: 12 });

it("exact stops past its budget, and says to sample", async () => {
  const error = await solve(HUGE).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/sample/i);
});

it("auto solves what is cheap, samples what is not, and says which", async () => {
  expect(await run(combat({}, {}), { method: "auto" })).toMatchObject({ method: "exact", trials: 0 });
  expect(await run(HUGE, { method: "auto", trials: 100, details: false })).toMatchObject({
    method: "monte-carlo",
    trials: 100,
  });
});

it("auto gives up on a fight of many rolled rewards with most of its budget unspent", () => {
  const prince = (god: string) => ({ unit: `Daemon Prince of ${god}`, rewards: ["Greater", "Greater", "Lesser"] });
  const { program } = compile(
    resolveScenario({ kind: "combat", attacker: prince("Nurgle"), defender: prince("Slaanesh") }),
  );
  let paths = 0;
  const steps = program.steps.map((step): typeof step => (dice) => {
    paths++;
    step(dice);
  });
  expect(solveWithin({ ...program, steps }, BUDGETS.auto)).toBeUndefined();
  expect(paths).toBeLessThan(BUDGETS.auto.paths / 2);
});

it("an exact result has intervals of no width, and reports the mass that it dropped", async () => {
  const { events, metrics, droppedMass } = await solve(combat({ models: 20 }, { models: 20 }, { rounds: 6 }));
  for (const { p, low, high } of Object.values(events)) expect([low, high]).toEqual([p, p]);
  for (const { mean, low, high } of Object.values(metrics)) expect([low, high]).toEqual([mean, mean]);
  expect(droppedMass).toBeLessThan(1e-8);
});
