/** What happens to units as they come into a fight, or leave it by choice. */

import type { Dice } from "../../dice/dice.js";
import type { Edition } from "../editions.js";
import { passesLeadership, passesTest } from "../leadership.js";
import { AssaultGrenades, CounterAttack } from "../special/assault.js";
import type { Combatant } from "../state/combatant.js";
import { wields } from "./fighter.js";
import { COUNTERING, SLOWED } from "./stance.js";

export function passesLeadershipFor(unit: Combatant, name: string, dice: Dice, penalty = 0): boolean {
  const leadership = unit.stats.leadership - penalty;
  dice.log?.say(1, `${unit.name}: ${name} test at Leadership ${leadership},`);
  return passesLeadership(leadership, dice);
}

/** For a unit that has charged through difficult terrain. */
export function slowByCover(unit: Combatant, dice: Dice): void {
  if (unit.stats.has(AssaultGrenades)) return;
  unit.addStance(SLOWED);
  dice.log?.say(1, `${unit.name}: slowed by cover to Initiative 1.`);
}

/** For a unit that was unlocked, and has just been charged. */
export function counterAttack(unit: Combatant, edition: Edition, dice: Dice): void {
  if (!wields(unit.stats, CounterAttack) || unit.stats.forbidden.includes("Counter-attack")) return;
  if (!edition.counterAttackNeedsTest || passesLeadershipFor(unit, "Counter-attack", dice)) unit.addStance(COUNTERING);
}

/** Hit and Run, for a locked unit as the enemy's turn ends. One that passes its test is out of the fight. */
export function breaksAway(unit: Combatant, dice: Dice): boolean {
  const { hitsAndRuns, initiative } = unit.stats;
  if (!hitsAndRuns) return false;
  dice.log?.say(1, `${unit.name}: Hit and Run, an Initiative test at I${initiative},`);
  if (!passesTest(initiative, dice)) return false;
  unit.side.fighting &= ~unit.bit;
  unit.side.waiting |= unit.bit;
  return true;
}
