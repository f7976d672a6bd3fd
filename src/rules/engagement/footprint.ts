import { lengthOf } from "../../geometry/direction.js";
import { ringsOf } from "./orders.js";

export interface Point {
  x: number;
  y: number;
}

/** The nearest bases of two footprints: that of the one with the lower `id`, and that of the other. */
interface Pair {
  /** The sum of their versions, while that holds. */
  versions: number;
  lower: number;
  higher: number;
  /** Centre to centre. */
  apart: number;
}

/** Where a unit's bases stand, as offsets from a centre. Only its own methods may change it. */
export class Footprint {
  // Lengths start as fractions, so that the JavaScript engine stores them as floats from the first.
  x = 0.5;
  y = 0.5;
  count = 0;
  /** No base's edge is further than this from the centre. */
  reach = 0.5;
  /** The way that the unit faces, which `face` and `turn` set. */
  readonly heading = { x: 0.5, y: 0.5 };
  readonly dx: Float64Array;
  readonly dy: Float64Array;
  /** The base that leads along the heading. */
  private leader = 0;
  private readonly rings: readonly Point[];
  /** It rises with every change. */
  private version = 0;
  /** By the other footprint's `id`. Most units are measured several times between moves. */
  private readonly pairs: (Pair | undefined)[] = [];

  /** `id` is small, and unique among footprints that are measured against each other. */
  constructor(
    readonly radius: number,
    capacity: number,
    private readonly id = 0,
    turned = false,
  ) {
    this.dx = new Float64Array(capacity);
    this.dy = new Float64Array(capacity);
    this.rings = ringsOf(capacity, radius, turned);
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
    this.moveTo(x, y);
    this.count = count;
    this.reach = Math.sqrt(furthest) + this.radius;
  }

  /** The centre of the base that leads along the heading. */
  get front(): Point {
    return { x: this.x + this.dx[this.leader], y: this.y + this.dy[this.leader] };
  }

  /** Where `advance` would put the unit's centre. */
  ahead(inches: number): Point {
    return { x: this.x + this.heading.x * inches, y: this.y + this.heading.y * inches };
  }

