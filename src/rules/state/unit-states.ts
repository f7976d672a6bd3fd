import type { Walk } from "../../dice/walk.js";
import { StateSet } from "../../engine/state-set.js";
import { sum, sumBy } from "../../stats/sum.js";
import { BoundedMap, CacheBudget, cached, idOf } from "../cached.js";
import type { Edition } from "../editions.js";
import { Conditions } from "../effects/conditions.js";
import { listOf } from "../list-of.js";
import { IN_FORCE, REWARD_TABLES, ruleNamed } from "../special/catalogue.js";
import { QuantumShielding } from "../special/hulls.js";
import type { Rule, SpecialRule } from "../special/rule.js";
import { isTier } from "../special/rule.js";
import { expandRules, keyOf, RuleSet } from "../special/rule-set.js";
import { isOfType } from "../special/unit-types.js";
import type { Offspring } from "../split-models.js";
import type { Group, Unit } from "../unit.js";
import type { Damage } from "../vehicles/damage.js";
import { damaged, keyOfDamage, UNDAMAGED } from "../vehicles/damage.js";
import { type Model, modelOf, together } from "./model.js";
import type { StatesOfUnit } from "./survivors.js";
import { Survivors } from "./survivors.js";
import { majorityOf, UnitStats } from "./unit-stats.js";

/** A strike holds a few kilobytes. */
const MOST_STRIKES = 20_000;

const everyRules = new BoundedMap<string, RuleSet>(1_000);

/** Every state that a battle's units have been in, each at the index of its `id`. */
export class StateRegistry {
  readonly survivors: Survivors[] = [];
  readonly stats: UnitStats[] = [];
  /** The rarer parts of saved units. */
  readonly unsettled = new StateSet(3);
  readonly noConditions = new Conditions();
  /** Trials meet the same states often enough to repay a table of each volley's outcomes. On a whole table of units they do not. */
  repeats = true;
  /** Those tables, by the attack. */
  readonly walks = new WeakMap<object, Walk<Survivors>>();
  /** For the strikes that have been worked out, each counted once for every living group of its target. */
  readonly strikes = new CacheBudget(MOST_STRIKES);

  constructor(readonly edition: Edition) {}
}

