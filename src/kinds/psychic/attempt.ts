import type { Dice } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { type Denial, denies, harnessedIn, hasPerils, PLAIN_TEST, psychicTest } from "../../rules/psychic/casting.js";
import type { Spend } from "../details.js";

/** How an attempt ends. Its outcome is one of these, plus `PERILS` if they struck. */
export const FAILED = 0;
export const DENIED = 1;
export const MANIFESTED = 2;
export const PERILS = 4;

export const endingOf = (outcome: number): number => outcome % PERILS;

/** A power, and what stands against it. */
export interface Attempt {
  cost: number;
  denyDice: number;
  denial: Denial;
}

export function attempt({ cost, denyDice, denial }: Attempt, spent: number, dice: Dice): number {
  dice.log?.say(1, `Psychic test, needing ${cost} of ${spent} on 4+:`);
  const test = psychicTest(spent, PLAIN_TEST, dice);
  const harnessed = harnessedIn(test);
  const ending = harnessed < cost ? FAILED : denies(harnessed, denyDice, denial, dice) ? DENIED : MANIFESTED;
  dice.log?.say(1, ending === MANIFESTED ? "The power is manifested." : "The power fails.");
  return ending + (hasPerils(test) ? PERILS : 0);
}

/** The exact odds of spending each number of dice from 1 to `most`. */
export function spendsUpTo(most: number, power: Attempt): Spend[] {
  return Array.from({ length: most }, (_, index) => {
    const { chances } = new DerivedRoll((dice) => attempt(power, index + 1, dice)).odds();
    const chanceOf = (test: (outcome: number) => boolean): number =>
      chances.reduce((total, chance, outcome) => total + (test(outcome) ? chance : 0), 0);
    return {
      dice: index + 1,
      manifested: chanceOf((outcome) => endingOf(outcome) === MANIFESTED),
      perils: chanceOf((outcome) => outcome >= PERILS),
      clean: chanceOf((outcome) => outcome === MANIFESTED),
    };
  });
}

/** Policy: the best spend is the likeliest to manifest the power with no Perils, and the fewest dice on a tie. */
export function bestOf(spends: readonly Spend[]): number {
  return spends.reduce((best, spend) => (spend.clean > best.clean * (1 + 1e-12) ? spend : best)).dice;
}
