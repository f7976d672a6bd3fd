import { Chain, NO_GAIN, START } from "./chain.js";
import { bitsFor, layOut, Met, MOVE_BITS, type Plan, type Tabled } from "./plan.js";
import type { Memory, Program } from "./program.js";
import { aliasesOf } from "./round-alias.js";

/** Below the sampler's grain of 2^-32. */
const CUTOFF = 1e-10;
/** A trial that leaves the tables is played by the rules to its end, which costs about this many paths. */
const PATHS_A_VISIT = 2;
/** The most that a plan may spend. */
const PATHS_A_TRIAL = 0.5;
const MAX_PATHS = 1_500_000;

/**
 * Chooses the states whose whole round is worth tabling. The choice decides how random words are spent, so it depends
 * on the program and `trials` alone: never on a clock, nor on what this planner was asked before.
 */
export class Planner {
  readonly chain: Chain;
  private readonly tables = new Map<number, Tabled>();
  /** States known to need more than so many paths. */
  private readonly tooLarge = new Map<number, number>();

  constructor(
    private readonly program: Program,
    memory: Memory,
  ) {
    this.chain = new Chain(program, memory);
  }

  /** Walks the rounds, tabling the likeliest states first, where the visits expected save more than the table costs. */
  planFor(trials: number): Plan {
    const chosen = new Map<number, Tabled>();
    const [states, gains] = [new Met(START), new Met(NO_GAIN)];
    const visits = new Map<number, number>();
    const budget = Math.min(MAX_PATHS, trials * PATHS_A_TRIAL);
    let spent = 0;
    let tried = 0;
    let arriving = [[START, trials]];
    for (let round = 0; round < this.program.rounds.most && arriving.length > 0; round++) {
      const leaving: [Tabled, number][] = [];
      for (const [state, count] of arriving) {
        let table = chosen.get(state);
        if (!table) {
          const expected = (visits.get(state) ?? 0) + count;
          visits.set(state, expected);
          const worth = Math.floor(Math.min(expected * PATHS_A_VISIT, budget - spent));
          if (worth * tried < spent || worth < 1) continue;
          table = this.tableWithin(state, worth);
          spent += table?.paths ?? worth;
          tried++;
          const bits = ({ list }: Met): number => bitsFor(list.length + (table?.next.length ?? 0));
          if (!table || bits(states) + bits(gains) > MOVE_BITS) continue;
          chosen.set(state, table);
          states.add(table.next);
          gains.add(table.gains);
        }
        // Passing the counts on is work too, and a long fight does it round after round.
        if (count >= table.next.length / 10) leaving.push([table, count]);
      }
      arriving = this.arrivals(leaving, states.list);
    }
    return layOut(this.chain, chosen, states.list, gains.list);
  }

  /** The unfinished states that trials are expected in after these rounds, with how many: likeliest first. */
  private arrivals(leaving: [Tabled, number][], states: number[]): number[][] {
    const counts = new Float64Array(this.chain.states.size);
    for (const [{ next, chances }, count] of leaving) {
      for (let i = 0; i < next.length; i++) counts[next[i]] += count * chances[i];
    }
    return states
      .filter((state) => counts[state] >= 1 && !this.chain.isOver(state))
      .map((state) => [state, counts[state]])
      .sort((a, b) => b[1] - a[1]);
  }

  private tableWithin(state: number, maxPaths: number): Tabled | undefined {
    if (!this.tables.has(state) && maxPaths > (this.tooLarge.get(state) ?? 0)) {
      const table = this.chain.tableFrom(state, CUTOFF, maxPaths);
      if (table) this.tables.set(state, { ...table, ...aliasesOf(table.chances) });
      else this.tooLarge.set(state, maxPaths);
    }
    const table = this.tables.get(state);
    return table && table.paths <= maxPaths ? table : undefined;
  }
}
