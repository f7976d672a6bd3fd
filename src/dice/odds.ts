import { aliasTable, outcomeOf } from "./alias.js";
import type { Stream } from "./stream.js";

const UNBUILT: Int32Array = new Int32Array(0);

/** The chances of the outcomes 0, 1, 2 and so on. */
export class Odds {
  private shift = 0;
  private cells = UNBUILT;

  constructor(readonly chances: readonly number[]) {}

  /** The outcome that a random word selects. */
  pick(word: number): number {
    if (this.shift === 0) this.build();
    return outcomeOf(word, this.shift, this.cells);
  }

  /** Picks for each of so many words, and counts the outcomes. All from `most` up count as `most`. */
  count(stream: Stream, words: number, most: number, counts: Int32Array): void {
    if (this.shift === 0) this.build();
    const { shift, cells } = this;
    const { buffer } = stream;
    for (let left = words; left > 0; ) {
      const from = stream.take(left);
      const to = stream.used;
      for (let at = from; at < to; at++) counts[outcomeOf(buffer[at], shift, cells)]++;
      left -= to - from;
    }
    for (let outcome = this.chances.length - 1; outcome > most; outcome--) {
      counts[most] += counts[outcome];
      counts[outcome] = 0;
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
