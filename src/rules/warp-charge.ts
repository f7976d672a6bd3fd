import { sum } from "../stats/sum.js";
import { BrotherhoodOfSorcerers, MagesOffspring, MagicMadeManifest } from "./special/horrors.js";
import type { RuleSet } from "./special/rule-set.js";
import type { Model } from "./state/model.js";

export const MOST_WARP_CHARGE = 3;

/** Of a unit with these rules and this many living models. */
export function warpChargeOf(rules: RuleSet, models: number): number {
  if (rules.has(MagicMadeManifest)) return models >= 16 ? 3 : models >= 11 ? 2 : 1;
  if (rules.has(MagesOffspring)) return models >= 11 ? 2 : 1;
  return rules.has(BrotherhoodOfSorcerers) ? 1 : 0;
}

/**
 * What a unit adds to a psychic phase's pool, with `counts` of each model alive: its warp charge, and the Mastery Levels of
 * psykers outside its Brotherhood.
 */
export function poolOf(warpCharge: number, models: readonly Model[], counts: readonly number[]): number {
  const levels = (inBrotherhood: boolean): number[] =>
    models.map(({ group, rules }, at) =>
      counts[at] > 0 && rules.has(BrotherhoodOfSorcerers) === inBrotherhood ? group.masteryLevel : 0,
    );
  return Math.max(warpCharge, ...levels(true)) + sum(levels(false).map((level, at) => level * counts[at]));
}
