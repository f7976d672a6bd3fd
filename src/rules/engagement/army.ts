import { HAIR } from "../arrival/formation.js";
import type { Side } from "../state/combatant.js";
import { appeal, TARGET_POLICIES, type TargetPolicy } from "../state/targets.js";
import type { TableFields } from "../table.js";
import { STRUCK_BACK } from "./appraisal.js";
import type { Footprint, Point } from "./footprint.js";
import { BEST, NEAREST } from "./orders.js";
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

/** The enemies that a piece is choosing among: where each is in its army's list, and how far off its centre is, and then its appeal. */
interface Candidates {
  count: number;
  places: Int32Array;
  appeals: Float64Array;
}

/** Policy: an enemy's appeal is the points that a piece can expect to destroy, less what it risks, and the sooner the better. */
function weighCharges(piece: Piece, enemies: readonly Piece[], { count, places, appeals }: Candidates): void {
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
function weighShots(
  piece: Piece,
  enemies: readonly Piece[],
  { count, places, appeals }: Candidates,
  now: boolean,
): void {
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

/** One side's pieces, and the table as that side sees it. */
export class Army {
  readonly pieces: Piece[] = [];
  /** The listed pieces, and then the spare places that this game has used. The rest are empty, and the phases pass them over. */
  readonly inGame: Piece[] = [];
  private onTable: readonly Piece[] | undefined = undefined;
  enemy: Army = this;
  /** Its powers that, while in force, stop Daemons from scattering near their psyker. */
  guides: readonly { isActive: boolean; use: { range: number }; caster: { piece: Piece; isAlive: boolean } }[] = [];
  /** Of the units that this game has made for it. */
  madeUnitsLost = 0;
  private candidates: Candidates = { count: 0, places: new Int32Array(0), appeals: new Float64Array(0) };

  constructor(
    readonly side: Side,
    /** Its `friends` and `enemies` are this side's. */
    readonly ground: TableFields,
    /** The direction of its own table edge. */
    readonly homeward: Point,
  ) {}

  /** Its pieces that are on the table. The list is replaced, and never changed. */
  get placed(): readonly Piece[] {
    return this.onTable ?? this.listPlaced();
  }

  private listPlaced(): readonly Piece[] {
    const placed: Piece[] = [];
    for (const piece of this.inGame) if (piece.onTable) placed.push(piece);
    this.onTable = placed;
    return placed;
  }

  forgetPlaced(): void {
    this.onTable = undefined;
  }

  /** It has a unit on the table or still to come. */
  get isStanding(): boolean {
    return this.placed.length > 0 || this.inGame.some(({ reserve }) => reserve !== "no");
  }

  /** The nearest of this army's units to a piece, among those no further off than `within`. */
  nearestTo(piece: Piece, eligible?: Eligible, within = Number.POSITIVE_INFINITY): Piece | undefined {
    const { footprint } = piece;
    const pieces = this.placed;
    let nearest = -1;
    let least = within + HAIR;
    // Measuring the likeliest first rules out most of the others.
    for (let i = 0, bound = least; i < pieces.length; i++) {
      const other = pieces[i];
      if (footprint.isBeyond(bound, other.footprint) || eligible?.(other, piece) === false) continue;
      nearest = i;
      bound = footprint.leastGapTo(other.footprint);
    }
    const likeliest = nearest;
    if (likeliest < 0) return undefined;
    const first = footprint.gapTo(pieces[likeliest].footprint);
    if (first < least) least = first;
    else nearest = -1;
    for (let i = 0; i < pieces.length; i++) {
      const other = pieces[i];
      if (i === likeliest || footprint.isBeyond(least, other.footprint)) continue;
      const gap = eligible?.(other, piece) === false ? Number.POSITIVE_INFINITY : footprint.gapTo(other.footprint);
      if (gap > least || (gap === least && i > nearest)) continue;
      nearest = i;
      least = gap;
    }
    return nearest < 0 ? undefined : pieces[nearest];
  }

  /** Whether `nearestTo` would find a unit. It is quicker, since any will do. */
  isNear(piece: Piece, eligible: Eligible | undefined, within: number): boolean {
    const { footprint } = piece;
    const { placed } = this;
    for (let i = 0; i < placed.length; i++) {
      const other = placed[i];
      if (footprint.isBeyond(within + HAIR, other.footprint) || eligible?.(other, piece) === false) continue;
      if (footprint.isWithin(within + HAIR, other.footprint)) return true;
    }
    return false;
  }

  /** Its units that are in a piece's range. */
  within(range: number, { footprint }: Piece): Piece[] {
    const { placed } = this;
    const found: Piece[] = [];
    for (let i = 0; i < placed.length; i++) {
      const other = placed[i].footprint;
      if (!footprint.isBeyond(range + HAIR, other) && footprint.isWithin(range + HAIR, other)) found.push(placed[i]);
    }
    return found;
  }

  /** The unit of this army that an enemy piece is after. If the one that it names is not to be had, it takes the nearest. */
  targetOf(
    piece: Piece,
    eligible?: Eligible,
    purpose: Purpose = eligible ? "fire" : piece.orders === "assault" ? "melee" : "approach",
    within = Number.POSITIVE_INFINITY,
  ): Piece | undefined {
    const { target } = piece;
    if (target === BEST) return this.bestFor(piece, eligible, purpose, within);
    return target === NEAREST ? this.nearestTo(piece, eligible, within) : this.orderedFor(piece, eligible, within);
  }

  private orderedFor(piece: Piece, eligible: Eligible | undefined, within: number): Piece | undefined {
    const { target } = piece;
    const policy = target as TargetPolicy;
    if (!TARGET_POLICIES.includes(policy)) {
      const named = this.nearestTo(
        piece,
        (other) => (other.listed ?? other).name === target && eligible?.(other, piece) !== false,
        within,
      );
      return named ?? this.nearestTo(piece, eligible, within);
    }
    let best: Piece | undefined;
    for (const other of this.within(within, piece)) {
      if (best && appeal(policy, other.unit.now) <= appeal(policy, best.unit.now)) continue;
      if (!eligible || eligible(other, piece)) best = other;
    }
    return best;
  }

  /** Only the most appealing are asked about, until one is eligible. */
  private bestFor(piece: Piece, eligible: Eligible | undefined, purpose: Purpose, within: number): Piece | undefined {
    const pieces = this.placed;
    const candidates = this.findCandidates(piece.footprint, within);
    const { count, places, appeals } = candidates;
    if (count > 1 && purpose === "melee") weighCharges(piece, pieces, candidates);
    else if (count > 1) weighShots(piece, pieces, candidates, purpose === "fire");
    for (let left = count; left > 0; left--) {
      let best = 0;
      for (let i = 1; i < count; i++) if (appeals[i] > appeals[best]) best = i;
      const target = pieces[places[best]];
      const isInRange =
        within === Number.POSITIVE_INFINITY || piece.footprint.isWithin(within + HAIR, target.footprint);
      if (isInRange && eligible?.(target, piece) !== false) return target;
      appeals[best] = PASSED_OVER;
    }
    return undefined;
  }

  /** Those that may be in range.  */
  private findCandidates(from: Footprint, within: number): Candidates {
    const { placed } = this;
    const most = this.pieces.length;
    if (this.candidates.places.length < most)
      this.candidates = { count: 0, places: new Int32Array(most), appeals: new Float64Array(most) };
    const { places, appeals } = this.candidates;
    const { x, y } = from;
    const reach = within + from.reach + HAIR;
    let count = 0;
    for (let i = 0; i < placed.length; i++) {
      const to = placed[i].footprint;
      const squared = (to.x - x) * (to.x - x) + (to.y - y) * (to.y - y);
      if (squared > (reach + to.reach) * (reach + to.reach)) continue;
      places[count] = i;
      appeals[count++] = Math.sqrt(squared);
    }
    this.candidates.count = count;
    return this.candidates;
  }
}
