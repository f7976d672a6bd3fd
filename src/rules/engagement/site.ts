import { cosine, lengthOf, sine } from "../../geometry/direction.js";
import { Census, markCovered, type Offset } from "../../geometry/survey.js";
import type { Zone } from "../../geometry/zones.js";
import { judgeLanding, MISHAP } from "../arrival/deep-strike.js";
import { HAIR } from "../arrival/formation.js";
import { BLOCKED, blocking, DIFFICULT, ENEMY_GAP, overlapping } from "../arrival/ground.js";
import type { Army } from "./army.js";
import type { Footprint, Point } from "./footprint.js";

/** A search about a point tries this many directions. */
const SIDES = Array.from({ length: 12 }, (_, side) => ({ x: cosine(side / 12), y: sine(side / 12) }));
/** A drop pod's scatter is shortened by this much at a time. */
const GUIDANCE_STEP = 0.125;

/** Points at one distance from a centre, those nearest a target first. */
export function around({ x, y }: Point, out: number, target: Point): Point[] {
  return SIDES.map((side) => {
    const at = { x: x + out * side.x, y: y + out * side.y };
    return { x: at.x, y: at.y, away: lengthOf(at.x - target.x, at.y - target.y) };
  }).sort((a, b) => a.away - b.away);
}

/** Finds which of a formation's slots are free, among the units that are on the table now. */
export class Site {
  /** By slot, from the last `inspect`. */
  readonly coverings: Uint8Array;
  private readonly census = new Census();
  private readonly edge: Zone;
  private readonly obstacles: Zone[];
  private readonly difficult: Zone[];
  private readonly spread: number;

  constructor(
    private readonly army: Army,
    readonly slots: readonly Offset[],
    private readonly radius: number,
  ) {
    [this.edge, ...this.obstacles] = blocking(army.ground, radius);
    this.difficult = overlapping(army.ground.terrain, "difficult", radius);
    this.spread = Math.max(...slots.map(({ x, y }) => lengthOf(x, y)));
    this.coverings = new Uint8Array(slots.length);
  }

  /** `only` leaves out the table's edge, or the units, which can move. */
  inspect(x: number, y: number, only?: "obstacles" | "ground"): Census {
    const { slots, coverings, census, army } = this;
    coverings.fill(0);
    if (only !== "obstacles") this.mark(this.edge, BLOCKED, x, y);
    for (const zone of this.obstacles) this.mark(zone, BLOCKED, x, y);
    for (const zone of this.difficult) this.mark(zone, DIFFICULT, x, y);
    if (only !== "ground") {
      this.markArmy(army, -HAIR, x, y);
      this.markArmy(army.enemy, ENEMY_GAP + HAIR, x, y);
    }
    census.take(slots, coverings);
    return census;
  }

  /** Whether so many models could land here. It inspects the point. */
  fits({ x, y }: Point, models: number): boolean {
    return judgeLanding(this.inspect(x, y), models) !== MISHAP;
  }

  /** The end of a scatter, cut short enough that the middle slot misses models and impassable terrain. */
  stopShort(from: Point, to: Point): Point {
    const length = lengthOf(to.x - from.x, to.y - from.y);
    for (let share = 1; share > 0 && length > 0; share -= GUIDANCE_STEP / length) {
      const at = share === 1 ? to : { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      this.inspect(at.x, at.y, "obstacles");
      if (!(this.coverings[0] & BLOCKED)) return at;
    }
    return length > 0 ? from : to;
  }

  /** The free slots of the last `inspect`, those that `rank` puts lowest first. */
  freeSlots(rank: (slot: Offset, covering: number) => number): Offset[] {
    const { slots, coverings } = this;
    const ranked = slots.flatMap((slot, i) =>
      coverings[i] & BLOCKED ? [] : [{ slot, rank: rank(slot, coverings[i]) }],
    );
    return ranked.sort((a, b) => a.rank - b.rank).map(({ slot }) => slot);
  }

  private mark(zone: Zone, layer: number, x: number, y: number): void {
    if (zone.gap(x, y) <= this.spread) markCovered(zone, layer, x, y, this.slots, this.coverings);
  }

  private markArmy({ inGame }: Army, gap: number, x: number, y: number): void {
    for (const piece of inGame) {
      if (piece.onTable) this.markBases(piece.footprint, gap, x, y);
      if (piece.transport?.count) this.markBases(piece.transport, gap, x, y);
    }
  }

  private markBases(bases: Footprint, gap: number, x: number, y: number): void {
    const { slots, coverings } = this;
    const least = gap + this.radius + bases.radius;
    const furthest = least + this.spread;
    if (lengthOf(bases.x - x, bases.y - y) > bases.reach + furthest) return;
    for (let base = 0; base < bases.count; base++) {
      const across = bases.x + bases.dx[base] - x;
      const up = bases.y + bases.dy[base] - y;
      if (across * across + up * up > furthest * furthest) continue;
      for (let i = 0; i < slots.length; i++) {
        const dx = across - slots[i].x;
        const dy = up - slots[i].y;
        if (dx * dx + dy * dy < least * least) coverings[i] |= BLOCKED;
      }
    }
  }
}
