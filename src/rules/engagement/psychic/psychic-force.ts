import type { Dice } from "../../../dice/dice.js";
import { Counter } from "../../../engine/program.js";
import { D3 } from "../../attack/amount.js";
import { cached } from "../../cached.js";
import type { Edition } from "../../editions.js";
import { type Denial, denialBy } from "../../psychic/casting.js";
import type { Power } from "../../psychic/power.js";
import { castersOf } from "../../psychic/psykers.js";
import { GrimoireOfTrueNames } from "../../special/artefacts.js";
import { BrassCollar, LordOfTorment, PsychicHood, SpellSyphon, StaffOfTomorrow } from "../../special/psykers.js";
import type { SpecialRule } from "../../special/rule.js";
import type { Army } from "../army.js";
import { isWithin } from "../auras.js";
import type { Piece } from "../piece.js";
import { knowsFire } from "../powers.js";
import { Caster, type Claim, type PowerCount } from "./caster.js";

/** The range of a psychic hood, a Brass Collar and a Spell Syphon. */
const NEARBY = 12;

/** The warp charge of an army's units on the table, or in transports there. */
export function warpChargeOn({ inGame }: Army): number {
  let charge = 0;
  for (const { inPlay, unit } of inGame) if (inPlay) charge += unit.now.pool;
  return charge;
}

/** One army's psykers, and its wargear that bears on a Psychic phase. */
export class PsychicForce {
  readonly casters: Caster[];
  readonly counts = new Map<Power, PowerCount>();
  readonly conjured = new Counter();
  readonly perils = new Counter();
  readonly grimoires: Piece[];
  /** The powers that the enemy has manifested since this side's last turn. */
  syphoned = 0;
  /** An enemy unit failed a Morale check in the last turn. */
  isTormenting = false;
  /** The Staff of Tomorrow has been used in this turn. */
  private hasRerolled = false;
  private readonly holders = new Map<SpecialRule, Piece[]>();

  constructor(
    readonly army: Army,
    turns: number,
    edition: Edition,
  ) {
    const countOf = (power: Power): PowerCount =>
      cached(this.counts, power, () => ({ tried: new Counter(), cast: new Counter() }));
    // Horrors that Split creates cast only if some unit that splits does.
    const offspringCast = army.pieces.some(({ unit: { states } }) => {
      const { withSplit, withSplitAgain, counts } = states.full;
      return (
        withSplit + withSplitAgain > 0 && states.models.some((model, group) => counts[group] > 0 && knowsFire(model))
      );
    });
    this.casters = (edition.psychicPhase ? army.pieces : []).flatMap((piece) => {
      const { models, unit, full } = piece.unit.states;
      const claims = new Map<Power, Claim>();
      return castersOf(models, unit?.faction)
        .filter(({ groups }) => offspringCast || groups.some((group) => full.counts[group] > 0))
        .map((psyker) => new Caster(piece, psyker, claims, countOf));
    });
    for (const { spells, psyker } of this.casters) {
      this.perils.most += turns * (psyker.level + 1);
      for (const [spell] of spells.values()) {
        if (spell) spell.count.cast.most = spell.count.tried.most += turns;
        if (spell?.use.type === "conjuration") this.conjured.most += turns;
      }
    }
    for (const rule of [GrimoireOfTrueNames, BrassCollar, LordOfTorment, PsychicHood, SpellSyphon, StaffOfTomorrow]) {
      this.holders.set(
        rule,
        army.pieces.filter(({ unit }) => unit.states.everyRule.has(rule)),
      );
    }
    this.grimoires = this.holders.get(GrimoireOfTrueNames) as Piece[];
  }

  get counters(): Counter[] {
    return [this.conjured, this.perils, ...[...this.counts.values()].flatMap(({ tried, cast }) => [tried, cast])];
  }

  beginTurn(): void {
    this.hasRerolled = false;
  }

  /** Uses the Staff of Tomorrow, if that can be done. */
  readonly rerolls = (dice: Dice): boolean => {
    if (this.hasRerolled || !this.holderOf(StaffOfTomorrow)) return false;
    dice.log?.add(" The Staff of Tomorrow re-rolls a die:");
    this.hasRerolled = true;
    return true;
  };

  /** What its own Psychic phase has beyond the D6 and its Mastery Levels. */
  extraCharge(dice: Dice): number {
    const torments = this.isTormenting && this.holderOf(LordOfTorment);
    if (torments) dice.log?.say(1, `${LordOfTorment.name} adds warp charge:`);
    let extra = torments ? dice.roll(D3) : 0;
    const syphon = this.syphoned > 0 ? this.holderOf(SpellSyphon) : undefined;
    const isFed =
      syphon && this.casters.some((each) => each.isAlive && !each.readsScrolls && isWithin(NEARBY, syphon, each.piece));
    for (let left = isFed ? this.syphoned : 0; left > 0; left--) if (dice.d6() === 6) extra++;
    this.syphoned = 0;
    return extra;
  }

  /** Whether an enemy psyker here suffers Perils on any double. */
  endangers(caster: Piece): boolean {
    return this.holderOf(BrassCollar, caster) !== undefined;
  }

  /** For one of its units that a power targets. A psychic hood nearby denies in its place, if that is easier. */
  denialFor(target: Piece, level: number): Denial {
    const own = denialBy(target.unit.stats, level);
    const hood = this.holderOf(PsychicHood, target);
    const hooded = hood && denialBy(hood.unit.stats, level);
    return hooded && hooded.needs < own.needs ? hooded : own;
  }

  private holderOf(rule: SpecialRule, near?: Piece): Piece | undefined {
    for (const piece of this.holders.get(rule) as Piece[])
      if (piece.onTable && piece.unit.now.stats.has(rule) && (!near || isWithin(NEARBY, piece, near))) return piece;
    return undefined;
  }
}
