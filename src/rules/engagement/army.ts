import type { Side } from "../state/combatant.js";
import { appeal, TARGET_POLICIES, type TargetPolicy } from "../state/targets.js";
import type { TableFields } from "../table.js";
import type { Point } from "./footprint.js";
import { NEAREST } from "./orders.js";
import type { Piece } from "./piece.js";

export type Eligible = (target: Piece, gap: number) => boolean;

/** One side's pieces, and the table as that side sees it. */
export class Army {
  readonly pieces: Piece[] = [];
  enemy: Army = this;

  constructor(
    readonly side: Side,
    /** Its `friends` and `enemies` are this side's. */
    readonly ground: TableFields,
    /** The direction of its own table edge. */
    readonly homeward: Point,
  ) {}

  /** It has a unit on the table or still to come. */
  get isStanding(): boolean {
    return this.pieces.some(({ onTable, reserve }) => onTable || reserve !== "no");
  }

  /** The nearest of this army's units to a piece. */
  nearestTo(piece: Piece, eligible?: Eligible): Piece | undefined {
    const { pieces } = this;
    let nearest: Piece | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < pieces.length; i++) {
      const other = pieces[i];
      if (!other.onTable || piece.footprint.leastGapTo(other.footprint) >= least) continue;
      const gap = piece.footprint.gapTo(other.footprint);
      if (gap >= least || eligible?.(other, gap) === false) continue;
      nearest = other;
      least = gap;
    }
    return nearest;
  }

  /** The unit of this army that an enemy piece is after. If the one that it names is not to be had, it takes the nearest. */
  targetOf(piece: Piece, eligible?: Eligible): Piece | undefined {
    const { target, footprint } = piece;
    if (target === NEAREST) return this.nearestTo(piece, eligible);
    const policy = target as TargetPolicy;
    if (!TARGET_POLICIES.includes(policy)) {
      const named = this.nearestTo(piece, (other, gap) => other.name === target && eligible?.(other, gap) !== false);
      return named ?? this.nearestTo(piece, eligible);
    }
    let best: Piece | undefined;
    for (const other of this.pieces) {
      if (!other.onTable || (best && appeal(policy, other.unit.now) <= appeal(policy, best.unit.now))) continue;
      if (!eligible || eligible(other, footprint.gapTo(other.footprint))) best = other;
    }
    return best;
  }
}
