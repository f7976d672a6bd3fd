import { lengthOf } from "./direction.js";
import { Edges, snapped } from "./edges.js";
import { FULL_CIRCLE, Spans, turnsAt } from "./spans.js";
import { cutDiscs, Disc, type Zone } from "./zones.js";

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

/** Sets a bit in the covering of each point that a zone covers, with the pattern's centre here. */
export function markCovered(
  zone: Zone,
  bit: number,
  x: number,
  y: number,
  points: readonly Offset[],
  coverings: Uint8Array,
): void {
  for (let i = 0; i < points.length; i++) if (zone.covers(x + points[i].x, y + points[i].y)) coverings[i] |= bit;
}

export interface JudgedArc {
  from: number;
  to: number;
  outcome: number;
}

/** Scratch that every survey shares, since a map makes thousands of them. */
const spans = new Spans();
const circle = { x: 0.5, y: 0.5, radius: 0.5 };
const edges = new Edges();
// Most zones are discs, and a loop that meets nothing else is far quicker.
const nearDiscs: Disc[] = [];
const nearOthers: Zone[] = [];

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
      for (const zone of zones)
        if (zone.gap(x, y) <= this.spread) markCovered(zone, 1 << layer, x, y, points, coverings);
    });
    census.take(points, coverings);
    return census;
  }

  /**
   * Takes the pattern's centre round a circle, and gives the arcs, in turns, over which `judge` says the same of the
   * census. It must not itself go round a circle.
   */
  around(x: number, y: number, radius: number, judge: (census: Census) => number): JudgedArc[] {
    const { points, coverings, census } = this;
    const { counts } = census;
    coverings.fill(0);
    edges.count = 0;
    for (let layer = 0; layer < this.layers.length; layer++) this.findEdges(x, y, radius, layer);
    edges.sort();
    census.take(points, coverings);
    let arc = { from: 0, to: 1, outcome: judge(census) };
    const arcs = [arc];
    for (let edge = 0; edge < edges.count; edge++) {
      const tag = edges.tag(edge);
      const point = tag >> LAYERS;
      const first = points[point].tier * COVERINGS;
      counts[first + coverings[point]]--;
      coverings[point] ^= tag & (COVERINGS - 1);
      counts[first + coverings[point]]++;
      const bearing = edges.bearing(edge);
      if (edge + 1 < edges.count && edges.bearing(edge + 1) === bearing) continue;
      const outcome = judge(census);
      if (outcome === arc.outcome) continue;
      arc.to = turnsAt(bearing);
      arc = { from: arc.to, to: 1, outcome };
      arcs.push(arc);
    }
    return arcs;
  }

  /** Notes which points start in a layer, and adds an edge wherever one enters or leaves it. */
  private findEdges(x: number, y: number, radius: number, layer: number): void {
    const { points, coverings, spread } = this;
    const zones = this.layers[layer];
    const bit = 1 << layer;
    let discs = 0;
    let others = 0;
    let deepest = 0;
    for (let index = 0; index < zones.length; index++) {
      const zone = zones[index];
      const gap = zone.gap(x, y);
      if (gap < -radius - spread) {
        for (let point = 0; point < points.length; point++) coverings[point] |= bit;
        return;
      }
      if (gap > radius + spread || Math.max(0, gap) + zone.breadth < radius - spread) continue;
      if (!(zone instanceof Disc)) nearOthers[others++] = zone;
      else if (gap >= deepest) nearDiscs[discs++] = zone;
      else {
        // The disc likeliest to hold a whole circle goes first, since the rest can then be skipped.
        nearDiscs[discs++] = nearDiscs[0] ?? zone;
        nearDiscs[0] = zone;
        deepest = gap;
      }
    }
    circle.radius = radius;
    for (let point = 0; point < points.length && discs + others > 0; point++) {
      circle.x = x + points[point].x;
      circle.y = y + points[point].y;
      spans.clear();
      if (discs > 0) cutDiscs(circle, nearDiscs, discs, 0, spans);
      for (let index = 0; index < others; index++) nearOthers[index].cut(circle, spans);
      for (let end = 0; end < spans.ends; end++) {
        const bearing = snapped(spans.bearings[end]);
        if (bearing === 0) coverings[point] ^= bit;
        else if (bearing < FULL_CIRCLE) edges.add(bearing, (point << LAYERS) + bit);
      }
    }
  }
}
