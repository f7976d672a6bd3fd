import type { Walk } from "../../dice/walk.js";
import { sum } from "../../stats/sum.js";
import { remember } from "../cached.js";
import type { Edition } from "../editions.js";
import type { Conditions } from "../effects/conditions.js";
import { listOf } from "../list-of.js";
import { BlueHorrors, Split, SplitAgain } from "../special/horrors.js";
import { isTier } from "../special/rule.js";
import type { Offspring } from "../split-models.js";
import type { Group, Unit } from "../unit.js";
import type { Damage } from "../vehicles/damage.js";
import { afterLoss, afterTurn, UNDAMAGED } from "../vehicles/damage.js";
import { poolOf, warpChargeOf } from "../warp-charge.js";
import type { Model } from "./model.js";
import { countHaving, mayStandIn } from "./model.js";
import type { UnitStats } from "./unit-stats.js";

/** Losses up to this many are remembered; larger ones go in several hops. */
const HOP = 64;

/** The unit that survivors are of, which makes each of its states once. */
export interface StatesOfUnit {
  readonly name: string;
  /** Absent for a unit that only Split can make. */
  readonly unit: Unit | undefined;
  /** The new Horrors that can join it. */
  readonly offspring: Offspring | undefined;
  /** The frontage of a unit that Split forms in its place. */
  readonly createdFrontage: number | undefined;
  /** In casualty order. Where new Horrors can join, they are the first. */
  readonly models: readonly Model[];
  readonly full: Survivors;
  readonly fullWounds: number;
  /** 0 where it has none. */
  readonly cost: number;
  readonly edition: Edition;
  readonly registry: { readonly repeats: boolean; readonly walks: WeakMap<object, Walk<Survivors>> };
  survivors(left: readonly number[], formedWith: number, damage?: Damage): Survivors;
  statsFor(counts: readonly number[], damage: Damage, conditions?: Conditions): UnitStats;
  withGroup(group: number, change: Partial<Pick<Group, "rewards" | "profile">>): Survivors;
}

/**
 * Who is left of a unit. Each such state is made once, with all that follows from it, and a trial holds only its `id`.
 */
export class Survivors {
  /** Wounds or Hull Points left, by group. */
  readonly left: readonly number[];
  readonly wounds: number;
  readonly models: number;
  /** Living models, by group. */
  readonly counts: readonly number[];
  /** Those of them that can fight: `frontage` models, counted from the last group. */
  readonly fighting: readonly number[];
  /** Under no conditions. A rule asks the unit for its `stats`, which count them. */
  readonly stats: UnitStats;
  /** The group whose model takes the next wound, and the same among those that are no characters; -1 for none. */
  readonly victim: number;
  readonly mate: number;
  /** The group that Look Out, Sir passes the victim's wounds to; -1 for none. */
  readonly standIn: number;
  /** What the victim has left. */
  readonly victimWounds: number;
  /** How many models like the victim die before any other kind does. */
  readonly inLine: number;
  /** A living model has yet to roll a reward. */
  readonly unrolled: boolean;
  readonly withSplit: number;
  readonly withSplitAgain: number;
  readonly withCounters: number;
  readonly warpCharge: number;
  /** What it adds to a psychic phase's pool. */
  readonly pool: number;
  /** Its unit's cost by the share of its wounds left, and the list price of the Horrors that have joined it. */
  readonly points: number = 0.5;
  private atRest: Survivors | undefined = undefined;
  private lastConditions: Conditions | undefined = undefined;
  private lastStats: UnitStats | undefined = undefined;
  private variants: Map<Conditions, UnitStats> | undefined = undefined;
  private edited: Map<number, Survivors> | undefined = undefined;
  private readonly afterWounds: (Survivors | undefined)[] = [];
  private readonly afterModels: (Survivors | undefined)[] = [];
  private readonly afterJoining: (Survivors | undefined)[] = [];

