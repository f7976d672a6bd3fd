import type { Roll } from "../../dice/dice.js";
import { DerivedRoll } from "../../dice/roll.js";
import { cached } from "../cached.js";
import type { DieNeed } from "../special/rule.js";

export const AUTOMATIC = 1;
export const IMPOSSIBLE = 7;

/** How a die fell, as bits. With none of them it failed. */
export const PASSED = 1;
export const SIX = 2;
export const ONE = 4;
export const USED_SPARE_REROLL = 8;

const REROLLS = ["none", "ones", "failures"];
/** By label, and then by the rest packed into a number. */
const rolls = new Map<string, Map<number, Roll>>();

/**
 * One D6 against a need, with its re-roll. No die is rolled for what is automatic or impossible.
 * Only the bits in `wanted` are given. With `USED_SPARE_REROLL` among them, a failure has a re-roll to spare.
 */
export function rollFor(label: string, need: Omit<DieNeed, "why">, wanted: number = PASSED): Roll {
  const { needs, reroll, rerollNeeds = needs, cursed } = need;
  const key = (((needs * 32 + rerollNeeds) * 8 + (cursed ?? 0)) * 4 + REROLLS.indexOf(reroll)) * 16 + wanted;
  const labelled = cached(rolls, label, () => new Map());
  return labelled.get(key) ?? cached(labelled, key, () => dieAgainst(label, need, wanted));
}

function dieAgainst(label: string, need: Omit<DieNeed, "why">, wanted: number): Roll {
  const { needs, reroll, rerollNeeds = needs, cursed } = need;
  const counted = (face: number): number => (face === cursed ? 1 : face);
  return new DerivedRoll((dice) => {
    if (needs <= AUTOMATIC) return PASSED;
    if (needs >= IMPOSSIBLE) return 0;
    const first = dice.d6();
    const failed = counted(first) < needs;
    const own = reroll === "failures" ? failed : reroll === "ones" && counted(first) === 1;
    const spare = (wanted & USED_SPARE_REROLL) !== 0 && failed && !(own && rerollNeeds === needs);
    const last = own || spare ? dice.d6() : first;
    dice.log?.add(own || spare ? ` ${label} ${first}, re-rolled ${last};` : ` ${label} ${last};`);
    const face = counted(last);
    const passed = face >= (own && !spare ? rerollNeeds : needs);
    return (
      wanted & ((passed ? PASSED : 0) | (face === 6 ? SIX : face === 1 ? ONE : 0) | (spare ? USED_SPARE_REROLL : 0))
    );
  });
}

/** `3+`, or `none` where no die is rolled. */
export function spell({ needs }: Pick<DieNeed, "needs">): string {
  return needs > AUTOMATIC && needs < IMPOSSIBLE ? `${needs}+` : "none";
}

export function need(needs: number, why: string): DieNeed {
  return { needs, reroll: "none", rerollNeeds: undefined, cursed: undefined, why: [why] };
}

/** `To hit 3+ (WS 5 against WS 4)`, for a trace. */
export const explain = (name: string, need: DieNeed): string =>
  `${spell(need) === "none" ? `${name}: no roll` : `${name} ${spell(need)}`} (${need.why.join("; ")})`;
