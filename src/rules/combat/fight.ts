import type { Dice } from "../../dice/dice.js";
import { hasAuras } from "../phases/auras.js";
import { Concussive } from "../special/weapons.js";
import type { Battle } from "../state/battle.js";
import type { Side } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import { together } from "../state/model.js";
import type { UnitStates } from "../state/unit-states.js";
import { keepTally } from "./after-blows.js";
import { Blows } from "./blows.js";
import { Counters } from "./counters.js";
import { stepBitsOf } from "./fighter.js";
import { Reprisals } from "./reprisals.js";
import { auraStep, FearTests, roundStartSteps } from "./round-start.js";
import type { FightOptions, RoundStep } from "./steps.js";

const STEPS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const EVERY_STEP = -1;

/** One Initiative step, in which both sides strike at once. */
export class InitiativeStep implements RoundStep {
  constructor(
    private readonly battle: Battle,
    readonly step: number,
    /** Of the one or two sides that can strike at it. */
    readonly blows: readonly Blows[],
  ) {}

  play(dice: Dice): void {
    const { battle, blows } = this;
    if (battle.attacker.fighting === 0 || battle.defender.fighting === 0) return;
    dice.log?.heading(1, `Initiative ${this.step}`);
    let eventful = 0;
    for (let i = 0; i < blows.length; i++) blows[i].strike(dice);
    for (let i = 0; i < blows.length; i++) eventful |= blows[i].land();
    if (eventful === 0) return;
    for (const each of blows) each.followUp(dice);
    for (const { enemy, reprisals } of blows) {
      for (const unit of enemy.units) {
        if (unit.owed !== 0) reprisals.repay(unit, this.step, dice);
        unit.owed = 0;
      }
    }
  }
}

/** A unit's models, as they are and under each thing that could change when they strike. */
function possibleModels({ models, possible }: UnitStates): readonly Model[] {
  const reordering = possible.filter(({ special: { bonus, melee } }) => bonus?.i || melee);
  return [...models, ...reordering.flatMap((rule) => together(models, models, [rule]))];
}

/**
 * A Fight sub-phase up to its last blow, between the units that are `fighting`. It holds only the steps that the battle's
 * units can use. The units of the sides in `slowable` may charge through cover.
 */
export function fightSteps(battle: Battle, options: FightOptions, slowable: readonly Side[]): RoundStep[] {
  const reordered = battle.units.some(({ states }) => states.everyRule.rules.some(({ special }) => special.reorders));
  for (const unit of battle.features(Concussive) ? battle.units : []) {
    unit.dazable = unit.states.mostExtraWounds > 0 || unit.states.models.some(({ defence }) => defence.wounds > 1);
  }
  for (const unit of battle.units) {
    const slow = slowable.includes(unit.side) || unit.dazable ? 1 << 1 : 0;
    unit.steps = reordered ? EVERY_STEP : slow | stepBitsOf(possibleModels(unit.states));
  }
  const reprisals = new Reprisals(battle);
  const blowsAt = (step: number): RoundStep[] => {
    const sides = [battle.attacker, battle.defender]
      .filter((side) => battle.enemyOf(side).units.length > 0)
      .map((side) => new Blows(battle, side, step, options, reprisals))
      .filter((blows) => blows.side.units.some((unit) => blows.mayStrike(unit)));
    return sides.length > 0 ? [new InitiativeStep(battle, step, sides)] : [];
  };
  keepTally(battle);
  const fear = new FearTests(battle);
  const counters = Counters.of(battle, options.target);
  const counting: RoundStep[] = counters ? [{ play: () => counters.count() }] : [];
  return [
    ...(hasAuras(battle, "fighting") ? [auraStep(battle.attacker, battle.defender)] : []),
    ...(fear.units.length > 0 ? [fear] : []),
    ...(options.challenges ? [options.challenges] : []),
    ...roundStartSteps(battle),
    ...STEPS.slice(0, -1).flatMap(blowsAt),
    ...(battle.readings.countersFromStepOne ? [...blowsAt(1), ...counting] : [...counting, ...blowsAt(1)]),
    ...(counters ? [counters] : []),
  ];
}
