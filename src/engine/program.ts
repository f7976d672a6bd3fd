import type { Dice } from "../dice/dice.js";

/** All that a trial knows: slot `OVER`, then one slot for each counter, then whatever the rules keep. */
export type State = Int32Array;

/** Set to 1 when the trial has ended. */
export const OVER = 0;
export const FIRST_COUNTER = 1;

/** A piece of a round. It reads nothing but the state and the dice, so equal states can be merged after it. */
export type Step = (state: State, dice: Dice) => void;

/** A whole number from 0 to `most` that a trial yields. */
export interface Quantity {
  readonly most: number;
}

export interface Measure extends Quantity {
  read(state: State): number;
}

/** A compiled scenario. The engine knows no more of the game than this. */
export interface Program {
  readonly start: State;
  /** One round. It repeats until the trial is over, `rounds.most` times at most. */
  readonly steps: readonly Step[];
  readonly rounds: Quantity;
  /**
   * Running totals, which stop at their `most`. Steps add to them and never read them,
   * so states that differ only in their counters share one table.
   */
  readonly counters: readonly Quantity[];
  /** Read from the state when the trial ends. */
  readonly measures: readonly Measure[];
  /** Read from the state after every round. */
  readonly gauges: readonly Measure[];
}

export function playRound({ steps }: Program, state: State, dice: Dice): void {
  for (let step = 0; step < steps.length; step++) steps[step](state, dice);
}

export function hasEnded(program: Program, state: State, round: number): boolean {
  return state[OVER] !== 0 || round === program.rounds.most;
}
