import { GENERATOR_CELLS } from "../dice/stream.js";

/** The most that a loop takes in one call. V8 optimises WebAssembly only between calls. */
const TRIALS_A_CALL = 1024;

/** Trials side by side, each `width` cells. Those that are going start at 0, and those that have ended at `firstEnded`. */
export class Trials {
  readonly cells: Int32Array;
  /** Where each kind ends. The loop that sorts them moves these on. */
  readonly marks: Int32Array;
  readonly firstEnded: number;
  /** The cells that a loop takes in one call. */
  readonly call: number;

  /** `most` is a power of 2. */
  constructor(
    most: number,
    readonly width: number,
    allot: (cells: number) => Int32Array,
  ) {
    this.firstEnded = most * width;
    this.cells = allot(2 * this.firstEnded);
    this.marks = allot(2);
    this.call = TRIALS_A_CALL * width;
  }

  /** The cells of a memory that so many trials and their generator need. */
  static cellsFor(most: number, width: number): number {
    return 2 * most * width + 2 + GENERATOR_CELLS;
  }

  get going(): number {
    return this.marks[0];
  }

  get ended(): number {
    return this.marks[1];
  }

  /** Each starts with these cells, and then with 0s. */
  begin(start: ArrayLike<number>, count: number): void {
    const { cells, width, marks } = this;
    cells.fill(0, 0, width).set(start);
    for (let made = width; made < count * width; made *= 2) cells.copyWithin(made, 0, made);
    marks[0] = count * width;
    marks[1] = this.firstEnded;
  }

  /** Gives where the trials to be played end. None is going again until it has been sorted. */
  beginRound(): number {
    const { going } = this;
    this.marks[0] = 0;
    return going;
  }
}
