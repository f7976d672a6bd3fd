import { directionOf, lengthOf } from "./direction.js";

/** A region of the plane. */
export interface Zone {
  covers(x: number, y: number): boolean;
  /** How far a point is from the nearest part of the zone; 0 or less inside it. */
  gap(x: number, y: number): number;
  /** Adds every direction in which a circle may cross the zone's edge. Spare ones do no harm. */
  crossings(x: number, y: number, radius: number, directions: number[]): void;
}

/** Where a circle about the origin meets another circle. */
function meetCircle(radius: number, x: number, y: number, other: number, directions: number[]): void {
  const apart = x * x + y * y;
  const along = (apart + radius * radius - other * other) / 2;
  const aside = apart * radius * radius - along * along;
  if (aside <= 0) return;
  const root = Math.sqrt(aside);
  directions.push(
    directionOf(x * along + y * root, y * along - x * root),
    directionOf(x * along - y * root, y * along + x * root),
  );
}

/** Where a circle about the origin meets the four lines that bound a box. */
function meetSides(radius: number, left: number, right: number, low: number, high: number, directions: number[]): void {
  for (let side = 0; side < 4; side++) {
    const at = side === 0 ? left : side === 1 ? right : side === 2 ? low : high;
    if (Math.abs(at) >= radius) continue;
    const other = Math.sqrt(radius * radius - at * at);
    if (side < 2) directions.push(directionOf(at, other), directionOf(at, -other));
    else directions.push(directionOf(other, at), directionOf(-other, at));
  }
}

export class Disc implements Zone {
  constructor(
    private readonly x: number,
    private readonly y: number,
    private readonly radius: number,
  ) {}

  covers(x: number, y: number): boolean {
    return (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y) < this.radius * this.radius;
  }

  gap(x: number, y: number): number {
    return lengthOf(x - this.x, y - this.y) - this.radius;
  }

  crossings(x: number, y: number, radius: number, directions: number[]): void {
    meetCircle(radius, this.x - x, this.y - y, this.radius, directions);
  }
}

export interface Box {
  left: number;
  right: number;
  low: number;
  high: number;
}

/** A box, and everything less than `margin` from it. */
export class RoundedBox implements Zone {
  constructor(
    private readonly box: Box,
    private readonly margin: number,
  ) {}

  covers(x: number, y: number): boolean {
    return this.gap(x, y) < 0;
  }

  gap(x: number, y: number): number {
    const { left, right, low, high } = this.box;
    return lengthOf(Math.max(0, left - x, x - right), Math.max(0, low - y, y - high)) - this.margin;
  }

  crossings(x: number, y: number, radius: number, directions: number[]): void {
    const { box, margin } = this;
    if (this.gap(x, y) > radius) return;
    meetSides(
      radius,
      box.left - margin - x,
      box.right + margin - x,
      box.low - margin - y,
      box.high + margin - y,
      directions,
    );
    for (let corner = 0; corner < 4; corner++) {
      meetCircle(
        radius,
        (corner & 1 ? box.right : box.left) - x,
        (corner & 2 ? box.high : box.low) - y,
        margin,
        directions,
      );
    }
  }
}

export class OutsideBox implements Zone {
  constructor(private readonly box: Box) {}

  covers(x: number, y: number): boolean {
    return this.gap(x, y) < 0;
  }

  gap(x: number, y: number): number {
    const { left, right, low, high } = this.box;
    return Math.min(x - left, right - x, y - low, high - y);
  }

  crossings(x: number, y: number, radius: number, directions: number[]): void {
    const { left, right, low, high } = this.box;
    meetSides(radius, left - x, right - x, low - y, high - y, directions);
  }
}
