import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";

export const MOST_LEADERSHIP = 10;

export function roll2d6(dice: Dice): number {
  const first = dice.d6();
  const second = dice.d6();
  dice.log?.add(` rolled ${first} + ${second} = ${first + second},`);
  return first + second;
}

const TESTS: Roll[] = Array.from(
  { length: MOST_LEADERSHIP + 1 },
  (_, leadership) =>
    new DerivedRoll((dice) => {
      const total = roll2d6(dice);
      // A 2 always passes. A 12 always fails, since Leadership stops at 10.
      const passed = total === 2 || total <= leadership;
      dice.log?.add(passed ? " passed." : " failed.");
      return passed ? 1 : 0;
    }),
);

/** A Leadership test or Morale check. */
export function passesLeadership(leadership: number, dice: Dice): boolean {
  return dice.roll(TESTS[Math.max(0, Math.min(MOST_LEADERSHIP, leadership))]) === 1;
}

export const chanceOfLeadership = (leadership: number): number =>
  TESTS[Math.max(0, Math.min(MOST_LEADERSHIP, leadership))].odds().chances[1];

const CHARACTERISTIC_TESTS: Roll[] = Array.from(
  { length: 6 },
  (_, value) =>
    new DerivedRoll((dice) => {
      const face = dice.d6();
      dice.log?.add(` rolled ${face}, ${face <= value ? "passed" : "failed"}.`);
      return face <= value ? 1 : 0;
    }),
);

/** A Toughness or Initiative test. A 6 always fails. */
export function passesTest(value: number, dice: Dice): boolean {
  return dice.roll(CHARACTERISTIC_TESTS[Math.min(5, value)]) === 1;
}
