import { SampledDice } from "../dice/random-dice.js";
import { Stream } from "../dice/stream.js";
import { BLOCK, playOn, type Sampler, type Span } from "./blocks.js";
import { COHORT, Cohort } from "./cohort.js";
import type { Plan } from "./plan.js";
import { Planner } from "./planner.js";
import type { Memory, Program } from "./program.js";
import { Tally } from "./tally.js";

/** Tables grow in tiers as a run goes on. Tying them to the block makes a short run the start of every longer one. */
const TIERS = [1, 4, 16, 64, 256, 1024].map((blocks) => blocks * BLOCK);

/**
 * The tuned sampler. Many trials advance together, a round at a time, each by one draw from its state's table.
 * A trial that reaches a state with no table is played to its end by the rules, a draw to a volley.
 */
export class TableSampler implements Sampler {
  private readonly planner: Planner;
  private readonly stream = new Stream();
  private readonly dice = new SampledDice(this.stream);
  private readonly cohort: Cohort;
  private planned?: { horizon: number; plan: Plan };

  constructor(
    private readonly program: Program,
    memory: Memory,
    private readonly seed: string,
  ) {
    this.planner = new Planner(program, memory);
    this.cohort = new Cohort(program.counters.length);
  }

  run({ from, to }: Span): Float64Array {
    const tally = new Tally(this.program);
    for (let first = from; first < to; ) {
      const tier = TIERS.find((trials) => first < trials) ?? Number.POSITIVE_INFINITY;
      // A span that stops within the first block is the whole run.
      const horizon = to < BLOCK ? to : Math.min(tier, TIERS[TIERS.length - 1]);
      if (this.planned?.horizon !== horizon) this.planned = { horizon, plan: this.planner.planFor(horizon) };
      // Visits are counted in 32 bits.
      const end = Math.min(to, tier, first + 2 ** 30);
      this.runOnPlan(this.planned.plan, first, end, tally);
      first = end;
    }
    return tally.counts;
  }

  private runOnPlan(plan: Plan, from: number, to: number, tally: Tally): void {
    const visits: Int32Array[] = [];
    for (let first = from; first < to; first += COHORT) {
      if (first % BLOCK === 0) this.stream.start(this.seed, first / BLOCK);
      this.runCohort(plan, Math.min(COHORT, to - first), visits, tally);
    }
    visits.forEach((counts, index) => {
      for (let state = 0; state < counts.length; state++) {
        if (counts[state] === 0) continue;
        this.planner.chain.enter(plan.numbers[state]);
        tally.record(index + 1, counts[state]);
      }
    });
  }

  private runCohort(plan: Plan, count: number, visits: Int32Array[], tally: Tally): void {
    const rounds = this.program.rounds.most;
    const { cohort } = this;
    cohort.begin(count, plan.start);
    if (plan.tabled === 0)
      for (let trial = 0; trial < count; trial++) this.playOff(cohort, trial, plan.numbers[plan.start], 0, tally);
    for (let round = 1; round <= rounds && cohort.going > 0 && plan.tabled > 0; round++) {
      if (visits.length < round) visits.push(new Int32Array(plan.numbers.length));
      const leavers = cohort.advance(plan, this.stream, visits[round - 1]);
      for (let i = 0; i < leavers && round < rounds; i += 2) {
        this.playOff(cohort, cohort.leavers[i], plan.numbers[cohort.leavers[i + 1]], round, tally);
      }
    }
    cohort.recordTotals(count, tally);
  }

  /** Finishes a trial that has reached a state with no table. */
  private playOff(cohort: Cohort, trial: number, state: number, round: number, tally: Tally): void {
    const { counters } = this.program;
    this.planner.chain.enter(state);
    playOn(this.program, round, this.dice, tally);
    for (let counter = 0; counter < counters.length; counter++) cohort.add(trial, counter, counters[counter].value);
  }
}
