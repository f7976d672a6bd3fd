import type { Dice } from "../../dice/dice.js";
import { SummedRoll } from "../../dice/handful.js";
import { Walk } from "../../dice/walk.js";
import { rollFor } from "../attack/die.js";
import { AdamantiumWill, CollarOfKhorne, TheAegis } from "../special/psykers.js";
import type { UnitStats } from "../state/unit-stats.js";
import { diceIn } from "../words.js";

/** A psychic test's outcome packs the faces seen (a bit each), whether Perils struck, and the charge harnessed. */
const PERILS = 2 ** 6;
const HARNESSED = 2 ** 7;

export const harnessedIn = (test: number): number => Math.floor(test / HARNESSED);
export const hasPerils = (test: number): boolean => (test & PERILS) !== 0;

/** Each 4+ harnesses a warp charge. Two dice that show one of the `perilous` faces cause Perils of the Warp. */
function testOn(perilous: readonly number[]): Walk<number> {
  return new Walk((test, dice) => {
    const face = dice.d6();
    dice.log?.add(` ${face}`);
    const seen = perilous.includes(face) && !hasPerils(test) ? 1 << (face - 1) : 0;
    const flags = test & seen ? (test & ~(PERILS - 1)) | PERILS : test | seen;
    return flags + (face >= 4 ? HARNESSED : 0);
  });
}

const ON_SIXES = testOn([6]);
const ON_ANY_DOUBLE = testOn([1, 2, 3, 4, 5, 6]);

/** `anyDouble` is for a caster who is no Daemon, using a Malefic power. */
export function psychicTest(spent: number, anyDouble: boolean, dice: Dice): number {
  dice.log?.add(" rolled");
  const test = (anyDouble ? ON_ANY_DOUBLE : ON_SIXES).take(0, spent, dice);
  dice.log?.add(`: ${harnessedIn(test)} harnessed${hasPerils(test) ? ", and Perils of the Warp" : ""}.`);
  return test;
}

/** What each die of Deny the Witch needs. */
export interface Denial {
  needs: number;
  rerollsOnes: boolean;
}

/** Against a blessing or a conjuration, which targets no enemy. */
export const PLAIN_DENIAL: Denial = { needs: 6, rerollsOnes: false };

/** A Brotherhood counts as Mastery Level 1. */
export function masteryOf({ living, models, hasPsyker }: UnitStats): number {
  return Math.max(Number(hasPsyker), ...living.map((group) => models[group].group.masteryLevel));
}

/** For a unit that a power targets. */
export function denialBy(target: UnitStats, castersMastery: number): Denial {
  const { has, hasPsyker } = target;
  const bonuses = [hasPsyker, masteryOf(target) > castersMastery, has(AdamantiumWill)].filter(Boolean).length;
  return { needs: Math.max(2, 6 - bonuses - (has(CollarOfKhorne) ? 2 : 0)), rerollsOnes: has(TheAegis) };
}

const DENIALS = Array.from({ length: 14 }, (_, key) => {
  const die = rollFor("roll", { needs: key >> 1, reroll: key & 1 ? "ones" : "none" });
  return new SummedRoll((dice) => dice.roll(die));
});

/** Deny the Witch must cancel every charge that was harnessed, not just the cost. */
export function denies(harnessed: number, spent: number, { needs, rerollsOnes }: Denial, dice: Dice): boolean {
  if (spent === 0) return false;
  dice.log?.say(2, `Deny the Witch on ${needs}+, with ${diceIn(spent)}:`);
  const cancelled = DENIALS[2 * needs + Number(rerollsOnes)].total(spent, dice);
  dice.log?.add(
    ` ${Math.min(cancelled, harnessed)} of ${harnessed} cancelled, so the power is ${cancelled >= harnessed ? "" : "not "}denied.`,
  );
  return cancelled >= harnessed;
}

/** The chance that so many dice harness a power's cost. */
export function chanceOfHarnessing(cost: number, spent: number): number {
  const { places, odds } = ON_SIXES.route(0, spent);
  return places.reduce((total, test, index) => total + (harnessedIn(test) >= cost ? odds.chances[index] : 0), 0);
}
