import { FULL_CIRCLE } from "./spans.js";

/** An edge is packed as its bearing, in steps, and a tag, so that edges sort as plain numbers. */
const STEPS_TO_A_SIDE = 2 ** 34;
const TAGS = 2 ** 15;
const BUCKETS = 256;
const BUCKET = (FULL_CIRCLE * STEPS_TO_A_SIDE * TAGS) / BUCKETS;
/** Fewer edges than this are not worth dealing into buckets. */
const FEW = 24;

/** The nearest bearing that an edge can have. Edges closer than this are at one place. */
export const snapped = (bearing: number): number => Math.floor(bearing * STEPS_TO_A_SIDE + 0.5) / STEPS_TO_A_SIDE;

/** Places round a circle where something changes, each with a small whole number that says what. */
export class Edges {
  count = 0;
  private packed = new Float64Array(256);
  private spare = new Float64Array(256);
  private readonly starts = new Int32Array(BUCKETS + 1);

  /** The bearing is `snapped`, and short of a full circle. */
  add(bearing: number, tag: number): void {
    if (this.count === this.packed.length) this.grow();
    this.packed[this.count++] = bearing * STEPS_TO_A_SIDE * TAGS + tag;
  }

  bearing(edge: number): number {
    return Math.floor(this.packed[edge] / TAGS) / STEPS_TO_A_SIDE;
  }

  tag(edge: number): number {
    return (this.packed[edge] - Math.floor(this.packed[edge] / TAGS) * TAGS) | 0;
  }

  /** Several times quicker than the built-in sort on the hundred or so edges of a ring. */
  sort(): void {
    if (this.count > FEW) this.deal();
    const { packed, count } = this;
    for (let next = 1; next < count; next++) {
      const edge = packed[next];
      let place = next;
      for (; place > 0 && packed[place - 1] > edge; place--) packed[place] = packed[place - 1];
      packed[place] = edge;
    }
  }

  /** Puts the edges nearly in order. */
  private deal(): void {
    const { packed, spare, starts, count } = this;
    starts.fill(0);
    for (let edge = 0; edge < count; edge++) starts[((packed[edge] / BUCKET) | 0) + 1]++;
    for (let bucket = 1; bucket < BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
    for (let edge = 0; edge < count; edge++) spare[starts[(packed[edge] / BUCKET) | 0]++] = packed[edge];
    this.packed = spare;
    this.spare = packed;
  }

  private grow(): void {
    const { packed } = this;
    this.packed = new Float64Array(2 * packed.length);
    this.spare = new Float64Array(2 * packed.length);
    this.packed.set(packed);
  }
}
