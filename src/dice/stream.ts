import seedrandom from "seedrandom";

const BUFFER = 1024;

export const GENERATOR_CELLS = 4;

function onesIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Seeded 32-bit words from sfc32. Each (seed, block) pair starts a stream of its own. */
export class Stream {
  private readonly buffer = new Int32Array(BUFFER);
  private used = BUFFER;

  /** A generated loop that draws from the stream shares its `generator`. */
  constructor(readonly generator: Int32Array = new Int32Array(GENERATOR_CELLS)) {}

  /** Costs as much as thousands of words, so it is done once a block and never once a trial. */
  start(seed: string, block: number): this {
    // The terminator keeps "ab" and "abab" apart: seedrandom's key schedule repeats its key.
    // It also reads only the low byte of each character.
    const seeder = seedrandom(`${block}:${new TextEncoder().encode(seed)}\0`);
    for (let i = 0; i < 4; i++) this.generator[i] = seeder.int32();
    this.used = BUFFER;
    return this;
  }

  /** Words are made in bulk, so that the generator's state stays in registers. */
  private fill(): void {
    const { generator, buffer } = this;
    let a = generator[0];
    let b = generator[1];
    let c = generator[2];
    let counter = generator[3];
    for (let i = 0; i < BUFFER; i++) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      buffer[i] = word;
    }
    generator[0] = a;
    generator[1] = b;
    generator[2] = c;
    generator[3] = counter;
    this.used = 0;
  }

  fraction(): number {
    return (this.next() >>> 0) / 2 ** 32;
  }

  /**
   * In how many of some trials something with this chance happens. Each trial has a fraction, which is compared with the
   * chance a bit at a time, and half of them are settled by each bit.
   */
  binomial(trials: number, chance: number): number {
    if (chance >= 1) return trials;
    let below = 0;
    for (let level = trials, rest = chance; level > 0 && rest > 0; ) {
      const zeros = this.heads(level);
      const bit = Math.floor(2 * rest);
      rest = 2 * rest - bit;
      below += bit * zeros;
      level = bit * (level - zeros) + (1 - bit) * zeros;
    }
    return below;
  }

  private heads(tosses: number): number {
    let heads = 0;
    let left = tosses;
    for (; left > 32; left -= 32) heads += onesIn(this.next());
    return heads + onesIn(this.next() << (32 - left));
  }

  next(): number {
    if (this.used === BUFFER) this.fill();
    return this.buffer[this.used++];
  }
}
