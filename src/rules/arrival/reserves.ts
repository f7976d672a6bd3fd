import type { Dice, Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { WarpStrider } from "../special/rewards.js";
import type { Has } from "../special/rule.js";

export const FIRST_ARRIVAL_TURN = 2;

function arrivingOn(needs: number, name: string): Roll {
  return new DerivedRoll((dice) => {
    const face = dice.d6();
    dice.log?.say(1, `${name} roll, needing ${needs}+: rolled ${face}, ${face >= needs ? "passed" : "failed"}.`);
    return face >= needs ? 1 : 0;
  });
}

const RESERVE_ROLLS = [3, 2].map((needs) => arrivingOn(needs, "Reserve"));
const SUMMONING_ROLLS = [4, 3, 2].map((needs) => arrivingOn(needs, "Summoning"));

/** A unit in reserve needs no roll from this turn on. */
export const AUTOMATIC_TURN = 4;

export function leavesReserve(turn: number, has: Has, dice: Dice): boolean {
  if (turn < AUTOMATIC_TURN) return dice.roll(RESERVE_ROLLS[Number(has(WarpStrider))]) === 1;
  dice.log?.say(1, "It arrives from reserve without a roll.");
  return true;
}

export function isSummoned(turn: number, dice: Dice): boolean {
  return dice.roll(SUMMONING_ROLLS[Math.min(turn - FIRST_ARRIVAL_TURN, SUMMONING_ROLLS.length - 1)]) === 1;
}
