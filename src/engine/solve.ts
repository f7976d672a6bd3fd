import { looksTooDear } from "./branching.js";
import { Chain, type RoundTable, START } from "./chain.js";
import type { Memory, Program } from "./program.js";
import { Tally } from "./tally.js";

/** Paths less likely than this, over the whole trial, are dropped and counted. */
const NEGLIGIBLE = 1e-14;
/** A table is made this much finer than it need be, since its state may be likelier in a later round. */
const HEADROOM = 100;
/** Moving one chance along one outcome costs about this share of a path. */
const MOVE_COST = 1 / 100;

/** What the solver may spend. It is counted and not timed, so that every machine gives the same verdict. */
export interface Budget {
  paths: number;
  /** Numbers held for states and tables. */
  cells: number;
  /** Gives up as soon as the work looks like passing the budget, and so at times where it would not have. */
  forecasts?: boolean;
}

export interface Solution {
  tally: Tally;
  dropped: number;
}

/**
 * The states that a trial can be in after some round. Each has a row: its chance, then that chance spread over the
 * totals of each counter. Counters never affect play, so they need not be followed jointly.
 */
class Frontier {
  readonly states: number[] = [];
  rows: Float64Array;
  private rowOfState = new Int32Array(64);

  constructor(private readonly width: number) {
    this.rows = new Float64Array(16 * width);
  }

  /** Where a state's row starts. It may replace `rows`. */
  rowOf(state: number): number {
    if (state >= this.rowOfState.length) {
      const longer = new Int32Array(2 * state);
      longer.set(this.rowOfState);
      this.rowOfState = longer;
    }
    if (this.rowOfState[state] === 0) {
      this.rowOfState[state] = this.states.push(state);
      if (this.states.length * this.width > this.rows.length) {
        const longer = new Float64Array(2 * this.rows.length);
        longer.set(this.rows);
        this.rows = longer;
      }
    }
    return (this.rowOfState[state] - 1) * this.width;
  }
}

class Solver {
  private readonly chain: Chain;
  private readonly tally: Tally;
  private readonly tables = new Map<number, { table: RoundTable; cutoff: number }>();
  /** The counters, with where their totals start in a row. */
  private readonly counters: { counter: number; most: number; start: number }[] = [];
  /** Scratch: the lowest and highest total that a row has of each counter. */
  private readonly spans: Int32Array;
  private readonly width: number;
  private paths = 0;
  private tableCells = 0;
  private dropped = 0;

  constructor(
    program: Program,
    memory: Memory,
    private readonly budget: Budget,
  ) {
    this.chain = new Chain(program, memory);
    this.tally = new Tally(program);
    let width = 1;
    program.counters.forEach(({ most }, counter) => {
      this.counters.push({ counter, most, start: width });
      width += most + 1;
    });
    this.width = width;
    this.spans = new Int32Array(2 * program.counters.length);
  }

  solve(): Solution | undefined {
    const { chain, width } = this;
    let before = new Frontier(width);
    before.rows[before.rowOf(START)] = 1;
    for (const { start } of this.counters) before.rows[start] = 1;
    for (let round = 0; before.states.length > 0; round++) {
      const after = new Frontier(width);
      const earlier = this.paths;
      for (let index = 0; index < before.states.length; index++) {
        const pathsLeft = this.budget.paths - this.paths;
        if (this.budget.forecasts && looksTooDear(index, this.paths - earlier, before.states.length - index, pathsLeft))
          return undefined;
        const number = before.states[index];
        const row = before.rows.subarray(index * width, (index + 1) * width);
        chain.enter(number);
        if (round > 0 && this.tally.record(round, row[0])) this.recordCounters(row);
        else if (row[0] < NEGLIGIBLE) this.dropped += row[0];
        else {
          const table = this.tableFor(number, row[0]);
          if (!table) return undefined;
          const held = this.tableCells + (chain.states.size * chain.snapshots.width) / 2 + before.rows.length;
          if (held + (after.states.length + table.next.length) * width > this.budget.cells) return undefined;
          this.push(row, table, after);
        }
      }
      before = after;
    }
    return { tally: this.tally, dropped: this.dropped };
  }

  private tableFor(state: number, chance: number): RoundTable | undefined {
    const known = this.tables.get(state);
    if (known && known.cutoff * chance <= HEADROOM * NEGLIGIBLE)
      return this.paths > this.budget.paths ? undefined : known.table;
    const cutoff = NEGLIGIBLE / chance;
    const { paths, forecasts } = this.budget;
    const table = this.chain.tableFrom(state, { cutoff, maxPaths: paths - this.paths, forecasts });
    if (!table) return undefined;
    this.paths += table.paths;
    this.tableCells += 2 * (table.next.length - (known?.table.next.length ?? 0));
    this.tables.set(state, { table, cutoff });
    return table;
  }

  private push(row: Float64Array, { next, gains, chances, dropped }: RoundTable, after: Frontier): void {
    const { counters, spans } = this;
    const added = this.chain.gains.rows;
    const reach = row[0];
    let cells = 0;
    counters.forEach(({ most, start }, counter) => {
      let low = 0;
      let high = most;
      while (low < high && row[start + low] === 0) low++;
      while (low < high && row[start + high] === 0) high--;
      spans[2 * counter] = low;
      spans[2 * counter + 1] = high;
      cells += high - low + 4;
    });
    let lost = reach * dropped;
    let moves = 0;
    for (let outcome = 0; outcome < next.length; outcome++) {
      const chance = chances[outcome];
      if (reach * chance < NEGLIGIBLE) {
        lost += reach * chance;
        continue;
      }
      const target = after.rowOf(next[outcome]);
      const { rows } = after;
      rows[target] += reach * chance;
      moves++;
      for (let counter = 0; counter < counters.length; counter++) {
        const { most, start } = counters[counter];
        const gain = added[gains[outcome] * counters.length + counter];
        for (let total = spans[2 * counter], high = spans[2 * counter + 1]; total <= high; total++) {
          rows[target + start + Math.min(most, total + gain)] += chance * row[start + total];
        }
      }
    }
    this.dropped += lost;
    this.paths += (next.length + moves * (cells + 4)) * MOVE_COST;
  }

  private recordCounters(row: Float64Array): void {
    for (const { counter, most, start } of this.counters) {
      for (let total = 0; total <= most; total++) this.tally.recordCounter(counter, total, row[start + total]);
    }
  }
}

/** Pushes probability through merged states, round by round. Gives up, with `undefined`, past the budget. */
export function solve(program: Program, budget: Budget): Solution | undefined {
  return program.memory && new Solver(program, program.memory, budget).solve();
}
