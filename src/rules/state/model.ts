import { IMPOSSIBLE } from "../attack/die.js";
import { BrotherhoodOfSorcerers } from "../special/horrors.js";
import type { Defence, Rule } from "../special/rule.js";
import { RuleSet, rulesOf } from "../special/rule-set.js";
import type { Group, Unit } from "../unit.js";
import { needOf } from "../unit.js";

/** One of a group's identical models, with its rules worked out. */
export interface Model {
  group: Group;
  rules: RuleSet;
  defence: Defence;
  isCharacter: boolean;
  isLookedOutFor: boolean;
  /** The unit's rules that it was made with. */
  unit: Pick<Unit, "rules" | "without">;
}

export function modelOf(unit: Model["unit"], group: Group, conditions: readonly Rule[] = []): Model {
  const own = rulesOf(unit, group);
  const defence: Defence = {
    toughness: group.profile.t,
    wounds: group.profile.w,
    armour: needOf(group.profile.sv),
    invulnerable: needOf(group.profile.inv),
    rerollsOnes: undefined,
    feelNoPain: IMPOSSIBLE,
    eternalWarrior: false,
    lookOutSir: IMPOSSIBLE,
  };
  // Conditions come last, since they adjust what the rules give.
  for (const rule of [...own.rules, ...conditions]) rule.special.defence?.(defence, rule, own.has);
  const rules = conditions.length > 0 ? new RuleSet([...own.rules, ...conditions]) : own;
  const isLookedOutFor = defence.lookOutSir < IMPOSSIBLE;
  return { group, rules, defence, isCharacter: group.character || isLookedOutFor, isLookedOutFor, unit };
}

export function isPsyker({ group, rules }: Model): boolean {
  return rules.has(BrotherhoodOfSorcerers) || group.masteryLevel > 0;
}

export function modelsOf(unit: Unit): Model[] {
  return unit.models.map((group) => modelOf(unit, group));
}

/** Models as they are beside their living unit-mates: with the rules that those share, and one locus at most. */
export function together(
  models: readonly Model[],
  living: readonly Model[],
  conditions: readonly Rule[] = [],
): readonly Model[] {
  const shared = living.flatMap(({ rules }) => rules.rules.filter(({ special }) => special.wholeUnit));
  const loci = shared
    .filter(({ special }) => special.tier)
    .sort((a, b) => (b.special.tier ?? 0) - (a.special.tier ?? 0));
  const outranked = loci.filter(({ special }) => special !== loci[0].special).map(({ text }) => text);
  const gained = [...shared.map(({ text }) => text), ...conditions.flatMap(({ special }) => special.brings ?? [])];
  if (shared.length + conditions.length === 0) return models;
  return models.map(({ unit: { rules, without = [] }, group }) =>
    modelOf({ rules: [...rules, ...gained], without: [...without, ...outranked] }, group, conditions),
  );
}

/** The rules that a unit has at full strength: those of any of its models. */
export function unitRulesOf(unit: Unit): RuleSet {
  const models = modelsOf(unit);
  return new RuleSet(together(models, models).flatMap(({ rules }) => rules.rules));
}
