import { Stream } from "../dice/stream.js";
import {
  type Compiled,
  cell,
  compileLoops,
  copyFirst,
  drawing,
  indented,
  type Loop,
  ofTrial,
  sorting,
  TRIALS_A_CALL,
} from "./generated.js";
import { PLAN_CELLS, type Plan } from "./plan.js";
import type { Tally } from "./tally.js";

/** Trials at a time. They fit the processor's first cache. */
export const COHORT = 1024;

/** A round for each trial. It counts them in a page by the state reached, and those from state `stays` on have ended. */
function roundLoop(words: number): Loop {
  const totals = Array.from({ length: words }, (_, word) => `${ofTrial(1 + word)} + ${cell("gain", word)} | 0`);
  return {
    name: "playRound",
    more: ["firstKept", "firstEnded", "page", "stays", "tabled", "stateBits", "firstGain"],
    draws: true,
    before: ["let kept = firstKept | 0, ended = firstEnded | 0;", "const lastState = (1 << stateBits) - 1 | 0;"],
    body: [
      "const common = cells[trials[at]];",
      ...drawing("move", "common"),
      "if (move < 0) {",
      ...indented([`const rare = ${cell("tabled", "trials[at]")};`, ...drawing("second", "rare"), "move = second;"]),
      "}",
      "const state = move & lastState;",
      `const gain = firstGain + Math.imul(move >> stateBits, ${words}) | 0;`,
      `${cell("page", "state")} = ${cell("page", "state")} + 1 | 0;`,
      "const over = stays - 1 - state >> 31;",
      ...sorting(["state", ...totals]),
    ],
    returns: "kept",
  };
}

/**
 * Some trials, side by side. No step of one waits on the last, so the processor overlaps them.
 * A trial is its state, then the words of its counters.
 */
export class Cohort {
  private static readonly byWords: Cohort[] = [];
  readonly stream = new Stream();
  readonly width: number;
  /** Those on the tables, up to `going`, and those that have left them, from `firstEnded` up to `ended`. */
  readonly trials: Int32Array;
  readonly firstEnded: number;
  going = 0;
  ended = 0;
  /** A plan's cells, then for each round a page: how many trials were in each state after it. */
  private readonly cells = new Int32Array(PLAN_CELLS);
  private readonly totals = new Int32Array(COHORT);
  private readonly playRound: Compiled;
  private plan: Plan | undefined = undefined;

  /** The thread's one cohort for such plans, so that its loop is compiled only once. */
  static for(plan: Plan): Cohort {
    const { words } = plan.packing;
    Cohort.byWords[words] ??= new Cohort(words);
    const cohort = Cohort.byWords[words];
    if (cohort.plan !== plan) cohort.cells.set(plan.cells);
    cohort.plan = plan;
    return cohort;
  }

  private constructor(words: number) {
    this.width = 1 + words;
    this.firstEnded = COHORT * this.width;
    this.trials = new Int32Array(2 * this.firstEnded);
    const { cells, trials, stream } = this;
    [this.playRound] = compileLoops([roundLoop(words)], this.width, { cells, trials, generator: stream.generator });
  }

  pageOf({ cells, states }: Plan, round: number): Int32Array {
    return this.cells.subarray(cells.length + (round - 1) * states, cells.length + round * states);
  }

  begin({ start }: Plan, count: number): void {
    this.trials.fill(0, 0, this.width)[0] = start;
    copyFirst(this.trials, this.width, count);
    this.going = count * this.width;
    this.ended = this.firstEnded;
  }

  /** Trials that reach a state with no table leave, and in the last round all do. */
  advance({ cells, states, tabled, stateBits, firstGain }: Plan, round: number, isLast: boolean): void {
    const { going, ended, playRound } = this;
    const call = TRIALS_A_CALL * this.width;
    const page = cells.length + (round - 1) * states;
    const stays = isLast ? 0 : tabled;
    let kept = 0;
    for (let at = 0; at < going; at += call) {
      kept = playRound(
        at,
        Math.min(going, at + call),
        kept,
        ended + at - kept,
        page,
        stays,
        tabled,
        stateBits,
        firstGain,
      );
    }
    this.ended += going - kept;
    this.going = kept;
  }

  /** The first trial to have left, from `from` on, that is not over. */
  findUnfinished({ unfinished }: Plan, from: number): number {
    const { trials, width, ended } = this;
    let at = from;
    while (at < ended && trials[at] >= unfinished) at += width;
    return at;
  }

  recordCounters({ packing }: Plan, tally: Tally): void {
    for (let counter = 0; counter < packing.fields.length; counter++) {
      const { word, shift, bits } = packing.fields[counter];
      const others = this.findTotals(1 + word, shift, (1 << bits) - 1);
      tally.recordCounters(counter, this.totals, others);
      tally.recordCounter(counter, 0, (this.ended - this.firstEnded) / this.width - others);
    }
  }

  /** Lists a counter's totals other than 0. Most are 0, so those are counted by subtraction. */
  private findTotals(slot: number, shift: number, mask: number): number {
    const { trials, totals, width, ended } = this;
    let count = 0;
    for (let at = this.firstEnded + slot; at < ended; at = (at + width) | 0) {
      const total = (trials[at] >>> shift) & mask;
      totals[count] = total;
      count = (count + ((0 - total) >>> 31)) | 0;
    }
    return count;
  }
}
