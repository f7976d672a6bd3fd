import { StateSet } from "../state-set.js";
import type { Tally } from "../tally.js";
import type { Records } from "./records.js";

/** Past this many, they are forgotten. */
const MOST_ENDINGS = 100_000;

/** The boards that trials have ended with. A board's measures are read only the first time. */
export class Endings {
  private readonly boards: StateSet;
  /** For each board in turn, where its measures are counted. */
  private readonly bins: number[] = [];
  /** By board, its trials since the last `record`. */
  private readonly trials: number[] = [];

  constructor(
    parts: number,
    private readonly measures: number,
    private readonly records: Records,
    private readonly tally: Tally,
  ) {
    this.boards = new StateSet(parts);
  }

  /** Notes the trials that start from `from` up to `to`. */
  add(trials: Int32Array, from: number, to: number, width: number): void {
    for (let at = from; at < to; at += width) {
      const board = this.boards.numberOf(trials, at);
      if (board === this.trials.length) this.read(trials, at);
      this.trials[board]++;
    }
  }

  record(): void {
    const { boards, bins, trials, measures, tally } = this;
    for (let board = 0; board < trials.length; board++) {
      if (trials[board] === 0) continue;
      for (let i = 0; i < measures; i++) tally.counts[bins[board * measures + i]] += trials[board];
      trials[board] = 0;
    }
    if (boards.size <= MOST_ENDINGS) return;
    boards.clear();
    bins.length = trials.length = 0;
  }

  private read(trials: Int32Array, at: number): void {
    this.records.enter(trials, at);
    for (let i = 0; i < this.measures; i++) this.bins.push(this.tally.binOf(i));
    this.trials.push(0);
  }
}
