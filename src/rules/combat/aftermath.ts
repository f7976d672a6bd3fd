import type { Dice } from "../../dice/dice.js";
import { InstabilityTest } from "../instability.js";
import { holds } from "../morale.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import { describeResult, marginOf, outnumbering } from "./result.js";
import type { RoundStep } from "./steps.js";
import { sweepingAdvance } from "./sweeping-advance.js";

/** After the blows: the result, the loser's tests, and Sweeping Advance. */
export class Aftermath implements RoundStep {
  private readonly instability: InstabilityTest;
  private readonly byMargin: boolean;

  constructor(
    private readonly battle: Battle,
    /** What follows for a unit that gets away. */
    private readonly onFleeing?: (unit: Combatant, dice: Dice) => void,
  ) {
    this.instability = new InstabilityTest(battle);
    this.byMargin = battle.edition.moralePenalty === "margin";
  }

  play(dice: Dice): void {
    this.test(dice);
    this.sweep(dice);
  }

  /** Each of the units that is on the losing side takes its test. */
  test(dice: Dice, units: readonly Combatant[] = this.battle.units): void {
    const { attacker, defender } = this.battle;
    if (attacker.fighting === 0 || defender.fighting === 0) return;
    const margin = marginOf(attacker, defender);
    dice.log?.say(1, describeResult(attacker, defender, margin));
    if (margin === 0) return;
    const loser = margin > 0 ? defender : attacker;
    const shared = this.byMargin ? Math.abs(margin) : outnumbering(this.battle.enemyOf(loser), loser);
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      if (unit.side !== loser || !unit.isFighting) continue;
      const penalty = this.byMargin || !unit.states.isBelowHalf(unit.now) ? shared : shared + 1;
      if (unit.stats.unstable) this.instability.take(unit, 0 - penalty, dice);
      else if (!holds(unit, "Morale check", penalty, true, dice)) loser.broken |= unit.bit;
    }
  }

  /** Each of the units that has broken is chased. */
  sweep(dice: Dice, units: readonly Combatant[] = this.battle.units): void {
    const { attacker, defender } = this.battle;
    const loser = attacker.broken !== 0 ? attacker : defender;
    const { broken } = loser;
    if (broken === 0) return;
    sweepingAdvance(this.battle.enemyOf(loser), loser, units, dice);
    for (const unit of units)
      if (unit.side === loser && broken & unit.bit && unit.hasFled) this.onFleeing?.(unit, dice);
  }
}
