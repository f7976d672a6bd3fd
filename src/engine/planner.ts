import { addChance } from "../dice/odds.js";
import { Chain, NO_GAIN, START } from "./chain.js";
import { bitsFor, Packing } from "./packing.js";
import { cellsOf, layOut, MOVE_BITS, OrderedSet, PLAN_CELLS, type Plan, type Tabled } from "./plan.js";
import type { Memory, Program } from "./program.js";
import { aliasesOf } from "./round-alias.js";

/** Below the sampler's grain of 2^-32. */
export const CUTOFF = 1e-10;
/** A trial that leaves the tables is played by the rules to its end, which costs about this many paths. */
const PATHS_A_VISIT = 4;
/** The most that may be spent. */
const PATHS_A_TRIAL = 1;
const MAX_PATHS = 1_500_000;

interface Arrival {
  state: number;
  count: number;
}

function passOn({ next, chances }: Tabled, count: number, counts: number[]): void {
  for (let i = 0; i < next.length; i++) addChance(counts, next[i], count * chances[i]);
}

/**
 * Chooses the states whose whole round is worth tabling. The choice decides how random words are spent, so it depends
 * on the program and on the trials that it has been asked to plan for, and never on a clock.
 */
export class Planner {
  private readonly chain: Chain;
  private readonly packing: Packing;
  private readonly chosen = new Map<number, Tabled>();
  private readonly states = new OrderedSet(START);
  private readonly gains = new OrderedSet(NO_GAIN);
  private cells = 0;
  private spent = 0;
  private tried = 0;

  constructor(
    private readonly program: Program,
    memory: Memory,
  ) {
    this.chain = new Chain(program, memory);
    this.packing = new Packing(program, () => 1);
  }

  /** Walks the rounds, tabling the likeliest states first, where the visits expected save more than the table costs. */
  choose(trials: number): this {
    const visits = new Map<number, number>();
    const budget = Math.min(MAX_PATHS, trials * PATHS_A_TRIAL);
    let arriving: Arrival[] = [{ state: START, count: trials }];
    for (let round = 0; round < this.program.rounds.most && arriving.length > 0; round++) {
      const counts: number[] = [];
      for (const { state, count } of arriving) {
        const expected = (visits.get(state) ?? 0) + count;
        visits.set(state, expected);
        const worth = Math.floor(Math.min(expected * PATHS_A_VISIT, budget - this.spent));
        const table = this.chosen.get(state) ?? this.tableWithin(state, worth);
        // Passing the counts on is work too, and a long fight does it round after round.
        if (table && count >= table.next.length / 10) passOn(table, count, counts);
      }
      arriving = this.arrivals(counts);
    }
    return this;
  }

  plan(): Plan {
    return layOut(this.chain, this.packing, this.chosen, this.states.list, this.gains.list);
  }

  /** The unfinished states that trials are expected in, with how many: likeliest first. */
  private arrivals(counts: readonly number[]): Arrival[] {
    return this.states.list
      .filter((state) => counts[state] >= 1 && !this.chain.isOver(state))
      .map((state) => ({ state, count: counts[state] }))
      .sort((a, b) => b.count - a.count);
  }

  /** It is not tried for less than tables have cost so far. */
  private tableWithin(state: number, worth: number): Tabled | undefined {
    if (worth * this.tried < this.spent || worth < 1) return undefined;
    const round = this.chain.tableFrom(state, { cutoff: CUTOFF, maxPaths: worth });
    this.spent += round?.paths ?? worth;
    this.tried++;
    if (!round) return undefined;
    const table = { next: round.next, gains: round.gains, chances: round.chances, ...aliasesOf(round.chances) };
    const [states, gains] = [this.states, this.gains].map(({ list }) => list.length + table.next.length);
    const cells = this.cells + cellsOf(table);
    const room = PLAN_CELLS - this.packing.words * gains - this.program.rounds.most * states;
    if (bitsFor(states) + bitsFor(gains) > MOVE_BITS || cells > room) return undefined;
    this.cells = cells;
    this.chosen.set(state, table);
    this.states.add(table.next);
    this.gains.add(table.gains);
    return table;
  }
}