  constructor(
    readonly id: number,
    readonly states: StatesOfUnit,
    wounds: readonly number[],
    /** The size at which Split formed the unit, or 0 for a unit as listed. */
    readonly formedWith: number,
    readonly damage: Damage,
  ) {
    const { models } = states;
    const left = listOf(wounds.length, (group) => wounds[group] | 0);
    const counts = listOf(left.length, (group) => Math.ceil(left[group] / models[group].hitPoints) | 0);
    this.left = left;
    this.counts = counts;
    this.wounds = sum(left);
    this.models = sum(counts);
    this.fighting = withinFrontage(counts, formedWith === 0 ? states.unit?.frontage : states.createdFrontage);
    this.stats = states.statsFor(counts, damage);
    this.victim = nextToDie(models, left);
    this.mate = nextToDie(models, left, true);
    this.victimWounds = this.victim < 0 ? 0 : this.frontWounds(this.victim);
    this.standIn = this.mate >= 0 ? this.mate : this.willingCharacter();
    this.inLine = this.victim >= 0 && this.victim === this.stats.living[0] ? counts[this.victim] : 1;
    this.unrolled = models.some(({ group }, at) => counts[at] > 0 && group.rewards?.some(isTier));
    this.withSplit = countHaving(Split, models, counts);
    this.withSplitAgain = countHaving(SplitAgain, models, counts);
    this.withCounters = countHaving(BlueHorrors, models, counts);
    this.warpCharge = warpChargeOf(models, counts);
    this.pool = poolOf(models, counts);
    const { cost, fullWounds, offspring } = states;
    const own = (cost * (this.wounds - (offspring ? left[0] : 0))) / Math.max(1, fullWounds);
    this.points = own + (offspring ? counts[0] * offspring.points : 0);
  }

  under(conditions: Conditions): UnitStats {
    return conditions === this.lastConditions ? (this.lastStats as UnitStats) : this.findUnder(conditions);
  }

  private findUnder(conditions: Conditions): UnitStats {
    this.variants ??= new Map();
    let stats = this.variants.get(conditions);
    if (!stats) {
      stats = this.states.statsFor(this.counts, this.damage, conditions);
      this.variants.set(conditions, stats);
    }
    this.lastConditions = conditions;
    this.lastStats = stats;
    return stats;
  }

  after(wounds: number): Survivors {
    return this.afterWounds[wounds] ?? this.findAfter(wounds);
  }

  afterSlaying(models: number): Survivors {
    return this.afterModels[models] ?? this.findAfterSlaying(models);
  }

  /** With one model of a group wounded, and no further than to its death. If the group is gone, the next to die is. */
  wounded(group: number, wounds: number): Survivors {
    if (this.states.models[group].hasRider) return this.riderWounded(wounds);
    if (group === this.victim || this.left[group] === 0) return this.after(Math.min(wounds, this.victimWounds));
    return this.withWounds(group, this.left[group] - Math.min(wounds, this.frontWounds(group)));
  }

  /** Whether a group's front model lives and has lost a wound. */
  isHurt(group: number): boolean {
    return this.left[group] % this.states.models[group].hitPoints !== 0;
  }

  /** With a group's wounds set. */
  withWounds(group: number, wounds: number): Survivors {
    const key = wounds * this.left.length + group;
    this.edited ??= new Map();
    let edited = this.edited.get(key);
    if (!edited) {
      edited = this.withLeft(this.left.with(group, wounds));
      this.edited.set(key, edited);
    }
    return edited;
  }

  /** The groups that have fewer models than they had, as a bit each. */
  groupsThinnedSince(before: Survivors): number {
    return this.counts.reduce((bits, count, group) => (count < before.counts[group] ? bits | (1 << group) : bits), 0);
  }

  /** The groups whose front model has lost a wound since then, and lives, as a bit each. */
  groupsHurtSince(before: Survivors): number {
    return this.left.reduce(
      (bits, wounds, group) => (wounds < before.left[group] && this.isHurt(group) ? bits | (1 << group) : bits),
      0,
    );
  }

