import { IMPOSSIBLE } from "../attack/die.js";
import type { Defence } from "../special/rule.js";
import { expandRules, RuleSet, rulesOf } from "../special/rule-set.js";
import type { Group, Save, Unit } from "../unit.js";

/** One of a group's identical models, with its rules worked out. */
export interface Model {
  group: Group;
  rules: RuleSet;
  /** The rules that it gives to its whole unit while it lives. */
  shares: RuleSet;
  defence: Defence;
}

export function needOf(save: Save | undefined): number {
  return save === undefined ? IMPOSSIBLE : Number.parseInt(save, 10);
}

export function modelOf(unit: Pick<Unit, "rules" | "without">, group: Group): Model {
  const rules = rulesOf(unit, group);
  const shared = rules.rules.filter(({ special }) => special.wholeUnit).map(({ text }) => text);
  const defence: Defence = {
    toughness: group.profile.t,
    wounds: group.profile.w,
    armour: needOf(group.profile.sv),
    invulnerable: needOf(group.profile.inv),
    rerollsOnes: undefined,
    feelNoPain: IMPOSSIBLE,
    eternalWarrior: false,
  };
  for (const rule of rules.rules) rule.special.defence?.(defence, rule);
  return { group, rules, shares: expandRules(shared, unit.without), defence };
}

export function modelsOf(unit: Unit): Model[] {
  return unit.models.map((group) => modelOf(unit, group));
}

/** The rules that a unit has at full strength: those of any of its models. */
export function unitRulesOf(unit: Unit): RuleSet {
  return new RuleSet(unit.models.flatMap((group) => rulesOf(unit, group).rules));
}
