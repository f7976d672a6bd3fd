import { EveryDie, SampledDice } from "../dice/random-dice.js";
import { BLOCK, PlainSampler, type Sampler, type Span } from "../engine/blocks.js";
import type { Program } from "../engine/program.js";
import { StageSampler } from "../engine/stages/stage-sampler.js";
import { TableSampler } from "../engine/table-sampler.js";
import { compile } from "../kinds/compile.js";
import type { Scenario } from "../kinds/scenario.js";
import { rollsManyRewards } from "../rules/phases/rewards.js";

/** Plain data, from which any thread can run any block of trials. */
export interface Job {
  scenario: Scenario;
  method: "monte-carlo" | "reference";
}

/** Runs one span of trials at a time, in this thread or another, and gives the counts of its tally. */
export type SpanRunner = (job: Job, span: Span) => Promise<Float64Array>;

/** Where trials run. The choice never changes a result. */
export interface Executor {
  /** The runners to use from now on, given how long the rest of the job would take on one. */
  runners(secondsLeft: number): SpanRunner[];
}

const GAMES_A_BLOCK = 64;

/** A program that keeps meeting new states is made afresh after this many trials, so that its memory is bounded. */
export const TRIALS_A_PROGRAM = 4 * GAMES_A_BLOCK;

/** Whether trials keep meeting new sets of rewards. Such a scenario is neither tabled nor solved. */
export function keepsGrowing(scenario: Scenario): boolean {
  if (scenario.kind === "instability") return rollsManyRewards(scenario.unit);
  return "attacker" in scenario && [...scenario.attacker, ...scenario.defender].some(rollsManyRewards);
}

/** Where a trial is slow, blocks are small enough for even a short run to be shared out. */
export const blockOf = (scenario: Scenario): number =>
  scenario.kind === "engagement" || keepsGrowing(scenario) ? GAMES_A_BLOCK : BLOCK;

function samplerFor({ scenario, method }: Job, program = compile(scenario).program): Sampler {
  if (method === "reference") return new PlainSampler(program, scenario.seed, EveryDie, blockOf(scenario));
  if (!program.memory || keepsGrowing(scenario))
    return new PlainSampler(program, scenario.seed, SampledDice, blockOf(scenario));
  return new StageSampler(program, scenario.seed, new TableSampler(program, program.memory, scenario.seed));
}

/** Plays a job that keeps growing on one program after another. */
class RenewedSampler implements Sampler {
  private sampler?: Sampler;
  private played = 0;

  constructor(private readonly job: Job) {}

  run({ from, to }: Span): Float64Array {
    const counts = this.block(from, to);
    for (let first = from + GAMES_A_BLOCK; first < to; first += GAMES_A_BLOCK) {
      for (const [index, count] of this.block(first, to).entries()) counts[index] += count;
    }
    return counts;
  }

  private block(from: number, to: number): Float64Array {
    if (!this.sampler || this.played % TRIALS_A_PROGRAM === 0) this.sampler = samplerFor(this.job);
    this.played += GAMES_A_BLOCK;
    return this.sampler.run({ from, to: Math.min(to, from + GAMES_A_BLOCK) });
  }
}

/** Runs spans in this thread, keeping the last job's tables. */
export class LocalSampler {
  private last?: { key: string; sampler: Sampler };

  /** A sampler that is given a program, already compiled, runs only that program's job. */
  constructor(private readonly program?: Program) {}

  run(job: Job, span: Span): Float64Array {
    const key = this.program ? job.method : JSON.stringify(job);
    if (this.last?.key !== key) {
      const sampler = keepsGrowing(job.scenario) ? new RenewedSampler(job) : samplerFor(job, this.program);
      this.last = { key, sampler };
    }
    return this.last.sampler.run(span);
  }
}

/** A runner in this thread. It lets timers and signals in now and then. */
function localRunner(program?: Program): SpanRunner {
  const sampler = new LocalSampler(program);
  let rested = performance.now();
  return async (job, span) => {
    if (performance.now() - rested > 50) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    return sampler.run(job, span);
  };
}

export function thisThread(program?: Program): Executor {
  const runners = [localRunner(program)];
  return { runners: () => runners };
}
