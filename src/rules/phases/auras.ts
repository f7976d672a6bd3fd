import type { Rule, Situation } from "../special/rule.js";
import type { Battle } from "../state/battle.js";
import type { Combatant } from "../state/combatant.js";

export function hasAuras({ units }: Battle, situation: Situation): boolean {
  const acts = ({ special: { aura, auraBy, actsIn } }: Rule): boolean =>
    !!(aura ?? auraBy) && actsIn.includes(situation);
  return units.some(({ states }) => states.everyRule.rules.some(acts));
}

/** Policy: with no table to measure on, the auras of some units reach them all, and all their enemies. */
export function spreadAuras(friends: readonly Combatant[], foes: readonly Combatant[], situation: Situation): void {
  for (const { stats } of friends) {
    for (const { aura, actsIn } of stats.auras) {
      if (!actsIn.includes(situation)) continue;
      if (aura.on !== "enemies") for (const unit of friends) unit.gain(aura.condition);
      if (aura.on !== "friends") for (const unit of foes) unit.gain(aura.condition);
    }
  }
}
