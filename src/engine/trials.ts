/**
 * The most that a generated loop takes in one call. After a longer call V8 compiles the loop alone, in mid-run and
 * without its constants, and may then never compile the function.
 */
const TRIALS_A_CALL = 64;

/** Trials side by side, each `width` cells. Those that are going start at 0, and those that have ended at `firstEnded`. */
export class Trials {
  readonly cells: Int32Array;
  /** Where each kind ends. The loop that sorts them moves these on. */
  readonly marks = new Int32Array(2);
  readonly firstEnded: number;
  /** The cells that a loop takes in one call. */
  readonly call: number;

  /** `most` is a power of 2. */
  constructor(
    most: number,
    readonly width: number,
  ) {
    this.firstEnded = most * width;
    this.cells = new Int32Array(2 * this.firstEnded);
    this.call = TRIALS_A_CALL * width;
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
