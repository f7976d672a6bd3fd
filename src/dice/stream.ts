import seedrandom from "seedrandom";

const BUFFER = 1024;

export const GENERATOR_CELLS = 4;

/** Seeded 32-bit words from sfc32. Each (seed, block) pair starts a stream of its own. */
export class Stream {
  readonly buffer = new Int32Array(BUFFER);
  used = BUFFER;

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

  next(): number {
    if (this.used === BUFFER) this.fill();
    return this.buffer[this.used++];
  }

  /** Uses up to so many words at once. They are in `buffer`, from the place that it gives up to `used`. */
  take(most: number): number {
    if (this.used === BUFFER) this.fill();
    const from = this.used;
    this.used = Math.min(BUFFER, from + most);
    return from;
  }
}
