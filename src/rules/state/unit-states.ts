import { sumBy } from "../../stats/sum.js";
import { cached } from "../cached.js";
import { Conditions } from "../effects/conditions.js";
import { IN_FORCE, REWARD_TABLES, ruleNamed } from "../special/catalogue.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import { isTier } from "../special/rule.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import type { Offspring } from "../split-models.js";
import type { Group, Unit } from "../unit.js";
import { type Model, modelOf, modelsOf, together } from "./model.js";
import type { StatesOfUnit } from "./survivors.js";
import { Survivors } from "./survivors.js";
import { majorityOf, UnitStats } from "./unit-stats.js";

/** Every state that a battle's units have been in, each at the index of its `id`. */
export class StateRegistry {
  readonly survivors: Survivors[] = [];
  readonly stats: UnitStats[] = [];
  readonly noConditions = new Conditions();

  /** Where no rule asks for a unit's starting size, states that differ only in that are one. */
  constructor(readonly startingSizeMatters: boolean) {}
}

/** The kinds of model that a unit can hold, and every state of it met so far. */
export class UnitStates implements StatesOfUnit {
  readonly name: string;
  readonly models: readonly Model[];
  /** What it may roll, and the conditions of the powers that it may be under. */
  readonly possible: readonly Rule[];
  /** The most wounds that rewards can add. */
  readonly mostExtraWounds: number;
  readonly full: Survivors;
  readonly none: Survivors;
  private rules: RuleSet | undefined = undefined;
  private readonly knownSurvivors = new Map<string, Survivors>();
  private readonly knownModels = new Map<string, readonly Model[]>();
  private readonly knownStats = new Map<string, UnitStats>();

  constructor(
    readonly registry: StateRegistry,
    readonly unit: Unit | undefined,
    readonly offspring: Offspring | undefined,
    readonly createdFrontage: number | undefined = undefined,
    /** The same unit with other rewards, by those rewards. */
    private readonly variants = new Map<string, UnitStates>(),
  ) {
    this.name = unit?.name ?? offspring?.name ?? "";
    this.models = [...(offspring ? [modelOf({ rules: [] }, offspring.group)] : []), ...(unit ? modelsOf(unit) : [])];
    const rolled = unit?.models.map(rollableBy) ?? [];
    const powers = unit?.under?.flatMap(({ name }) => IN_FORCE[name].outcomes) ?? [];
    this.possible = [...new Set(rolled.flat())].map(({ name }) => ruleNamed(name)).concat(powers);
    this.mostExtraWounds = sumBy(rolled.flat(), ({ bonus }) => bonus?.w ?? 0);
    const wounds = this.models.map(({ group }) => group.count * group.profile.w);
    this.full = this.survivors(wounds, 0);
    this.none = this.survivors(
      wounds.map(() => 0),
      0,
    );
  }

  /** Every rule that its models and weapons can ever have, and the conditions that those inflict. */
  get everyRule(): RuleSet {
    if (this.rules) return this.rules;
    const gifts = this.possible.map(({ special }) => special);
    const holders = [...this.models.map(({ group }) => group), ...gifts];
    const weapons = holders.flatMap(({ melee = [], ranged = [] }) => [...melee, ...ranged]);
    const granted = expandRules([...weapons, ...gifts].flatMap(({ rules = [] }) => rules));
    const rules = [...this.models.flatMap(({ rules }) => rules.rules), ...granted.rules, ...this.possible];
    this.rules = new RuleSet([...rules, ...rules.flatMap(({ special }) => special.inflicts ?? [])]);
    return this.rules;
  }

  /** The unit at full strength, once one of its groups has other rewards. */
  withRewards(group: number, rewards: string[]): Survivors {
    const listed = this.unit as Unit;
    const index = group - (this.offspring ? 1 : 0);
    const unit = { ...listed, models: listed.models.with(index, { ...listed.models[index], rewards }) };
    const key = unit.models.map((each) => each.rewards).join(";");
    const make = (): UnitStates =>
      new UnitStates(this.registry, unit, this.offspring, this.createdFrontage, this.variants);
    return cached(this.variants, key, make).full;
  }

  survivors(left: readonly number[], formedWith: number): Survivors {
    const size = this.registry.startingSizeMatters ? formedWith : Math.sign(formedWith);
    const origin = left.some((wounds) => wounds > 0) ? size : 0;
    return cached(this.knownSurvivors, `${origin}:${left}`, () => {
      const { survivors } = this.registry;
      return survivors[survivors.push(new Survivors(survivors.length, this, left, origin)) - 1];
    });
  }

  statsFor(counts: readonly number[], conditions = this.registry.noConditions): UnitStats {
    const living = counts.flatMap((count, group) => (count > 0 ? [group] : []));
    const key = `${conditions.id}:${living}`;
    const models = cached(this.knownModels, key, () =>
      together(
        this.models,
        living.map((group) => this.models[group]),
        conditions.rules,
      ),
    );
    const majority = majorityOf(models, counts);
    return cached(this.knownStats, `${key}:${Object.values(majority)}`, () => {
      const { stats } = this.registry;
      return stats[stats.push(new UnitStats(stats.length, models, living, majority, this.unit?.faction)) - 1];
    });
  }

  isBelowHalf({ models, formedWith }: Survivors): boolean {
    return 2 * models < (formedWith || this.full.models);
  }
}

/** The rewards that a group's rolls could give it. */
function rollableBy({ rewards = [] }: Group): SpecialRule[] {
  const tiers = rewards.filter(isTier);
  const again = tiers.flatMap((tier) => REWARD_TABLES[tier].flatMap(({ rollsAgain = [] }) => rollsAgain));
  return [...new Set([...tiers, ...again])].flatMap((tier) => REWARD_TABLES[tier]);
}
