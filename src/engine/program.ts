import type { Dice } from "../dice/dice.js";

/** A piece of a round. It reads nothing but the board and the dice, so equal boards can be merged after it. */
export type Step = (dice: Dice) => void;

/** A whole number from 0 to `most` that a trial yields. */
export interface Quantity {
  readonly most: number;
}

export interface Measure extends Quantity {
  read(): number;
}

/**
 * A running total. Steps add to it and never read it, so boards that differ only in their counters share one table.
 * It never passes `most`, except that one which only says that something happened may be raised again.
 */
export class Counter implements Measure {
  value = 0;

  constructor(public most = 0) {}

  read(): number {
    return Math.min(this.most, this.value);
  }
}

/** All that a trial knows. One board serves every trial in turn. */
export interface Board {
  over: boolean;
  reset(): void;
}

/** A board as `width` integers, from which it can be set up again. */
export interface Memory {
  readonly width: number;
  save(state: Int32Array, at: number): void;
  load(state: Int32Array, at: number): void;
}

/** A compiled scenario. The engine knows no more of the game than this. */
export interface Program {
  readonly board: Board;
  /** Absent where trials seldom meet the same board twice. Such a program is neither tabled nor solved. */
  readonly memory?: Memory;
  /** One round. It repeats until the trial is over, `rounds.most` times at most. */
  readonly steps: readonly Step[];
  readonly rounds: Quantity;
  readonly counters: readonly Counter[];
  /** Read when the trial ends. */
  readonly measures: readonly Measure[];
  /** Read after every round. */
  readonly gauges: readonly Measure[];
}

/** With only some of its counters and measures. By default they are those that vary, since the rest are always 0. */
export function pruned(program: Program, kept = ({ most }: Quantity): boolean => most > 0): Program {
  return { ...program, counters: program.counters.filter(kept), measures: program.measures.filter(kept) };
}

export function begin({ board, counters }: Program): void {
  board.reset();
  board.over = false;
  for (let i = 0; i < counters.length; i++) counters[i].value = 0;
}

export function playRound({ steps }: Program, dice: Dice): void {
  for (let step = 0; step < steps.length; step++) steps[step](dice);
}

export function hasEnded(program: Program, round: number): boolean {
  return program.board.over || round === program.rounds.most;
}
