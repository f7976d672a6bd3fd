import type { Step } from "../../engine/program.js";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Side } from "../battle/combatant.js";
import { Aftermath } from "./aftermath.js";
import { Blows } from "./blows.js";
import { Counters } from "./counters.js";
import { stepsOf } from "./melee.js";
import { type CombatOptions, Opening } from "./opening.js";

export interface Fight {
  /** One Fight sub-phase, holding only the steps that these units can use. The last is the aftermath. */
  steps: Step[];
  aftermath: Aftermath;
}

function blowsAt(step: number, battle: Battle, options: CombatOptions): Step[] {
  const mayStrike = ({ roster, side }: Combatant): boolean =>
    roster.models.some((model) =>
      stepsOf(model, options.chargeThroughCover && side === battle.attacker).includes(step),
    );
  const bitsOf = ({ units }: Side): number => units.filter(mayStrike).reduce((bits, { bit }) => bits | bit, 0);
  if (!battle.units.some(mayStrike)) return [];
  const blows = new Blows(battle, step, bitsOf(battle.attacker), bitsOf(battle.defender));
  return [(state, dice) => blows.play(state, dice)];
}

export function fightOf(battle: Battle, options: CombatOptions): Fight {
  const opening = new Opening(battle, options);
  const counters = Counters.of(battle);
  const aftermath = new Aftermath(battle, options.spawned === "fight");
  const counting: Step[] = counters ? [(state) => counters.count(state)] : [];
  const stepOne = blowsAt(1, battle, options);
  const steps: Step[] = [
    (state, dice) => opening.play(state, dice),
    ...[10, 9, 8, 7, 6, 5, 4, 3, 2].flatMap((step) => blowsAt(step, battle, options)),
    ...(battle.readings.countersFromStepOne ? [...stepOne, ...counting] : [...counting, ...stepOne]),
  ];
  if (counters) steps.push((state, dice) => counters.play(state, dice));
  steps.push((state, dice) => aftermath.play(state, dice));
  return { steps, aftermath };
}
