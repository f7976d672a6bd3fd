import type { Dice } from "../../dice/dice.js";
import { OVER, type State } from "../../engine/program.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import { testedAt } from "../instability.js";
import { passesLeadership } from "../leadership.js";
import { PhaseEnd } from "../split.js";
import { counted } from "../words.js";
import { sweepingAdvance } from "./sweeping-advance.js";

const MOST_OUTNUMBERING = 4;

/** The end of a round: the result, the loser's tests, Sweeping Advance and Split. */
export class Aftermath {
  private readonly attackersEnd: PhaseEnd;
  private readonly defendersEnd: PhaseEnd;
  private readonly byMargin: boolean;

  constructor(
    private readonly battle: Battle,
    /** Whether a waiting unit keeps its side standing. */
    private readonly waitingUnitsFight: boolean,
  ) {
    this.attackersEnd = new PhaseEnd(battle, battle.attacker);
    this.defendersEnd = new PhaseEnd(battle, battle.defender);
    this.byMargin = battle.edition.moralePenalty === "margin";
  }

  play(state: State, dice: Dice): void {
    const { attacker, defender } = this.battle;
    if (state[attacker.fighting] !== 0 && state[defender.fighting] !== 0) {
      const margin =
        woundsLost(defender, state) + icon(attacker, state) - woundsLost(attacker, state) - icon(defender, state);
      dice.log?.say(1, describeResult(attacker, defender, margin, state));
      if (margin > 0) this.testLosers(attacker, defender, this.defendersEnd, margin, state, dice);
      else if (margin < 0) this.testLosers(defender, attacker, this.attackersEnd, -margin, state, dice);
    }
    this.attackersEnd.split(state, dice);
    this.defendersEnd.split(state, dice);
    if (!this.isStanding(attacker, state) || !this.isStanding(defender, state)) state[OVER] = 1;
  }

  isStanding(side: Side, state: State): boolean {
    return state[side.fighting] !== 0 || (this.waitingUnitsFight && state[side.waiting] !== 0);
  }

  private testLosers(winner: Side, loser: Side, end: PhaseEnd, margin: number, state: State, dice: Dice): void {
    const shared = this.byMargin ? margin : outnumbering(winner, loser, state);
    let broken = 0;
    for (let bits = state[loser.fighting]; bits !== 0; bits &= bits - 1) {
      const unit = loser.first(bits);
      const now = unit.now(state);
      const penalty = this.byMargin || !unit.roster.isBelowHalf(now) ? shared : shared + 1;
      if (now.makeup.unstable) end.testInstability(unit, 0 - penalty, state, dice);
      else if (!holds(unit, penalty, state, dice)) broken |= unit.bit;
    }
    if (broken !== 0) sweepingAdvance(winner, loser, broken, state, dice);
  }
}

function woundsLost({ units }: Side, state: State): number {
  let lost = 0;
  for (let i = 0; i < units.length; i++) {
    if (units[i].hasChanged(state)) lost += units[i].atPhaseStart(state).wounds - units[i].now(state).wounds;
  }
  return lost;
}

/** A side scores 1 for an Icon of Chaos in the fight, however many it has. */
function icon(side: Side, state: State): number {
  for (let bits = state[side.fighting]; bits !== 0; bits &= bits - 1) {
    if (side.first(bits).now(state).makeup.hasIcon) return 1;
  }
  return 0;
}

function woundsInFight(side: Side, state: State): number {
  let wounds = 0;
  for (let bits = state[side.fighting]; bits !== 0; bits &= bits - 1) wounds += side.first(bits).now(state).wounds;
  return wounds;
}

function outnumbering(winner: Side, loser: Side, state: State): number {
  const more = woundsInFight(winner, state);
  const fewer = woundsInFight(loser, state);
  return more > fewer ? Math.min(MOST_OUTNUMBERING, Math.floor(more / fewer)) : 0;
}

/** The Morale check of a beaten unit that is not subject to Instability. */
function holds(unit: Combatant, penalty: number, state: State, dice: Dice): boolean {
  const now = unit.now(state);
  if (now.makeup.fearless) {
    dice.log?.say(2, `${unit.name}: Fearless, so no Morale check.`);
    return true;
  }
  const modifier = now.makeup.stubborn ? 0 : 0 - penalty;
  const leadership = Math.max(0, now.makeup.leadership + modifier);
  dice.log?.say(2, `${unit.name}: Morale check ${testedAt(now, modifier, leadership)},`);
  if (now.makeup.stubborn) dice.log?.add(" being Stubborn,");
  return passesLeadership(leadership, dice);
}

function describeResult(attacker: Side, defender: Side, margin: number, state: State): string {
  const score = (side: Side, enemy: Side): string =>
    `${counted(woundsLost(enemy, state), "wound")}${icon(side, state) ? " and an Icon" : ""}`;
  const verdict = margin === 0 ? "a draw" : `the ${margin > 0 ? "attacker" : "defender"} wins by ${Math.abs(margin)}`;
  return `Result: the attacker scores ${score(attacker, defender)}, the defender ${score(defender, attacker)}: ${verdict}.`;
}