  /** Along the heading; backward for a negative distance. */
  advance(inches: number): void {
    this.moveTo(this.x + this.heading.x * inches, this.y + this.heading.y * inches);
  }

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.version++;
  }

  /** Keeps only the first bases. */
  trim(count: number): void {
    if (count !== this.count) this.version++;
    this.count = count;
  }

  /** Takes off the bases nearest to a point. The last is kept, to mark where the unit fell. */
  thin(count: number, { x, y }: Point): void {
    while (this.count > Math.max(1, count)) {
      const nearest = this.nearestTo(x, y);
      this.trim(this.count - 1);
      this.dx[nearest] = this.dx[this.count];
      this.dy[nearest] = this.dy[this.count];
    }
  }

  nearestTo(x: number, y: number): number {
    const { dx, dy, count } = this;
    const toX = x - this.x;
    const toY = y - this.y;
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < count; i++) {
      const across = dx[i] - toX;
      const up = dy[i] - toY;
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

  /** From one of its bases to the nearest of another unit's, edge to edge. */
  gapOfBase(base: number, other: Footprint): number {
    return other.gapFrom(this.x + this.dx[base], this.y + this.dy[base]) - this.radius;
  }

  /** How many of its bases are within so many inches of a point. */
  countWithin(inches: number, { x, y }: Point): number {
    let count = 0;
    for (let i = 0; i < this.count; i++)
      if (lengthOf(this.x + this.dx[i] - x, this.y + this.dy[i] - y) <= inches + this.radius) count++;
    return count;
  }

  /** The most by which one of its bases can be further from anything than another is. */
  get depth(): number {
    return this.count > 1 ? 2 * (this.reach - this.radius) : 0;
  }

  /** From its centre. */
  distanceTo({ x, y }: Point): number {
    return lengthOf(x - this.x, y - this.y);
  }

  /** A quick bound that `gapTo` is never below. */
  leastGapTo(other: Footprint): number {
    return lengthOf(other.x - this.x, other.y - this.y) - this.reach - other.reach;
  }

  /** Whether that bound is over so many inches. */
  isBeyond(inches: number, other: Footprint): boolean {
    const across = other.x - this.x;
    const up = other.y - this.y;
    const furthest = inches + this.reach + other.reach;
    return furthest < 0 || across * across + up * up > furthest * furthest;
  }

  /** Whether `gapTo` is no more than this. Most pairs are too far apart or too close to need it measured. */
  isWithin(inches: number, other: Footprint): boolean {
    if (this.isBeyond(inches, other)) return false;
    const across = other.x - this.x + other.dx[0] - this.dx[0];
    const up = other.y - this.y + other.dy[0] - this.dy[0];
    const most = inches + this.radius + other.radius;
    return (most > 0 && across * across + up * up < most * most) || this.gapTo(other) <= inches;
  }

  /** Between the nearest two bases, edge to edge. */
  gapTo(other: Footprint): number {
    return this.pairWith(other).apart - this.radius - other.radius;
  }

  /** Heads along the line between the nearest two bases. */
  face(other: Footprint): void {
    const { lower, higher, apart } = this.pairWith(other);
    const near = this.id <= other.id ? lower : higher;
    const far = this.id <= other.id ? higher : lower;
    this.leader = near;
    this.heading.x = apart === 0 ? 1 : (other.x - this.x + other.dx[far] - this.dx[near]) / apart;
    this.heading.y = apart === 0 ? 0 : (other.y - this.y + other.dy[far] - this.dy[near]) / apart;
  }

  /** Heads in a direction, given as a vector of length 1. */
  turn(x: number, y: number): void {
    this.leader = this.foremost(x, y);
    this.heading.x = x;
    this.heading.y = y;
  }

  /** Heads from its centre toward a point, or with a `sign` of -1 away from it. */
  headFor(point: Point, sign = 1): void {
    const apart = sign * this.distanceTo(point);
    if (apart === 0) this.turn(1, 0);
    else this.turn((point.x - this.x) / apart, (point.y - this.y) / apart);
  }

  /** The footprint with the lower `id` keeps it for both. */
  private pairWith(other: Footprint): Pair {
    const first = this.id <= other.id ? this : other;
    const second = this.id <= other.id ? other : this;
    const pair = first.pairs[second.id] ?? first.newPair(second.id);
    if (pair.versions !== first.version + second.version) first.findPair(second, pair);
    return pair;
  }

  private newPair(id: number): Pair {
    while (this.pairs.length <= id) this.pairs.push(undefined);
    this.pairs[id] = { versions: -1, lower: 0, higher: 0, apart: 0.5 };
    return this.pairs[id];
  }

  private findPair(other: Footprint, pair: Pair): void {
    const { dx, dy, count } = this;
    const { dx: theirX, dy: theirY, count: theirCount } = other;
    const across = other.x - this.x;
    const up = other.y - this.y;
    const squaredLength = across * across + up * up;
    let lower = this.foremost(across, up);
    let higher = other.foremost(-across, -up);
    const lineX = across + theirX[higher] - dx[lower];
    const lineY = up + theirY[higher] - dy[lower];
    let least = lineX * lineX + lineY * lineY;
    // No two bases are closer than they are along the line between the centres, which rules out nearly all.
    const slack = Math.sqrt(least * squaredLength) - squaredLength;
    const front = dx[lower] * across + dy[lower] * up;
    for (let j = 0; j < theirCount; j++) {
      if (theirX[j] * across + theirY[j] * up - front > slack) continue;
      const x = across + theirX[j];
      const y = up + theirY[j];
      for (let i = 0; i < count; i++) {
        const squared = (x - dx[i]) * (x - dx[i]) + (y - dy[i]) * (y - dy[i]);
        if (squared >= least) continue;
        least = squared;
        lower = i;
        higher = j;
      }
    }
    pair.versions = this.version + other.version;
    pair.lower = lower;
    pair.higher = higher;
    pair.apart = Math.sqrt(least);
  }

  /** The base that is furthest in a direction. */
  private foremost(x: number, y: number): number {
    const { dx, dy, count } = this;
    let foremost = 0;
    let most = dx[0] * x + dy[0] * y;
    for (let base = 1; base < count; base++) {
      const along = dx[base] * x + dy[base] * y;
      if (along <= most) continue;
      most = along;
      foremost = base;
    }
    return foremost;
  }
}
