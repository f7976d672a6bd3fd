import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import type { TargetPolicy } from "../battle/targets.js";
import { Concussive } from "../special/weapons.js";
import { Blows } from "./blows.js";
import { Counters } from "./counters.js";
import { stepsOf } from "./fighter.js";
import { Opening } from "./opening.js";

/** Both sides strike at once. */
function initiativeStep({ attacker, defender }: Battle, step: number, first: Blows, second: Blows | undefined): Step {
  return (dice: Dice) => {
    if (attacker.fighting === 0 || defender.fighting === 0) return;
    dice.log?.heading(1, `Initiative ${step}`);
    first.strike(dice);
    second?.strike(dice);
    const eventful = first.land() | (second?.land() ?? 0);
    if (eventful === 0) return;
    first.followUp(dice);
    second?.followUp(dice);
  };
}

/**
 * A Fight sub-phase up to its last blow, between the units that are `fighting`. It holds only the steps that the battle's
 * units can use. The units of the sides in `slowable` may charge through cover.
 */
export function fightSteps(battle: Battle, policy: TargetPolicy, slowable: readonly Side[]): Step[] {
  const concussive = battle.features(Concussive);
  const reordered = battle.units.some(({ roster }) => roster.everyRule.rules.some(({ special }) => special.reorders));
  if (concussive)
    battle.dazable = battle.units.filter(({ roster }) => roster.models.some(({ defence }) => defence.wounds > 1));

  const blowsAt = (step: number): Step[] => {
    const mayStrike = (unit: Combatant): boolean =>
      reordered ||
      (step === 1 && (slowable.includes(unit.side) || battle.dazable.includes(unit))) ||
      unit.roster.models.some((model) => stepsOf(model).includes(step));
    const sides = [battle.attacker, battle.defender].flatMap((side) => {
      const strikers = side.units.filter(mayStrike).reduce((bits, { bit }) => bits | bit, 0);
      return strikers === 0 || battle.enemyOf(side).units.length === 0
        ? []
        : [new Blows(battle, side, step, strikers, policy)];
    });
    return sides.length > 0 ? [initiativeStep(battle, step, sides[0], sides[1])] : [];
  };

  const opening = new Opening(battle);
  const counters = Counters.of(battle, policy);
  const counting: Step[] = counters ? [() => counters.count()] : [];
  return [
    ...(opening.matters ? [(dice: Dice) => opening.play(dice)] : []),
    ...[10, 9, 8, 7, 6, 5, 4, 3, 2].flatMap(blowsAt),
    ...(battle.readings.countersFromStepOne ? [...blowsAt(1), ...counting] : [...counting, ...blowsAt(1)]),
    ...(counters ? [(dice: Dice) => counters.play(dice)] : []),
  ];
}

/** As an Assault phase ends, last round's concussion wears off. */
export function recover({ dazable }: Battle): void {
  for (let i = 0; i < dazable.length; i++) {
    dazable[i].dazed = dazable[i].dazedNext;
    dazable[i].dazedNext = 0;
  }
}
