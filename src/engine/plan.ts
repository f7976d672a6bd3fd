import { type AliasTable, layAliasOut } from "../dice/alias.js";
import { type Chain, type RoundTable, START } from "./chain.js";
import { bitsFor, type Packing } from "./packing.js";

export type Tabled = Pick<RoundTable, "next" | "gains" | "chances"> & { common: AliasTable; rare: AliasTable };

/** In place of a move: draw again, from the rare ones. */
const RARE = -1;
/** A move is a state and a gain in one integer, so a plan holds no more of them than fit. */
export const MOVE_BITS = 31;
/** The most that a plan may hold, with a count for each of its states in each round. */
export const PLAN_CELLS = 2 ** 22;

/**
 * Alias tables for whole rounds, laid out for the sampler. Their outcomes are moves: the next state in the low
 * `stateBits`, and above it what the round adds to the counters.
 * States are renumbered: those with a table, then those without, then those that are over.
 */
export interface Plan {
  start: number;
  tabled: number;
  unfinished: number;
  states: number;
  stateBits: number;
  /** Puts the board in a state. */
  enter(state: number): void;
  /**
   * By state, the handle of its table of common outcomes, and then of rare ones. Then the tables.
   * From `firstGain` on, what each gain adds to the words of the counters.
   */
  cells: Int32Array;
  firstGain: number;
  packing: Packing;
}

/** Numbers in the order in which they were first met. */
export class OrderedSet {
  readonly list: number[] = [];
  private seen = new Uint8Array(1024);

  constructor(first: number) {
    this.add(Int32Array.of(first));
  }

  add(numbers: Int32Array): void {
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

function positionsOf(numbers: readonly number[], size: number): Int32Array {
  const positions = new Int32Array(size);
  for (let i = 0; i < numbers.length; i++) positions[numbers[i]] = i;
  return positions;
}

/** What a table adds to a plan's cells, without its gains. */
export const cellsOf = ({ common, rare }: Tabled): number => 2 + common.cells.length + rare.cells.length;

/** `states` and `gains` are all that the tables lead to. */
export function layOut(
  chain: Chain,
  packing: Packing,
  chosen: Map<number, Tabled>,
  states: number[],
  gains: number[],
): Plan {
  const untabled = states.filter((state) => !chosen.has(state));
  const over = untabled.filter((state) => chain.isOver(state));
  const numbers = [...chosen.keys(), ...untabled.filter((state) => !chain.isOver(state)), ...over];
  const stateAt = positionsOf(numbers, chain.states.size);
  const gainAt = positionsOf(gains, chain.gains.size);
  const stateBits = bitsFor(numbers.length);

  const tables = [...chosen.values()];
  const firstGain = tables.reduce((total, table) => total + cellsOf(table), 0);
  const cells = new Int32Array(firstGain + packing.words * gains.length);
  let used = 2 * tables.length;
  for (let index = 0; index < 2 * tables.length; index++) {
    const table = tables[index % tables.length];
    const alias = index < tables.length ? table.common : table.rare;
    const moveOf = (outcome: number): number =>
      outcome === table.next.length ? RARE : stateAt[table.next[outcome]] | (gainAt[table.gains[outcome]] << stateBits);
    cells[index] = layAliasOut(alias, moveOf, cells, used);
    used += alias.cells.length;
  }
  gains.forEach((gain, index) => {
    for (let counter = 0; counter < packing.fields.length; counter++) {
      packing.add(cells, firstGain + packing.words * index, counter, chain.gains.slotOf(gain, counter));
    }
  });
  return {
    start: stateAt[START],
    tabled: tables.length,
    unfinished: numbers.length - over.length,
    states: numbers.length,
    stateBits,
    enter: (state) => chain.enter(numbers[state]),
    cells,
    firstGain,
    packing,
  };
}
