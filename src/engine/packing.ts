import type { Program } from "./program.js";

export const bitsFor = (count: number): number => 32 - Math.clz32(count);

interface BitField {
  word: number;
  shift: number;
  bits: number;
  most: number;
}

/** A trial's counters, side by side in as few words as hold them, so that one addition serves several. */
export class Packing {
  /** By counter. */
  readonly fields: BitField[] = [];
  readonly words: number;

  /** A counter that only says that something happened can be raised again: `raises` times in a round. */
  constructor({ counters, rounds }: Program, raises: (counter: number) => number) {
    let [word, shift] = [-1, 32];
    counters.forEach(({ most }, counter) => {
      const bits = bitsFor(Math.max(most, rounds.most * raises(counter)));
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

  /** Adds to a counter, in the words that start at `at`. */
  add(words: Int32Array, at: number, counter: number, gain: number): void {
    const { word, shift } = this.fields[counter];
    words[at + word] += gain << shift;
  }
}
