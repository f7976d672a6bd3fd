import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { idOf, idOfText } from "../cached.js";
import type { Timing } from "../effects/timings.js";
import { byTiming } from "../effects/timings.js";
import { zoomsOrSwoops } from "../special/airborne.js";
import { HitAndRun } from "../special/assault.js";
import { BlastedStandard } from "../special/banners.js";
import { SlashingAttack, SlimeTrail } from "../special/daemon-units.js";
import { DaemonicInstability, IconOfChaos } from "../special/daemons.js";
import { Jink } from "../special/defending.js";
import { DistractingSwarmOfFlies } from "../special/formations.js";
import { LocusOfTransmogrification } from "../special/loci.js";
import {
  AncientDoom,
  Crusader,
  Fear,
  Fearless,
  KnowNoFear,
  MobRule,
  NoSweepingAdvance,
  SlowAndPurposeful,
  Stubborn,
} from "../special/morale.js";
import { BansheeMask } from "../special/movement.js";
import { MeksTools, SummaryExecution } from "../special/other-troops.js";
import type { Action, Aura, Bearer, Has, Hindrance, Situation, SpecialRule, Target } from "../special/rule.js";
import { NO_RULES, type RuleSet } from "../special/rule-set.js";
import { isOfType } from "../special/unit-types.js";
import { Chariot, GargantuanCreature, Immobilised, Stunned, SuperHeavy, Vehicle, Walker } from "../special/vehicles.js";
import { AspectOfDeath } from "../special/warlord-traits.js";
import { isIn, isPsyker, type Model } from "./model.js";

/** The rules that spare a unit its Fear test. */
export const FEARPROOF = [Fearless, DaemonicInstability, KnowNoFear, Vehicle];

/** What is commonest among a unit's living models. */
export interface Majority {
  weaponSkill: number;
  toughness: number;
  armour: number;
}

/** Ties go to the higher number. */
function commonest(read: (model: Model) => number, models: readonly Model[], counts: readonly number[]): number {
  let best = 0;
  let most = -1;
  for (const model of models) {
    const value = read(model);
    let count = 0;
    for (let group = 0; group < counts.length; group++) if (read(models[group]) === value) count += counts[group];
    if (count < most || (count === most && value < best)) continue;
    best = value;
    most = count;
  }
  return best;
}

/** `counts` has the living models of each group. */
export function majorityOf(models: readonly Model[], counts: readonly number[]): Majority {
  return {
    weaponSkill: commonest(({ group }) => group.profile.ws, models, counts),
    toughness: commonest(({ defence }) => defence.toughness, models, counts),
    armour: commonest(({ defence }) => defence.armour, models, counts),
  };
}

/** What a unit is, given which kinds of model are alive and what conditions it is under. It seldom changes in a fight. */
export class UnitStats implements Target {
  /** A unit has a rule while any living model has it. */
  readonly rules: RuleSet;
  readonly has: Has;
  /** What its rules and conditions do at each moment. */
  readonly hooks: Record<Timing, ((unit: Bearer, dice: Dice) => void)[]> | undefined;
  readonly auras: readonly { aura: Aura; actsIn: readonly Situation[] }[];
  readonly weaponSkill: number;
  readonly toughness: number;
  readonly armour: number;
  readonly highestToughness: number;
  readonly leadership: number;
  readonly initiative: number;
  readonly unmodifiedInitiative: number;
  readonly hasCharacter: boolean;
  readonly hasPsyker: boolean;
  readonly isInfantry: boolean;
  readonly isVehicle: boolean;
  /** Its enemies are locked in combat with it, as they are not with a vehicle that cannot fight. */
  readonly locks: boolean;
  /** The group that is fighting a challenge this round, alive or not; -1 for none. */
  readonly champion: number;
  // The rules that the trial loop asks about, looked up once.
  readonly unstable: boolean;
  readonly fearless: boolean;
  readonly fearproof: boolean;
  readonly stubborn: boolean;
  readonly knowsNoFear: boolean;
  readonly causesFear: boolean;
  readonly hasIcon: boolean;
  readonly hasReprisals: boolean;
  readonly disordersCharges: boolean;
  readonly chases: boolean;
  readonly firesOverwatch: boolean;
  /** No unit that it charges can fire Overwatch. */
  readonly deniesOverwatch: boolean;
  readonly isCrusader: boolean;
  /** Every living model has Mob Rule. */
  readonly isMob: boolean;
  readonly executes: boolean;
  readonly hasAncientDoom: boolean;
  readonly isAspectOfDeath: boolean;
  readonly hitsAndRuns: boolean;
  readonly mends: boolean;
  readonly slashes: boolean;
  readonly hasBlastedStandard: boolean;
  readonly forbidden: readonly Action[];
  readonly ignoresWounds: boolean;
  readonly drawsSnapShots: boolean;
  /** It is too high and fast to hit without Skyfire. */
  readonly isHardToHit: boolean;
  readonly mayJink: boolean;
  readonly runsAndCharges: boolean;
  /** -1 where no range draws them. */
  readonly snapShotsWithin: number;
  readonly hinders: Required<Hindrance>;
  readonly rerollsInstability: boolean;
  readonly rerollsMorale: boolean;
  /** The Initiative steps at which it does anything, as a bit each. It is -1 until melee asks. */
  steps = -1;
  private kindId = -1;

