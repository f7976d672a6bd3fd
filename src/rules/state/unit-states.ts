import { cached } from "../cached.js";
import { Conditions } from "../effects/conditions.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import type { Offspring } from "../split-models.js";
import type { Unit } from "../unit.js";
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
  /** The rules of all its models and weapons, and the conditions that those inflict. */
  readonly everyRule: RuleSet;
  readonly full: Survivors;
  readonly none: Survivors;
  private readonly knownSurvivors = new Map<string, Survivors>();
  private readonly knownModels = new Map<string, readonly Model[]>();
  private readonly knownStats = new Map<string, UnitStats>();

  constructor(
    readonly registry: StateRegistry,
    readonly unit: Unit | undefined,
    readonly offspring: Offspring | undefined,
    readonly frontage: number | undefined = unit?.frontage,
  ) {
    this.name = unit?.name ?? offspring?.name ?? "";
    this.models = [...(offspring ? [modelOf({ rules: [] }, offspring.group)] : []), ...(unit ? modelsOf(unit) : [])];
    const weapons = this.models.flatMap(({ group }) => [...group.melee, ...group.ranged]);
    const sets = [...this.models.map(({ rules }) => rules), ...weapons.map(({ rules }) => expandRules(rules))];
    const rules = sets.flatMap(({ rules }) => rules);
    this.everyRule = new RuleSet([...rules, ...rules.flatMap(({ special }) => special.inflicts ?? [])]);
    const wounds = this.models.map(({ group }) => group.count * group.profile.w);
    this.full = this.survivors(wounds, 0);
    this.none = this.survivors(
      wounds.map(() => 0),
      0,
    );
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
