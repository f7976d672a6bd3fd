import { type AliasTable, aliasTable, layAliasOut } from "../../dice/alias.js";
import type { Packing } from "../packing.js";
import { CUTOFF } from "../planner.js";
import type { Heap } from "./heap.js";
import type { Lookup } from "./layout.js";
import type { Outcomes, TableStore } from "./slice-tables.js";

/** Before a list of moves: how many cells it has room for, and how many it holds. */
const ROOM = -2;
const LENGTH = -1;

/** Some chances, with the handle of their table for each set of offsets that it has been laid out with. */
interface Alias {
  chances: readonly number[];
  table: AliasTable;
  handles: Map<string, number>;
}

const equal = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

/**
 * Keeps outcomes for the sampler's loops. A move is the next record, then what it adds to each word of the counters.
 * An action that rolls has a list of moves for each record, and an alias table gives a place in that list. States that
 * roll the same dice so share one table, which keeps the tables within the processor's cache.
 */
export class Draws implements TableStore {
  readonly cutoff = CUTOFF;
  /** By a digest of their chances. */
  private readonly aliases = new Map<number, Alias[]>();

  constructor(
    private readonly heap: Heap,
    private readonly packing: Packing,
  ) {}

  /**
   * For an action that rolls: the handle of an alias table, or the next record inverted if nothing is left to chance.
   * For any other: the address of its move, or just the next record if it has no counters.
   */
  keep({ action, counters, spare }: Lookup, record: number, { rows, chances }: Outcomes): number {
    if (!action.rolls && counters.length === 0) return rows[0];
    if (action.rolls && rows.every((value, index) => index === 0 || value === 0)) return ~rows[0];
    const { fields } = this.packing;
    const words = this.packing.wordsOf(counters);
    const move = new Int32Array(1 + words.length);
    const offsets: number[] = [];
    for (let at = 0; at < rows.length; at += 1 + counters.length) {
      move.fill(0);
      move[0] = rows[at];
      for (let i = 0; i < counters.length; i++) {
        const { word, shift } = fields[counters[i]];
        move[1 + words.indexOf(word)] |= rows[at + 1 + i] << shift;
      }
      if (!action.rolls) return this.heap.hold(move);
      offsets.push(this.offsetOf(move, record + spare, chances.length));
    }
    return this.handleOf(this.aliasOf(chances), offsets);
  }

  /** Where a move is in the list that a cell points to. If it is new it is added, with room for `expected` in all. */
  private offsetOf(move: Int32Array, pointer: number, expected: number): number {
    const { cells } = this.heap;
    let list = cells[pointer];
    const length = list === 0 ? 0 : cells[list + LENGTH];
    for (let offset = 0; offset < length; offset += move.length) {
      let same = 0;
      while (same < move.length && cells[list + offset + same] === move[same]) same++;
      if (same === move.length) return offset;
    }
    if (list === 0 || length === cells[list + ROOM]) {
      const room = Math.max(2 * length, expected * move.length);
      cells[pointer] = this.heap.take(room - ROOM) - ROOM;
      cells.copyWithin(cells[pointer], list, list + length);
      list = cells[pointer];
      cells[list + ROOM] = room;
    }
    for (let i = 0; i < move.length; i++) cells[list + length + i] = move[i];
    cells[list + LENGTH] = length + move.length;
    return length;
  }

  private aliasOf(chances: readonly number[]): Alias {
    const digest = chances.reduce((sum, chance) => 0.875 * sum + chance, 0);
    const alike = this.aliases.get(digest) ?? [];
    const known = alike.find((alias) => equal(alias.chances, chances));
    if (known) return known;
    const alias = { chances: [...chances], table: aliasTable(chances), handles: new Map() };
    this.aliases.set(digest, [...alike, alias]);
    return alias;
  }

  private handleOf({ table, handles }: Alias, offsets: readonly number[]): number {
    const { heap } = this;
    const key = offsets.join();
    const handle =
      handles.get(key) ?? layAliasOut(table, (outcome) => offsets[outcome], heap.cells, heap.take(table.cells.length));
    handles.set(key, handle);
    return handle;
  }
}
