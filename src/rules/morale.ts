import type { Dice } from "../dice/dice.js";
import { D6 } from "./attack/amount.js";
import { testedAt } from "./instability.js";
import { passesLeadership } from "./leadership.js";
import { DaemonicInstability } from "./special/daemons.js";
import { IndependentCharacter } from "./special/defending.js";
import { Fearless } from "./special/morale.js";
import { Bosspole, SummaryExecution } from "./special/other-troops.js";
import type { Hazard } from "./special/rule.js";
import { Vehicle } from "./special/vehicles.js";
import type { Combatant } from "./state/combatant.js";
import { counted } from "./words.js";

const MOB_SIZE = 10;
const BREAKING_HEADS: Hazard = { s: 4, allocation: "noCharacters" };
const SQUABBLE: Hazard = { s: 4, allocation: "inOrder" };

function mobHolds(unit: Combatant, locked: boolean, dice: Dice, rerolls = unit.stats.has(Bosspole)): boolean {
  const face = dice.d6();
  const holds = face === 1 ? locked : face <= 3 ? unit.stats.hasCharacter : unit.now.models >= MOB_SIZE;
  dice.log?.say(
    2,
    `${unit.name}: Mob Rule, rolled ${face}, so the test ${holds ? "counts as passed" : "stays failed"}.`,
  );
  if (!holds && rerolls && face !== 2 && face !== 3) return mobHolds(unit, locked, dice, false);
  if (!holds || face === 1) return holds;
  const hits = dice.roll(D6);
  dice.log?.add(` it takes ${counted(hits, "hit")}.`);
  unit.suffer(face <= 3 ? BREAKING_HEADS : SQUABBLE, hits, dice);
  return true;
}

function executes(unit: Combatant, dice: Dice): boolean {
  const victim = unit.stats.executes && unit.now.models > 1 && unit.living()[0];
  if (!victim || (victim.isCharacter && victim.has(SummaryExecution))) return false;
  dice.log?.say(2, `${unit.name}: Summary Execution of one ${victim.name}, so the test counts as passed.`);
  victim.remove();
  return true;
}

/** A Morale check or Pinning test. Daemons with Instability pass both without a roll. */
export function holds(
  unit: Combatant,
  test: "Morale check" | "Pinning test",
  penalty: number,
  locked: boolean,
  dice: Dice,
): boolean {
  const { fearless, unstable, stubborn } = unit.stats;
  if (fearless || unstable) {
    dice.log?.say(
      2,
      `${unit.name}: ${unit.stats.isVehicle ? "a vehicle" : fearless ? "Fearless" : "Daemonic Instability"}, so no ${test}.`,
    );
    return true;
  }
  const modifier = stubborn ? 0 : 0 - penalty;
  const leadership = Math.max(0, unit.stats.leadership + modifier);
  dice.log?.say(2, `${unit.name}: ${test} ${testedAt(unit, modifier, leadership)},`);
  if (stubborn) dice.log?.add(" being Stubborn,");
  const passed =
    passesLeadership(leadership, dice) ||
    (unit.stats.rerollsMorale && passesLeadership(leadership, dice)) ||
    (unit.stats.isMob && mobHolds(unit, locked, dice)) ||
    executes(unit, dice);
  unit.side.failedMorale ||= !passed && test === "Morale check";
  return passed;
}

/**
 * A Regroup test. Under a quarter of its strength a unit needs a double 1, unless it holds an Independent Character or is
 * being charged.
 */
export function passesRegroup({ name, now, stats, states }: Combatant, charged: boolean, dice: Dice): boolean {
  const needsDoubleOne = !charged && 4 * now.models < states.full.models && !stats.has(IndependentCharacter);
  const leadership = needsDoubleOne ? 0 : stats.leadership;
  const automatic = stats.knowsNoFear || stats.fearless;
  const test = needsDoubleOne ? "Regroup test, needing a double 1," : `Regroup test at Leadership ${leadership},`;
  dice.log?.say(1, `${name}: ${automatic ? "regroups without a test." : test}`);
  return automatic || passesLeadership(leadership, dice);
}

/** Whether a unit could ever fail to hold. One that Horrors may join still can, while none has. */
export function mayBreak({ states }: Combatant): boolean {
  return states.models.some(({ rules }) => ![Fearless, DaemonicInstability, Vehicle].some(rules.has));
}

/** A living unit that has lost a quarter of its models in this phase must test. */
export function hasHeavyCasualties(unit: Combatant): boolean {
  return unit.now.wounds > 0 && unit.hasLostAQuarter;
}
