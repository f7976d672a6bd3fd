import { lengthOf } from "./direction.js";
import { acrossAt, bearingOf, FULL_CIRCLE, type Spans, upAt } from "./spans.js";

/** A region of the plane. */
export interface Zone {
  covers(x: number, y: number): boolean;
  /** How far a point is from the nearest part of the zone; 0 or less inside it. */
  gap(x: number, y: number): number;
  /** No two of its points are further apart than this. */
  readonly breadth: number;
  /** Adds the stretches of a circle that lie in the zone. */
  cut(circle: Circle, spans: Spans): void;
}

/** Adds the stretch of a circle about the origin that lies in a disc. */
function cutDisc(radius: number, x: number, y: number, other: number, spans: Spans): void {
  const apart = x * x + y * y;
  const along = (apart + radius * radius - other * other) / 2;
  const aside = apart * radius * radius - along * along;
  if (aside > 0) spans.addAbout(x, y, along, Math.sqrt(aside));
  else if (along < 0) spans.add(0, FULL_CIRCLE);
}

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Adds the stretches of a circle that are less than `margin` from the first `count` discs. */
export function cutDiscs(circle: Circle, discs: readonly Circle[], count: number, margin: number, spans: Spans): void {
  const { x, y, radius } = circle;
  for (let index = 0; index < count; index++) {
    const disc = discs[index];
    cutDisc(radius, disc.x - x, disc.y - y, disc.radius + margin, spans);
    if (spans.whole) return;
  }
}

/** Adds the stretch of a circle about the origin that lies more than `along` in the direction of a unit vector. */
function cutBeyond(radius: number, x: number, y: number, along: number, spans: Spans): void {
  if (along <= -radius) spans.add(0, FULL_CIRCLE);
  else if (along < radius) spans.addAbout(x, y, along, Math.sqrt(radius * radius - along * along));
}

export class Disc implements Zone {
  readonly breadth: number;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly radius: number,
  ) {
    this.breadth = 2 * radius;
  }

  covers(x: number, y: number): boolean {
    return (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y) < this.radius * this.radius;
  }

  gap(x: number, y: number): number {
    return lengthOf(x - this.x, y - this.y) - this.radius;
  }

  cut({ x, y, radius }: Circle, spans: Spans): void {
    cutDisc(radius, this.x - x, this.y - y, this.radius, spans);
  }
}

export interface Box {
  left: number;
  right: number;
  low: number;
  high: number;
}

/** Where a circle crosses the lines that bound a box: two for each side, and a full circle to end on. */
const crossings = new Float64Array(9);

/** Adds the stretches of a circle about the origin that lie in a box. */
function cutBox(radius: number, left: number, right: number, low: number, high: number, spans: Spans): void {
  if (left >= radius || right <= -radius || low >= radius || high <= -radius) return;
  let count = 0;
  for (let crossing = 0; crossing < 8; crossing++) {
    const at = crossing < 2 ? left : crossing < 4 ? right : crossing < 6 ? low : high;
    if (Math.abs(at) >= radius) continue;
    const other = (crossing & 1 ? 1 : -1) * Math.sqrt(radius * radius - at * at);
    const bearing = crossing < 4 ? bearingOf(at, other) : bearingOf(other, at);
    let place = count++;
    for (; place > 0 && crossings[place - 1] > bearing; place--) crossings[place] = crossings[place - 1];
    crossings[place] = bearing;
  }
  crossings[count] = FULL_CIRCLE;
  for (let stretch = 0, from = 0; stretch <= count; from = crossings[stretch++]) {
    // Off centre, where a side that the circle only touches is least likely to be.
    const within = from + (crossings[stretch] - from) * 0.4142;
    const scale = radius / lengthOf(acrossAt(within), upAt(within));
    const x = scale * acrossAt(within);
    const y = scale * upAt(within);
    if (x > left && x < right && y > low && y < high) spans.add(from, crossings[stretch]);
  }
}

/** A box, and everything less than `margin` from it. */
export class RoundedBox implements Zone {
  readonly breadth: number;

  constructor(
    private readonly box: Box,
    private readonly margin: number,
  ) {
    this.breadth = lengthOf(box.right - box.left, box.high - box.low) + 2 * margin;
  }

  covers(x: number, y: number): boolean {
    const { box, margin } = this;
    const isNear = x > box.left - margin && x < box.right + margin && y > box.low - margin && y < box.high + margin;
    return isNear && this.gap(x, y) < 0;
  }

  gap(x: number, y: number): number {
    const { left, right, low, high } = this.box;
    return lengthOf(Math.max(0, left - x, x - right), Math.max(0, low - y, y - high)) - this.margin;
  }

  /** It is a wide box, a deep box and a disc on each corner. */
  cut({ x, y, radius }: Circle, spans: Spans): void {
    if (this.gap(x, y) > radius) return;
    const { box, margin } = this;
    const left = box.left - x;
    const right = box.right - x;
    const low = box.low - y;
    const high = box.high - y;
    cutBox(radius, left - margin, right + margin, low, high, spans);
    cutBox(radius, left, right, low - margin, high + margin, spans);
    for (let corner = 0; corner < 4; corner++) {
      cutDisc(radius, corner & 1 ? right : left, corner & 2 ? high : low, margin, spans);
    }
  }
}

export class OutsideBox implements Zone {
  readonly breadth = Number.POSITIVE_INFINITY;

  constructor(private readonly box: Box) {}

  covers(x: number, y: number): boolean {
    return this.gap(x, y) < 0;
  }

  gap(x: number, y: number): number {
    const { left, right, low, high } = this.box;
    return Math.min(x - left, right - x, y - low, high - y);
  }

  cut({ x, y, radius }: Circle, spans: Spans): void {
    const { left, right, low, high } = this.box;
    cutBeyond(radius, -1, 0, x - left, spans);
    cutBeyond(radius, 1, 0, right - x, spans);
    cutBeyond(radius, 0, -1, y - low, spans);
    cutBeyond(radius, 0, 1, high - y, spans);
  }
}
