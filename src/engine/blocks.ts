import type { Dice } from "../dice/dice.js";
import { Stream } from "../dice/stream.js";
import { begin, type Program, playRound } from "./program.js";
import { Tally } from "./tally.js";
import { trialMeter } from "./trial-meter.js";

/** Trials come in blocks, each with its own random stream, so that it does not matter which thread runs one. */
export const BLOCK = 16_384;

/** Trials that are played by the rules are metered this many at a time. */
const METERED = 8;

/** The trials numbered `from` up to `to`. `from` is the start of a block. */
export interface Span {
  from: number;
  to: number;
}

/** A span that stops within the first block is a whole run, and too short to repay tables. */
export const isShort = ({ to }: Span): boolean => to < BLOCK;

export interface Sampler {
  /** The counts of a tally of these trials. */
  run(span: Span): Float64Array;
}

/** Plays a trial from the end of `round` to its own end. */
export function playOn(program: Program, round: number, dice: Dice, tally: Tally): void {
  let played = round;
  do playRound(program, dice);
  while (!tally.record(++played, 1));
}

/** Plays every round of every trial by the rules, with one kind of dice. */
export class PlainSampler implements Sampler {
  private readonly stream = new Stream();
  private readonly dice: Dice;

  constructor(
    private readonly program: Program,
    private readonly seed: string,
    Kind: new (stream: Stream) => Dice,
    private readonly block = BLOCK,
  ) {
    this.dice = new Kind(this.stream);
  }

  /** `afterTrial` sees the board as each trial leaves it. */
  run({ from, to }: Span, afterTrial?: () => void, tally = new Tally(this.program)): Float64Array {
    const { program, dice, block } = this;
    for (let trial = from; trial < to; trial++) {
      if (trial % block === 0) this.stream.start(this.seed, trial / block);
      begin(program);
      playOn(program, 0, dice, tally);
      tally.recordTotals(1);
      afterTrial?.();
      if (trial % METERED === METERED - 1) trialMeter.onTrials?.(METERED);
    }
    return tally.counts;
  }
}
