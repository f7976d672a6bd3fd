import { expandRules, RuleSet } from "../special/rule-set.js";
import type { Offspring } from "../split-models.js";
import { countModels, type Unit } from "../unit.js";
import { type Model, modelOf, modelsOf } from "./model.js";
import { Survivors } from "./survivors.js";
import { majority, UnitStats } from "./unit-stats.js";

/** What a battle's states share, so that ids are unique across it. */
export interface StateRegistry {
  survivors: Survivors[];
  allStats: UnitStats[];
  /** Whether any rule asks for a unit's starting size. If none does, states that differ only in that are one. */
  startingSizeMatters: boolean;
}

/** The kinds of model that a unit can hold, and every state of survivors met so far. */
export class UnitStates {
  readonly name: string;
  readonly frontage: number | undefined;
  /** In casualty order. Where new Horrors can join, they are the first. */
  readonly models: readonly Model[];
  /** Of all its models and weapons. */
  readonly everyRule: RuleSet;
  readonly full: Survivors;
  readonly none: Survivors;
  private readonly listedModels: number;
  private readonly known = new Map<string, Survivors>();
  private readonly allStats = new Map<string, UnitStats>();

  /** `unit` is absent for a unit that only Split can make. */
  constructor(
    readonly registry: StateRegistry,
    readonly unit: Unit | undefined,
    readonly offspring: Offspring | undefined,
  ) {
    this.name = unit?.name ?? offspring?.name ?? "";
    this.frontage = unit?.frontage;
    this.listedModels = unit ? countModels(unit) : 0;
    this.models = [...(offspring ? [modelOf({ rules: [] }, offspring.group)] : []), ...(unit ? modelsOf(unit) : [])];
    const weapons = this.models.flatMap(({ group }) => [...group.melee, ...group.ranged]);
    const sets = [...this.models.map(({ rules }) => rules), ...weapons.map(({ rules }) => expandRules(rules))];
    this.everyRule = new RuleSet(sets.flatMap(({ rules }) => rules));
    this.full = this.survivors(
      this.models.map(({ group }) => group.count * group.profile.w),
      0,
    );
    this.none = this.survivors(
      this.models.map(() => 0),
      0,
    );
  }

  survivors(left: readonly number[], formedWith: number): Survivors {
    const origin = left.some((wounds) => wounds > 0) ? formedWith : 0;
    const key = `${origin}:${left}`;
    let survivors = this.known.get(key);
    if (!survivors) {
      survivors = new Survivors(this.registry.survivors.length, this, left, origin);
      this.registry.survivors.push(survivors);
      this.known.set(key, survivors);
    }
    return survivors;
  }

  /**
   * Policy: a wounded model takes the next wound, unless others look out for it, and otherwise the first group listed does.
   * With none left it is -1.
   */
  nextToDie(left: readonly number[]): number {
    const { models } = this;
    const wounded = left.findIndex(
      (wounds, group) => wounds % models[group].defence.wounds !== 0 && !models[group].isLookedOutFor,
    );
    return wounded >= 0 ? wounded : left.findIndex((wounds) => wounds > 0);
  }

  statsFor(counts: readonly number[]): UnitStats {
    const { models } = this;
    const commonest = (value: (model: Model) => number): number => majority(models.map(value), counts);
    const wsGroup = commonest(({ group }) => group.profile.ws);
    const { toughness } = models[commonest(({ defence }) => defence.toughness)].defence;
    const { armour } = models[commonest(({ defence }) => -defence.armour)].defence;
    const key = `${wsGroup} ${toughness} ${armour} ${counts.map(Math.sign)}`;
    let stats = this.allStats.get(key);
    if (!stats) {
      const living = counts.flatMap((count, group) => (count > 0 ? [group] : []));
      stats = new UnitStats(this.registry.allStats, models, { living, wsGroup, toughness, armour }, this.unit?.faction);
      this.allStats.set(key, stats);
    }
    return stats;
  }

  noteSize(models: number): number {
    return this.registry.startingSizeMatters ? models : 1;
  }

  isBelowHalf({ models, formedWith }: Survivors): boolean {
    return 2 * models < (formedWith || this.listedModels);
  }
}
