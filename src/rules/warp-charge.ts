import { sum } from "../stats/sum.js";
import { WarpConduits } from "./special/formations.js";
import { BrotherhoodOfSorcerers, MagesOffspring, MagicMadeManifest } from "./special/horrors.js";
import type { SpecialRule } from "./special/rule.js";
import type { Model } from "./state/model.js";

export const MOST_WARP_CHARGE = 3;

/** Of a unit with `counts` of each model alive. Only Horrors count toward its size, and not a Herald that has joined them. */
export function warpChargeOf(models: readonly Model[], counts: readonly number[]): number {
  const having = (rule: SpecialRule): number => sum(counts.filter((_, group) => models[group].rules.has(rule)));
  const [pink, blue] = [having(MagicMadeManifest), having(MagesOffspring)];
  if (pink > 0) return pink >= 16 ? 3 : pink >= 11 ? 2 : 1;
  if (blue > 0) return blue >= 11 ? 2 : 1;
  return Math.min(1, having(BrotherhoodOfSorcerers));
}

/**
 * What a unit adds to a psychic phase's pool, with `counts` of each model alive: its warp charge, and the Mastery Levels of
 * psykers outside its Brotherhood.
 */
export function poolOf(models: readonly Model[], counts: readonly number[]): number {
  const levels = (inBrotherhood: boolean): number[] =>
    models.map(({ group, rules }, at) =>
      counts[at] > 0 && rules.has(BrotherhoodOfSorcerers) === inBrotherhood ? group.masteryLevel : 0,
    );
  const conduits = sum(models.map(({ rules }, at) => (rules.has(WarpConduits) ? counts[at] : 0)));
  return (
    conduits +
    Math.max(warpChargeOf(models, counts), ...levels(true)) +
    sum(levels(false).map((level, at) => level * counts[at]))
  );
}
