import type { Group, Unit } from "../unit.js";
import { ruleNamed } from "./catalogue.js";
import type { Has, Rule, SpecialRule } from "./rule.js";
import { isTier } from "./rule.js";
import { UNIT_TYPES } from "./unit-types.js";

/** Rules, each once, in a fixed order that does not depend on how they were listed. */
export class RuleSet {
  readonly rules: readonly Rule[];
  private readonly specials: Set<SpecialRule>;

  constructor(rules: readonly Rule[]) {
    this.rules = [...new Map(rules.map((rule) => [rule.text, rule])).values()].sort((a, b) =>
      a.text < b.text ? -1 : 1,
    );
    this.specials = new Set(rules.map((rule) => rule.special));
  }

  readonly has: Has = (special) => this.specials.has(special);
}

/** A bare name in `without` takes away every form of the rule; one with a bracket takes only that form. */
export function isTakenAway(rule: Rule, without: readonly string[]): boolean {
  return without.includes(rule.text) || without.includes(rule.special.name);
}

// A study compiles the same few units thousands of times.
const expanded = new Map<string, RuleSet>();
const MOST_REMEMBERED = 5_000;

/** The named rules and all that they bring, less those in `without`. */
export function expandRules(names: readonly string[], without: readonly string[] = []): RuleSet {
  const expand = (name: string): Rule[] => {
    const rule = ruleNamed(name);
    return isTakenAway(rule, without) ? [] : [rule, ...(rule.special.rules ?? []).flatMap(expand)];
  };
  if (expanded.size > MOST_REMEMBERED) expanded.clear();
  const key = `${names};${without}`;
  if (!expanded.has(key)) expanded.set(key, new RuleSet(names.flatMap(expand)));
  return expanded.get(key) as RuleSet;
}

export const namedRewardsOf = ({ rewards = [] }: Pick<Group, "rewards">): string[] =>
  rewards.filter((reward) => !isTier(reward));

/** Every rule of a group's models: the unit's, their own, their rewards, their type's, and all that those bring. */
export function rulesOf(
  unit: Pick<Unit, "rules" | "without">,
  group: Pick<Group, "rules" | "type" | "rewards">,
): RuleSet {
  return expandRules(
    [...unit.rules, ...group.rules, ...namedRewardsOf(group), ...UNIT_TYPES[group.type].brings],
    unit.without,
  );
}
