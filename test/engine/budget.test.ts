import { expect, it } from "vitest";
import { solve as solveWithin } from "../../src/engine/solve.js";
import { analyze, InputError, resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { BUDGETS } from "../../src/run/analyze.js";
import { LocalSampler } from "../../src/run/executor.js";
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

it("samples a unit whose rewards fall in very many ways, alike however the trials are shared out", async () => {
  const ranged = { name: "Gun", range: 24, s: 5, type: "Heavy 1" };
  const scenario = resolveScenario({
    kind: "shooting",
    range: 12,
    attacker: { unit: "Fire Warriors", models: 5, ranged, profile: { bs: 5 } },
    defender: { unit: "Bloodletters", models: 10, profile: { w: 5, sv: "none" }, rewards: ["Greater"] },
  });
  await expect(analyze(scenario, { method: "exact" })).rejects.toThrow(/too many states/);
  const job = { scenario, method: "monte-carlo" } as const;
  const whole = new LocalSampler().run(job, { from: 0, to: 300 });
  const [early, late] = [
    { from: 0, to: 128 },
    { from: 128, to: 300 },
  ].map((span) => new LocalSampler().run(job, span));
  expect(early.map((count, index) => count + late[index])).toEqual(whole);
  // The first model takes every wound. Its 5+ fails less often with the Hide, Feel No Pain or Dark Blessing.
  const unsaved = (3 * (2 / 3) + 1 / 3 + 1 / 3 + 4 / 9) / 6;
  const { mean, sd } = (await analyze(scenario, { method: "auto", trials: 300, details: false })).metrics.wounds;
  expect(Math.abs(mean - 5 * (5 / 6) * (5 / 6) * unsaved)).toBeLessThan((4 * sd) / Math.sqrt(300));
});

it("an exact result has intervals of no width, and reports the mass that it dropped", async () => {
  const { events, metrics, droppedMass } = await solve(combat({ models: 20 }, { models: 20 }, { rounds: 6 }));
  for (const { p, low, high } of Object.values(events)) expect([low, high]).toEqual([p, p]);
  for (const { mean, low, high } of Object.values(metrics)) expect([low, high]).toEqual([mean, mean]);
  expect(droppedMass).toBeLessThan(1e-8);
});
