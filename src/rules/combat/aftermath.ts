import type { Dice } from "../../dice/dice.js";
import type { Battle } from "../battle/battle.js";
import type { Side } from "../battle/combatant.js";
import { InstabilityTest } from "../instability.js";
import { holds } from "../morale.js";
import { counted } from "../words.js";
import { sweepingAdvance } from "./sweeping-advance.js";

const MOST_OUTNUMBERING = 4;

/** After the blows: the result, the loser's tests, and Sweeping Advance. */
export class Aftermath {
  private readonly instability: InstabilityTest;
  private readonly byMargin: boolean;

  constructor(private readonly battle: Battle) {
    this.instability = new InstabilityTest(battle);
    this.byMargin = battle.edition.moralePenalty === "margin";
  }

  play(dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (attacker.fighting === 0 || defender.fighting === 0) return;
    const margin = woundsLost(defender) + icon(attacker) - woundsLost(attacker) - icon(defender);
    dice.log?.say(1, describeResult(attacker, defender, margin));
    if (margin !== 0)
      this.testLosers(margin > 0 ? attacker : defender, margin > 0 ? defender : attacker, Math.abs(margin), dice);
  }

  private testLosers(winner: Side, loser: Side, margin: number, dice: Dice): void {
    const shared = this.byMargin ? margin : outnumbering(winner, loser);
    let broken = 0;
    for (let bits = loser.fighting; bits !== 0; bits &= bits - 1) {
      const unit = loser.first(bits);
      const { now } = unit;
      const penalty = this.byMargin || !unit.roster.isBelowHalf(now) ? shared : shared + 1;
      if (now.makeup.unstable) this.instability.take(unit, 0 - penalty, dice);
      else if (!holds(unit, "Morale check", penalty, true, dice)) broken |= unit.bit;
    }
    if (broken !== 0) sweepingAdvance(winner, loser, broken, dice);
  }
}

function woundsLost({ units }: Side): number {
  let lost = 0;
  for (let i = 0; i < units.length; i++) lost += units[i].atOnset.wounds - units[i].now.wounds;
  return lost;
}

/** A side scores 1 for an Icon of Chaos in the fight, however many it has. */
function icon(side: Side): number {
  for (let bits = side.fighting; bits !== 0; bits &= bits - 1) if (side.first(bits).now.makeup.hasIcon) return 1;
  return 0;
}

function woundsInFight(side: Side): number {
  let wounds = 0;
  for (let bits = side.fighting; bits !== 0; bits &= bits - 1) wounds += side.first(bits).now.wounds;
  return wounds;
}

function outnumbering(winner: Side, loser: Side): number {
  const more = woundsInFight(winner);
  const fewer = woundsInFight(loser);
  return more > fewer ? Math.min(MOST_OUTNUMBERING, Math.floor(more / fewer)) : 0;
}

function describeResult(attacker: Side, defender: Side, margin: number): string {
  const score = (side: Side, enemy: Side): string =>
    `${counted(woundsLost(enemy), "wound")}${icon(side) ? " and an Icon" : ""}`;
  const verdict = margin === 0 ? "a draw" : `the ${margin > 0 ? "attacker" : "defender"} wins by ${Math.abs(margin)}`;
  return `Result: the attacker scores ${score(attacker, defender)}, the defender ${score(defender, attacker)}: ${verdict}.`;
}
