import { StateSet } from "../state-set.js";
import type { Heap } from "./heap.js";
import { NUMBER, type Point } from "./layout.js";
import type { StateSlice } from "./staging.js";

/** A point's records are made side by side, so that many share a line of the processor's cache. */
const SHELF = 64;

interface Shelves {
  /** By the state's number. */
  addresses: Map<number, number>;
  next: number;
}

/** The states that parts have been in, and their records at each point. */
export class Records {
  private readonly states: StateSet[];
  private readonly shelves = new Map<Point, Shelves>();
  private readonly saved: Int32Array;

  constructor(
    private readonly parts: readonly StateSlice[],
    private readonly heap: Heap,
  ) {
    this.states = parts.map(({ width }) => new StateSet(width));
    this.saved = new Int32Array(Math.max(...parts.map(({ width }) => width)));
  }

  /** The record of the state that starts at `at`. It may leave the part in that state. */
  of(point: Point, state: Int32Array, at: number): number {
    const number = this.states[point.part].numberOf(state, at);
    const shelves = this.shelvesAt(point);
    const known = shelves.addresses.get(number);
    if (known !== undefined) return known;
    const { fills } = point;
    const { cells } = this.heap;
    if (shelves.addresses.size % SHELF === 0) shelves.next = this.heap.take(SHELF * fills.length);
    const record = shelves.next;
    shelves.next += fills.length;
    shelves.addresses.set(number, record);
    this.parts[point.part].load(state, at);
    for (let slot = 0; slot < fills.length; slot++) cells[record + slot] = fills[slot]();
    cells[record + NUMBER] = number;
    return record;
  }

  /** The record of the state that the part is in. */
  now(point: Point): number {
    this.parts[point.part].save(this.saved, 0);
    return this.of(point, this.saved, 0);
  }

  at(point: Point): Iterable<number> {
    return this.shelvesAt(point).addresses.values();
  }

  /** Sets the board to a trial's records, which start at `at`. */
  enter(trials: Int32Array, at: number): void {
    const { parts, states } = this;
    const { cells } = this.heap;
    for (let part = 0; part < parts.length; part++) {
      parts[part].load(states[part].rows, cells[trials[at + part] + NUMBER] * parts[part].width);
    }
  }

  private shelvesAt(point: Point): Shelves {
    let shelves = this.shelves.get(point);
    if (!shelves) {
      shelves = { addresses: new Map(), next: 0 };
      this.shelves.set(point, shelves);
    }
    return shelves;
  }
}
