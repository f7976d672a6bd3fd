import { halfOf } from "../dice/alias.js";
import { SampledDice } from "../dice/random-dice.js";
import { Stream } from "../dice/stream.js";
import { BLOCK, playOn, type Sampler, type Span } from "./blocks.js";
import { type Plan, Planner } from "./planner.js";
import type { Memory, Program } from "./program.js";
import { COLUMN, RARE } from "./round-alias.js";
import { Tally } from "./tally.js";

/** Tables grow in tiers as a run goes on. Tying them to the block makes a short run the start of every longer one. */
const TIERS = [4, 64, 1024].map((blocks) => blocks * BLOCK);

/** The cell of the outcome that a random word selects from a table. */
function cellOf(cells: Int32Array, first: number, shift: number, word: number): number {
  const column = (first + Math.imul(word >>> shift, COLUMN)) | 0;
  return (column + 1 + (halfOf(word, shift, cells[column]) << 1)) | 0;
}

/**
 * The tuned sampler. A block's trials advance together, a round at a time, each by one draw from its state's table.
 * The draws do not depend on each other, so the processor overlaps them. A trial that reaches a state with no table
 * is played to its end by the rules, a draw to a volley.
 */
export class TableSampler implements Sampler {
  private readonly planner: Planner;
  private readonly stream = new Stream();
  private readonly dice = new SampledDice(this.stream);
  private readonly words = new Int32Array(BLOCK);
  /** The trials still on the tables, and the state of each. */
  private readonly trials = new Int32Array(BLOCK);
  private readonly states = new Int32Array(BLOCK);
  /** (trial, gain) for the trials whose counters rose this round. */
  private readonly gaining = new Int32Array(2 * BLOCK);
  /** (trial, state) for the trials that left the tables this round. */
  private readonly leaving = new Int32Array(2 * BLOCK);
  private gainingEnd = 0;
  private leavingEnd = 0;
  /** Each counter's totals, for each trial in turn. */
  private readonly totals: Int32Array;
  private planned?: { tier: number; plan: Plan };

  constructor(
    private readonly program: Program,
    memory: Memory,
    private readonly seed: string,
  ) {
    this.planner = new Planner(program, memory);
    this.totals = new Int32Array(program.counters.length * BLOCK);
  }

  run({ from, to }: Span): Float64Array {
    const tally = new Tally(this.program);
    for (let first = from; first < to; ) {
      const tier = TIERS.find((trials) => first < trials) ?? Number.POSITIVE_INFINITY;
      const horizon = Math.min(tier, TIERS[TIERS.length - 1]);
      if (this.planned?.tier !== horizon) this.planned = { tier: horizon, plan: this.planner.planFor(horizon) };
      // Visits are counted in 32 bits.
      const end = Math.min(to, tier, first + 2 ** 30);
      this.runOnPlan(this.planned.plan, first, end, tally);
      first = end;
    }
    return tally.counts;
  }

  private runOnPlan(plan: Plan, from: number, to: number, tally: Tally): void {
    const visits: Int32Array[] = [];
    for (let first = from; first < to; first += BLOCK) {
      this.stream.start(this.seed, first / BLOCK);
      this.runBlock(plan, Math.min(BLOCK, to - first), visits, tally);
    }
    visits.forEach((counts, index) => {
      for (let state = 0; state < counts.length; state++) {
        if (counts[state] === 0) continue;
        this.planner.chain.enter(plan.numbers[state]);
        tally.record(index + 1, counts[state]);
      }
    });
  }

  private runBlock(plan: Plan, count: number, visits: Int32Array[], tally: Tally): void {
    const { trials, leaving } = this;
    const rounds = this.program.rounds.most;
    this.totals.fill(0);
    if (plan.tabled === 0) {
      for (let trial = 0; trial < count; trial++) this.playOff(trial, plan.numbers[plan.start], 0, tally);
    } else {
      for (let trial = 0; trial < count; trial++) trials[trial] = trial;
      this.states.fill(plan.start);
      for (let round = 1, going = count; round <= rounds && going > 0; round++) {
        if (visits.length < round) visits.push(new Int32Array(plan.numbers.length));
        this.stream.fill(this.words, going);
        going = this.advance(plan, going, visits[round - 1]);
        this.addGains();
        for (let i = 0; i < this.leavingEnd && round < rounds; i += 2) {
          this.playOff(leaving[i], plan.numbers[leaving[i + 1]], round, tally);
        }
      }
    }
    this.recordTotals(count, tally);
  }

  /** The hot loop: one round for each trial on the tables. Lists grow by a 0 or a 1, as a branch would be mispredicted. */
  private advance(plan: Plan, going: number, visits: Int32Array): number {
    const { cells, firstCell, shifts, tabled } = plan;
    const { words, trials, states, gaining, leaving } = this;
    const untabled = plan.unfinished - tabled;
    let kept = 0;
    let gainingEnd = 0;
    let leavingEnd = 0;
    for (let i = 0; i < going; i++) {
      const trial = trials[i];
      const state = states[i];
      let cell = cellOf(cells, firstCell[state], shifts[state], words[i]);
      if (cells[cell] === RARE)
        cell = cellOf(cells, firstCell[tabled + state], shifts[tabled + state], this.stream.next());
      const next = cells[cell];
      const gain = cells[cell + 1];
      visits[next]++;
      trials[kept] = trial;
      states[kept] = next;
      kept = (kept + ((next - tabled) >>> 31)) | 0;
      gaining[gainingEnd] = trial;
      gaining[gainingEnd + 1] = gain;
      gainingEnd = (gainingEnd + (((0 - gain) >>> 31) << 1)) | 0;
      if ((next - tabled) >>> 0 < untabled) {
        leaving[leavingEnd++] = trial;
        leaving[leavingEnd++] = next;
      }
    }
    this.gainingEnd = gainingEnd;
    this.leavingEnd = leavingEnd;
    return kept;
  }

  private addGains(): void {
    const { totals, gaining, gainingEnd } = this;
    const { rows } = this.planner.chain.gains;
    const width = this.program.counters.length;
    for (let i = 0; i < gainingEnd; i += 2) {
      const trial = gaining[i];
      const row = gaining[i + 1] * width;
      for (let counter = 0; counter < width; counter++) totals[counter * BLOCK + trial] += rows[row + counter];
    }
  }

  private playOff(trial: number, from: number, round: number, tally: Tally): void {
    const { program, totals } = this;
    this.planner.chain.enter(from);
    playOn(program, round, this.dice, tally);
    for (let i = 0; i < program.counters.length; i++) totals[i * BLOCK + trial] += program.counters[i].value;
  }

  /** Most totals are 0, so those are counted by subtraction. */
  private recordTotals(count: number, tally: Tally): void {
    const { totals, words: others } = this;
    this.program.counters.forEach((_, counter) => {
      let found = 0;
      for (let i = counter * BLOCK, end = i + count; i < end; i++) {
        others[found] = totals[i];
        found = (found + ((0 - totals[i]) >>> 31)) | 0;
      }
      for (let i = 0; i < found; i++) tally.recordCounter(counter, others[i], 1);
      tally.recordCounter(counter, 0, count - found);
    });
  }
}
