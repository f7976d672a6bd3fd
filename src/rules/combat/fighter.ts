/** When a model strikes, and how many Attacks it has. */

import { cached } from "../cached.js";
import { statsOf } from "../effects/effect.js";
import {
  CounterAttack,
  DefensiveGrenades,
  HammerOfWrath,
  Rage,
  SpecialistWeapon,
  TwoHanded,
  Unwieldy,
} from "../special/assault.js";
import { PsykOutGrenades } from "../special/psykers.js";
import type { SpecialRule } from "../special/rule.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import { MonstrousCreature } from "../special/unit-types.js";
import { Colossal } from "../special/weapons.js";
import type { Model } from "../state/model.js";
import { isPsyker } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Profile, Weapon } from "../unit.js";
import { CHARGING, COUNTERING, FRESH, SLOWED } from "./stance.js";

export const HAMMER_OF_WRATH_STEP = 10;
const BARE_HANDS: Weapon = { name: "no special weapon", s: "user", rules: [] };

/** One unit as it stands in a round. */
export interface Fighter {
  stats: UnitStats;
  stance: number;
}

interface Armed {
  weapon: Weapon;
  rules: RuleSet;
  profile: Profile;
}

/** In melee a model's rules and its weapon's both apply. */
function withWeapon(model: Model, weapon: Weapon): RuleSet {
  return weapon.rules.length > 0
    ? new RuleSet([...model.rules.rules, ...expandRules(weapon.rules).rules])
    : model.rules;
}

const armed = new WeakMap<Model, Armed>();

/** A model with its first weapon in hand, and its characteristics as the rules leave them. */
export function inMelee(model: Model): Armed {
  return cached(armed, model, () => {
    const weapon = model.group.melee[0] ?? BARE_HANDS;
    const ofWeapon = expandRules(weapon.rules).rules.filter(({ special }) => !model.rules.has(special));
    const profile = statsOf(
      model.group.profile,
      ofWeapon.map(({ special }) => special),
    );
    return { weapon, rules: withWeapon(model, weapon), profile };
  });
}

/** Whether a living model has a rule, or holds a weapon that has it. */
export function wields({ living, models }: UnitStats, rule: SpecialRule): boolean {
  return living.some((group) => inMelee(models[group]).rules.has(rule));
}

export function stepOf(model: Model, stance: number): number {
  const { rules, profile } = inMelee(model);
  const slow = rules.has(Colossal) || (rules.has(Unwieldy) && !rules.has(MonstrousCreature));
  return stance & SLOWED || slow ? 1 : Math.max(1, Math.min(10, profile.i));
}

/** Every Initiative step at which a model does anything, unless something slows it or reorders the fight. */
export function stepsOf(model: Model): number[] {
  return [stepOf(model, 0), ...(inMelee(model).rules.has(HammerOfWrath) ? [HAMMER_OF_WRATH_STEP] : [])];
}

function hasSecondWeapon(model: Model): boolean {
  const [used, ...others] = model.group.melee.map((weapon) => withWeapon(model, weapon));
  if (!used || used.has(TwoHanded)) return false;
  return others.some((other) => other.has(SpecialistWeapon) || !used.has(SpecialistWeapon));
}

export function isOrderlyCharge(self: Fighter, target: Fighter): boolean {
  return (self.stance & CHARGING) !== 0 && !target.stats.disordersCharges;
}

function chargeBonus(model: Model, rules: RuleSet, self: Fighter, target: Fighter): [bonus: number, why: string] {
  const { has } = target.stats;
  const grenades = has(DefensiveGrenades)
    ? DefensiveGrenades
    : has(PsykOutGrenades) && isPsyker(model) && PsykOutGrenades;
  if (!isOrderlyCharge(self, target)) return [0, "no bonus for a disordered charge"];
  if (target.stance & FRESH && grenades) return [0, `no charge bonus against ${grenades.name}`];
  return rules.has(Rage) ? [2, "+2 for charging with Rage"] : [1, "+1 for charging"];
}

export function bonusAttacks(
  model: Model,
  rules: RuleSet,
  self: Fighter,
  target: Fighter,
): [bonus: number, why: string][] {
  const bonuses: [number, string][] = [];
  if (hasSecondWeapon(model)) bonuses.push([1, "+1 for two weapons"]);
  if (self.stance & CHARGING) bonuses.push(chargeBonus(model, rules, self, target));
  if (self.stance & COUNTERING && rules.has(CounterAttack)) bonuses.push([1, "+1 for Counter-attack"]);
  return bonuses;
}
