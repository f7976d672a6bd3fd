import type { Dice } from "../dice/dice.js";
import { EveryDie } from "../dice/random-dice.js";
import { Stream } from "../dice/stream.js";
import { type Program, playRound, type State } from "./program.js";
import { Tally } from "./tally.js";

/** Trials come in blocks, each with its own random stream, so that it does not matter which thread runs one. */
export const BLOCK = 16_384;

/** The trials numbered `from` up to `to`. `from` is the start of a block. */
export interface Span {
  from: number;
  to: number;
}

export interface Sampler {
  /** The counts of a tally of these trials. */
  run(span: Span): Float64Array;
}

/** Plays a trial from the end of `round` to its own end. */
export function playOn(program: Program, state: State, round: number, dice: Dice, tally: Tally): void {
  let played = round;
  do playRound(program, state, dice);
  while (!tally.record(state, ++played, 1));
}

/** Rolls every die of every trial. */
export class ReferenceSampler implements Sampler {
  constructor(
    private readonly program: Program,
    private readonly seed: string,
  ) {}

  run({ from, to }: Span): Float64Array {
    const { program } = this;
    const tally = new Tally(program);
    const stream = new Stream();
    const dice = new EveryDie(stream);
    const state = program.start.slice();
    for (let trial = from; trial < to; trial++) {
      if (trial % BLOCK === 0) stream.start(this.seed, trial / BLOCK);
      state.set(program.start);
      playOn(program, state, 0, dice, tally);
      tally.recordCounters(state);
    }
    return tally.counts;
  }
}
