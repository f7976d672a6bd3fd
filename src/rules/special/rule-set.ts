import { BoundedMap, cached, idOf } from "../cached.js";
import type { Group, Unit } from "../unit.js";
import { ruleNamed } from "./catalogue.js";
import type { Has, Rule, SpecialRule } from "./rule.js";
import { isTier } from "./rule.js";
import { UNIT_TYPES } from "./unit-types.js";

const NONE: readonly Rule[] = [];
const fields = new WeakMap<SpecialRule, string[]>();

/** Those that bear on play, and are set. */
const fieldsOf = (special: SpecialRule): string[] =>
  cached(fields, special, () => {
    const { name, summary, actsIn, ...rest } = special;
    return Object.entries(rest).flatMap(([field, value]) => (value === undefined || value === false ? [] : [field]));
  });

const sets = new BoundedMap<string, RuleSet>(5_000);

/** Two conditions can share a name, so this goes by the rules themselves. */
export const keyOf = (rules: readonly Rule[]): string => rules.map(idOf).join();

/** Rules, each once, in a fixed order that does not depend on how they were listed. */
export class RuleSet {
  readonly rules: readonly Rule[];
  private readonly specials: Set<SpecialRule>;
  private readonly byField = new Map<string, Rule[]>();
  private unions: WeakMap<RuleSet, RuleSet> | undefined = undefined;

  /** Equal sets are mostly one object, since a game meets the same ones on many models. */
  static of(given: readonly Rule[]): RuleSet {
    const rules = [...new Set(given)].sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0));
    return cached(sets, keyOf(rules), () => new RuleSet(rules));
  }

  private constructor(rules: readonly Rule[]) {
    this.rules = rules.filter(({ text }, index) => text !== rules[index + 1]?.text);
    this.specials = new Set(rules.map((rule) => rule.special));
    // A game holds thousands of these, and pushing would leave room for 16 more in every list.
    for (const rule of this.rules)
      for (const field of fieldsOf(rule.special))
        this.byField.set(field, this.byField.get(field)?.concat(rule) ?? [rule]);
  }

  readonly has: Has = (special) => this.specials.has(special);

  /** The rules whose records set a field. Records come in many shapes, so it is slow to ask each one again. */
  having(field: keyof SpecialRule): readonly Rule[] {
    return this.byField.get(field) ?? NONE;
  }

  /** What they set it to. */
  all<Field extends keyof SpecialRule>(field: Field): NonNullable<SpecialRule[Field]>[] {
    return this.having(field).map(({ special }) => special[field] as NonNullable<SpecialRule[Field]>);
  }

  with(others: RuleSet): RuleSet {
    this.unions ??= new WeakMap();
    return cached(this.unions, others, () => RuleSet.of([...this.rules, ...others.rules]));
  }
}

export const NO_RULES = RuleSet.of([]);

/** A bare name in `without` takes away every form of the rule; one with a bracket takes only that form. */
export function isTakenAway(rule: Rule, without: readonly string[]): boolean {
  return without.includes(rule.text) || without.includes(rule.special.name);
}

// A study compiles the same few units thousands of times.
const expanded = new BoundedMap<string, RuleSet>(5_000);

/** The named rules and all that they bring, less those in `without`. */
export function expandRules(names: readonly string[], without: readonly string[] = []): RuleSet {
  const expand = (name: string): Rule[] => {
    const rule = ruleNamed(name);
    return isTakenAway(rule, without) ? [] : [rule, ...(rule.special.rules ?? []).flatMap(expand)];
  };
  return cached(expanded, `${names};${without}`, () => RuleSet.of(names.flatMap(expand)));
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
