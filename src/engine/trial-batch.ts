import { Stream } from "../dice/stream.js";
import { type Compiled, cell, compileLoops, drawing, indented, type Loop, ofTrial, sorting } from "./generated.js";
import { PLAN_CELLS, type Plan } from "./plan.js";
import type { Tally } from "./tally.js";
import { Trials } from "./trials.js";

/** This many trials are played together, since they fit the processor's first cache. */
export const BATCH_SIZE = 1024;

/** A round for each trial. It counts them in a page by the state reached, and those from state `stays` on have ended. */
function roundLoop(words: number): Loop {
  const totals = Array.from({ length: words }, (_, word) => `${ofTrial(1 + word)} + ${cell("gain", word)} | 0`);
  return {
    name: "playRound",
    more: ["page", "stays", "tabled", "stateBits", "firstGain"],
    draws: true,
    sorts: true,
    before: ["const lastState = (1 << stateBits) - 1 | 0;"],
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
  };
}

/**
 * Trials that are played a round at a time, side by side. No step of one waits on the last, so the processor overlaps them.
 * A trial is its state, then the words of its counters.
 */
export class TrialBatch {
  private static readonly byWords: TrialBatch[] = [];
  readonly stream = new Stream();
  /** Those that have left the tables count as ended. */
  readonly trials: Trials;
  /** A plan's cells, then for each round a page: how many trials were in each state after it. */
  private readonly cells = new Int32Array(PLAN_CELLS);
  private readonly totals = new Int32Array(BATCH_SIZE);
  private readonly playRound: Compiled;
  private plan: Plan | undefined = undefined;

  /** The thread's one batch for such plans, so that its loop is compiled only once. */
  static for(plan: Plan): TrialBatch {
    const { words } = plan.packing;
    TrialBatch.byWords[words] ??= new TrialBatch(words);
    const batch = TrialBatch.byWords[words];
    if (batch.plan !== plan) batch.cells.set(plan.cells);
    batch.plan = plan;
    return batch;
  }

  private constructor(words: number) {
    this.trials = new Trials(BATCH_SIZE, 1 + words);
    [this.playRound] = compileLoops([roundLoop(words)], this.trials, {
      cells: this.cells,
      generator: this.stream.generator,
    });
  }

  pageOf({ cells, states }: Plan, round: number): Int32Array {
    return this.cells.subarray(cells.length + (round - 1) * states, cells.length + round * states);
  }

  /** Trials that reach a state with no table leave, and in the last round all do. */
  advance({ cells, states, tabled, stateBits, firstGain }: Plan, round: number, isLast: boolean): void {
    const { trials, playRound } = this;
    const going = trials.beginRound();
    const page = cells.length + (round - 1) * states;
    for (let at = 0; at < going; at += trials.call) {
      playRound(at, Math.min(going, at + trials.call), page, isLast ? 0 : tabled, tabled, stateBits, firstGain);
    }
  }

  /** The first trial to have left, from `from` on, that is not over. */
  findUnfinished({ unfinished }: Plan, from: number): number {
    const { cells, width, ended } = this.trials;
    let at = from;
    while (at < ended && cells[at] >= unfinished) at += width;
    return at;
  }

  recordCounters({ packing }: Plan, tally: Tally): void {
    const { firstEnded, ended, width } = this.trials;
    for (let counter = 0; counter < packing.fields.length; counter++) {
      const { word, shift, bits } = packing.fields[counter];
      const others = this.findTotals(1 + word, shift, (1 << bits) - 1);
      tally.recordCounters(counter, this.totals, others);
      tally.recordCounter(counter, 0, (ended - firstEnded) / width - others);
    }
  }

  /** Lists a counter's totals other than 0. Most are 0, so those are counted by subtraction. */
  private findTotals(slot: number, shift: number, mask: number): number {
    const { totals } = this;
    const { cells, width, firstEnded, ended } = this.trials;
    let count = 0;
    for (let at = firstEnded + slot; at < ended; at = (at + width) | 0) {
      const total = (cells[at] >>> shift) & mask;
      totals[count] = total;
      count = (count + ((0 - total) >>> 31)) | 0;
    }
    return count;
  }
}
