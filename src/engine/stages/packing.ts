import type { Program } from "../program.js";
import type { Layout } from "./layout.js";

interface Field {
  word: number;
  shift: number;
  bits: number;
  most: number;
}

/** A trial's counters, side by side in as few words as hold them, so that one addition serves several. */
export class Packing {
  /** By counter. */
  readonly fields: Field[] = [];
  readonly words: number;

  constructor({ counters, rounds }: Program, { stages }: Layout) {
    let [word, shift] = [-1, 32];
    counters.forEach(({ most }, counter) => {
      // A counter that only says that something happened may be raised by every action of every round.
      const raisers = stages.flat().filter((lookup) => lookup.counters.includes(counter));
      const bits = 32 - Math.clz32(Math.max(most, rounds.most * raisers.length));
      if (shift + bits > 32) [word, shift] = [word + 1, 0];
      this.fields.push({ word, shift, bits, most });
      shift += bits;
    });
    this.words = word + 1;
  }

  /** The words that hold some counters. */
  wordsOf(counters: readonly number[]): number[] {
    return [...new Set(counters.map((counter) => this.fields[counter].word))];
  }
}
