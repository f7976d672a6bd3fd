import { type AliasTable, aliasTable } from "../dice/alias.js";
import { Chain, type RoundTable, START } from "./chain.js";
import type { Program } from "./program.js";

/** Far below the sampler's grain of 2^-32. */
const CUTOFF = 1e-12;
/** Planning may cost one path for this many trials. */
const TRIALS_A_PATH = 12;
const MAX_PATHS = 1_200_000;

/** In `Plan.cells`, a column is a threshold, then (next state, gain) for each of its two halves. */
export const COLUMN = 5;

/** Alias tables for whole rounds. States are renumbered: those with a table, then those without, then those that are over. */
export interface Plan {
  start: number;
  tabled: number;
  unfinished: number;
  /** Each state's number in the chain. */
  numbers: Int32Array;
  firstCell: Int32Array;
  shifts: Uint8Array;
  cells: Int32Array;
}

type Planned = RoundTable & { alias: AliasTable };

/**
 * Chooses the states whose whole round is worth tabling. The choice decides how random words are spent, so it depends
 * on the program and `trials` alone: never on a clock, nor on what this planner was asked before.
 */
export class Planner {
  readonly chain: Chain;
  private readonly tables = new Map<number, Planned>();
  /** States known to need more than so many paths. */
  private readonly tooLarge = new Map<number, number>();

  constructor(private readonly program: Program) {
    this.chain = new Chain(program);
  }

  planFor(trials: number): Plan {
    return this.layOut(this.choose(trials));
  }

  /** Walks the rounds, tabling the likeliest states first, where the visits expected outnumber the paths. */
  private choose(trials: number): Map<number, Planned> {
    const chosen = new Map<number, Planned>();
    const visits = new Map<number, number>();
    const budget = Math.min(MAX_PATHS, trials / TRIALS_A_PATH);
    let spent = 0;
    let tried = 0;
    let arriving = new Map([[START, trials]]);
    for (let round = 0; round < this.program.rounds.most && arriving.size > 0; round++) {
      const likeliestFirst = [...arriving].filter(([state, count]) => count >= 1 && !this.chain.isOver(state));
      likeliestFirst.sort((a, b) => b[1] - a[1]);
      arriving = new Map();
      for (const [state, count] of likeliestFirst) {
        let table = chosen.get(state);
        if (!table) {
          const expected = (visits.get(state) ?? 0) + count;
          visits.set(state, expected);
          const worth = Math.floor(Math.min(expected, budget - spent));
          if (worth * tried < spent || worth < 1) continue;
          table = this.tableWithin(state, worth);
          spent += table?.paths ?? worth;
          tried++;
          if (!table) continue;
          chosen.set(state, table);
        }
        // Passing the counts on is work too, and a long fight does it round after round.
        if (count < table.next.length / 10) continue;
        const { next, chances } = table;
        for (let i = 0; i < next.length; i++) arriving.set(next[i], (arriving.get(next[i]) ?? 0) + count * chances[i]);
      }
    }
    return chosen;
  }

  private tableWithin(state: number, maxPaths: number): Planned | undefined {
    if (!this.tables.has(state) && maxPaths > (this.tooLarge.get(state) ?? 0)) {
      const table = this.chain.tableFrom(state, CUTOFF, maxPaths);
      if (table) this.tables.set(state, { ...table, alias: aliasTable(table.chances) });
      else this.tooLarge.set(state, maxPaths);
    }
    const table = this.tables.get(state);
    return table && table.paths <= maxPaths ? table : undefined;
  }

  private layOut(chosen: Map<number, Planned>): Plan {
    const { chain } = this;
    const untabled = Array.from({ length: chain.states.size }, (_, state) => state).filter((s) => !chosen.has(s));
    const over = untabled.filter((state) => chain.isOver(state));
    const numbers = Int32Array.from([...chosen.keys(), ...untabled.filter((state) => !chain.isOver(state)), ...over]);
    const renumbered = new Int32Array(numbers.length);
    numbers.forEach((state, index) => {
      renumbered[state] = index;
    });

    const tables = [...chosen.values()];
    const cells = new Int32Array(tables.reduce((total, { alias }) => total + (alias.cells.length / 3) * COLUMN, 0));
    const firstCell = new Int32Array(tables.length);
    let cell = 0;
    tables.forEach(({ alias, next, gains }, index) => {
      firstCell[index] = cell;
      for (let column = 0; column < alias.cells.length; column += 3) {
        cells[cell++] = alias.cells[column];
        for (let half = 1; half <= 2; half++) {
          cells[cell++] = renumbered[next[alias.cells[column + half]]];
          cells[cell++] = gains[alias.cells[column + half]];
        }
      }
    });
    const shifts = Uint8Array.from(tables, ({ alias }) => alias.shift);
    const unfinished = numbers.length - over.length;
    return { start: renumbered[START], tabled: tables.length, unfinished, numbers, firstCell, shifts, cells };
  }
}
