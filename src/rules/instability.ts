import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import type { State } from "../engine/program.js";
import { attackOn, NO_COVER } from "./attack/attack.js";
import { AUTOMATIC, IMPOSSIBLE } from "./attack/die.js";
import { plainWound } from "./attack/profile.js";
import { Volley } from "./attack/volley.js";
import { type Battle, INSTABILITY_WOUNDS, REALITY_BLINKED, WAS_BANISHED } from "./battle/battle.js";
import type { Combatant } from "./battle/combatant.js";
import type { Survivors } from "./battle/survivors.js";
import { MOST_LEADERSHIP, roll2d6 } from "./leadership.js";
import { FeelNoPain } from "./special/defending.js";
import { counted } from "./words.js";

export const PASSED = 0;
export const REALITY_BLINKS = 1;
export const BANISHED = 2;
/** The roll gives this for a failure by one point, and one more for each further point. */
export const FAILED = 3;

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
  /** By how far modified Leadership is below 10. */
  private readonly rolls: (Roll | undefined)[] = [];
  /** The wounds of a failed test, where some model may roll Feel No Pain against them. */
  private readonly ignorable: Volley | undefined;

  constructor({ edition, readings, units }: Battle) {
    this.floor = readings.leadershipFloor === "none" ? -(2 ** 30) : readings.leadershipFloor;
    this.fluctuates = edition.instabilityFluctuates;
    const wound = plainWound({ needs: AUTOMATIC, reroll: "none", why: [] });
    const unsaveable = { armour: IMPOSSIBLE, invulnerable: IMPOSSIBLE };
    const feelsNoPain = units.some(({ roster }) => roster.full.makeup.rules.has(FeelNoPain));
    this.ignorable =
      feelsNoPain && this.fluctuates && readings.feelNoPainAgainstInstability
        ? new Volley(({ defence }) => attackOn(wound, { ...defence, ...unsaveable }, NO_COVER))
        : undefined;
  }

  /** Takes the test and its consequences. Gives `PASSED`, `REALITY_BLINKS`, `BANISHED` or `FAILED`. */
  take(unit: Combatant, modifier: number, state: State, dice: Dice): number {
    const before = unit.now(state);
    const leadership = Math.max(this.floor, Math.min(MOST_LEADERSHIP, before.makeup.leadership + modifier));
    dice.log?.say(2, `${unit.name}: Instability test ${testedAt(before, modifier, leadership)},`);
    const outcome = dice.roll(this.rolls[MOST_LEADERSHIP - leadership] ?? this.rollAt(leadership));
    if (outcome >= FAILED) {
      const left = this.suffer(before, outcome - FAILED + 1, dice);
      state[INSTABILITY_WOUNDS] += before.wounds - left.wounds;
      unit.become(state, left);
      return FAILED;
    }
    if (outcome === REALITY_BLINKS) {
      state[REALITY_BLINKED] = 1;
      unit.become(state, unit.atPhaseStart(state));
    } else if (outcome === BANISHED) {
      state[WAS_BANISHED] = 1;
      unit.become(state, unit.roster.none);
    }
    dice.log?.add(ENDINGS[outcome]);
    return outcome;
  }

  private suffer(unit: Survivors, wounds: number, dice: Dice): Survivors {
    dice.log?.add(` failed: ${counted(wounds, "wound")}, with no saves.`);
    if (!this.ignorable || !unit.makeup.rules.has(FeelNoPain)) return unit.after(Math.min(wounds, unit.wounds));
    return this.ignorable.inflict(unit, wounds, dice);
  }

  private rollAt(leadership: number): Roll {
    const roll = instabilityRoll(leadership, this.fluctuates);
    this.rolls[MOST_LEADERSHIP - leadership] = roll;
    return roll;
  }
}

const ENDINGS = [
  " passed.",
  " Reality Blinks: every wound and model lost this phase returns.",
  " Banished: the whole unit is removed.",
];

/** `at Leadership 4 (7 - 3)`. */
export function testedAt({ makeup }: Survivors, modifier: number, leadership: number): string {
  if (modifier === 0) return `at Leadership ${leadership}`;
  const limit = makeup.leadership + modifier === leadership ? "" : `, which stops at ${leadership}`;
  return `at Leadership ${leadership} (${makeup.leadership} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}${limit})`;
}
