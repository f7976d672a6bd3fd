import { Spans, turnsAt } from "./spans.js";
import { cutDiscs, type Disc } from "./zones.js";

/** Directions at one distance from a centre, in turns. */
export interface Stretch {
  from: number;
  to: number;
}

const spans = new Spans();
const circle = { x: 0.5, y: 0.5, radius: 0.5 };

/** Some discs as seen from a centre, for asking how much of a circle about it comes near them. */
export class Reach {
  /** Nearest first. */
  private readonly discs: Disc[] = [];
  private readonly gaps: number[] = [];

  /** Discs whose edges are beyond `horizon` are left out. */
  constructor(
    all: readonly Disc[],
    private readonly x: number,
    private readonly y: number,
    horizon: number,
  ) {
    const near = all.map((disc) => ({ disc, gap: disc.gap(x, y) })).filter(({ gap }) => gap < horizon);
    for (const { disc, gap } of near.sort((a, b) => a.gap - b.gap)) {
      this.discs.push(disc);
      this.gaps.push(gap);
    }
  }

  /** The turns of some stretches of a circle that are less than `inches` from the edge of a disc. */
  share(radius: number, stretches: readonly Stretch[], inches: number): number {
    const { gaps } = this;
    let count = 0;
    while (count < gaps.length && gaps[count] < radius + inches) count++;
    if (count === 0) return 0;
    circle.x = this.x;
    circle.y = this.y;
    circle.radius = radius;
    spans.clear();
    cutDiscs(circle, this.discs, count, inches, spans);
    let total = 0;
    for (let end = 0; end < spans.ends; end += 2) {
      const start = turnsAt(spans.bearings[end]);
      const stop = turnsAt(spans.bearings[end + 1]);
      for (const { from, to } of stretches) total += Math.max(0, Math.min(to, stop) - Math.max(from, start));
    }
    return total;
  }
}
