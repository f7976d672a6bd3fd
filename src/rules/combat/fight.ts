import type { Dice } from "../../dice/dice.js";
import type { Step } from "../../engine/program.js";
import type { Stage } from "../../engine/stages/staging.js";
import { LocusOfTransmogrification } from "../special/loci.js";
import { Concussive } from "../special/weapons.js";
import type { Battle } from "../state/battle.js";
import type { Combatant, Side } from "../state/combatant.js";
import type { Parts, RoundStep } from "../state/parts.js";
import type { TargetPolicy } from "../state/targets.js";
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

/** Two sides' stages side by side. They end together, since that is when blows land. */
function abreast([first, second = []]: Stage[][]): Stage[] {
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, index) => [first, second].flatMap((stages) => stages.at(index - length) ?? []));
}

/**
 * A Fight sub-phase up to its last blow, between the units that are `fighting`. It holds only the steps that the battle's
 * units can use. The units of the sides in `slowable` may charge through cover.
 */
export function fightSteps(battle: Battle, policy: TargetPolicy, slowable: readonly Side[]): RoundStep[] {
  const concussive = battle.features(Concussive);
  const reordered = battle.units.some(({ states }) => states.everyRule.rules.some(({ special }) => special.reorders));
  if (concussive)
    battle.dazable = battle.units.filter(({ states }) => states.models.some(({ defence }) => defence.wounds > 1));

  // Reprisals change the striker, and a policy that compares targets needs all of each.
  const unitByUnit = !battle.features(LocusOfTransmogrification) && (policy === "first" || battle.units.length === 2);

  const blowsAt = (step: number): RoundStep[] => {
    const mayStrike = (unit: Combatant): boolean =>
      reordered ||
      (step === 1 && (slowable.includes(unit.side) || battle.dazable.includes(unit))) ||
      unit.states.models.some((model) => stepsOf(model).includes(step));
    const sides = [battle.attacker, battle.defender].flatMap((side) => {
      const strikers = side.units.filter(mayStrike).reduce((bits, { bit }) => bits | bit, 0);
      return strikers === 0 || battle.enemyOf(side).units.length === 0
        ? []
        : [new Blows(battle, side, step, strikers, policy)];
    });
    const stages = (parts: Parts): Stage[] => abreast(sides.map((blows) => blows.stages(parts)));
    return sides.length > 0
      ? [{ play: initiativeStep(battle, step, sides[0], sides[1]), ...(unitByUnit && { stages }) }]
      : [];
  };

  const opening = new Opening(battle);
  const counters = Counters.of(battle, policy);
  const counting: RoundStep[] = counters ? [{ play: () => counters.count() }] : [];
  return [
    ...(opening.matters ? [opening] : []),
    ...[10, 9, 8, 7, 6, 5, 4, 3, 2].flatMap(blowsAt),
    ...(battle.readings.countersFromStepOne ? [...blowsAt(1), ...counting] : [...counting, ...blowsAt(1)]),
    ...(counters ? [{ play: (dice: Dice) => counters.play(dice) }] : []),
  ];
}

/** As an Assault phase ends, last round's concussion wears off. */
export function recover(unit: Combatant): void {
  unit.dazed = unit.dazedNext;
  unit.dazedNext = 0;
}