  /** With new Horrors as the first group. */
  joinedBy(models: number): Survivors {
    return this.afterJoining[models] ?? this.findJoined(models);
  }

  withDamage(change: Partial<Damage>): Survivors {
    return this.states.survivors(this.left, this.formedWith, { ...this.damage, ...change });
  }

  /** With the damage that lasts only a phase forgotten. */
  get settled(): Survivors {
    this.atRest ??= this.withDamage({ score: 0, explosions: 0, wreck: false });
    return this.atRest;
  }

  afterTurn(isOwn: boolean): Survivors {
    const { shaken, stunned } = this.damage;
    return shaken + stunned === 0 ? this : this.withDamage(afterTurn(this.damage, isOwn));
  }

  /** The group that takes the next wound if one group is spared, or -1 if it is the only one left. */
  nextBeside(spared: number): number {
    return nextToDie(this.states.models, this.left.with(spared, 0));
  }

  /** Policy: another character steps in only if it has at least as many wounds left. */
  private willingCharacter(): number {
    const { victim, victimWounds, states } = this;
    const willing = (group: number): boolean =>
      group !== victim &&
      mayStandIn(states.models[group], states.models[victim]) &&
      this.frontWounds(group) >= victimWounds;
    return this.stats.living.find(willing) ?? -1;
  }

  /** A Chariot is removed with its rider. */
  private riderWounded(wounds: number): Survivors {
    if (this.victim < 0) return this;
    const { riderWounds } = this.damage;
    const dies = riderWounds + wounds >= this.states.models[this.victim].defence.wounds;
    return dies ? this.afterSlaying(1) : this.withDamage({ riderWounds: riderWounds + wounds });
  }

  private withLeft(left: readonly number[]): Survivors {
    const { damage, victim } = this;
    return this.states.survivors(
      left,
      this.formedWith,
      damage === UNDAMAGED || left[victim] > 0 ? damage : afterLoss(damage),
    );
  }

  private frontWounds(group: number): number {
    const { hitPoints } = this.states.models[group];
    return this.left[group] % hitPoints || hitPoints;
  }

  private findAfter(wounds: number): Survivors {
    if (wounds > HOP) return this.after(HOP).after(wounds - HOP);
    const left = [...this.left];
    for (let lost = 0; lost < Math.min(wounds, this.wounds); lost++) left[nextToDie(this.states.models, left)]--;
    return remember(this.afterWounds, wounds, this.withLeft(left));
  }

  private findAfterSlaying(models: number): Survivors {
    if (models > HOP) return this.afterSlaying(HOP).afterSlaying(models - HOP);
    let left: Survivors = this;
    for (let slain = 0; slain < models; slain++) left = left.after(left.victimWounds);
    return remember(this.afterModels, models, left);
  }

  private findJoined(models: number): Survivors {
    const { states } = this;
    const left = [this.left[0] + models * states.models[0].group.profile.w, ...this.left.slice(1)];
    const joined = states.survivors(left, this.wounds > 0 ? this.formedWith : models);
    return models > 2 * HOP ? joined : remember(this.afterJoining, models, joined);
  }
}

/**
 * The group that takes the next wound, or -1 with nobody left. Policy: a wounded model does, unless it is a character,
 * and otherwise the first group listed.
 */
function nextToDie(models: readonly Model[], left: readonly number[], sparesCharacters = false): number {
  let first = -1;
  for (let group = 0; group < left.length; group++) {
    const { isCharacter, hitPoints } = models[group];
    if (left[group] === 0 || (isCharacter && sparesCharacters)) continue;
    if (!isCharacter && left[group] % hitPoints !== 0) return group;
    if (first < 0) first = group;
  }
  return first;
}

function withinFrontage(counts: readonly number[], frontage: number | undefined): readonly number[] {
  if (frontage === undefined) return counts;
  const fighting = counts.slice();
  for (let group = counts.length - 1, room = frontage; group >= 0; room -= fighting[group--])
    fighting[group] = Math.min(counts[group], room);
  return fighting;
}
