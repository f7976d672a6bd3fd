import type { AliasTable } from "../dice/alias.js";
import { type Chain, type RoundTable, START } from "./chain.js";
import { RARE } from "./round-alias.js";

export type Tabled = RoundTable & { common: AliasTable; rare: AliasTable };

/** A move is a state and a gain in one integer, so a plan holds no more of them than fit. */
export const MOVE_BITS = 31;

export const bitsFor = (count: number): number => 32 - Math.clz32(count);

/**
 * Alias tables for whole rounds, laid out for the sampler. Their outcomes are moves: the next state in the low
 * `stateBits`, and above it what the round adds to the counters.
 * States are renumbered: those with a table, then those without, then those that are over.
 */
export interface Plan {
  start: number;
  tabled: number;
  unfinished: number;
  stateBits: number;
  /** Each state's number in the chain. */
  numbers: Int32Array;
  /** For each gain, what it adds to each counter. Gain 0 adds nothing. */
  gains: Int32Array;
  /** By state, its table of common outcomes: the first cell times 32, plus the shift. Those of rare ones follow. */
  handles: Int32Array;
  cells: Int32Array;
}

/** Numbers in the order in which they were first met. */
export class Met {
  readonly list: number[] = [];
  private seen = new Uint8Array(1024);

  constructor(first: number) {
    this.add([first]);
  }

  add(numbers: ArrayLike<number>): void {
    for (let i = 0; i < numbers.length; i++) {
      const number = numbers[i];
      if (number >= this.seen.length) {
        const longer = new Uint8Array(2 * number);
        longer.set(this.seen);
        this.seen = longer;
      }
      if (this.seen[number] === 0) this.list.push(number);
      this.seen[number] = 1;
    }
  }
}

function positionsOf(numbers: ArrayLike<number>, size: number): Int32Array {
  const positions = new Int32Array(size);
  for (let i = 0; i < numbers.length; i++) positions[numbers[i]] = i;
  return positions;
}

/** `states` and `gains` are all that the tables lead to. */
export function layOut(chain: Chain, chosen: Map<number, Tabled>, states: number[], gains: number[]): Plan {
  const untabled = states.filter((state) => !chosen.has(state));
  const over = untabled.filter((state) => chain.isOver(state));
  const numbers = Int32Array.from([...chosen.keys(), ...untabled.filter((state) => !chain.isOver(state)), ...over]);
  const stateAt = positionsOf(numbers, chain.states.size);
  const gainAt = positionsOf(gains, chain.gains.size);
  const stateBits = bitsFor(numbers.length);

  const tables = [...chosen.values()];
  const cells = new Int32Array(
    tables.reduce((total, { common, rare }) => total + common.cells.length + rare.cells.length, 0),
  );
  const handles = new Int32Array(2 * tables.length);
  let used = 0;
  for (let index = 0; index < handles.length; index++) {
    const table = tables[index % tables.length];
    const { shift, cells: own } = index < tables.length ? table.common : table.rare;
    const moveOf = (outcome: number): number =>
      outcome === RARE ? RARE : stateAt[table.next[outcome]] | (gainAt[table.gains[outcome]] << stateBits);
    handles[index] = used * 32 + shift;
    for (let column = 0; column < own.length; column += 3) {
      cells[used++] = own[column];
      cells[used++] = moveOf(own[column + 1]);
      cells[used++] = moveOf(own[column + 2]);
    }
  }
  return {
    start: stateAt[START],
    tabled: tables.length,
    unfinished: numbers.length - over.length,
    stateBits,
    numbers,
    gains: chain.gains.gather(gains),
    handles,
    cells,
  };
}
