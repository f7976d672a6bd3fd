/** A heap's cells. Those that are never written cost no memory. */
export const CELLS = 2 ** 23;
/** The first cells stay 0, so that a lookup through a row that does not exist yet ends at 0 too. */
export const WIDEST_ROW = 2 ** 13;

/** The tables have outgrown their heap, or the work allowed for them. */
export class Outgrown extends Error {}

export function unlessOutgrown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Outgrown) return undefined;
    throw error;
  }
}

/** One array for every table. */
export class Heap {
  used = WIDEST_ROW;

  constructor(readonly cells: Int32Array = new Int32Array(CELLS)) {}

  /** The address of some new cells, all 0. */
  take(count: number): number {
    if (this.used + count > CELLS) throw new Outgrown();
    this.used += count;
    return this.used - count;
  }

  /** The address of a copy of some numbers. */
  hold(numbers: ArrayLike<number>): number {
    const address = this.take(numbers.length);
    this.cells.set(numbers, address);
    return address;
  }
}
