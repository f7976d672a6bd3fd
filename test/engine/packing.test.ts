import { expect, it } from "vitest";
import { SampledDice } from "../../src/dice/random-dice.js";
import { Stream } from "../../src/dice/stream.js";
import { begin, playRound } from "../../src/engine/program.js";
import { compile } from "../../src/kinds/compile.js";
import { expectAgreement } from "../support/agreement.js";
import { forScenarios } from "../support/arbitraries.js";
import { combat, run, solve } from "../support/scenarios.js";

const DEPTH = Number(process.env.WARPODDS_TEST_DEPTH ?? 1);

// A total beyond its bound would run over into the counter that is packed beside it.
it.each(["brawl", "shooting", "instability"])("no counter passes its bound in a random %s", (kind) =>
  forScenarios(kind, 100 * DEPTH, async (scenario) => {
    const { program } = compile(scenario);
    const dice = new SampledDice(new Stream().start("bounds", 0));
    let room = 0;
    for (let trial = 0; trial < 200; trial++) {
      begin(program);
      for (let round = 0; round < program.rounds.most && !program.board.over; round++) playRound(program, dice);
      room = Math.min(room, ...program.counters.map(({ most, value }) => most - value));
    }
    expect(room).toBe(0);
  }),
);

it("counters that take two words add up as the solver says", async () => {
  const horrors = { name: "Pink Horrors", models: 600, frontage: 1, rules: ["Daemonic Instability", "Split"] };
  const scenario = combat({ models: 3, a: 2, rules: ["Fearless"] }, horrors, { rounds: 2, spawned: "stay-out" });
  const exact = await solve(scenario);
  expect(exact.metrics.blueHorrorsCreated.mean).toBeGreaterThan(1);
  // The first is sampled from whole rounds, and the second unit by unit.
  for (const trials of [16_000, 40_000]) expectAgreement(await run(scenario, { trials }), exact);
});
