import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { PerModel } from "../attack/amount.js";
import type { Attack, AttackOptions } from "../attack/attack.js";
import { Attacks, sharedCache } from "../attack/attacks.js";
import { applyDefences, attackProfile, automaticAttack, sixToHitProfiles } from "../attack/profile.js";
import { Strike, type Watcher } from "../attack/strike.js";
import { cached } from "../cached.js";
import { chargedOnFoot } from "../charge.js";
import { listOf } from "../list-of.js";
import { HammerOfWrath } from "../special/assault.js";
import type { AttackContext, AttackProfile, Impact } from "../special/rule.js";
import { Stomp } from "../special/vehicles.js";
import type { Combatant } from "../state/combatant.js";
import { isIn, type Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { attackOn } from "../vehicles/hull-attack.js";
import type { FightSetting } from "./fighter.js";
import {
  crewsOf,
  type Fighter,
  fights,
  HAMMER_OF_WRATH_STEP,
  inMelee,
  isOrderlyCharge,
  stepBitsOf,
  stepOf,
} from "./fighter.js";
import { crewOption, duels, grenadeOptionsOf, type Option, optionsOf } from "./options.js";
import { CHARGING, FRESH, SCREENED, SLOWED } from "./stance.js";
import { canBeStomped, Stomps } from "./stomp.js";

/** The strike of a group's one model that uses a grenade. */
class ByOne extends Strike {
  override worthFrom(): number {
    return this.worth;
  }

  override make(_models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    return super.make(1, target, dice, watcher);
  }
}

class ByTheRest extends Strike {
  override make(models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    return models > 1 ? super.make(models - 1, target, dice, watcher) : target;
  }
}

class ForEachHullPoint extends Strike {
  override make(_models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    return super.make(this.source.unit.now.left[this.group], target, dice, watcher);
  }
}

/** A strike, for any unit that has the stats that it was worked out for. */
type StrikeBy = (unit: Combatant) => Strike;

/** One group's blows on a target: what they see of it, and where their wounds go. */
class Aim {
  private readonly options: AttackOptions;
  private readonly asBlow: AttackOptions;
  readonly context: AttackContext;
  private readonly target: UnitStats;
  private readonly model: Model;

  constructor(
    private readonly group: number,
    self: Fighter,
    target: Fighter,
    { edition, facing }: FightSetting,
  ) {
    const { stats } = target;
    const duel = duels(group, self, target);
    const rest = target.stance & SCREENED ? "restOnly" : undefined;
    this.target = stats;
    this.model = self.stats.models[group];
    const allocation = !duel ? rest : edition.challengeWoundsSpill ? "champion" : "championOnly";
    this.options = { facing, allocation, blow: false };
    this.asBlow = { facing, allocation, blow: true };
    this.context = {
      melee: true,
      inChallenge: duel,
      fresh: (self.stance & FRESH) !== 0,
      charging: isOrderlyCharge(self, target),
      target: duel ? { ...stats, toughness: stats.models[stats.champion].defence.toughness } : stats,
      poisonRerollLead: edition.poisonRerollLead,
    };
  }

  /** The wounds that one model takes on average. */
  worthOf(options: readonly Option[]): number {
    const attackOf = (option: Option): Attack => attackOn(this.profileOf(option), this.target, this.asBlow);
    return sumBy(options, (option) => option.each.mean * attackOf(option).worth);
  }

  strike(option: Option, initiative: number, By: typeof Strike): StrikeBy {
    const { context, target, group, model } = this;
    const attack = this.profileOf(option);
    const onSix = sixToHitProfiles(option.attacker, attack, context).map((six) =>
      applyDefences(six, context, target.rules),
    );
    const { weapon, why, automatic } = option;
    const attacks = new Attacks(model, option.each, attack, target, this.asBlow, onSix);
    return (unit) => new By({ unit, group, model, weapon, initiative, automatic, why }, attacks);
  }

  hammerOfWrath(): StrikeBy {
    const { group, model, target } = this;
    const { rules, unmodified } = model;
    const impact: Impact = { hits: 1, s: unmodified.s };
    for (const { special } of rules.having("impact")) special.impact?.(impact, rules.has);
    const why = [impact.hits === 1 ? "one hit each" : `${impact.hits} hits each`];
    const [weapon, initiative] = [HammerOfWrath.name, HAMMER_OF_WRATH_STEP];
    const attack = automaticAttack(impact, this.context.target, target.rules, true);
    const attacks = new Attacks(model, new PerModel(impact.hits), attack, target, this.options);
    const By = impact.forEachHullPoint ? ForEachHullPoint : Strike;
    return (unit) => new By({ unit, group, model, weapon, initiative, automatic: true, why }, attacks);
  }

  private profileOf({ attacker, stings }: Option): AttackProfile {
    const attack = attackProfile(attacker, this.context);
    // A model's one Master-crafted re-roll goes with its other attacks.
    if (stings) Object.assign(attack, { instantDeath: true, masterCrafted: false });
    return applyDefences(attack, this.context, this.target.rules);
  }
}

const stepsOfLiving = ({ living, models }: UnitStats): number => stepBitsOf(living.map((group) => models[group]));

/** Whether any of a unit's living models does anything at an Initiative step. */
export function actsAt(step: number, stats: UnitStats, stance: number): boolean {
  if (stats.steps < 0) stats.steps = stepsOfLiving(stats);
  return ((stats.steps >> step) & 1) !== 0 || (step === 1 && (stance & SLOWED) !== 0);
}

const known = sharedCache<StrikeBy[]>();

/** What a unit does to a target at one Initiative step, in the order in which it is resolved. */
export function strikesAt(
  step: number,
  unit: Combatant,
  self: Fighter,
  target: Fighter,
  setting: FightSetting,
): Strike[] {
  if (self.stats.forbidden.includes("attacking") || !actsAt(step, self.stats, self.stance)) return [];
  const under = `${setting.edition.number} ${setting.facing} ${setting.covered.blast}`;
  const key = `${step} ${self.stats.kind} ${self.stance} ${target.stats.kind} ${target.stance} ${under}`;
  const strikes = cached(known, key, () => findStrikes(step, self, target, setting));
  return listOf(strikes.length, (index) => strikes[index](unit));
}

function findStrikes(step: number, self: Fighter, target: Fighter, setting: FightSetting): StrikeBy[] {
  const { living, models } = self.stats;
  const aims = models.map((_, group) => new Aim(group, self, target, setting));
  const bestFor = (group: number): Option[] =>
    optionsOf(group, self, target, setting.edition).reduce((best, next) =>
      aims[group].worthOf(next) > aims[group].worthOf(best) ? next : best,
    );
  // Ties go to the later group, which is the likelier to be within a frontage.
  const [grenadier] = living
    .filter((group) => fights(models[group]))
    .flatMap((group) => grenadeOptionsOf(group, self, target).map((option) => ({ group, option })))
    .map(({ group, option }) => ({
      group,
      option,
      gain: aims[group].worthOf([option]) - aims[group].worthOf(bestFor(group)),
    }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || b.group - a.group);
  return living.flatMap((group) => {
    const [model, aim] = [models[group], aims[group]];
    const { has } = inMelee(model).rules;
    const grenade = grenadier?.group === group ? grenadier.option : undefined;
    const strikes: StrikeBy[] = [];
    const hammers = step === HAMMER_OF_WRATH_STEP && self.stance & CHARGING && has(HammerOfWrath);
    if (hammers && !chargedOnFoot(model) && !isIn(model, "refuser")) strikes.push(aim.hammerOfWrath());
    for (const crew of crewsOf(model))
      if (step === crew.i) strikes.push(aim.strike(crewOption(crew, target), step, Strike));
    if (!fights(model)) return strikes;
    if (grenade && step === stepOf(model, self.stance, grenade.grenade)) strikes.push(aim.strike(grenade, step, ByOne));
    if (step === stepOf(model, self.stance))
      strikes.push(...bestFor(group).map((option) => aim.strike(option, step, grenade ? ByTheRest : Strike)));
    if (step === 1 && has(Stomp) && canBeStomped(target.stats))
      strikes.push((unit) => new Stomps({ unit, group, model }, target.stats, setting.covered.blast));
    return strikes;
  });
}
