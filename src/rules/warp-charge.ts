import { WarpConduits } from "./special/formations.js";
import { BrotherhoodOfSorcerers, MagesOffspring, MagicMadeManifest } from "./special/horrors.js";
import { countHaving, type Model } from "./state/model.js";

export const MOST_WARP_CHARGE = 3;

/** Of a unit with `counts` of each model alive. Only Horrors count toward its size, and not a Herald that has joined them. */
export function warpChargeOf(models: readonly Model[], counts: readonly number[]): number {
  const pink = countHaving(MagicMadeManifest, models, counts);
  const blue = countHaving(MagesOffspring, models, counts);
  if (pink > 0) return pink >= 16 ? 3 : pink >= 11 ? 2 : 1;
  if (blue > 0) return blue >= 11 ? 2 : 1;
  return Math.min(1, countHaving(BrotherhoodOfSorcerers, models, counts));
}

/**
 * What a unit adds to a psychic phase's pool, with `counts` of each model alive: its warp charge, and the Mastery Levels of
 * psykers outside its Brotherhood.
 */
export function poolOf(models: readonly Model[], counts: readonly number[]): number {
  let shared = warpChargeOf(models, counts);
  let own = countHaving(WarpConduits, models, counts);
  for (let at = 0; at < counts.length; at++) {
    const { group, rules } = models[at];
    if (counts[at] === 0 || group.masteryLevel === 0) continue;
    if (rules.has(BrotherhoodOfSorcerers)) shared = Math.max(shared, group.masteryLevel);
    else own += group.masteryLevel * counts[at];
  }
  return shared + own;
}
