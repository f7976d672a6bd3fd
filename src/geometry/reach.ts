import { lengthOf } from "./direction.js";
import { Spans, turnsAt } from "./spans.js";
import { cutDisc } from "./zones.js";

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** Directions at one distance from a centre, in turns. */
export interface Stretch {
  from: number;
  to: number;
}

const spans = new Spans();

/** Some discs as seen from a centre, for asking how much of a circle about it comes near them. */
export class Reach {
  /** Offsets from the centre, nearest first. */
  private readonly discs: (Circle & { gap: number })[];

  /** Discs whose edges are beyond `horizon` are left out. */
  constructor(discs: readonly Circle[], x: number, y: number, horizon: number) {
    this.discs = [];
    for (const disc of discs) {
      const gap = lengthOf(disc.x - x, disc.y - y) - disc.radius;
      if (gap < horizon) this.discs.push({ x: disc.x - x, y: disc.y - y, radius: disc.radius, gap });
    }
    this.discs.sort((a, b) => a.gap - b.gap);
  }

  /** The turns of some stretches of a circle that are less than `inches` from the edge of a disc. */
  share(radius: number, stretches: readonly Stretch[], inches: number): number {
    spans.clear();
    for (const disc of this.discs) {
      if (disc.gap >= radius + inches || spans.whole) break;
      cutDisc(radius, disc.x, disc.y, disc.radius + inches, spans);
    }
    let total = 0;
    for (let end = 0; end < spans.ends; end += 2) {
      const start = turnsAt(spans.bearings[end]);
      const stop = turnsAt(spans.bearings[end + 1]);
      for (const { from, to } of stretches) total += Math.max(0, Math.min(to, stop) - Math.max(from, start));
    }
    return total;
  }
}
