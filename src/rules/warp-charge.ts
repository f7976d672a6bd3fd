import { BrotherhoodOfSorcerers, MagesOffspring, MagicMadeManifest } from "./special/horrors.js";
import type { RuleSet } from "./special/rule-set.js";

export const MOST_WARP_CHARGE = 3;

/** Of a unit with these rules and this many living models. */
export function warpChargeOf(rules: RuleSet, models: number): number {
  if (rules.has(MagicMadeManifest)) return models >= 16 ? 3 : models >= 11 ? 2 : 1;
  if (rules.has(MagesOffspring)) return models >= 11 ? 2 : 1;
  return rules.has(BrotherhoodOfSorcerers) ? 1 : 0;
}