/** The kinds of model that a unit can hold, and every state of it met so far. */
export class UnitStates implements StatesOfUnit {
  readonly name: string;
  readonly edition: Edition;
  readonly models: readonly Model[];
  /** What it may roll, and the conditions of the powers that it may be under. */
  readonly possible: Rule[];
  /** The most wounds that rewards can add. */
  readonly mostExtraWounds: number;
  readonly cost: number = 0.5;
  readonly fullWounds: number;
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
    this.edition = registry.edition;
    const own = unit ? singledOut(unit.models).map((group) => modelOf(unit, group)) : [];
    this.models = [...(offspring ? [modelOf({ rules: [] }, offspring.group)] : []), ...own];
    const rolled = unit?.models.map(rollableBy) ?? [];
    const powers = unit?.under?.flatMap(({ name }) => IN_FORCE[name].outcomes) ?? [];
    this.possible = [...new Set(rolled.flat())].map(({ name }) => ruleNamed(name)).concat(powers);
    this.mostExtraWounds =
      sumBy(rolled.flat(), ({ bonus }) => bonus?.w ?? 0) +
      sumBy(
        [...rolled.flat(), ...own.flatMap(({ rules }) => rules.rules.map(({ special }) => special))],
        ({ growsTo = 0 }) => growsTo,
      );
    const wounds = this.models.map(({ group, hitPoints }) => group.count * hitPoints);
    this.cost = unit?.points ?? 0;
    this.fullWounds = sum(wounds);
    this.full = this.survivors(wounds, 0);
    this.none = this.survivors(
      wounds.map(() => 0),
      0,
    );
  }

  /** Every rule that its models and weapons can ever have, and the conditions that those give. */
  get everyRule(): RuleSet {
    const { models, possible } = this;
    this.rules ??= cached(everyRules, `${models.map(idOf).join()};${keyOf(possible)}`, () =>
      everyRuleOf(models, possible),
    );
    return this.rules;
  }

  /** Before any trial: it may come under these conditions too. */
  expect(conditions: readonly Rule[]): void {
    this.possible.push(...conditions);
    this.rules = undefined;
  }

  /** The unit at full strength, once one of its groups has other rewards or Wounds. */
  withGroup(group: number, change: Partial<Pick<Group, "rewards" | "profile">>): Survivors {
    const groups = this.models.map(({ listed }, index) => (index === group ? { ...listed, ...change } : listed));
    const unit = { ...(this.unit as Unit), models: groups.slice(this.offspring ? 1 : 0) };
    const key = unit.models.map((each) => [each.rewards, each.profile.w]).join(";");
    const make = (): UnitStates =>
      new UnitStates(this.registry, unit, this.offspring, this.createdFrontage, this.variants);
    return cached(this.variants, key, make).full;
  }

  survivors(left: readonly number[], formedWith: number, damage = UNDAMAGED): Survivors {
    // Where no rule asks for a unit's starting size, states that differ only in that are one.
    const size = this.edition.moralePenalty === "outnumbering" ? formedWith : Math.sign(formedWith);
    const origin = left.some((wounds) => wounds > 0) ? size : 0;
    const harm = damage === UNDAMAGED ? "" : keyOfDamage(damage);
    return cached(this.knownSurvivors, `${origin}:${left.join()}:${harm}`, () => {
      const { survivors } = this.registry;
      return survivors[
        survivors.push(new Survivors(survivors.length, this, left, origin, harm ? damage : UNDAMAGED)) - 1
      ];
    });
  }

  statsFor(counts: readonly number[], damage: Damage, conditions = this.registry.noConditions): UnitStats {
    const living: number[] = [];
    for (let group = 0; group < counts.length; group++) if (counts[group] > 0) living.push(group);
    const { immobilised, shaken, stunned, weaponsLost, unshielded } = damage;
    const results =
      Number(immobilised) + (shaken > 0 ? 2 : 0) + (stunned > 0 ? 4 : 0) + (unshielded ? 8 : 0) + 16 * weaponsLost;
    const key = `${conditions.id}:${living.join()}:${results}`;
    const models = cached(this.knownModels, key, () => {
      const listed = listOf(this.models.length, (group) => {
        const model = this.models[group];
        if (results === 0 || group !== living[0]) return model;
        return modelOf(unshielded ? withoutShielding(model.unit) : model.unit, damaged(model.listed, damage));
      });
      return together(
        listed,
        living.map((group) => listed[group]),
        conditions.rules,
      );
    });
    const majority = majorityOf(models, counts);
    return cached(this.knownStats, `${key}:${majority.weaponSkill}:${majority.toughness}:${majority.armour}`, () => {
      const { stats } = this.registry;
      return stats[stats.push(new UnitStats(stats.length, models, living, majority, this.unit?.faction)) - 1];
    });
  }

  isBelowHalf({ models, formedWith }: Survivors): boolean {
    return 2 * models < (formedWith || this.full.models);
  }
}

function everyRuleOf(models: readonly Model[], possible: readonly Rule[]): RuleSet {
  const gifts = possible.map(({ special }) => special);
  const holders = [...models.map(({ group }) => group), ...gifts];
  const weapons = holders.flatMap(({ melee = [], ranged = [] }) => [...melee, ...ranged]);
  const granted = expandRules([...weapons, ...gifts].flatMap(({ rules = [] }) => rules));
  const rules = [...models.flatMap(({ rules }) => rules.rules), ...granted.rules, ...possible];
  const conferred = rules.flatMap(({ special: { aura, confers = [] } }) => [
    ...confers,
    ...(aura ? [aura.condition] : []),
  ]);
  rules.push(...conferred, ...expandRules(conferred.flatMap(({ special }) => special.rules ?? [])).rules);
  return RuleSet.of([...rules, ...rules.flatMap(({ special }) => special.inflicts ?? [])]);
}

/** The rewards that a group's rolls could give it. */
function rollableBy({ rewards = [] }: Group): SpecialRule[] {
  const tiers = rewards.filter(isTier);
  const again = tiers.flatMap((tier) => REWARD_TABLES[tier].flatMap(({ rollsAgain = [] }) => rollsAgain));
  return [...new Set([...tiers, ...again])].flatMap((tier) => REWARD_TABLES[tier]);
}

/** A unit's groups are bits of one integer. */
const MOST_GROUPS = 28;

const withoutShielding = ({ rules, without = [] }: Model["unit"]): Model["unit"] => ({
  rules,
  without: [...without, QuantumShielding.name],
});

/** Vehicles are damaged one by one, and characters fight challenges so, which makes each a group of its own. */
function singledOut(groups: readonly Group[]): readonly Group[] {
  const split = groups.flatMap((group) =>
    group.character || isOfType("vehicle", group)
      ? Array.from({ length: group.count }, () => ({ ...group, count: 1 }))
      : [group],
  );
  return split.length > groups.length && split.length <= MOST_GROUPS ? split : groups;
}
