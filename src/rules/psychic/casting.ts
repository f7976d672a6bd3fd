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

/** What a psyker's dice need. */
export interface Harnessing {
  /** To harness a warp charge. */
  needs: number;
  /** Perils of the Warp come of any double, and not only of two 6s. */
  anyDouble: boolean;
}

export const PLAIN_TEST: Harnessing = { needs: 4, anyDouble: false };

const walks: Walk<number>[] = [];

function walkOf({ needs, anyDouble }: Harnessing): Walk<number> {
  const key = 2 * needs + Number(anyDouble);
  walks[key] ??= new Walk((test, dice) => {
    const face = dice.d6();
    dice.log?.add(` ${face}`);
    const seen = (anyDouble || face === 6) && !hasPerils(test) ? 1 << (face - 1) : 0;
    const flags = test & seen ? (test & ~(PERILS - 1)) | PERILS : test | seen;
    return flags + (face >= needs ? HARNESSED : 0);
  });
  return walks[key];
}

/** With `before`, the dice are re-rolls of those that failed in that test. */
export function psychicTest(spent: number, harnessing: Harnessing, dice: Dice, before = 0): number {
  dice.log?.add(" rolled");
  const test = walkOf(harnessing).take(before, spent, dice);
  dice.log?.add(`: ${harnessedIn(test)} harnessed${hasPerils(test) ? ", and Perils of the Warp" : ""}.`);
  return test;
}

/** A test whose dice may all be turned over. Policy: they are, and `onFlip` is told, if that turns a failure into a success. */
export function flippableTest(
  spent: number,
  cost: number,
  { needs, anyDouble }: Harnessing,
  onFlip: () => void,
  dice: Dice,
): number {
  const rolled = Array.from({ length: spent }, () => dice.d6());
  const turned = rolled.map((face) => 7 - face);
  const harnessedBy = (faces: number[]): number => faces.filter((face) => face >= needs).length;
  const flips = harnessedBy(rolled) < cost && harnessedBy(turned) >= cost;
  const faces = flips ? turned : rolled;
  if (flips) onFlip();
  const perils = faces.some((face, index) => (anyDouble || face === 6) && faces.indexOf(face) < index);
  dice.log?.add(
    ` rolled ${rolled.join(" ")}${flips ? `, turned over to ${turned.join(" ")}` : ""}: ${harnessedBy(faces)} harnessed.`,
  );
  return harnessedBy(faces) * HARNESSED + (perils ? PERILS : 0);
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
  let mastery = Number(hasPsyker);
  for (const group of living) mastery = Math.max(mastery, models[group].group.masteryLevel);
  return mastery;
}

/** For a unit that a power targets. */
export function denialBy(target: UnitStats, castersMastery: number): Denial {
  const { has, hasPsyker } = target;
  const bonuses = Number(hasPsyker) + Number(masteryOf(target) > castersMastery) + Number(has(AdamantiumWill));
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

function chanceOfTest(walk: Walk<number>, spent: number, counts: (test: number) => boolean): number {
  const { places, odds } = walk.route(0, spent);
  return places.reduce((total, test, index) => total + (counts(test) ? odds.chances[index] : 0), 0);
}

/** The chance that so many dice harness a power's cost. */
export const chanceOfHarnessing = (cost: number, spent: number, harnessing: Harnessing): number =>
  chanceOfTest(walkOf(harnessing), spent, (test) => harnessedIn(test) >= cost);

export const chanceOfPerils = (spent: number, harnessing: Harnessing): number =>
  chanceOfTest(walkOf(harnessing), spent, hasPerils);

/** By the die, then the number of dice and the charge to cancel. */
const denyingChances: number[][][] = DENIALS.map(() => [[1]]);

export function chanceOfDenying(harnessed: number, spent: number, { needs, rerollsOnes }: Denial): number {
  const key = 2 * needs + Number(rerollsOnes);
  const rows = denyingChances[key];
  while (rows.length <= spent) {
    const last = rows[rows.length - 1];
    const cancels = DENIALS[key].odds().chances[1];
    rows.push([1, ...last.map((chance, fewer) => chance * cancels + (last[fewer + 1] ?? 0) * (1 - cancels))]);
  }
  return rows[spent][harnessed] ?? 0;
}
