/** Gives each distinct state a number, in the order in which they are first met. */
export class StateSet {
  size = 0;
  /** Every state in turn. It is replaced as the set grows. */
  rows: Int32Array;
  /** Open addressing: a state's number plus 1, or 0 for an empty place. */
  private places = new Int32Array(64);

  constructor(private readonly width: number) {
    this.rows = new Int32Array(32 * width);
  }

  /** Of the state that starts at `at`. */
  numberOf(state: Int32Array, at = 0): number {
    const { width, rows, places } = this;
    const mask = places.length - 1;
    let place = this.hash(state, at) & mask;
    for (; places[place] !== 0; place = (place + 1) & mask) {
      const row = (places[place] - 1) * width;
      let slot = 0;
      while (slot < width && rows[row + slot] === state[at + slot]) slot++;
      if (slot === width) return places[place] - 1;
    }
    const row = this.size * width;
    for (let slot = 0; slot < width; slot++) rows[row + slot] = state[at + slot];
    places[place] = ++this.size;
    if (2 * this.size === places.length) this.grow();
    return this.size - 1;
  }

  read(number: number, into: Int32Array): void {
    const { width, rows } = this;
    const row = number * width;
    for (let slot = 0; slot < width; slot++) into[slot] = rows[row + slot];
  }

  slotOf(number: number, slot: number): number {
    return this.rows[number * this.width + slot];
  }

  clear(): void {
    // One large round must not make every later small one pay for wiping its table.
    if (this.places.length > 64 && this.places.length > 32 * this.size)
      this.places = new Int32Array(this.places.length / 4);
    else this.places.fill(0);
    this.size = 0;
  }

  private hash(words: Int32Array, from: number): number {
    let hash = 0;
    for (let i = from, end = from + this.width; i < end; i++) hash = Math.imul(hash ^ words[i], 0x2c1b3c6d) + 1;
    return hash ^ (hash >>> 15);
  }

  private grow(): void {
    const places = new Int32Array(2 * this.places.length);
    const mask = places.length - 1;
    for (let number = 0; number < this.size; number++) {
      let place = this.hash(this.rows, number * this.width) & mask;
      while (places[place] !== 0) place = (place + 1) & mask;
      places[place] = number + 1;
    }
    this.places = places;
    if (this.rows.length < 2 * this.size * this.width) {
      const rows = new Int32Array(2 * this.size * this.width);
      rows.set(this.rows);
      this.rows = rows;
    }
  }
}
