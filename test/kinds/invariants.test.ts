// Faults that users have reported in other simulators.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyze, trace } from "../../src/index.js";
import { expectAgreement } from "../support/agreement.js";
import { forScenarios, solvedCase } from "../support/arbitraries.js";
import { combat, gun, KINDS, run, sample, shooting, solve } from "../support/scenarios.js";

const METHODS = ["monte-carlo", "reference"];
const ENDINGS = {
  combat: ["attackerWins", "defenderWins", "bothDestroyed", "undecided"],
  instability: ["passed", "failed", "realityBlinks", "banished"],
  "deep-strike": ["landed", "misplaced", "destroyed", "neverArrived"],
};

it.each(Object.entries(ENDINGS))("exactly one ending happens in %s", (kind, endings) =>
  forScenarios(kind, 15, async (scenario) => {
    const { events } = await analyze(scenario, { trials: 500, details: false });
    expect(endings.reduce((total, name) => total + events[name].p, 0)).toBeCloseTo(1, 12);
  }),
);

it.each([...METHODS, "exact"])("a fight that cannot end is undecided at the round limit, by %s", async (method) => {
  const feeble = { models: 5, s: 1, t: 5 };
  const { events, metrics } = await run(combat(feeble, feeble, { rounds: 12 }), { method, trials: 100 });
  expect([events.undecided.p, metrics.rounds.mean]).toEqual([1, 12]);
});

describe("the order of the sides", () => {
  const horrors = { name: "Pink Horrors", models: 3, rules: ["Daemon of Tzeentch", "Daemonic Instability", "Split"] };

  it("gives identical units equal chances", async () => {
    const { events } = await solve(combat(horrors, horrors, { rounds: 4, spawned: "stay-out" }));
    expect(events.attackerWins.p).toBeGreaterThan(0.1);
    expect(events.attackerWins.p).toBeCloseTo(events.defenderWins.p, 10);
  });

  it("only mirrors a fight with no charge", () =>
    forScenarios("combat", 25, async (written) => {
      // Wounds are regained only in a side's own turn.
      fc.pre(!/It Will Not Die|Metamorphosis/.test(JSON.stringify(written)));
      const scenario = { ...written, charge: false, chargeThroughCover: false, spawned: "stay-out", rounds: 1 };
      const swapped = { ...scenario, attacker: scenario.defender, defender: scenario.attacker };
      const [one, other] = [await solvedCase(scenario), await solvedCase(swapped)];
      expect(one.events.attackerWins.p).toBeCloseTo(other.events.defenderWins.p, 8);
      expect(one.metrics.attackerModels.mean).toBeCloseTo(other.metrics.defenderModels.mean, 8);
      expect(one.metrics.pointsTraded.mean).toBeCloseTo(-other.metrics.pointsTraded.mean, 6);
    }));
});

describe.each(METHODS)("%s", (method) => {
  it.each(KINDS)("gives one %s trial's own values as the means", async (kind) => {
    const { events, metrics } = await analyze(sample(kind), { method, trials: 1 });
    for (const { p } of Object.values(events)) expect([0, 1]).toContain(p);
    for (const { mean, distribution } of Object.values(metrics)) expect(distribution).toEqual([{ value: mean, p: 1 }]);
  });

  it("leaves no Horrors, counters or delayed reserves to the next trial", async () => {
    const counters = { models: 3, rules: ["Daemonic Instability", "Blue Horrors"] };
    for (const scenario of [sample("combat"), combat({ models: 3 }, counters, { rounds: 3 }), sample("deep-strike")]) {
      expectAgreement(await run(scenario, { method, trials: 70_000 }), await solve(scenario));
    }
  });

  it("accounts for every Horror in every trial", async () => {
    const pinks = { name: "Pink Horrors", models: 4, rules: ["Fearless", "Split"] };
    const scenario = shooting({ ranged: gun({ type: "Heavy 12" }) }, pinks, { volleys: 2 });
    for (let seed = 0; seed < 40; seed++) {
      const { metrics } = await run(scenario, { method, trials: 1, seed: `${seed}`, details: false });
      const created = metrics.blueHorrorsCreated.mean + metrics.brimstoneHorrorsCreated.mean;
      expect(4 + created - metrics.wounds.mean).toBe(metrics.defenderModels.mean);
    }
  });
});

it("accounts for the models that Reality Blinks restores", () => {
  const scenario = sample("instability");
  for (const where of ["passed", "failed", "realityBlinks"]) {
    const { metrics } = trace(scenario, { where });
    const restored = where === "realityBlinks" ? scenario.woundsThisPhase : 0;
    expect(6 - scenario.woundsThisPhase + restored - metrics.instabilityWounds).toBe(metrics.models);
  }
});
