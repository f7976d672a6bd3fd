import type { Dice } from "../../../dice/dice.js";
import { pick } from "../../../dice/pick.js";
import { PerModel } from "../../attack/amount.js";
import { holds } from "../../morale.js";
import type { Lasting, MoraleTest } from "../../psychic/power.js";
import { onPsyker } from "../../psychic/psykers.js";
import type { Rule } from "../../special/rule.js";
import { type Auras, isWithin, reaches } from "../auras.js";
import type { Battlefield } from "../battlefield.js";
import { removeCasualties } from "../casualties.js";
import { fallBack } from "../falling-back.js";
import { testPinning } from "../passengers.js";
import type { Piece } from "../piece.js";
import type { Spell } from "./caster.js";
import type { Outlook } from "./outlook.js";

/** A unit that is locked in combat takes neither test. */
export function takeTest({ test, penalty }: MoraleTest, piece: Piece, field: Battlefield, dice: Dice): void {
  const { unit } = piece;
  if (!piece.onTable || piece.melee !== 0 || piece.fallingBack) return;
  if (test === "Pinning test") testPinning(piece, dice, penalty);
  else if (!holds(unit, test, penalty, false, dice)) fallBack(piece, field, dice);
}

const isArea = ({ on }: Lasting): boolean => on === "area" || on === "areaOfAll";

/** Blessings and maledictions. */
export class LastingPowers {
  constructor(
    private readonly field: Battlefield,
    private readonly outlook: Outlook,
    private readonly auras: Auras,
  ) {}

  /** Once for each spell, before any game. Gives whether it covers an area. */
  prepare(spell: Spell, use: Lasting): boolean {
    if (!isArea(use)) return false;
    const { caster } = spell;
    this.auras.add({
      piece: caster.piece,
      aura: { range: use.range, on: use.on === "area" ? "friends" : "all", condition: use.outcomes[0] },
      spell,
    });
    return true;
  }

  /** Sets the spell's target, and gives its worth. */
  aim(spell: Spell, use: Lasting): number {
    const { caster } = spell;
    const { piece } = caster;
    spell.target = piece;
    if (use.on === "psyker") return this.worthOn(piece, spell, use, this.outlook.worthOfCaster(caster));
    if (use.on === "ownUnit") return this.worthOn(piece, spell, use);
    const army = this.field.armyOf(piece);
    if (isArea(use))
      return (
        this.worthOver(army.inGame, spell, use) -
        (use.on === "area" ? 0 : this.worthOver(army.enemy.inGame, spell, use))
      );
    const pair = use.on === "ownUnitAndOther";
    let best = 0;
    for (const other of (use.type === "blessing" ? army : army.enemy).inGame) {
      if (!other.onTable || (pair && other === piece) || !isWithin(use.range, piece, other)) continue;
      const worth = this.worthOn(other, spell, use);
      if (worth <= best) continue;
      best = worth;
      spell.target = other;
    }
    return best + (pair ? this.worthOn(piece, spell, use) : 0);
  }

  resolve(spell: Spell, use: Lasting, dice: Dice): void {
    const { caster, target } = spell;
    if (isArea(use)) {
      spell.isActive = true;
      this.auras.update();
      return;
    }
    const { outcomes, hits, tests } = use;
    const outcome = outcomes[pick(Math.max(1, outcomes.length), dice)];
    if (outcomes.length > 1) dice.log?.say(2, `${target.name}: ${outcome.text}.`);
    if (use.on === "ownUnitAndOther" && caster.piece.onTable) caster.piece.unit.gain(outcome);
    if (!target.onTable) return;
    if (outcome) target.unit.gain(this.conditionOf(outcome, spell, use));
    if (use.rallies) target.fallingBack = false;
    if (hits) {
      target.unit.atOnset = target.unit.now;
      target.unit.suffer(hits.hazard, new PerModel(hits.count).total(1, dice), dice);
      removeCasualties(target, caster.piece, this.field, dice);
    }
    // Where a roll picks the outcome, only the first brings the test.
    if (tests && outcome === outcomes[0]) takeTest(tests, target, this.field, dice);
  }

  private conditionOf(outcome: Rule, { caster }: Spell, { on }: Lasting): Rule {
    return on === "psyker" ? onPsyker(outcome, caster.psyker.groups) : outcome;
  }

  private worthOver(pieces: readonly Piece[], spell: Spell, use: Lasting): number {
    let worth = 0;
    for (const other of pieces)
      if (other.onTable && isWithin(use.range, spell.caster.piece, other)) worth += this.worthOn(other, spell, use);
    return worth;
  }

  private worthOn(piece: Piece, spell: Spell, use: Lasting, worth?: number): number {
    const { unit } = piece;
    const { only, outcomes, shares } = use;
    const { stats } = unit;
    if ((only && !stats.has(only)) || this.isUnder(piece, spell)) return 0;
    if (use.on !== "psyker" && outcomes.length > 0 && !reaches(outcomes[0], unit)) return 0;
    const enemy = this.outlook.nearestEnemyOf(piece);
    if (!enemy?.onTable) return 0;
    if (use.rallies && piece.fallingBack) return this.outlook.worthOf(piece) / 2;
    return this.outlook.valueOf(typeof shares === "function" ? shares(stats, enemy.unit.stats) : shares, piece, worth);
  }

  /** A power does not add to itself, at whatever cost it was cast. */
  private isUnder({ unit }: Piece, spell: Spell): boolean {
    if (unit.conditions.id === 0) return false;
    for (const use of spell.power.uses as Lasting[]) {
      for (const outcome of use.outcomes) if (unit.bears(this.conditionOf(outcome, spell, use))) return true;
    }
    return false;
  }
}
