import { cosine, lengthOf, sine } from "./direction.js";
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

  /** The points of a tier that lie in all the layers of `inside`, and in none of `outside`. */
  count(tier: number, inside: number, outside = 0): number {
    let total = 0;
    for (let covering = 0; covering < COVERINGS; covering++) {
      if ((covering & inside) === inside && (covering & outside) === 0)
        total += this.counts[tier * COVERINGS + covering];
    }
    return total;
  }
}

/** An edge is packed as direction, point, layer and whether it enters, so that edges sort as plain numbers. */
const GRAIN = 2 ** 36;
const TAGS = 2 ** 15;

/** Finds which zones a pattern of points lies in: at one place, or all the way round a circle. */
export class Survey {
  private readonly census = new Census();
  private readonly spread: number;
  private readonly depths: Int32Array;
  private readonly coverings: Uint8Array;

  constructor(
    private readonly points: readonly Offset[],
    /** Up to three lists of zones. The first is bit 1 of a covering, the next bit 2, the last bit 4. */
    private readonly layers: readonly (readonly Zone[])[],
  ) {
    this.spread = Math.max(...points.map(({ x, y }) => lengthOf(x, y)));
    this.depths = new Int32Array(points.length * LAYERS);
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

  /** Takes the pattern's centre round a circle, visiting each arc over which the census holds still. */
  around(x: number, y: number, radius: number, visit: (from: number, to: number, census: Census) => void): void {
    const { points, depths, coverings, census } = this;
    depths.fill(0);
    coverings.fill(0);
    census.counts.fill(0);
    for (const { tier } of points) census.counts[tier * COVERINGS]++;
    let from = 0;
    for (const edge of this.edges(x, y, radius)) {
      const step = Math.floor(edge / TAGS);
      if (step > from) visit(from / GRAIN, step / GRAIN, census);
      from = step;
      const tag = edge - step * TAGS;
      const cell = tag >> 1;
      const point = Math.floor(cell / LAYERS);
      const bit = 1 << (cell - point * LAYERS);
      const first = points[point].tier * COVERINGS;
      depths[cell] += tag & 1 ? 1 : -1;
      census.counts[first + coverings[point]]--;
      coverings[point] = depths[cell] > 0 ? coverings[point] | bit : coverings[point] & ~bit;
      census.counts[first + coverings[point]]++;
    }
    if (from < GRAIN) visit(from / GRAIN, 1, census);
  }

  /** Where each point enters and leaves each zone, in order. */
  private edges(x: number, y: number, radius: number): Float64Array {
    const { points } = this;
    const edges: number[] = [];
    const cuts: number[] = [];
    this.layers.forEach((zones, layer) => {
      for (const zone of zones) {
        if (zone.gap(x, y) > radius + this.spread) continue;
        for (let point = 0; point < points.length; point++) {
          const cx = x + points[point].x;
          const cy = y + points[point].y;
          const tag = 2 * (point * LAYERS + layer);
          cuts.length = 0;
          zone.crossings(cx, cy, radius, cuts);
          if (cuts.length === 0) {
            if (zone.covers(cx + radius, cy)) edges.push(tag + 1);
            continue;
          }
          cuts.sort(ascending);
          let inside = false;
          for (let cut = 0; cut <= cuts.length; cut++) {
            const from = cut === 0 ? 0 : cuts[cut - 1];
            const middle = (from + (cut === cuts.length ? 1 : cuts[cut])) / 2;
            if (zone.covers(cx + radius * cosine(middle), cy + radius * sine(middle)) === inside) continue;
            inside = !inside;
            edges.push(Math.round(from * GRAIN) * TAGS + tag + (inside ? 1 : 0));
          }
        }
      }
    });
    return new Float64Array(edges).sort();
  }
}

const ascending = (a: number, b: number): number => a - b;
