import { Brancher, type BranchLimits } from "./branching.js";
import type { Memory, Program } from "./program.js";
import { FIRST_COUNTER, OVER, Snapshots, type State } from "./snapshots.js";
import { StateSet } from "./state-set.js";

/** Every way that one round can go from one state. */
export interface RoundTable {
  /** For each outcome: the state that it ends in, what it adds to the counters, and its chance. */
  next: Int32Array;
  gains: Int32Array;
  chances: Float64Array;
  paths: number;
  dropped: number;
}

export const START = 0;
export const NO_GAIN = 0;

/** A program as a Markov chain over numbered states, whose counters are all 0. */
export class Chain {
  readonly states: StateSet;
  /** The distinct additions to the counters. */
  readonly gains: StateSet;
  readonly snapshots: Snapshots;
  private readonly brancher: Brancher;
  private readonly state: State;
  private readonly gain: Int32Array;

  constructor(
    private readonly program: Program,
    memory: Memory,
  ) {
    this.snapshots = new Snapshots(program, memory);
    const { width, start } = this.snapshots;
    this.states = new StateSet(width);
    this.gains = new StateSet(program.counters.length);
    this.brancher = new Brancher(this.snapshots);
    this.state = new Int32Array(width);
    this.gain = new Int32Array(program.counters.length);
    this.states.numberOf(start);
    this.gains.numberOf(this.gain);
  }

  /** Puts the board in a state. */
  enter(number: number): void {
    this.snapshots.load(this.states.rows, number * this.snapshots.width);
  }

  isOver(number: number): boolean {
    return this.states.slotOf(number, OVER) !== 0;
  }

  /** Runs the rules on every path. The order of outcomes depends on the state alone, not on what was asked before. */
  tableFrom(number: number, limits: BranchLimits): RoundTable | undefined {
    const { state, gain } = this;
    this.states.read(number, state);
    const branched = this.brancher.follow(state, this.program.steps, limits);
    if (!branched) return undefined;
    const { ends, paths, dropped } = branched;
    const chances = new Float64Array(ends.chances);
    const next = new Int32Array(chances.length);
    const gains = new Int32Array(chances.length);
    for (let outcome = 0; outcome < chances.length; outcome++) {
      ends.states.read(outcome, state);
      for (let counter = 0; counter < gain.length; counter++) {
        gain[counter] = state[FIRST_COUNTER + counter];
        state[FIRST_COUNTER + counter] = 0;
      }
      next[outcome] = this.states.numberOf(state);
      gains[outcome] = this.gains.numberOf(gain);
    }
    return { next, gains, chances, paths, dropped };
  }
}
