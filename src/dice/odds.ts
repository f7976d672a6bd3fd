import { aliasTable, outcomeOf } from "./alias.js";
import type { Stream } from "./stream.js";

const UNBUILT: Int32Array = new Int32Array(0);
/** To share many trials out costs about this many picks for each outcome. */
const PICKS_AN_OUTCOME = 6;

/** Each outcome's chance, given that it is no lower one. */
function sharesOf(chances: readonly number[]): Float64Array {
  const shares = new Float64Array(chances.length);
  for (let outcome = chances.length - 1, tail = 0; outcome >= 0; outcome--) {
    tail += chances[outcome];
    shares[outcome] = chances[outcome] && chances[outcome] / tail;
  }
  return shares;
}

/** The chances of the outcomes 0, 1, 2 and so on. */
export class Odds {
  private shift = 0;
  private cells = UNBUILT;
  private shares: Float64Array | undefined = undefined;

  constructor(readonly chances: readonly number[]) {}

  /** The outcome that a random word selects. */
  pick(word: number): number {
    if (this.shift === 0) this.build();
    return outcomeOf(word, this.shift, this.cells);
  }

  /** Draws for each of so many trials, and counts the outcomes. All from `most` up count as `most`. */
  count(stream: Stream, trials: number, most: number, counts: Int32Array): void {
    if (trials < PICKS_AN_OUTCOME * this.chances.length) {
      for (let left = trials; left > 0; left--) counts[Math.min(most, this.pick(stream.next()))]++;
      return;
    }
    this.shares ??= sharesOf(this.chances);
    for (let outcome = 0, left = trials; left > 0; outcome++) {
      counts[outcome] = outcome === most ? left : stream.binomial(left, this.shares[outcome]);
      left -= counts[outcome];
    }
  }

  private build(): void {
    ({ shift: this.shift, cells: this.cells } = aliasTable(this.chances));
  }
}

export const D6 = new Odds([0, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6]);

export function addChance(chances: number[], outcome: number, chance: number): void {
  while (chances.length <= outcome) chances.push(0);
  chances[outcome] += chance;
}

/** The total of two independent outcomes. */
function sumOf(first: Odds, second: Odds): Odds {
  const chances: number[] = new Array(first.chances.length + second.chances.length - 1).fill(0);
  for (let i = 0; i < first.chances.length; i++) {
    for (let j = 0; j < second.chances.length; j++) chances[i + j] += first.chances[i] * second.chances[j];
  }
  return new Odds(chances);
}

/** The total of one outcome taken any number of times, each table made when it is first wanted. */
export class Repeated {
  private readonly tables = [new Odds([1])];

  constructor(private readonly once: Odds) {}

  times(count: number): Odds {
    const { tables } = this;
    while (tables.length <= count) tables.push(sumOf(tables[tables.length - 1], this.once));
    return tables[count];
  }
}
