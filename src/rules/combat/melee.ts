import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { PerModel } from "../attack/amount.js";
import { Attack } from "../attack/attack.js";
import { applyDefences, attackProfile, automaticHit, sixToHitProfiles } from "../attack/profile.js";
import type { StrikeSource } from "../attack/strike.js";
import { Strike, type Watcher } from "../attack/strike.js";
import { chargedOnFoot } from "../charge.js";
import type { Edition } from "../editions.js";
import { HammerOfWrath } from "../special/assault.js";
import type { AttackContext, AttackProfile } from "../special/rule.js";
import type { Combatant } from "../state/combatant.js";
import type { Survivors } from "../state/survivors.js";
import type { UnitStats } from "../state/unit-stats.js";
import { type Fighter, HAMMER_OF_WRATH_STEP, inMelee, isOrderlyCharge, stepOf } from "./fighter.js";
import { grenadeOf, type Option, optionsOf } from "./options.js";
import { CHARGING, FRESH } from "./stance.js";

/** The strike of a group's one model that uses a grenade. */
class ByOne extends Strike {
  override make(_models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    return super.make(1, target, dice, watcher);
  }
}

class ByTheRest extends Strike {
  override make(models: number, target: Survivors, dice: Dice, watcher: Watcher | undefined): Survivors {
    return models > 1 ? super.make(models - 1, target, dice, watcher) : target;
  }
}

function profileOf({ attacker, stings }: Option, context: AttackContext, target: UnitStats): AttackProfile {
  const attack = attackProfile(attacker, context);
  // A model's one Master-crafted re-roll goes with its other attacks.
  if (stings) Object.assign(attack, { instantDeath: true, masterCrafted: false });
  return applyDefences(attack, context, target.rules);
}

/** The wounds that one model takes, on average, from the target's first living group. */
function worthOf(options: readonly Option[], context: AttackContext, target: UnitStats): number {
  return sumBy(options, (option) => option.each.mean * new Attack(profileOf(option, context, target), target).worth);
}

/** What a unit does to a target at one Initiative step, in the order in which it is resolved. */
export function strikesAt(step: number, unit: Combatant, self: Fighter, target: Fighter, edition: Edition): Strike[] {
  const { living, models, forbidden } = self.stats;
  if (forbidden.includes("attacking")) return [];
  const context: AttackContext = {
    melee: true,
    fresh: (self.stance & FRESH) !== 0,
    charging: isOrderlyCharge(self, target),
    target: target.stats,
    poisonRerollLead: edition.poisonRerollLead,
  };
  const worth = (options: Option[]): number => worthOf(options, context, target.stats);
  const bestFor = (group: number): Option[] =>
    optionsOf(group, self, target, edition).reduce((best, next) => (worth(next) > worth(best) ? next : best));
  // Ties go to the later group, which is the likelier to be within a frontage.
  const [grenadier] = living
    .flatMap((group) => {
      const option = grenadeOf(group, self, target);
      return option ? [{ group, option, gain: worth([option]) - worth(bestFor(group)) }] : [];
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || b.group - a.group);

  const strikeWith = (option: Option, group: number, By: typeof Strike): Strike => {
    const attack = profileOf(option, context, target.stats);
    const source = { unit, group, model: models[group], weapon: option.weapon, initiative: step, why: option.why };
    const onSix = sixToHitProfiles(option.attacker, attack, context).map((six) =>
      applyDefences(six, context, target.stats.rules),
    );
    return new By(source, option.each, attack, target.stats, { onSix });
  };

  return living.flatMap((group) => {
    const { profile, rules } = inMelee(models[group]);
    const hammers = step === HAMMER_OF_WRATH_STEP && self.stance & CHARGING && rules.has(HammerOfWrath);
    const first =
      hammers && !chargedOnFoot(models[group])
        ? [hammerOfWrath({ unit, group, model: models[group] }, target.stats)]
        : [];
    if (step !== stepOf(models[group], self.stance) || profile.ws === 0) return first;
    const grenade = grenadier?.group === group ? [strikeWith(grenadier.option, group, ByOne)] : [];
    const By = grenade.length > 0 ? ByTheRest : Strike;
    return [...first, ...grenade, ...bestFor(group).map((option) => strikeWith(option, group, By))];
  });
}

function hammerOfWrath(by: Pick<StrikeSource, "unit" | "group" | "model">, target: UnitStats): Strike {
  const initiative = HAMMER_OF_WRATH_STEP;
  const source = { ...by, weapon: HammerOfWrath.name, initiative, automatic: true, why: ["one hit each"] };
  return new Strike(source, new PerModel(1), automaticHit({ s: by.model.unmodified.s }, target), target);
}
