import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { SampledDice } from "../../src/dice/random-dice.js";
import { Stream } from "../../src/dice/stream.js";
import { BLOCK, PlainSampler } from "../../src/engine/blocks.js";
import { Brancher, StateChances } from "../../src/engine/branching.js";
import { GroupSampler } from "../../src/engine/group-sampler.js";
import { begin, playRound } from "../../src/engine/program.js";
import { Snapshots } from "../../src/engine/snapshots.js";
import { BlockPlayer } from "../../src/engine/stages/block-player.js";
import { Heap, Outgrown } from "../../src/engine/stages/heap.js";
import { Layout } from "../../src/engine/stages/layout.js";
import { SliceTables } from "../../src/engine/stages/slice-tables.js";
import { Tally } from "../../src/engine/tally.js";
import { parseScenario, resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { LocalSampler } from "../../src/run/executor.js";
import { expectSameSource } from "../support/agreement.js";
import { forScenarios } from "../support/arbitraries.js";
import { combat, run } from "../support/scenarios.js";

const DEPTH = Number(process.env.WARPODDS_TEST_DEPTH ?? 1);

afterEach(() => vi.restoreAllMocks());

/** Follows whole rounds through the tables of their actions, which are kept from one round to the next. */
function roundsByStages(program, staging) {
  const layout = new Layout(program, staging);
  const kept = [undefined];
  const keep = (_lookup, _record, { rows, chances }) => kept.push({ rows, chances: [...chances] }) - 1;
  const tables = new SliceTables(program, layout, new Heap(), { cutoff: 0, keep });
  const parts = staging.parts.length;
  const width = parts + program.counters.length;

  const moved = (trial, chance, { from, counters }, { rows, chances }) =>
    chances.map((p, outcome) => {
      const row = outcome * (1 + counters.length);
      const next = trial.slice();
      next[from.part] = rows[row];
      for (let index = 0; index < counters.length; index++) next[parts + counters[index]] += rows[row + 1 + index];
      return [next, chance * p];
    });

  let [before, after] = [new StateChances(width), new StateChances(width)];
  return (onEnd) => {
    before.clear();
    before.add(
      Int32Array.from({ length: width }, (_, part) => (part < parts ? tables.records.now(layout.rests[part]) : 0)),
      1,
    );
    const trialOf = ({ states }, index) => states.rows.slice(index * width, (index + 1) * width);
    for (const stage of layout.stages) {
      after.clear();
      before.chances.forEach((chance, index) => {
        const trial = trialOf(before, index);
        let ways = [[trial, chance]];
        for (const lookup of stage) {
          const outcomes = kept[tables.find(lookup, trial)];
          ways = ways.flatMap(([way, p]) => moved(way, p, lookup, outcomes));
        }
        for (const [way, p] of ways) after.add(way, p);
      });
      [before, after] = [after, before];
    }
    before.chances.forEach((chance, index) => {
      const trial = trialOf(before, index);
      tables.records.enter(trial, 0);
      for (const [counter, own] of program.counters.entries()) own.value = trial[parts + counter];
      onEnd(chance);
    });
  };
}

/** The largest gap, over many boards, between the chances that the steps give a round's end and those that the stages do. */
function widestGap(program, staging, trials) {
  const snapshots = new Snapshots(program, program.memory);
  const brancher = new Brancher(snapshots);
  const byStages = roundsByStages(program, staging);
  const dice = new SampledDice(new Stream().start("boards", 0));
  const [start, end] = [snapshots.start.slice(), snapshots.start.slice()];
  const met = new Set();
  const gaps = new StateChances(snapshots.width);
  let widest = 0;
  for (let trial = 0; trial < trials; trial++) {
    begin(program);
    for (let round = 0; round < program.rounds.most && !program.board.over; round++) {
      for (const counter of program.counters) counter.value = 0;
      snapshots.save(start);
      const played = !met.has(String(start)) && brancher.follow(start, program.steps, { cutoff: 0, maxPaths: 3_000 });
      met.add(String(start));
      if (played) {
        gaps.clear();
        const add = (chance) => {
          for (const counter of program.counters) counter.value = counter.read();
          snapshots.save(end);
          gaps.add(end, chance);
        };
        played.ends.chances.forEach((chance, index) => {
          snapshots.load(played.ends.states.rows, index * snapshots.width);
          add(-chance);
        });
        snapshots.load(start, 0);
        byStages(add);
        widest = Math.max(widest, ...gaps.chances.map(Math.abs));
      }
      begin(program);
      snapshots.load(start, 0);
      playRound(program, dice);
    }
  }
  return widest;
}

function staged(scenario) {
  const { program } = compile(scenario);
  const staging = program.staging();
  fc.pre(staging !== undefined);
  return { program, staging };
}

describe("a round told unit by unit", () => {
  it.each(["combat", "brawl"])(
    "is exactly the round that the rules play, in a random %s",
    { timeout: 120_000 * DEPTH },
    (kind) =>
      forScenarios(kind, 60 * DEPTH, async (scenario) => {
        const { program, staging } = staged(scenario);
        expect(widestGap(program, staging, 25)).toBeLessThan(1e-12);
      }),
  );

  const blues = { name: "Blue Horrors", models: 1, t: 2, rules: ["Split Again"] };
  it.each([
    [
      "a chaser loses its Crusader",
      {
        models: [
          { name: "Zealot", count: 1, rules: ["Crusader"] },
          { name: "Model", count: 3 },
        ],
      },
      { models: 4 },
    ],
    [
      "wounds on either side bring reprisals",
      { w: 3, rules: ["Burning Blood"] },
      [{ models: 2 }, { w: 2, rules: ["Burning Blood"] }],
    ],
    [
      "a reward and powers are rolled",
      { w: 2, rules: ["Daemon"], rewards: ["Greater"], under: ["Grimoire"] },
      { models: 2, under: ["Enfeeble 50%"] },
    ],
    ["either of two units may take in new Horrors", { models: 3 }, [blues, { models: 2, rules: ["Split"] }, blues]],
  ])("is the same where %s", (_, attacker, defender) => {
    const { program } = compile(resolveScenario(combat(attacker, defender, { rounds: 6 })));
    expect(widestGap(program, program.staging(), 100)).toBeLessThan(1e-12);
  });

  it("would not be if an action saw too little", () => {
    const { program } = compile(resolveScenario(combat({ models: 4, i: 5 }, { models: 4 }, { rounds: 3 })));
    const staging = program.staging();
    const stages = staging.stages.map((stage) => stage.map((action) => ({ ...action, sees: [] })));
    expect(widestGap(program, { ...staging, stages }, 25)).toBeGreaterThan(0.01);
  });
});

/** Every histogram of a tally. */
function histogramsOf(program, counts) {
  const tally = new Tally(program);
  tally.add(counts);
  const quantities = [program.rounds, ...program.counters, ...program.measures];
  return [...quantities.map((of) => tally.histogram(of)), ...program.gauges.flatMap((gauge) => tally.history(gauge))];
}

function expectSameTally(program, counts, others) {
  const wanted = histogramsOf(program, others);
  for (const [index, histogram] of histogramsOf(program, counts).entries()) {
    expectSameSource(histogram, wanted[index], `histogram ${index}`);
  }
}

const playedByRules = (program, trials) => new PlainSampler(program, "rules", SampledDice).run({ from: 0, to: trials });

describe("the generated loops", () => {
  it("count what the rules do in a random brawl, as groups of trials do", { timeout: 120_000 * DEPTH }, () =>
    forScenarios("brawl", 20 * DEPTH, async (scenario) => {
      const { program, staging } = staged(scenario);
      const counts = new BlockPlayer(program, staging).play("loops", 0, 10_000);
      const byRules = playedByRules(program, 10_000);
      expectSameTally(program, counts, byRules);
      expectSameTally(
        program,
        new GroupSampler(program, program.memory, "groups").run({ from: 0, to: 10_000 }),
        byRules,
      );
    }),
  );

  it("hold none of a user's text", async () => {
    const compiled = vi.spyOn(Uint8Array, "from");
    const named = { name: "zzz*/", models: 50 };
    await run(combat(named, named, { name: "zzz", seed: "zzz", rounds: 2 }), { trials: BLOCK, details: false });
    const sources = compiled.mock.results.map(({ value }) => new TextDecoder().decode(value)).join();
    expect(sources).toContain("asm");
    expect(sources).not.toContain("zzz");
  });
});

describe("a Split cascade", () => {
  const scenario = parseScenario(readFileSync(new URL("../../bench/horrors.yaml", import.meta.url), "utf8"));
  const job = { scenario, method: "monte-carlo" };
  const block = (number) => ({ from: number * BLOCK, to: (number + 1) * BLOCK });

  it("is sampled from its actions' tables, and agrees with the rules", () => {
    const play = vi.spyOn(BlockPlayer.prototype, "play");
    const counts = new LocalSampler().run(job, { from: 0, to: 200_000 });
    expect(play.mock.calls.filter(([seed]) => seed === scenario.seed)).toHaveLength(Math.ceil(200_000 / BLOCK));
    const { program } = compile(scenario);
    expectSameTally(program, counts, playedByRules(program, 200_000));
  });

  it("gives a block the same counts whatever was played before it, and after its heap has filled up", () => {
    const alone = new LocalSampler().run(job, block(20));
    const sampler = new LocalSampler();
    sampler.run(job, { from: 0, to: 5 * BLOCK });
    expect(sampler.run(job, block(20))).toEqual(alone);

    const take = vi.spyOn(Heap.prototype, "take").mockImplementationOnce(() => {
      throw new Outgrown();
    });
    const afterFilling = sampler.run(job, block(21));
    expect(take.mock.results[0].type).toBe("throw");
    expect(afterFilling).toEqual(new LocalSampler().run(job, block(21)));
  });
});

it("a fight whose tables would be too large is sampled without them", async () => {
  const play = vi.spyOn(BlockPlayer.prototype, "play");
  const horde = { models: 1_000, a: 3 };
  const { metrics } = await run(combat(horde, horde), { trials: BLOCK, details: false });
  expect(play.mock.calls.filter(([seed]) => seed !== "pilot")).toEqual([]);
  expect(metrics.defenderModels.distribution.reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 9);
});
