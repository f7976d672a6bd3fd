/**
 * A round, described one slice of the board at a time. A board of several units has too many states to table, but each unit has few, and most of
 * what happens to it depends on very little of the others. A staging says how little. It holds no rule: tables are
 * still made by running the program's own steps.
 */

import type { Counter, Measure, Memory, Program, Step } from "../program.js";

/** A part of the board, such as one unit. Together the parts hold all of it, `over` included. */
export type StateSlice = Memory;

/** A number that is read off one part alone. */
export interface Term extends Measure {
  part: StateSlice;
}

/**
 * Something that an action needs to know of other parts. Boards with equal keys are alike to it.
 * The key follows either from one part, or from some totals over parts.
 */
export type Dependency = { key(): string | number | boolean } & (
  | { part: StateSlice }
  | { totals: readonly (readonly Term[])[] }
);

/** What happens to one part. It may depend on that part and on what it sees, and on nothing else. */
export interface Action {
  part: StateSlice;
  sees: readonly Dependency[];
  /** Clears whatever of the part the steps would clear unread, so that states which differ only there share tables. */
  forget?: () => void;
  /** They change no other part, and add to no other counters than these. */
  steps: readonly Step[];
  counters: readonly Counter[];
  /** Whether the steps may use the dice. */
  rolls: boolean;
}

/** Actions on different parts, at the same time: each sees the board as the stage began. */
export type Stage = readonly Action[];

export interface Staging {
  parts: readonly StateSlice[];
  /** The same round as the program's steps. */
  stages: readonly Stage[];
  /** The part that holds `over`. */
  clock: StateSlice;
  /** The part that each of the program's gauges reads. */
  gauged: readonly StateSlice[];
  /** About how many different boards a round can begin with. */
  boards: number;
}

export interface StageableProgram extends Program {
  /** The same round as actions on separate slices of the board, if the rules in play allow that. */
  staging?(): Staging | undefined;
}
