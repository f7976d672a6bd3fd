import type { Dice } from "../dice/dice.js";
import { SampledDice } from "../dice/random-dice.js";
import { BLOCK, isShort, playOn, type Sampler, type Span } from "./blocks.js";
import { GroupSampler } from "./group-sampler.js";
import type { Plan } from "./plan.js";
import { Planner } from "./planner.js";
import type { Memory, Program } from "./program.js";
import { Tally } from "./tally.js";
import { BATCH_SIZE, TrialBatch } from "./trial-batch.js";
import { trialMeter } from "./trial-meter.js";

/** Tables grow in tiers as a run goes on. Tying them to the block makes a short run the start of every longer one. */
const TIERS = [16, 128, 1024].map((blocks) => blocks * BLOCK);

/**
 * Samples from tables of whole rounds. Many trials advance together, each by one draw from its state's table.
 * A trial that reaches a state with no table is played to its end by the rules, a draw to a volley.
 */
export class TableSampler implements Sampler {
  /** The plan of the last tier that was asked for, with the planner that has made those before it too. */
  private tiered?: { tier: number; planner: Planner; plan: Plan };

  constructor(
    private readonly program: Program,
    private readonly memory: Memory,
    private readonly seed: string,
  ) {}

  run(span: Span): Float64Array {
    if (isShort(span)) return new GroupSampler(this.program, this.memory, this.seed).run(span);
    const tally = new Tally(this.program);
    const { from, to } = span;
    for (let first = from; first < to; ) {
      const tier = TIERS.filter((trials) => trials <= first).length;
      // Visits are counted in 32 bits.
      const end = Math.min(to, TIERS[tier] ?? first + 2 ** 30);
      this.runOnPlan(this.planOf(Math.min(tier, TIERS.length - 1)), first, end, tally);
      first = end;
    }
    return tally.counts;
  }

  /** A planner's choices depend on those that it has made, so it always takes every tier in turn. */
  private planOf(tier: number): Plan {
    const { tiered } = this;
    if (tiered?.tier === tier) return tiered.plan;
    const last = tiered && tiered.tier < tier ? tiered : undefined;
    const planner = last?.planner ?? new Planner(this.program, this.memory);
    for (let next = last ? last.tier + 1 : 0; next <= tier; next++) planner.choose(TIERS[next]);
    this.tiered = { tier, planner, plan: planner.plan() };
    return this.tiered.plan;
  }

  private runOnPlan(plan: Plan, from: number, to: number, tally: Tally): void {
    const { program } = this;
    if (plan.tabled === 0) {
      new GroupSampler(program, this.memory, this.seed).run({ from, to }, tally);
      return;
    }
    const batch = TrialBatch.for(plan);
    const dice = new SampledDice(batch.stream);
    const pages = Array.from({ length: program.rounds.most }, (_, index) => batch.pageOf(plan, index + 1).fill(0));
    for (let first = from; first < to; first += BATCH_SIZE) {
      if (first % BLOCK === 0) batch.stream.start(this.seed, first / BLOCK);
      batch.trials.begin([plan.start], Math.min(BATCH_SIZE, to - first));
      this.play(batch, plan, dice, tally);
      trialMeter.onTrials?.(Math.min(BATCH_SIZE, to - first));
    }
    pages.forEach((visits, index) => {
      for (let state = 0; state < visits.length; state++) {
        if (visits[state] === 0) continue;
        plan.enter(state);
        tally.record(index + 1, visits[state]);
      }
    });
  }

  private play(batch: TrialBatch, plan: Plan, dice: Dice, tally: Tally): void {
    const { program } = this;
    const { counters, rounds } = program;
    const { trials } = batch;
    for (let round = 1; trials.going > 0; round++) {
      const firstNew = trials.ended;
      batch.advance(plan, round, round === rounds.most);
      if (round === rounds.most || plan.unfinished === plan.tabled) continue;
      let at = batch.findUnfinished(plan, firstNew);
      for (; at < trials.ended; at = batch.findUnfinished(plan, at + trials.width)) {
        plan.enter(trials.cells[at]);
        playOn(program, round, dice, tally);
        for (let i = 0; i < counters.length; i++) plan.packing.add(trials.cells, at + 1, i, counters[i].read());
      }
    }
    batch.recordCounters(plan, tally);
  }
}
