import { SlimeTrail } from "../special/daemon-units.js";
import { DaemonicInstability, IconOfChaos } from "../special/daemons.js";
import { LocusOfCreation, LocusOfTransmogrification } from "../special/loci.js";
import { Fear, Fearless, KnowNoFear, NoSweepingAdvance, SlowAndPurposeful, Stubborn } from "../special/morale.js";
import type { Has, Target } from "../special/rule.js";
import { RuleSet } from "../special/rule-set.js";
import { isOfType } from "../special/unit-types.js";
import { type Conditions, NO_CONDITIONS } from "./condition-set.js";
import { isPsyker, type Model, together } from "./model.js";

/** The rules that spare a unit its Fear test. */
export const FEARPROOF = [Fearless, DaemonicInstability, KnowNoFear];

/** Which of a unit's groups are alive, and what is commonest among them. */
export interface Presence {
  living: readonly number[];
  /** A group that has the majority WS. */
  wsGroup: number;
  toughness: number;
  armour: number;
}

/** What a unit is, given which kinds of model are alive and what conditions it is under. It seldom changes in a fight. */
export class UnitStats implements Target {
  /** Unique in its battle, and small, to index tables with. */
  readonly id: number;
  /** By group, the dead ones included. */
  readonly models: readonly Model[];
  readonly living: readonly number[];
  /** A unit has a rule while any living model has it. */
  readonly rules: RuleSet;
  readonly has: Has;
  readonly toughness: number;
  readonly armour: number;
  readonly leadership: number;
  readonly initiative: number;
  readonly hasCharacter: boolean;
  readonly hasPsyker: boolean;
  readonly isInfantry: boolean;
  // The rules that the trial loop asks about, looked up once.
  readonly unstable: boolean;
  readonly fearless: boolean;
  readonly fearproof: boolean;
  readonly stubborn: boolean;
  readonly knowsNoFear: boolean;
  readonly causesFear: boolean;
  readonly hasIcon: boolean;
  readonly hasLocusOfCreation: boolean;
  readonly transmogrifies: boolean;
  readonly disordersCharges: boolean;
  readonly chases: boolean;
  readonly ignoresWounds: boolean;
  private readonly variants = new Map<Conditions, UnitStats>();

  constructor(
    private readonly all: UnitStats[],
    private readonly listed: readonly Model[],
    readonly presence: Presence,
    readonly faction: string | undefined,
    conditions: Conditions = NO_CONDITIONS,
  ) {
    this.id = all.push(this) - 1;
    this.living = presence.living;
    this.models = together(
      listed,
      this.living.map((group) => listed[group]),
      conditions.rules,
    );
    const models = this.living.map((group) => this.models[group]);
    this.rules = new RuleSet(models.flatMap((model) => model.rules.rules));
    const { has } = this.rules;
    this.has = has;
    // A condition can change a lone model's Toughness.
    this.toughness = models.length === 1 ? models[0].defence.toughness : presence.toughness;
    this.armour = presence.armour;
    this.leadership = Math.max(0, ...models.map(({ group }) => group.profile.ld));
    this.initiative = Math.max(0, ...models.map(({ group }) => group.profile.i));
    this.hasCharacter = models.some(({ isCharacter }) => isCharacter);
    this.hasPsyker = models.some(isPsyker);
    this.isInfantry = models.some(({ group }) => isOfType("infantry", group));
    this.unstable = has(DaemonicInstability);
    this.fearless = has(Fearless);
    this.fearproof = FEARPROOF.some(has);
    this.stubborn = has(Stubborn);
    this.knowsNoFear = has(KnowNoFear);
    this.causesFear = has(Fear);
    this.hasIcon = has(IconOfChaos);
    this.hasLocusOfCreation = has(LocusOfCreation);
    this.transmogrifies = has(LocusOfTransmogrification);
    this.disordersCharges = has(SlimeTrail);
    this.chases = !has(SlowAndPurposeful) && !has(NoSweepingAdvance);
    this.ignoresWounds = models.some(({ defence }) => defence.feelNoPain < 7 || defence.reanimates);
  }

  under(conditions: Conditions): UnitStats {
    let variant = this.variants.get(conditions);
    if (!variant) {
      variant = new UnitStats(this.all, this.listed, this.presence, this.faction, conditions);
      this.variants.set(conditions, variant);
    }
    return variant;
  }
}

/** A group that has the commonest value, ties going to the higher. */
export function majority(values: readonly number[], counts: readonly number[]): number {
  const totals = values.map((value) =>
    counts.reduce((total, count, group) => total + (values[group] === value ? count : 0), 0),
  );
  return values.reduce(
    (best, value, group) => ((totals[group] - totals[best] || value - values[best]) > 0 ? group : best),
    0,
  );
}
