import type { Combatant, Side } from "./combatant.js";
import type { Survivors } from "./survivors.js";

export const TARGET_POLICIES = ["first", "weakest", "strongest", "dearest"] as const;
export type TargetPolicy = (typeof TARGET_POLICIES)[number];

export const TARGET_MEANINGS: Record<TargetPolicy, string> = {
  first: "the first living enemy unit",
  weakest: "the enemy unit with the fewest wounds left",
  strongest: "the enemy unit with the most wounds left",
  dearest: "the enemy unit with the most points left",
};

/** How much a policy wants a unit as its target. */
export function appeal(policy: TargetPolicy, unit: Survivors): number {
  if (policy === "dearest") return unit.points;
  return policy === "first" ? 0 : policy === "weakest" ? -unit.wounds : unit.wounds;
}

/** The target among some units of a side, as they are now. Ties go to the first listed. */
export function chooseTarget(policy: TargetPolicy, side: Side, among: number): Combatant {
  let best = side.first(among);
  for (let bits = policy === "first" ? 0 : among & (among - 1); bits !== 0; bits &= bits - 1) {
    if (appeal(policy, side.first(bits).now) > appeal(policy, best.now)) best = side.first(bits);
  }
  return best;
}
