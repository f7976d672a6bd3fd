import type { Odds } from "./odds.js";

/** A short die-by-die procedure whose outcome is a small whole number, with the odds that follow from it. */
export interface Roll {
  resolve(dice: Dice): number;
  odds(): Odds;
}

/** Takes down a trial in words. */
export interface Log {
  /** Starts a line, indented by `depth`. */
  say(depth: number, text: string): void;
  /** A line that is kept only if a deeper one follows it. */
  heading(depth: number, text: string): void;
  /** Continues the line. */
  add(text: string): void;
}

interface AnyDice {
  d6(): number;
  roll(roll: Roll): number;
  /** Uniform from 0 up to 1, such as a direction. It has no table, so a program that can be solved asks only `RolledDice`. */
  fraction(): number;
  /** Rules write `dice.log?.say(…)`, so that no string is built unless a trial is being traced. */
  readonly log: Log | undefined;
}

/** Rolls every die, and never reads a table. */
export interface RolledDice extends AnyDice {
  readonly everyDie: true;
}

/** Takes whole rolls from their tables: at random when sampling, and each branch in turn when solving. */
export interface TableDice extends AnyDice {
  readonly everyDie: false;
  /** An outcome, where all from `most` up count as `most`. */
  draw(odds: Odds, most: number): number;
}

/** The rules' only source of chance. */
export type Dice = RolledDice | TableDice;

/** For `draw`, where every outcome differs. */
export const NO_CAP = 0x3fffffff;
