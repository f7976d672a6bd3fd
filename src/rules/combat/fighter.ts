/** When a model strikes, and how many Attacks it has. */

import { sumBy } from "../../stats/sum.js";
import { meanOf } from "../attack/amount.js";
import { cached } from "../cached.js";
import type { Edition } from "../editions.js";
import { statsOf } from "../effects/effect.js";
import type { Covered } from "../shooting/covered.js";
import {
  CounterAttack,
  DefensiveGrenades,
  HammerOfWrath,
  Rage,
  SpecialistWeapon,
  TwoHanded,
  Unwieldy,
} from "../special/assault.js";
import { HeroicIntervention } from "../special/other-troops.js";
import { PsykOutGrenades } from "../special/psykers.js";
import type { SpecialRule } from "../special/rule.js";
import { expandRules, type RuleSet } from "../special/rule-set.js";
import { MonstrousCreature } from "../special/unit-types.js";
import { Immobilised, Stomp, Stunned, Walker } from "../special/vehicles.js";
import { Colossal } from "../special/weapons.js";
import type { Model } from "../state/model.js";
import { isIn, isPsyker } from "../state/model.js";
import type { UnitStats } from "../state/unit-stats.js";
import type { Facing, Profile, Weapon } from "../unit.js";
import { CHARGING, COUNTERING, FRESH, SLOWED } from "./stance.js";

export const HAMMER_OF_WRATH_STEP = 10;
const BARE_HANDS: Weapon = { name: "no special weapon", s: "user", rules: [] };

/** What a fight is played under, beside its units. */
export interface FightSetting {
  edition: Edition;
  covered: Covered;
  /** The side of a vehicle that its enemies stand on. */
  facing: Facing;
}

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
  return weapon.rules.length > 0 ? model.rules.with(expandRules(weapon.rules)) : model.rules;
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

/** With a `grenade` in place of its weapon. */
export function stepOf(model: Model, stance: number, grenade?: Weapon): number {
  const { rules, profile } = grenade
    ? { rules: withWeapon(model, grenade), profile: model.group.profile }
    : inMelee(model);
  const slow = rules.has(Colossal) || (rules.has(Unwieldy) && !rules.has(MonstrousCreature) && !rules.has(Walker));
  return stance & SLOWED || slow ? 1 : Math.max(1, Math.min(10, profile.i));
}

export type Crew = NonNullable<SpecialRule["crew"]>;
export const crewsOf = ({ rules }: Model): Crew[] => rules.all("crew");

export const grenadesOf = ({ rules }: Model): Weapon[] => rules.all("grenade");

/** Every Initiative step at which a model does anything, unless something slows it or reorders the fight. */
export const stepsOf = (model: Model): number[] => cached(steps, model, () => findSteps(model));

/** The same for some models, as a bit each. */
export const stepBitsOf = (models: readonly Model[]): number =>
  models.flatMap(stepsOf).reduce((bits, step) => bits | (1 << step), 0);

const steps = new WeakMap<Model, number[]>();

function findSteps(model: Model): number[] {
  const { has } = inMelee(model).rules;
  const own = [undefined, ...grenadesOf(model)].map((grenade) => stepOf(model, 0, grenade));
  // A Walker that loses one weapon fights with the next.
  const spare = has(Walker) ? [Math.max(1, model.group.profile.i), 1] : [];
  return [
    ...own,
    ...spare,
    ...crewsOf(model).map(({ i }) => i),
    ...(has(HammerOfWrath) ? [HAMMER_OF_WRATH_STEP] : []),
    ...(has(Stomp) ? [1] : []),
  ];
}

/** Whether a model makes any attacks of its own. */
export function fights(model: Model): boolean {
  return (
    model.group.profile.ws > 0 && (!model.isVehicle || model.listed.profile.ws !== undefined) && !isIn(model, "refuser")
  );
}

/** A second weapon gives one more Attack, and a Walker has one for each weapon after its first. */
function extraWeapons(model: Model): number {
  const [used, ...others] = model.group.melee.map((weapon) => withWeapon(model, weapon));
  if (!used || used.has(TwoHanded)) return 0;
  const extra = others.filter((other) => other.has(SpecialistWeapon) || !used.has(SpecialistWeapon)).length;
  return model.rules.has(Walker) ? extra : Math.min(1, extra);
}

export function isOrderlyCharge(self: Fighter, target: Fighter): boolean {
  return (self.stance & CHARGING) !== 0 && (!target.stats.disordersCharges || self.stats.has(HeroicIntervention));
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
  const extra = extraWeapons(model);
  if (extra > 0) bonuses.push([extra, `+${extra} for ${extra === 1 ? "two" : extra + 1} weapons`]);
  if (self.stance & CHARGING) bonuses.push(chargeBonus(model, rules, self, target));
  if (self.stance & COUNTERING && rules.has(CounterAttack)) bonuses.push([1, "+1 for Counter-attack"]);
  const total = sumBy(bonuses, ([bonus]) => bonus) + meanOf(model.group.profile.a);
  const crippled = rules.has(Walker) && [Immobilised, Stunned].find(rules.has);
  if (crippled && total > 1) bonuses.push([-1, `-1 for being ${crippled.name}`]);
  return bonuses;
}
