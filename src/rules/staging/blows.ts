import type { Dice } from "../../dice/dice.js";
import type { Dependency, Stage } from "../../engine/stages/staging.js";
import type { Blows } from "../combat/blows.js";
import type { InitiativeStep } from "../combat/fight.js";
import type { Combatant } from "../state/combatant.js";
import type { Slices } from "./slices.js";

/** A stage for each striking unit. An enemy needs to know how that unit stands, and whether it is the target. */
function stagesOfSide(blows: Blows, slices: Slices): Stage[] {
  const { units } = blows.enemy;
  const screens = units.map((_, index): Dependency[] => {
    const ahead = units.slice(0, index);
    const key = (): boolean => ahead.some(({ isFighting }) => isFighting);
    return index === 0 ? [] : [{ totals: [slices.count(ahead, ({ isFighting }) => isFighting)], key }];
  });
  return blows.side.units
    .filter((unit) => blows.mayStrike(unit))
    .map((unit, order, strikers) => {
      const key = (): string =>
        unit.isFighting ? `${unit.stats.id} ${unit.stance} ${unit.dazed} ${unit.now.fighting}` : "";
      const striker = { part: unit, key };
      return units.map((target, index) => {
        // Group by group, so that equal outcomes are merged as they arise.
        const steps = unit.states.models.map((_, group, groups) => (dice: Dice) => {
          if (unit.isFighting && target.isFighting && blows.aim() === target)
            blows.strikeWith(unit, 1 << group, target, dice);
          if (order < strikers.length - 1 || group < groups.length - 1) return;
          blows.target = target;
          if (blows.land() !== 0) blows.followUp(dice);
        });
        return slices.actionOn(target, steps, { sees: [...screens[index], striker], rolls: true });
      });
    });
}

/** A striking unit needs to know only what each of its victims owes, which is then forgotten. */
function reprisalStages(blows: Blows, step: number, slices: Slices): Stage[] {
  const victims = blows.enemy.units.filter(({ strikesBack }) => strikesBack);
  const sees = victims.map((part) => ({ part, key: () => part.owed }));
  const repay = (dice: Dice, [killer]: readonly Combatant[]): void => {
    for (const victim of victims) blows.reprisals.repay(victim, step, dice, killer);
  };
  const forget = (_: Dice, [victim]: readonly Combatant[]): void => {
    victim.owed = 0;
  };
  const killers = victims.length > 0 ? blows.side.units.filter((unit) => blows.mayStrike(unit)) : [];
  return [slices.stage(killers, repay, () => ({ sees, rolls: true })), slices.stage(victims, forget, () => ({}))];
}

/** The two sides' stages run side by side, and end together, since that is when blows land. */
export function blowStages({ blows, step }: InitiativeStep, slices: Slices): Stage[] | undefined {
  // A policy that compares targets needs to see all of each.
  if (blows[0].policy !== "first" && slices.battle.units.length > 2) return undefined;
  const sides = blows.map((side) => stagesOfSide(side, slices));
  const length = Math.max(...sides.map((stages) => stages.length));
  const striking = Array.from({ length }, (_, index) => sides.flatMap((stages) => stages.at(index - length) ?? []));
  return [...striking, ...blows.flatMap((side) => reprisalStages(side, step, slices))];
}
