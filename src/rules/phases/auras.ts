import type { Aura, Rule, Situation } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";
import type { UnitStats } from "../state/unit-stats.js";

/** The auras that a unit has. With a `situation`, only those that act in it. */
export function aurasOf({ rules: { rules, has } }: UnitStats, situation?: Situation): Aura[] {
  return rules.flatMap(({ special: { aura, auraBy, actsIn } }) =>
    situation && !actsIn.includes(situation) ? [] : (aura ?? auraBy?.(has) ?? []),
  );
}

export function hasAuras({ units }: Battle, situation: Situation): boolean {
  const acts = ({ special: { aura, auraBy, actsIn } }: Rule): boolean =>
    !!(aura ?? auraBy) && actsIn.includes(situation);
  return units.some(({ states }) => states.everyRule.rules.some(acts));
}

/** Policy: with no table to measure on, the auras of some units reach them all, and all their enemies. */
export function spreadAuras(friends: readonly Combatant[], foes: readonly Combatant[], situation: Situation): void {
  for (const { on, condition } of friends.flatMap(({ stats }) => aurasOf(stats, situation))) {
    for (const unit of [...(on === "enemies" ? [] : friends), ...(on === "friends" ? [] : foes)]) unit.gain(condition);
  }
}
