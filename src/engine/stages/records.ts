import { StateSet } from "../state-set.js";
import type { Heap } from "./heap.js";
import { NUMBER, type RecordLayout } from "./layout.js";
import type { StateSlice } from "./staging.js";

/** A point's records are made side by side, so that many share a line of the processor's cache. */
const CHUNK = 64;

interface RecordChunks {
  /** By the state's number. */
  addresses: Map<number, number>;
  next: number;
}

/** The states that parts have been in, and their records at each point. */
export class Records {
  private readonly states: StateSet[];
  private readonly chunks = new Map<RecordLayout, RecordChunks>();
  private readonly saved: Int32Array;

  constructor(
    private readonly parts: readonly StateSlice[],
    private readonly heap: Heap,
  ) {
    this.states = parts.map(({ width }) => new StateSet(width));
    this.saved = new Int32Array(Math.max(...parts.map(({ width }) => width)));
  }

  /** The record of the state that starts at `at`. It may leave the part in that state. */
  of(point: RecordLayout, state: Int32Array, at: number): number {
    const number = this.states[point.part].numberOf(state, at);
    const chunks = this.chunksAt(point);
    const known = chunks.addresses.get(number);
    if (known !== undefined) return known;
    const { fills } = point;
    const { cells } = this.heap;
    if (chunks.addresses.size % CHUNK === 0) chunks.next = this.heap.take(CHUNK * fills.length);
    const record = chunks.next;
    chunks.next += fills.length;
    chunks.addresses.set(number, record);
    this.parts[point.part].load(state, at);
    for (let slot = 0; slot < fills.length; slot++) cells[record + slot] = fills[slot]();
    cells[record + NUMBER] = number;
    return record;
  }

  /** The record of the state that the part is in. */
  now(point: RecordLayout): number {
    this.parts[point.part].save(this.saved, 0);
    return this.of(point, this.saved, 0);
  }

  at(point: RecordLayout): Iterable<number> {
    return this.chunksAt(point).addresses.values();
  }

  /** Sets the board to a trial's records, which start at `at`. */
  enter(trials: Int32Array, at: number): void {
    const { parts, states } = this;
    const { cells } = this.heap;
    for (let part = 0; part < parts.length; part++) {
      parts[part].load(states[part].rows, cells[trials[at + part] + NUMBER] * parts[part].width);
    }
  }

  private chunksAt(point: RecordLayout): RecordChunks {
    let chunks = this.chunks.get(point);
    if (!chunks) {
      chunks = { addresses: new Map(), next: 0 };
      this.chunks.set(point, chunks);
    }
    return chunks;
  }
}
