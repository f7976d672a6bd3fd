import { type Board, begin, type Counter, type Memory, type Program } from "./program.js";

/** A trial as integers: slot `OVER`, then one slot for each counter, then the board's memory. */
export type State = Int32Array;

export const OVER = 0;
export const FIRST_COUNTER = 1;

/** Moves a program's trial into states and back. */
export class Snapshots {
  readonly width: number;
  readonly start: State;
  private readonly board: Board;
  private readonly counters: readonly Counter[];

  constructor(
    program: Program,
    private readonly memory: Memory,
  ) {
    this.board = program.board;
    this.counters = program.counters;
    this.width = FIRST_COUNTER + program.counters.length + memory.width;
    this.start = new Int32Array(this.width);
    begin(program);
    this.save(this.start);
  }

  save(state: State): void {
    const { counters } = this;
    state[OVER] = this.board.over ? 1 : 0;
    for (let i = 0; i < counters.length; i++) state[FIRST_COUNTER + i] = counters[i].value;
    this.memory.save(state, FIRST_COUNTER + counters.length);
  }

  /** From the state that starts at `at`. */
  load(states: Int32Array, at: number): void {
    const { counters } = this;
    this.board.over = states[at + OVER] !== 0;
    for (let i = 0; i < counters.length; i++) counters[i].value = states[at + FIRST_COUNTER + i];
    this.memory.load(states, at + FIRST_COUNTER + counters.length);
  }
}
