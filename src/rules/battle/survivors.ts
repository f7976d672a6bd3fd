import { BlueHorrors, Split, SplitAgain } from "../special/horrors.js";
import type { SpecialRule } from "../special/rule.js";
import { warpChargeOf } from "../warp-charge.js";
import type { Makeup } from "./makeup.js";
import type { Model } from "./model.js";
import type { Roster } from "./roster.js";

/** Losses up to this many are remembered; larger ones go in several hops. */
const HOP = 64;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Who is left of a unit. Each such state is made once, with all that follows from it, and a trial holds only its `id`.
 */
export class Survivors {
  readonly wounds: number;
  readonly models: number;
  /** Living models, by group. */
  readonly counts: readonly number[];
  /** Those of them that can fight: `frontage` models, counted from the last group. */
  readonly fighting: readonly number[];
  readonly makeup: Makeup;
  /** The model that takes the next wound, and the wounds that it has left. */
  readonly victim: Model;
  readonly victimWounds: number;
  /** How many models like the victim die before any other kind does. */
  readonly inLine: number;
  readonly withSplit: number;
  readonly withSplitAgain: number;
  readonly withCounters: number;
  readonly warpCharge: number;
  private readonly victimGroup: number;
  private readonly afterWounds: (Survivors | undefined)[] = [];
  private readonly afterModels: (Survivors | undefined)[] = [];
  private readonly afterJoining: (Survivors | undefined)[] = [];

  constructor(
    readonly id: number,
    readonly roster: Roster,
    /** Wounds left, by group. */
    readonly left: readonly number[],
    /** 0 for the unit as listed. For one that Split formed: its size then, or just 1 where no rule asks. */
    readonly formedWith: number,
  ) {
    const { models } = roster;
    const counts = left.map((wounds, group) => Math.ceil(wounds / models[group].group.profile.w));
    const having = (rule: SpecialRule): number => sum(counts.filter((_, group) => models[group].rules.has(rule)));
    this.counts = counts;
    this.wounds = sum(left);
    this.models = sum(counts);
    const frontage = (formedWith === 0 && roster.frontage) || this.models;
    this.fighting = counts.map((count, group) => Math.max(0, Math.min(count, frontage - sum(counts.slice(group + 1)))));
    this.makeup = roster.makeupOf(counts);
    this.victimGroup = roster.nextToDie(left);
    this.victim = models[this.victimGroup];
    this.victimWounds = left[this.victimGroup] % this.victim.group.profile.w || this.victim.group.profile.w;
    this.inLine = this.victimGroup === counts.findIndex((count) => count > 0) ? counts[this.victimGroup] : 1;
    this.withSplit = having(Split);
    this.withSplitAgain = having(SplitAgain);
    this.withCounters = having(BlueHorrors);
    this.warpCharge = warpChargeOf(this.makeup.rules, this.models);
  }

  after(wounds: number): Survivors {
    return this.afterWounds[wounds] ?? this.findAfter(wounds);
  }

  afterSlaying(models: number): Survivors {
    return this.afterModels[models] ?? this.findAfterSlaying(models);
  }

  /** With new Horrors as the first group. */
  joinedBy(models: number): Survivors {
    return this.afterJoining[models] ?? this.findJoined(models);
  }

  private findAfter(wounds: number): Survivors {
    if (wounds > HOP) return this.after(HOP).after(wounds - HOP);
    const left = [...this.left];
    for (let lost = 0; lost < Math.min(wounds, this.wounds); lost++) left[this.roster.nextToDie(left)]--;
    return remember(this.afterWounds, wounds, this.roster.survivors(left, this.formedWith));
  }

  private findAfterSlaying(models: number): Survivors {
    if (models > HOP) return this.afterSlaying(HOP).afterSlaying(models - HOP);
    let left: Survivors = this;
    for (let slain = 0; slain < models; slain++) left = left.after(left.victimWounds);
    return remember(this.afterModels, models, left);
  }

  private findJoined(models: number): Survivors {
    const { roster } = this;
    const left = [this.left[0] + models * roster.models[0].group.profile.w, ...this.left.slice(1)];
    const joined = roster.survivors(left, this.wounds > 0 ? this.formedWith : roster.noteSize(models));
    return models > 2 * HOP ? joined : remember(this.afterJoining, models, joined);
  }
}

/** Fills the gap, since an array with holes is slower to read. */
function remember(known: (Survivors | undefined)[], index: number, survivors: Survivors): Survivors {
  while (known.length <= index) known.push(undefined);
  known[index] = survivors;
  return survivors;
}
