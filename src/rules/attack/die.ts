import type { Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import type { DieNeed } from "../special/rule.js";

export const AUTOMATIC = 1;
export const IMPOSSIBLE = 7;

export const FAILED = 0;
const PASSED = 1;
export const PASSED_ON_SIX = 2;

const rolls = new Map<string, Roll>();

/** One D6 against a need, with its re-roll. No die is rolled for what is automatic or impossible. */
export function rollFor(label: string, { needs, reroll, rerollNeeds = needs }: Omit<DieNeed, "why">): Roll {
  const key = `${label} ${needs} ${reroll} ${rerollNeeds}`;
  const known = rolls.get(key);
  if (known) return known;
  const roll = new DerivedRoll((dice) => {
    if (needs <= AUTOMATIC) return PASSED;
    if (needs >= IMPOSSIBLE) return FAILED;
    const first = dice.d6();
    const again = reroll === "failures" ? first < needs : reroll === "ones" && first === 1;
    const face = again ? dice.d6() : first;
    dice.log?.add(again ? ` ${label} ${first}, re-rolled ${face};` : ` ${label} ${face};`);
    if (face < (again ? rerollNeeds : needs)) return FAILED;
    return face === 6 ? PASSED_ON_SIX : PASSED;
  });
  rolls.set(key, roll);
  return roll;
}

/** `3+`, or `none` where no die is rolled. */
export function spell({ needs }: Pick<DieNeed, "needs">): string {
  return needs > AUTOMATIC && needs < IMPOSSIBLE ? `${needs}+` : "none";
}
