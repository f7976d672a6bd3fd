import { HAIR } from "../arrival/formation.js";
import { STRUCK_BACK } from "./appraisal.js";
import type { Footprint } from "./footprint.js";
import type { Piece } from "./piece.js";

/** Whether a piece may have a target. */
export type Eligible = (target: Piece, piece: Piece) => boolean;

/** What an enemy is chosen for: to be charged, to be shot at now, or to be closed on and shot at. */
export type Purpose = "melee" | "fire" | "approach";

/** Where a unit can harm nobody, this leaves it preferring the nearest. */
const LEAST_APPEAL = 0.01;
/** A wide formation is not taken to be nearer than its centre by more than this. */
const USUAL_REACH = 2.5;
export const USUAL_CHARGE = 7;
/** An enemy this far off is half as pressing a target as one at arm's length. */
const HALF_AS_PRESSING = 24;
/** What is left of a unit's shooting when it fires Snap Shots. */
export const SNAP_SHARE = 0.25;
const PASSED_OVER = -1;

/** Chooses among one army's units for an enemy that has no target of its own. */
export class BestTarget {
  /** The enemies that may be in range: where each is in the list, and how far off its centre is, and then its appeal. */
  private count = 0;
  private readonly places: Int32Array;
  private readonly appeals: Float64Array;

  constructor(mostUnits: number) {
    this.places = new Int32Array(mostUnits);
    this.appeals = new Float64Array(mostUnits);
  }

  /** Only the most appealing are asked about, until one is eligible. */
  choose(
    piece: Piece,
    enemies: readonly Piece[],
    eligible: Eligible | undefined,
    purpose: Purpose,
    within: number,
  ): Piece | undefined {
    this.findCandidates(piece.footprint, enemies, within);
    const { count, places, appeals } = this;
    if (count > 1 && purpose === "melee") this.weighCharges(piece, enemies);
    else if (count > 1) this.weighShots(piece, enemies, purpose === "fire");
    for (let left = count; left > 0; left--) {
      let best = 0;
      for (let i = 1; i < count; i++) if (appeals[i] > appeals[best]) best = i;
      const target = enemies[places[best]];
      const isInRange =
        within === Number.POSITIVE_INFINITY || piece.footprint.isWithin(within + HAIR, target.footprint);
      if (isInRange && eligible?.(target, piece) !== false) return target;
      appeals[best] = PASSED_OVER;
    }
    return undefined;
  }

  private findCandidates(from: Footprint, enemies: readonly Piece[], within: number): void {
    const { places, appeals } = this;
    const { x, y } = from;
    const reach = within + from.reach + HAIR;
    let count = 0;
    for (let i = 0; i < enemies.length; i++) {
      const to = enemies[i].footprint;
      const squared = (to.x - x) * (to.x - x) + (to.y - y) * (to.y - y);
      if (squared > (reach + to.reach) * (reach + to.reach)) continue;
      places[count] = i;
      appeals[count++] = Math.sqrt(squared);
    }
    this.count = count;
  }

  /** Policy: an enemy's appeal is the points that a piece can expect to destroy, less what it risks, and the sooner the better. */
  private weighCharges(piece: Piece, enemies: readonly Piece[]): void {
    const { count, places, appeals } = this;
    const { strength, woundWorth } = piece;
    const reach = Math.min(USUAL_REACH, piece.footprint.reach);
    const pace = Math.max(1, piece.mobility.movement.move) + USUAL_CHARGE;
    for (let i = 0; i < count; i++) {
      const other = enemies[places[i]];
      const gap = Math.max(0, appeals[i] - reach - Math.min(USUAL_REACH, other.footprint.reach));
      const melee = piece.blowsOn(other);
      const harm = Math.min(other.wounds, melee * strength) * other.woundWorth + LEAST_APPEAL;
      const risk = (other.melee === 0 ? STRUCK_BACK : STRUCK_BACK / 2) * other.strength * other.blowsOn(piece);
      const turns = 0.5 + gap / pace;
      appeals[i] = (harm * harm) / (harm + (melee > 0 ? risk * woundWorth : 0)) / (turns * turns);
    }
  }

  /** The same for shots, fired `now` or else once the piece has closed. */
  private weighShots(piece: Piece, enemies: readonly Piece[], now: boolean): void {
    const { count, places, appeals } = this;
    const { strength } = piece;
    const { ranges } = piece.appraisal;
    const { reach } = piece.footprint;
    const move = Math.max(1, piece.mobility.movement.move);
    for (let i = 0; i < count; i++) {
      const other = enemies[places[i]];
      const theirs = other.footprint.reach;
      const gap = Math.max(0, appeals[i] - Math.min(USUAL_REACH, reach) - Math.min(USUAL_REACH, theirs));
      const { fire, furthest } = piece.prospectOf(other);
      const range = now ? appeals[i] - reach - theirs : furthest;
      let band = 0;
      while (band < ranges.length && ranges[band] < range) band++;
      const hampered = other.melee !== 0 || other.unit.stats.drawsSnapShots;
      const shots = band < ranges.length ? fire[band] * strength * (hampered ? SNAP_SHARE : 1) : 0;
      const turns = now ? 1 : 1 + Math.max(0, gap - furthest) / move;
      const harm = Math.min(other.wounds, shots) * other.woundWorth + LEAST_APPEAL;
      appeals[i] = harm / (turns * turns * (HALF_AS_PRESSING + gap));
    }
  }
}
