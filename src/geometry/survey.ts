import { lengthOf } from "./direction.js";
import { Spans } from "./spans.js";
import type { Zone } from "./zones.js";

/** One point of a rigid pattern, as an offset from its centre. Points are counted apart by `tier`. */
export interface Offset {
  x: number;
  y: number;
  tier: number;
}

const LAYERS = 3;
/** Which layers of zones cover a point, as a bit for each. */
const COVERINGS = 1 << LAYERS;

/** How many points of each tier have each covering. */
export class Census {
  readonly counts = new Int32Array(2 * COVERINGS);

  /** Counts some points afresh, given the covering of each. */
  take(points: readonly Offset[], coverings: Uint8Array): void {
    this.counts.fill(0);
    for (let i = 0; i < points.length; i++) this.counts[points[i].tier * COVERINGS + coverings[i]]++;
  }

  /** The points of a tier that lie in all the layers of `inside`, and in none of `outside`. */
  count(tier: number, inside: number, outside = 0): number {
    if ((inside & outside) !== 0) return 0;
    const first = tier * COVERINGS + inside;
    const either = (COVERINGS - 1) & ~(inside | outside);
    let total = this.counts[first];
    for (let more = either; more > 0; more = (more - 1) & either) total += this.counts[first + more];
    return total;
  }
}

/** An edge is packed as direction, point and layer, so that edges sort as plain numbers. */
const GRAIN = 2 ** 36;
const TAGS = 2 ** 15;

/** Scratch that every survey shares, since a map makes thousands of them. */
const spans = new Spans();
const near: Zone[] = [];
let edges = new Float64Array(256);

/** Finds which zones a pattern of points lies in: at one place, or all the way round a circle. */
export class Survey {
  private readonly census = new Census();
  private readonly spread: number;
  private readonly coverings: Uint8Array;

  constructor(
    private readonly points: readonly Offset[],
    /** Up to three lists of zones. The first is bit 1 of a covering, the next bit 2, the last bit 4. */
    private readonly layers: readonly (readonly Zone[])[],
  ) {
    this.spread = Math.max(...points.map(({ x, y }) => lengthOf(x, y)));
    this.coverings = new Uint8Array(points.length);
  }

  /** The census with the pattern's centre here. It is valid until the next call. */
  at(x: number, y: number): Census {
    const { points, coverings, census } = this;
    coverings.fill(0);
    this.layers.forEach((zones, layer) => {
      for (const zone of zones) {
        if (zone.gap(x, y) > this.spread) continue;
        for (let i = 0; i < points.length; i++) {
          if (zone.covers(x + points[i].x, y + points[i].y)) coverings[i] |= 1 << layer;
        }
      }
    });
    census.counts.fill(0);
    for (let i = 0; i < points.length; i++) census.counts[points[i].tier * COVERINGS + coverings[i]]++;
    return census;
  }

  /**
   * Takes the pattern's centre round a circle, visiting each arc over which the census holds still.
   * `visit` must not itself go round a circle.
   */
  around(x: number, y: number, radius: number, visit: (from: number, to: number, census: Census) => void): void {
    const { points, coverings, census } = this;
    const { counts } = census;
    coverings.fill(0);
    let found = 0;
    for (let layer = 0; layer < this.layers.length; layer++) found = this.findEdges(x, y, radius, layer, found);
    if (found > 1) edges.subarray(0, found).sort();
    counts.fill(0);
    for (let i = 0; i < points.length; i++) counts[points[i].tier * COVERINGS + coverings[i]]++;
    let from = 0;
    for (let edge = 0; edge < found; edge++) {
      const step = Math.floor(edges[edge] / TAGS);
      if (step > from) visit(from / GRAIN, step / GRAIN, census);
      from = step;
      const tag = (edges[edge] - step * TAGS) | 0;
      const point = tag >> LAYERS;
      const first = points[point].tier * COVERINGS;
      counts[first + coverings[point]]--;
      coverings[point] ^= tag & (COVERINGS - 1);
      counts[first + coverings[point]]++;
    }
    if (from < GRAIN) visit(from / GRAIN, 1, census);
  }

  /** Notes which points start in a layer, and adds an edge wherever one enters or leaves it. Gives the new total. */
  private findEdges(x: number, y: number, radius: number, layer: number, before: number): number {
    const { points, coverings, spread } = this;
    const bit = 1 << layer;
    let zones = 0;
    for (const zone of this.layers[layer]) {
      const gap = zone.gap(x, y);
      if (gap < -radius - spread) {
        for (let point = 0; point < points.length; point++) coverings[point] |= bit;
        return before;
      }
      if (gap <= radius + spread && Math.max(0, gap) + zone.breadth >= radius - spread) near[zones++] = zone;
    }
    let found = before;
    for (let point = 0; point < points.length && zones > 0; point++) {
      spans.clear();
      for (let zone = 0; zone < zones && !spans.whole; zone++) {
        near[zone].cut(x + points[point].x, y + points[point].y, radius, spans);
      }
      if (found + spans.ends > edges.length) {
        const full = edges;
        edges = new Float64Array(2 * (found + spans.ends));
        edges.set(full);
      }
      for (let end = 0; end < spans.ends; end++) {
        const step = Math.round(spans.direction(end) * GRAIN);
        if (step === 0) coverings[point] ^= bit;
        else if (step < GRAIN) edges[found++] = step * TAGS + (point << LAYERS) + bit;
      }
    }
    return found;
  }
}
