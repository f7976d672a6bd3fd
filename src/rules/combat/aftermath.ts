import type { Dice } from "../../dice/dice.js";
import type { Stage } from "../../engine/stages/staging.js";
import { InstabilityTest, isUnstable } from "../instability.js";
import { holds, mayBreak } from "../morale.js";
import type { Battle } from "../state/battle.js";
import type { Side } from "../state/combatant.js";
import type { Parts, RoundStep } from "../state/parts.js";
import { describeResult, lossSights, marginOf, outnumbering } from "./result.js";
import { sweepingAdvance, sweepingSights } from "./sweeping-advance.js";

/** After the blows: the result, the loser's tests, and Sweeping Advance. */
export class Aftermath implements RoundStep {
  private readonly instability: InstabilityTest;
  private readonly byMargin: boolean;

  constructor(private readonly battle: Battle) {
    this.instability = new InstabilityTest(battle);
    this.byMargin = battle.edition.moralePenalty === "margin";
  }

  readonly play = (dice: Dice): void => {
    this.test(dice);
    this.sweep(dice);
  };

  stages(parts: Parts): Stage[] {
    const { attacker, defender, counters } = this.battle;
    const { instabilityWounds, banished, realityBlinks } = counters;
    const tests = [attacker, defender].flatMap((side) => {
      const sees = lossSights(parts, this.battle, side);
      return parts.stage(
        side.units.filter((unit) => isUnstable(unit) || mayBreak(unit)),
        (dice) => this.test(dice),
        (unit) => ({
          sees,
          rolls: true,
          counters: isUnstable(unit) ? [instabilityWounds, banished, realityBlinks] : [],
        }),
      );
    });
    const sweeps = [attacker, defender].flatMap((side) => {
      const sees = sweepingSights(parts, this.battle.enemyOf(side), side);
      return parts.stage(
        side.units.filter(mayBreak),
        (dice) => this.sweep(dice),
        () => ({ sees, rolls: true }),
      );
    });
    return [tests, sweeps];
  }

  private test(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.fighting === 0 || defender.fighting === 0) return;
    const margin = marginOf(attacker, defender);
    dice.log?.say(1, describeResult(attacker, defender, margin));
    if (margin !== 0)
      this.testLosers(margin > 0 ? attacker : defender, margin > 0 ? defender : attacker, Math.abs(margin), dice);
  }

  private testLosers(winner: Side, loser: Side, margin: number, dice: Dice): void {
    const shared = this.byMargin ? margin : outnumbering(winner, loser);
    for (let bits = loser.fighting & loser.acting; bits !== 0; bits &= bits - 1) {
      const unit = loser.first(bits);
      const { now } = unit;
      const penalty = this.byMargin || !unit.states.isBelowHalf(now) ? shared : shared + 1;
      if (now.stats.unstable) this.instability.take(unit, 0 - penalty, dice);
      else if (!holds(unit, "Morale check", penalty, true, dice)) loser.broken |= unit.bit;
    }
  }

  private sweep(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.broken !== 0) sweepingAdvance(defender, attacker, dice);
    if (defender.broken !== 0) sweepingAdvance(attacker, defender, dice);
  }
}
