import type { Shares } from "../../psychic/power.js";
import type { Army } from "../army.js";
import type { Battlefield } from "../battlefield.js";
import type { Piece } from "../piece.js";
import type { Caster } from "./caster.js";

/** The share of its cost that a unit deals, or loses, in a turn of hard fighting. */
const TURNS_TOLL = 0.3;
/** Within these gaps a fight is likely, and possible, before a power ends. */
const [NEAR, FAR] = [9, 18];
/** What a unit moves before it shoots. */
const STEP = 6;
/** The part of a unit's harm that it deals in the way that its orders do not favour. */
const SIDELINE = 0.3;

/** How much of a turn's fighting a unit can expect before the next Psychic phase of the side that is casting. */
class Prospect {
  phase = -1;
  nearest: Piece | undefined = undefined;
  danger = 0.5;
  melee = 0.5;
  shooting = 0.5;
}

/** What units are worth, and what is about to happen to them, as a player would judge it. All of it is policy. */
export class Outlook {
  private readonly prospects = new Map<Piece, Prospect>();
  /** By army: how far it can do harm, and what its units on the table are worth. */
  private readonly threats: Map<Army, { reach: number; worth: number }>;
  private phase = 0;

  constructor(private readonly field: Battlefield) {
    for (const piece of field.pieces) this.prospects.set(piece, new Prospect());
    this.threats = new Map([field.attacker, field.defender].map((army) => [army, { reach: 0, worth: 0 }]));
  }

  /** Once units have moved. */
  update(): void {
    this.phase++;
    for (const [army, threat] of this.threats) {
      threat.reach = threat.worth = 0;
      for (const piece of army.placed) {
        threat.reach = Math.max(threat.reach, FAR, this.rangeOf(piece) + STEP);
        threat.worth += this.worthOf(piece);
      }
    }
  }

  worthOf(piece: Piece): number {
    return piece.woundWorth * piece.unit.now.wounds;
  }

  /** Of the psyker alone, or of a whole Brotherhood. */
  worthOfCaster({ piece, psyker }: Caster): number {
    const isUnit = psyker.isBrotherhood || piece.unit.states.full.models === 1;
    return isUnit ? this.worthOf(piece) : 25 * (psyker.level + 1);
  }

  /** What Perils of the Warp cost on average: most results are a wound, and a last wound is the psyker's life. */
  perilsCostOf(caster: Caster): number {
    const { piece, psyker, group } = caster;
    const { now } = piece.unit;
    if (psyker.isBrotherhood) return piece.woundWorth;
    const { wounds } = psyker.model.defence;
    const each = piece.unit.states.full.models === 1 ? piece.woundWorth : this.worthOfCaster(caster) / wounds;
    return each * (now.left[group] === 1 ? 1.6 : 0.8);
  }

  nearestEnemyOf(piece: Piece): Piece | undefined {
    return this.prospectOf(piece).nearest;
  }

  /** In points, for a power that makes this much difference to models of a unit that are worth `worth`. */
  valueOf({ defence = 0, melee = 0, shooting = 0 }: Shares, piece: Piece, worth = this.worthOf(piece)): number {
    const prospect = this.prospectOf(piece);
    return TURNS_TOLL * worth * (defence * prospect.danger + melee * prospect.melee + shooting * prospect.shooting);
  }

  private rangeOf({ gunnery, mobility }: Piece): number {
    return Math.max(gunnery.longestRange, mobility.witchfireRange);
  }

  private prospectOf(piece: Piece): Prospect {
    const prospect = this.prospects.get(piece) as Prospect;
    if (prospect.phase === this.phase) return prospect;
    const army = this.field.armyOf(piece);
    const nearest = army.enemy.nearestTo(piece);
    const gap = nearest ? piece.footprint.gapTo(nearest.footprint) : Number.POSITIVE_INFINITY;
    const [own, enemy] = [this.threats.get(army), this.threats.get(army.enemy)] as { reach: number; worth: number }[];
    const [locked, assaults] = [piece.melee !== 0, piece.orders === "assault"];
    const closing = assaults || nearest?.orders === "assault";
    prospect.phase = this.phase;
    prospect.nearest = nearest;
    // A small army cannot do much harm to each unit of a large one.
    prospect.danger = locked ? 1 : gap <= enemy.reach ? Math.min(1, enemy.worth / own.worth) : 0;
    prospect.melee = locked ? 1 : !closing || gap > FAR ? 0 : (gap <= NEAR ? 0.8 : 0.4) * (assaults ? 1 : SIDELINE);
    prospect.shooting = locked || gap > this.rangeOf(piece) ? 0 : assaults ? SIDELINE : 1;
    return prospect;
  }
}
