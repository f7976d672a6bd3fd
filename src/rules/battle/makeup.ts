import { DaemonicInstability, IconOfChaos } from "../special/daemons.js";
import { LocusOfCreation } from "../special/horrors.js";
import { Fear, Fearless, KnowNoFear, NoSweepingAdvance, SlowAndPurposeful, Stubborn } from "../special/morale.js";
import { RuleSet } from "../special/rule-set.js";
import type { Model } from "./model.js";

/** The rules that spare a unit its Fear test. */
export const FEARPROOF = [Fearless, DaemonicInstability, KnowNoFear];

/** What a unit is, given which kinds of model are alive and which are in the majority. It seldom changes in a fight. */
export class Makeup {
  /** A unit has a rule while any living model has it. */
  readonly rules: RuleSet;
  readonly shared: RuleSet;
  readonly leadership: number;
  readonly initiative: number;
  // The rules that the trial loop asks about, looked up once.
  readonly unstable: boolean;
  readonly fearless: boolean;
  readonly fearproof: boolean;
  readonly stubborn: boolean;
  readonly knowsNoFear: boolean;
  readonly causesFear: boolean;
  readonly hasIcon: boolean;
  readonly hasLocusOfCreation: boolean;
  readonly chases: boolean;

  constructor(
    /** Unique in its battle, and small, to index tables with. */
    readonly id: number,
    readonly models: readonly Model[],
    /** The majority values. */
    readonly ws: number,
    readonly toughness: number,
  ) {
    const rules = new RuleSet(models.flatMap((model) => model.rules.rules));
    this.rules = rules;
    this.shared = new RuleSet(models.flatMap((model) => model.shares.rules));
    this.leadership = Math.max(0, ...models.map(({ group }) => group.profile.ld));
    this.initiative = Math.max(0, ...models.map(({ group }) => group.profile.i));
    this.unstable = rules.has(DaemonicInstability);
    this.fearless = rules.has(Fearless);
    this.fearproof = FEARPROOF.some((rule) => rules.has(rule));
    this.stubborn = rules.has(Stubborn);
    this.knowsNoFear = rules.has(KnowNoFear);
    this.causesFear = rules.has(Fear);
    this.hasIcon = rules.has(IconOfChaos);
    this.hasLocusOfCreation = rules.has(LocusOfCreation);
    this.chases = !rules.has(SlowAndPurposeful) && !rules.has(NoSweepingAdvance);
  }
}

/** The commonest value, ties going to the higher. */
export function majority(values: readonly number[], counts: readonly number[]): number {
  const totals = new Map<number, number>();
  values.forEach((value, group) => {
    totals.set(value, (totals.get(value) ?? 0) + counts[group]);
  });
  return [...totals].reduce((best, next) => ((next[1] - best[1] || next[0] - best[0]) > 0 ? next : best))[0];
}
