import { HAIR } from "../arrival/formation.js";
import type { Side } from "../state/combatant.js";
import { appeal, TARGET_POLICIES, type TargetPolicy } from "../state/targets.js";
import type { TableFields } from "../table.js";
import { BestTarget, type Eligible, type Purpose } from "./best-target.js";
import type { Point } from "./footprint.js";
import { BEST, NEAREST } from "./orders.js";
import type { Piece } from "./piece.js";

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
  private readonly best = new BestTarget(this.side.units.length);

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

  /**
   * The unit of this army that an enemy piece is after, among those no further off than `within`. If the one that it names is not
   * to be had, it takes the nearest.
   */
  targetOf(
    piece: Piece,
    eligible?: Eligible,
    purpose: Purpose = eligible ? "fire" : piece.orders === "assault" ? "melee" : "approach",
    within = Number.POSITIVE_INFINITY,
  ): Piece | undefined {
    const { target } = piece;
    if (target === BEST) return this.best.choose(piece, this.placed, eligible, purpose, within);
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
}
