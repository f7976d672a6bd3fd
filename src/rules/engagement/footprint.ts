import { lengthOf } from "../../geometry/direction.js";
import { slotsFor } from "../arrival/formation.js";

export interface Point {
  x: number;
  y: number;
}

/** Where a unit's bases stand, as offsets from a centre. */
export class Footprint {
  x = 0.5;
  y = 0.5;
  count = 0;
  /** No base's edge is further than this from the centre. */
  reach = 0.5;
  /** From the last `gapTo`: this unit's nearest base, and the direction from it to the other unit's. */
  readonly front = { x: 0.5, y: 0.5 };
  readonly heading = { x: 0.5, y: 0.5 };
  readonly dx: Float64Array;
  readonly dy: Float64Array;
  private readonly rings: Point[];

  constructor(
    readonly radius: number,
    capacity: number,
  ) {
    this.dx = new Float64Array(capacity);
    this.dy = new Float64Array(capacity);
    this.rings = slotsFor(capacity, radius);
  }

  /** Stands the first `count` of some offsets about a point: by default, rings. */
  place(x: number, y: number, count: number, offsets: readonly Point[] = this.rings): void {
    let furthest = 0;
    for (let i = 0; i < count; i++) {
      const { x: dx, y: dy } = offsets[i];
      this.dx[i] = dx;
      this.dy[i] = dy;
      furthest = Math.max(furthest, dx * dx + dy * dy);
    }
    this.x = x;
    this.y = y;
    this.count = count;
    this.reach = Math.sqrt(furthest) + this.radius;
  }

  /** Along the last heading; backward for a negative distance. */
  advance(inches: number): void {
    this.x += this.heading.x * inches;
    this.y += this.heading.y * inches;
  }

  /** Takes off the bases nearest to a point. The last is kept, to mark where the unit fell. */
  thin(count: number, { x, y }: Point): void {
    while (this.count > Math.max(1, count)) {
      const nearest = this.nearestTo(x, y);
      this.count--;
      this.dx[nearest] = this.dx[this.count];
      this.dy[nearest] = this.dy[this.count];
    }
  }

  nearestTo(x: number, y: number): number {
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < this.count; i++) {
      const across = this.x + this.dx[i] - x;
      const up = this.y + this.dy[i] - y;
      if (across * across + up * up >= least) continue;
      least = across * across + up * up;
      nearest = i;
    }
    return nearest;
  }

  /** From a point to the edge of the nearest base. */
  gapFrom(x: number, y: number): number {
    const nearest = this.nearestTo(x, y);
    return lengthOf(this.x + this.dx[nearest] - x, this.y + this.dy[nearest] - y) - this.radius;
  }

  /** A quick bound that `gapTo` is never below. */
  leastGapTo(other: Footprint): number {
    return lengthOf(other.x - this.x, other.y - this.y) - this.reach - other.reach;
  }

  /** Between the nearest two bases, edge to edge. It sets `front` and `heading`. */
  gapTo(other: Footprint): number {
    const { dx, dy } = this;
    const across = other.x - this.x;
    const up = other.y - this.y;
    let near = this.nearestTo(other.x, other.y);
    let far = other.nearestTo(this.x + dx[near], this.y + dy[near]);
    let least = lengthOf(across + other.dx[far] - dx[near], up + other.dy[far] - dy[near]);
    // No pair is closer than it is along the line between the centres, which rules out nearly all.
    const apart = lengthOf(across, up);
    const ux = apart === 0 ? 0 : across / apart;
    const uy = apart === 0 ? 0 : up / apart;
    for (let j = 0; j < other.count; j++) {
      const x = across + other.dx[j];
      const y = up + other.dy[j];
      if (x * ux + y * uy - this.reach + this.radius >= least) continue;
      for (let i = 0; i < this.count; i++) {
        const squared = (x - dx[i]) * (x - dx[i]) + (y - dy[i]) * (y - dy[i]);
        if (squared >= least * least) continue;
        least = Math.sqrt(squared);
        near = i;
        far = j;
      }
    }
    this.front.x = this.x + dx[near];
    this.front.y = this.y + dy[near];
    this.heading.x = least === 0 ? 1 : (across + other.dx[far] - dx[near]) / least;
    this.heading.y = least === 0 ? 0 : (up + other.dy[far] - dy[near]) / least;
    return least - this.radius - other.radius;
  }
}
