import type { Dice } from "../../dice/dice.js";
import { rollFor } from "../attack/die.js";
import { JINKED, JINKING, SWOOPING } from "../special/airborne.js";
import type { Hazard } from "../special/rule.js";
import { isOfType } from "../special/unit-types.js";
import { Flyer, Skimmer } from "../special/vehicles.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";

export const canSwoop = ({ living, models }: UnitStats): boolean =>
  living.length > 0 && living.every((group) => isOfType("swoops", models[group].group));

export const isSkyfireTarget = (stats: UnitStats): boolean => canSwoop(stats) || stats.has(Flyer) || stats.has(Skimmer);

export function jink(unit: Combatant, dice: Dice): void {
  if (unit.bears(JINKING) || !unit.stats.mayJink) return;
  dice.log?.say(2, `${unit.name}: Jinks.`);
  unit.gain(JINKING);
  unit.gain(JINKED);
}

const CRASH: Hazard = { s: 9, ignores: ["armour"] };
const STAYS_UP = rollFor("Grounded test", { needs: 3, reroll: "none" });

/** As a phase ends, a Swooping creature that lost a wound in it may fall. Gives whether it did. */
export function isGrounded(unit: Combatant, dice: Dice): boolean {
  const { now, atPhaseStart } = unit;
  if (now.wounds === 0 || now.wounds >= atPhaseStart.wounds || !unit.bears(SWOOPING)) return false;
  dice.log?.say(1, `${unit.name}:`);
  const falls = dice.roll(STAYS_UP) === 0;
  dice.log?.add(falls ? " it is Grounded, and takes a hit." : " it stays in the air.");
  if (!falls) return false;
  unit.lose(SWOOPING);
  unit.suffer(CRASH, 1, dice);
  return true;
}
