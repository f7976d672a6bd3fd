import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { UNSAVEABLE } from "./attack/hazard.js";
import { remember } from "./cached.js";
import { MOST_LEADERSHIP, roll2d6 } from "./leadership.js";
import type { Battle } from "./state/battle.js";
import type { Combatant } from "./state/combatant.js";
import type { Survivors } from "./state/survivors.js";
import { counted } from "./words.js";

export const PASSED = 0;
export const REALITY_BLINKS = 1;
export const BANISHED = 2;
/** The roll gives this for a failure by one point, and one more for each further point. */
export const FAILED = 3;

export const isUnstable = ({ states }: Combatant): boolean =>
  states.full.stats.unstable || states.offspring !== undefined;

function instabilityRoll(leadership: number, fluctuates: boolean): Roll {
  return new DerivedRoll((dice) => {
    const total = roll2d6(dice);
    if (total === 2) return fluctuates ? REALITY_BLINKS : PASSED;
    if (total === 12 && fluctuates) return BANISHED;
    return total > leadership ? FAILED - 1 + total - leadership : PASSED;
  });
}

/** The Daemonic Instability test, as a battle's edition and readings have it. */
export class InstabilityTest {
  private readonly floor: number;
  private readonly fluctuates: boolean;
  private readonly allowsFeelNoPain: boolean;
  /** By how far modified Leadership is below 10. */
  private readonly rolls: (Roll | undefined)[] = [];

  constructor(private readonly battle: Battle) {
    const { edition, readings } = battle;
    this.floor = readings.leadershipFloor === "none" ? -(2 ** 30) : readings.leadershipFloor;
    this.fluctuates = edition.instabilityFluctuates;
    this.allowsFeelNoPain = this.fluctuates && readings.feelNoPainAgainstInstability;
  }

  /** Takes the test and its consequences. Gives `PASSED`, `REALITY_BLINKS`, `BANISHED` or `FAILED`. */
  take(unit: Combatant, modifier: number, dice: Dice): number {
    const { counters } = this.battle;
    const before = unit.now;
    const leadership = Math.max(this.floor, Math.min(MOST_LEADERSHIP, unit.stats.leadership + modifier));
    dice.log?.say(2, `${unit.name}: Instability test ${testedAt(unit, modifier, leadership)},`);
    const roll = this.rolls[MOST_LEADERSHIP - leadership] ?? this.rollAt(leadership);
    let outcome = dice.roll(roll);
    if (outcome >= BANISHED && unit.stats.rerollsInstability) {
      dice.log?.add(" and again,");
      outcome = dice.roll(roll);
    }
    if (outcome === REALITY_BLINKS || outcome === BANISHED) this.fluctuate(unit, outcome, dice);
    else {
      this.suffer(unit, Math.max(0, outcome - FAILED + 1), dice);
      counters.instabilityWounds.value += before.wounds - unit.now.wounds;
    }
    if (unit.now.wounds === 0) this.denySplit(unit, before, outcome, dice);
    return Math.min(FAILED, outcome);
  }

  private fluctuate(unit: Combatant, outcome: number, dice: Dice): void {
    const { banished, realityBlinks } = this.battle.counters;
    dice.log?.add(ENDINGS[outcome]);
    (outcome === BANISHED ? banished : realityBlinks).value = 1;
    unit.become(outcome === BANISHED ? unit.states.none : unit.atPhaseStart);
  }

  private suffer(unit: Combatant, wounds: number, dice: Dice): void {
    dice.log?.add(wounds === 0 ? ENDINGS[PASSED] : ` failed: ${counted(wounds, "wound")}, with no saves.`);
    if (unit.stats.isVehicle || (this.allowsFeelNoPain && unit.stats.ignoresWounds))
      unit.suffer(UNSAVEABLE, wounds, dice);
    else unit.become(unit.now.after(Math.min(wounds, unit.now.wounds)));
  }

  /** The test itself removed the unit. */
  private denySplit(unit: Combatant, tested: Survivors, outcome: number, dice: Dice): void {
    const reading = this.battle.readings.splitWhenTestRemovesUnit;
    if (reading === "allButBanished" && outcome !== BANISHED) return;
    const denied = reading === "none" ? unit.atPhaseStart : tested;
    const models = denied.withSplit + denied.withSplitAgain;
    if (models === 0) return;
    unit.unsplit = denied;
    dice.log?.say(3, `The test removed the unit, so ${models} of its models do not split.`);
  }

  private rollAt(leadership: number): Roll {
    return remember(this.rolls, MOST_LEADERSHIP - leadership, instabilityRoll(leadership, this.fluctuates));
  }
}

const ENDINGS = [
  " passed.",
  " Reality Blinks: every wound and model lost this phase returns.",
  " Banished: the whole unit is removed.",
];

/** `at Leadership 4 (7 - 3)`. */
export function testedAt({ stats }: Combatant, modifier: number, leadership: number): string {
  if (modifier === 0) return `at Leadership ${leadership}`;
  const limit = stats.leadership + modifier === leadership ? "" : `, which stops at ${leadership}`;
  return `at Leadership ${leadership} (${stats.leadership} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}${limit})`;
}