  constructor(
    /** Unique in its battle, and small, to index tables with. */
    readonly id: number,
    /** By group, the dead ones included. */
    readonly models: readonly Model[],
    readonly living: readonly number[],
    majority: Majority,
    readonly faction: string | undefined,
  ) {
    const alive = living.map((group) => models[group]);
    const highest = (read: (model: Model) => number): number => Math.max(0, ...alive.map(read));
    const rules = alive.reduce((all, model) => all.with(model.rules), NO_RULES);
    const { has } = rules;
    const any = (field: keyof SpecialRule): boolean => rules.having(field).length > 0;
    this.rules = rules;
    this.has = has;
    this.hooks = any("at") ? byTiming((timing) => rules.all("at").flatMap((at) => at[timing] ?? [])) : undefined;
    this.auras = (any("aura") || any("auraBy") ? rules.rules : []).flatMap(({ special: { aura, auraBy, actsIn } }) =>
      [aura ?? auraBy?.(has) ?? []].flat().map((aura) => ({ aura, actsIn })),
    );
    this.weaponSkill = majority.weaponSkill;
    this.toughness = majority.toughness;
    this.armour = majority.armour;
    this.highestToughness = highest(({ defence }) => defence.toughness);
    // A model that has refused a challenge lends its Leadership to nobody.
    const leaders = alive.every((model) => isIn(model, "refuser"))
      ? alive
      : alive.filter((model) => !isIn(model, "refuser"));
    this.leadership = Math.max(0, ...leaders.map(({ group }) => group.profile.ld));
    this.champion = models.findIndex((model) => isIn(model, "champion"));
    this.isVehicle = models.some(({ isVehicle }) => isVehicle);
    this.locks = !this.isVehicle || has(Walker) || has(Chariot);
    this.initiative = highest(({ group }) => group.profile.i);
    this.unmodifiedInitiative = highest(({ unmodified }) => unmodified.i);
    this.hasCharacter = alive.some(({ isCharacter }) => isCharacter);
    this.hasPsyker = alive.some(isPsyker);
    this.isInfantry = alive.some(({ group }) => isOfType("infantry", group));
    this.unstable = has(DaemonicInstability);
    this.fearless = has(Fearless) || this.isVehicle;
    this.fearproof = FEARPROOF.some(has);
    this.stubborn = has(Stubborn);
    this.knowsNoFear = has(KnowNoFear);
    this.causesFear = has(Fear);
    this.hasIcon = has(IconOfChaos);
    this.hasReprisals = has(LocusOfTransmogrification) || any("reprisal");
    this.disordersCharges = has(SlimeTrail);
    this.forbidden = rules.all("forbids").flat();
    const hindered = [SlowAndPurposeful, NoSweepingAdvance, Stunned, Immobilised].some(has);
    this.chases = this.locks && !hindered && !this.forbidden.includes("Sweeping Advance");
    const isPonderous = [SlowAndPurposeful, SuperHeavy, GargantuanCreature].some(has);
    this.firesOverwatch = this.locks && !isPonderous && !this.forbidden.includes("Overwatch");
    this.deniesOverwatch = has(BansheeMask) || has(DistractingSwarmOfFlies);
    this.isCrusader = has(Crusader);
    this.isMob = has(MobRule) && alive.every((model) => model.rules.has(MobRule));
    this.executes = has(SummaryExecution);
    this.hasAncientDoom = has(AncientDoom);
    this.isAspectOfDeath = has(AspectOfDeath);
    this.hitsAndRuns = has(HitAndRun);
    this.mends = has(MeksTools);
    this.slashes = has(SlashingAttack);
    this.hasBlastedStandard = has(BlastedStandard);
    this.isHardToHit = zoomsOrSwoops(has);
    this.mayJink = has(Jink);
    this.runsAndCharges = any("runsAndCharges");
    this.drawsSnapShots = any("drawsSnapShots");
    this.snapShotsWithin = Math.max(-1, ...rules.all("snapShotsWithin"));
    const hindrance = (key: keyof Hindrance): number => sumBy(rules.all("hinders"), (hinders) => hinders[key] ?? 0);
    this.hinders = { ws: hindrance("ws"), bs: hindrance("bs"), s: hindrance("s") };
    this.rerollsInstability = any("rerollsInstability");
    this.rerollsMorale = any("rerollsMorale");
    this.ignoresWounds = alive.some(({ defence }) => defence.feelNoPain < 7 || defence.reanimates);
  }

  /** Stats of one kind are equal in all but their `id`, whatever their unit or battle. */
  get kind(): number {
    const { models, living, weaponSkill, toughness, armour, faction } = this;
    if (this.kindId < 0)
      this.kindId = idOfText(
        `${models.map(idOf).join()}:${living.join()}:${weaponSkill}:${toughness}:${armour}:${faction}`,
      );
    return this.kindId;
  }
}
