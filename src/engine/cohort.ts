import { halfOf } from "../dice/alias.js";
import type { Stream } from "../dice/stream.js";
import type { Plan } from "./plan.js";
import type { Tally } from "./tally.js";

/** The move that a random word selects. A table's handle holds its first cell and its shift. */
function moveOf(cells: Int32Array, handle: number, word: number): number {
  const shift = handle & 31;
  const column = ((handle >>> 5) + Math.imul(word >>> shift, 3)) | 0;
  return cells[(column + 1 + halfOf(word, shift, cells[column])) | 0];
}

/**
 * Trials at a time. Their lists fit the processor's first cache, and each loop ends many times before V8 compiles it:
 * one that is compiled in mid-run is thrown away at its end, on every call.
 */
export const COHORT = 1024;

/**
 * Some trials, side by side: the sampler's hot loops. No step of one waits on the last, so the processor
 * overlaps them. Lists grow by a 0 or a 1, as a branch would be mispredicted.
 */
export class Cohort {
  /** How many trials are on the tables. Each has a place in `trials` and `states`. */
  going = 0;
  /** Pairs of a trial and a state: those that the last round took off the tables unfinished. */
  readonly leavers = new Int32Array(2 * COHORT);
  private readonly trials = new Int32Array(COHORT);
  private readonly states = new Int32Array(COHORT);
  /** Each place's random word, and then its move. */
  private readonly moves = new Int32Array(COHORT);
  private readonly found = new Int32Array(COHORT);
  private readonly spareWords = new Int32Array(COHORT);
  /** Each trial's counters in turn. */
  private readonly totals: Int32Array;

  constructor(private readonly counters: number) {
    this.totals = new Int32Array(COHORT * counters);
  }

  begin(count: number, state: number): void {
    const { trials } = this;
    for (let trial = 0; trial < count; trial++) trials[trial] = trial;
    this.states.fill(state);
    this.totals.fill(0);
    this.going = count;
  }

  /** One round for each trial, counted in `visits` by the state reached. Gives the length of `leavers`. */
  advance(plan: Plan, stream: Stream, visits: Int32Array): number {
    stream.fill(this.moves, this.going);
    this.draw(plan);
    const rare = this.findRare();
    stream.fill(this.spareWords, rare);
    this.drawRare(plan, rare);
    if (this.counters > 0) this.addGains(plan, this.findGains(plan));
    return this.settle(plan, visits);
  }

  add(trial: number, counter: number, gain: number): void {
    this.totals[trial * this.counters + counter] += gain;
  }

  recordTotals(count: number, tally: Tally): void {
    for (let counter = 0; counter < this.counters; counter++) {
      const others = this.findTotals(counter, count);
      tally.recordCounters(counter, this.found, others);
      tally.recordCounter(counter, 0, count - others);
    }
  }

  private draw({ cells, handles }: Plan): void {
    const { moves, states, going } = this;
    for (let place = 0; place < going; place++) moves[place] = moveOf(cells, handles[states[place]], moves[place]);
  }

  private findRare(): number {
    const { moves, found, going } = this;
    let count = 0;
    for (let place = 0; place < going; place++) {
      found[count] = place;
      count = (count + (moves[place] >>> 31)) | 0;
    }
    return count;
  }

  private drawRare({ cells, handles, tabled }: Plan, count: number): void {
    const { moves, states, found, spareWords } = this;
    for (let i = 0; i < count; i++) moves[found[i]] = moveOf(cells, handles[tabled + states[found[i]]], spareWords[i]);
  }

  private findGains({ stateBits }: Plan): number {
    const { moves, found, going } = this;
    const lastState = (1 << stateBits) - 1;
    let count = 0;
    for (let place = 0; place < going; place++) {
      found[count] = place;
      count = (count + ((lastState - moves[place]) >>> 31)) | 0;
    }
    return count;
  }

  private addGains({ gains, stateBits }: Plan, count: number): void {
    const { moves, found, trials, totals, counters } = this;
    for (let i = 0; i < count; i++) {
      const from = Math.imul(moves[found[i]] >> stateBits, counters);
      const to = Math.imul(trials[found[i]], counters);
      for (let counter = 0; counter < counters; counter++) totals[to + counter] += gains[from + counter];
    }
  }

  private settle({ stateBits, tabled, unfinished }: Plan, visits: Int32Array): number {
    const { moves, trials, states, leavers, going } = this;
    const lastState = (1 << stateBits) - 1;
    const untabled = unfinished - tabled;
    let kept = 0;
    let left = 0;
    for (let place = 0; place < going; place++) {
      const trial = trials[place];
      const state = moves[place] & lastState;
      const beyond = (state - tabled) | 0;
      visits[state] = (visits[state] + 1) | 0;
      trials[kept] = trial;
      states[kept] = state;
      kept = (kept + (beyond >>> 31)) | 0;
      if (beyond >>> 0 < untabled >>> 0) {
        leavers[left++] = trial;
        leavers[left++] = state;
      }
    }
    this.going = kept;
    return left;
  }

  /** Lists the totals other than 0. Most are 0, so those are counted by subtraction. */
  private findTotals(counter: number, trials: number): number {
    const { totals, found, counters } = this;
    let count = 0;
    for (let at = counter, end = trials * counters; at < end; at += counters) {
      found[count] = totals[at];
      count = (count + ((0 - totals[at]) >>> 31)) | 0;
    }
    return count;
  }
}
