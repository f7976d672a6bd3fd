import { hasEnded, type Program, type Quantity } from "./program.js";

/**
 * Histograms of everything that a program yields, in one array. Sampled counts are whole numbers, exact in doubles up
 * to 2^53, so tallies merge to the same bytes in any order. The exact solver fills one with chances.
 */
export class Tally {
  readonly counts: Float64Array;
  private readonly starts = new Map<Quantity, number>();
  readonly counterStarts: Int32Array;
  private readonly measureStarts: Int32Array;
  readonly gaugeStarts: Int32Array;
  /** Each round has two pages of gauges: for the trials that go on, and for those that ended in it. */
  readonly page: number;

  constructor(private readonly program: Program) {
    let size = 0;
    const place = (quantities: readonly Quantity[]): Int32Array =>
      Int32Array.from(quantities, (quantity) => {
        const start = size;
        this.starts.set(quantity, start);
        size += quantity.most + 1;
        return start;
      });
    place([program.rounds]);
    this.counterStarts = place(program.counters);
    this.measureStarts = place(program.measures);
    const firstPage = size;
    this.gaugeStarts = place(program.gauges);
    this.page = size - firstPage;
    this.counts = new Float64Array(firstPage + 2 * program.rounds.most * this.page);
  }

  /** Notes that `count` trials were as the board now is after a round, and says whether they have ended. */
  record(round: number, count: number): boolean {
    const { program, counts, gaugeStarts } = this;
    const { gauges, measures } = program;
    const ended = hasEnded(program, round);
    const page = this.pageOf(round, ended);
    for (let i = 0; i < gaugeStarts.length; i++) counts[page + gaugeStarts[i] + gauges[i].read()] += count;
    if (!ended) return false;
    this.recordRounds(round, count);
    for (let i = 0; i < measures.length; i++) counts[this.binOf(i)] += count;
    return true;
  }

  /** Notes that `count` trials ended in this round. */
  recordRounds(round: number, count: number): void {
    this.counts[round] += count;
  }

  /** How far a round's gauges are from `gaugeStarts`. */
  pageOf(round: number, ended: boolean): number {
    return (2 * (round - 1) + (ended ? 1 : 0)) * this.page;
  }

  /** Where a measure of the board as it now is would be counted. */
  binOf(measure: number): number {
    return this.measureStarts[measure] + this.program.measures[measure].read();
  }

  /** Notes that `count` trials ended with the counters as they now are. */
  recordTotals(count: number): void {
    const { counters } = this.program;
    for (let i = 0; i < counters.length; i++) this.recordCounter(i, counters[i].value, count);
  }

  /** Notes that `count` trials ended with this total in a counter. */
  recordCounter(counter: number, total: number, count: number): void {
    this.counts[this.counterStarts[counter] + Math.min(total, this.program.counters[counter].most)] += count;
  }

  /** Notes a trial for each of the first `count` totals. */
  recordCounters(counter: number, totals: Int32Array, count: number): void {
    const { counts } = this;
    const { most } = this.program.counters[counter];
    const start = this.counterStarts[counter];
    for (let i = 0; i < count; i++) counts[start + Math.min(totals[i], most)]++;
  }

  add(counts: Float64Array | Int32Array): void {
    for (let i = 0; i < counts.length; i++) this.counts[i] += counts[i];
  }

  /** Of the rounds, a counter or a measure. */
  histogram(quantity: Quantity): Float64Array {
    if (quantity.most > 0) return this.onPage(quantity, 0);
    return Float64Array.of(this.histogram(this.program.rounds).reduce((total, count) => total + count));
  }

  /** A gauge's histogram after each round. A trial that has ended keeps its last value. */
  history(gauge: Quantity): Float64Array[] {
    const ended = new Float64Array(gauge.most + 1);
    return Array.from({ length: this.program.rounds.most }, (_, round) => {
      const justEnded = this.onPage(gauge, 2 * round + 1);
      for (let value = 0; value < ended.length; value++) ended[value] += justEnded[value];
      return this.onPage(gauge, 2 * round).map((count, value) => count + ended[value]);
    });
  }

  private onPage(quantity: Quantity, page: number): Float64Array {
    const start = (this.starts.get(quantity) as number) + page * this.page;
    return this.counts.subarray(start, start + quantity.most + 1);
  }
}
