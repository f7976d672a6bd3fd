import { GENERATOR_CELLS, Stream } from "../dice/stream.js";
import { Loop, LoopMemory } from "./generated.js";
import { PLAN_CELLS, type Plan } from "./plan.js";
import type { Tally } from "./tally.js";
import { Trials } from "./trials.js";
import type { Compiled } from "./wasm.js";
import {
  add,
  and,
  cell,
  compileFunctions,
  increment,
  less,
  multiply,
  shiftLeft,
  shiftRight,
  subtract,
  when,
  xor,
} from "./wasm.js";

/** This many trials are played together, since they fit the processor's first cache. */
export const BATCH_SIZE = 1024;

/** A round for each trial. It counts them in a page by the state reached, and those from state `stays` on have ended. */
function roundLoop(trials: Trials, generator: Int32Array): Parameters<typeof compileFunctions>[0][number] {
  const parameters = ["page", "stays", "tabled", "stateBits", "firstGain"];
  const loop = new Loop(trials, generator, parameters);
  const [page, stays, tabled, stateBits, firstGain] = parameters.map((name) => loop.get(name));
  const [table, move, state, gain] = ["table", "move", "state", "gain"].map((name) => loop.get(name));
  const words = trials.width - 1;
  const totals = Array.from({ length: words }, (_, word) => add(loop.ofTrial(1 + word), cell(gain, word)));
  return loop.over([
    loop.set("table", cell(loop.ofTrial(0))),
    ...loop.draw("move", table),
    // A move below 0 says to draw again, from the state's rare outcomes.
    when(less(move, 0), [loop.set("table", cell(add(tabled, loop.ofTrial(0)))), ...loop.draw("move", table)]),
    loop.set("state", and(move, subtract(shiftLeft(1, stateBits), 1))),
    loop.set("gain", add(firstGain, multiply(shiftRight(move, stateBits), words))),
    increment(add(page, state), 0),
    loop.set("over", xor(less(state, stays), 1)),
    ...loop.sort(loop.get("over"), [state, ...totals]),
  ]);
}

/**
 * Trials that are played a round at a time, side by side. No step of one waits on the last, so the processor overlaps them.
 * A trial is its state, then the words of its counters.
 */
export class TrialBatch {
  private static readonly byWords: TrialBatch[] = [];
  readonly stream: Stream;
  /** Those that have left the tables count as ended. */
  readonly trials: Trials;
  /** A plan's cells, then for each round a page: how many trials were in each state after it. */
  private readonly cells: Int32Array;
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
    const memory = new LoopMemory(PLAN_CELLS, Trials.cellsFor(BATCH_SIZE, 1 + words));
    this.cells = memory.cells;
    this.stream = new Stream(memory.allot(GENERATOR_CELLS));
    this.trials = new Trials(BATCH_SIZE, 1 + words, (cells) => memory.allot(cells));
    [this.playRound] = compileFunctions([roundLoop(this.trials, this.stream.generator)], memory.memory);
  }

  pageOf({ cells, states }: Plan, round: number): Int32Array {
    return this.cells.subarray(cells.length + (round - 1) * states, cells.length + round * states);
  }

  /** Trials that reach a state with no table leave, and in the last round all do. */
  advance({ cells, states, tabled, stateBits, firstGain }: Plan, round: number, isLast: boolean): void {
    const { trials, playRound } = this;
    const going = trials.beginRound();
    const page = cells.length + (round - 1) * states;
    playRound(0, going, page, isLast ? 0 : tabled, tabled, stateBits, firstGain);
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
