import { Chain, type RoundTable, START } from "./chain.js";
import type { Memory, Program } from "./program.js";
import { aliasesOf, COLUMN, RARE } from "./round-alias.js";

/** Below the sampler's grain of 2^-32. */
const CUTOFF = 1e-10;
/** Planning may cost one path for this many trials. */
const TRIALS_A_PATH = 12;
const MAX_PATHS = 1_200_000;

/** Alias tables for whole rounds. States are renumbered: those with a table, then those without, then those that are over. */
export interface Plan {
  start: number;
  tabled: number;
  unfinished: number;
  /** Each state's number in the chain. */
  numbers: Int32Array;
  /** By state, for its common outcomes. Those for its rare ones follow, `tabled` places on. */
  firstCell: Int32Array;
  shifts: Uint8Array;
  cells: Int32Array;
}

type Planned = RoundTable & ReturnType<typeof aliasesOf>;

/**
 * Chooses the states whose whole round is worth tabling. The choice decides how random words are spent, so it depends
 * on the program and `trials` alone: never on a clock, nor on what this planner was asked before.
 */
export class Planner {
  readonly chain: Chain;
  private readonly tables = new Map<number, Planned>();
  /** States known to need more than so many paths. */
  private readonly tooLarge = new Map<number, number>();

  constructor(
    private readonly program: Program,
    memory: Memory,
  ) {
    this.chain = new Chain(program, memory);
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
      if (table) this.tables.set(state, { ...table, ...aliasesOf(table) });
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

    const tables = (["common", "rare"] as const).flatMap((part) => [...chosen.values()].map((table) => table[part]));
    const cells = new Int32Array(tables.reduce((total, table) => total + table.cells.length, 0));
    let used = 0;
    const firstCell = Int32Array.from(tables, (table) => {
      cells.set(table.cells, used);
      used += table.cells.length;
      return used - table.cells.length;
    });
    for (let column = 0; column < cells.length; column += COLUMN) {
      for (let cell = column + 1; cell < column + COLUMN; cell += 2) {
        if (cells[cell] !== RARE) cells[cell] = renumbered[cells[cell]];
      }
    }
    const shifts = Uint8Array.from(tables, ({ shift }) => shift);
    const unfinished = numbers.length - over.length;
    return { start: renumbered[START], tabled: chosen.size, unfinished, numbers, firstCell, shifts, cells };
  }
}
