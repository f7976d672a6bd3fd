import { HAIR } from "../arrival/formation.js";
import type { Side } from "../state/combatant.js";
import { appeal, TARGET_POLICIES, type TargetPolicy } from "../state/targets.js";
import type { TableFields } from "../table.js";
import { STRUCK_BACK } from "./appraisal.js";
import type { Point } from "./footprint.js";
import { BEST, NEAREST } from "./orders.js";
import type { Piece } from "./piece.js";

export type Eligible = (target: Piece, gap: number) => boolean;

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

/** Policy: the points that a piece can expect to destroy, less what it risks, and the sooner the better. */
function appealOf(other: Piece, piece: Piece, purpose: Purpose, move: number, strength: number, apart: number): number {
  const from = piece.footprint;
  const to = other.footprint;
  const gap = Math.max(0, apart - Math.min(USUAL_REACH, from.reach) - Math.min(USUAL_REACH, to.reach));
  const { melee, fire, furthest } = piece.prospectOf(other);
  const { wounds } = other.unit.now;
  if (purpose === "melee") {
    const harm = Math.min(wounds, melee * strength) * other.woundWorth + LEAST_APPEAL;
    const risk = (other.melee === 0 ? STRUCK_BACK : STRUCK_BACK / 2) * other.strength * other.prospectOf(piece).melee;
    const turns = 0.5 + gap / (move + USUAL_CHARGE);
    return (harm * harm) / (harm + (melee > 0 ? risk * piece.woundWorth : 0)) / (turns * turns);
  }
  const { ranges } = piece.appraisal;
  const range = purpose === "fire" ? apart - from.reach - to.reach : furthest;
  let band = 0;
  while (band < ranges.length && ranges[band] < range) band++;
  const hampered = other.melee !== 0 || other.unit.stats.drawsSnapShots;
  const shots = band < ranges.length ? fire[band] * strength * (hampered ? SNAP_SHARE : 1) : 0;
  const turns = purpose === "fire" ? 1 : 1 + Math.max(0, gap - furthest) / move;
  return (Math.min(wounds, shots) * other.woundWorth + LEAST_APPEAL) / (turns * turns * (HALF_AS_PRESSING + gap));
}

/** One side's pieces, and the table as that side sees it. */
export class Army {
  readonly pieces: Piece[] = [];
  /** The listed pieces, and then the spare places that this game has used. The rest are empty, and the phases pass them over. */
  readonly inGame: Piece[] = [];
  enemy: Army = this;
  /** Its powers that, while in force, stop Daemons from scattering near their psyker. */
  guides: readonly { isActive: boolean; use: { range: number }; caster: { piece: Piece; isAlive: boolean } }[] = [];
  /** Of the units that this game has made for it. */
  madeUnitsLost = 0;
  /** By piece, for the choice being made. */
  private appeals = new Float64Array(0);

  constructor(
    readonly side: Side,
    /** Its `friends` and `enemies` are this side's. */
    readonly ground: TableFields,
    /** The direction of its own table edge. */
    readonly homeward: Point,
  ) {}

  /** It has a unit on the table or still to come. */
  get isStanding(): boolean {
    return this.inGame.some(({ onTable, reserve }) => onTable || reserve !== "no");
  }

  /** The nearest of this army's units to a piece, among those no further off than `within`. */
  nearestTo(piece: Piece, eligible?: Eligible, within = Number.POSITIVE_INFINITY): Piece | undefined {
    const pieces = this.inGame;
    let nearest: Piece | undefined;
    let least = within + HAIR;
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
  targetOf(
    piece: Piece,
    eligible?: Eligible,
    purpose: Purpose = eligible ? "fire" : piece.orders === "assault" ? "melee" : "approach",
    within = Number.POSITIVE_INFINITY,
  ): Piece | undefined {
    const { target, footprint } = piece;
    if (target === BEST) return this.bestFor(piece, eligible, purpose, within);
    if (target === NEAREST) return this.nearestTo(piece, eligible, within);
    const policy = target as TargetPolicy;
    if (!TARGET_POLICIES.includes(policy)) {
      const named = this.nearestTo(piece, (other, gap) => other.name === target && eligible?.(other, gap) !== false);
      return named ?? this.nearestTo(piece, eligible);
    }
    let best: Piece | undefined;
    for (const other of this.inGame) {
      if (!other.onTable || (best && appeal(policy, other.unit.now) <= appeal(policy, best.unit.now))) continue;
      if (!eligible || eligible(other, footprint.gapTo(other.footprint))) best = other;
    }
    return best;
  }

  /** Gaps are measured only for the most appealing, until one is eligible. */
  private bestFor(piece: Piece, eligible: Eligible | undefined, purpose: Purpose, within: number): Piece | undefined {
    if (this.appeals.length < this.pieces.length) this.appeals = new Float64Array(this.pieces.length);
    const { inGame: pieces, appeals } = this;
    const { footprint, strength } = piece;
    const move = Math.max(1, piece.mobility.movement.move);
    const { x, y } = footprint;
    const reach = within + footprint.reach + HAIR;
    for (let i = 0; i < pieces.length; i++) {
      const other = pieces[i];
      appeals[i] = 0;
      if (!other.onTable) continue;
      const to = other.footprint;
      const squared = (to.x - x) * (to.x - x) + (to.y - y) * (to.y - y);
      if (squared <= (reach + to.reach) * (reach + to.reach))
        appeals[i] = appealOf(other, piece, purpose, move, strength, Math.sqrt(squared));
    }
    for (;;) {
      let best = 0;
      for (let i = 1; i < pieces.length; i++) if (appeals[i] > appeals[best]) best = i;
      if (!(appeals[best] > 0)) return undefined;
      if (!eligible || eligible(pieces[best], footprint.gapTo(pieces[best].footprint))) return pieces[best];
      appeals[best] = 0;
    }
  }
}
