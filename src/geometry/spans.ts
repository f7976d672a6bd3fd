import { directionOf } from "./direction.js";

/**
 * A bearing stands for a direction, and sorts as directions do, but costs one division: it is how far round the
 * diamond |x| + |y| = 1 the direction lies, one for each side.
 */
export const FULL_CIRCLE = 4;

export function bearingOf(x: number, y: number): number {
  const up = y / (Math.abs(x) + Math.abs(y));
  return x < 0 ? 2 - up : y < 0 ? FULL_CIRCLE + up : up;
}

/** The point of the diamond at a bearing. */
export const acrossAt = (bearing: number): number => Math.abs(bearing - 2) - 1;
export const upAt = (bearing: number): number => (bearing > 3 ? bearing - FULL_CIRCLE : 1 - Math.abs(bearing - 1));

export function turnsAt(bearing: number): number {
  if (bearing === 0 || bearing === FULL_CIRCLE) return bearing / FULL_CIRCLE;
  const turns = directionOf(acrossAt(bearing), upAt(bearing));
  // Just short of a full turn can round to none.
  return bearing > 3 && turns < 0.5 ? 1 : turns;
}

/** Some stretches of a circle, joined where they overlap. It is cleared and used again, so that nothing is allocated. */
export class Spans {
  /** The bearings at which stretches start and end, in order. */
  bearings = new Float64Array(16);
  /** Twice the number of stretches. */
  ends = 0;

  clear(): void {
    this.ends = 0;
  }

  get whole(): boolean {
    return this.ends === 2 && this.bearings[0] === 0 && this.bearings[1] === FULL_CIRCLE;
  }

  /** The stretch that lies `aside` to each side of the vector (x, y), and `along` it, in any common scale. */
  addAbout(x: number, y: number, along: number, aside: number): void {
    const from = bearingOf(x * along + y * aside, y * along - x * aside);
    const to = bearingOf(x * along - y * aside, y * along + x * aside);
    if (from < to) this.add(from, to);
    else {
      this.add(from, FULL_CIRCLE);
      this.add(0, to);
    }
  }

  add(from: number, to: number): void {
    if (from >= to) return;
    if (this.ends === this.bearings.length) this.bearings = Float64Array.of(...this.bearings, ...this.bearings);
    const { bearings, ends } = this;
    let first = 0;
    while (first < ends && bearings[first + 1] < from) first += 2;
    let after = first;
    while (after < ends && bearings[after] <= to) after += 2;
    const start = after > first && bearings[first] < from ? bearings[first] : from;
    const stop = after > first && bearings[after - 1] > to ? bearings[after - 1] : to;
    const shift = first + 2 - after;
    if (shift > 0) for (let end = ends - 1; end >= after; end--) bearings[end + shift] = bearings[end];
    else if (shift < 0) for (let end = after; end < ends; end++) bearings[end + shift] = bearings[end];
    bearings[first] = start;
    bearings[first + 1] = stop;
    this.ends += shift;
  }
}
