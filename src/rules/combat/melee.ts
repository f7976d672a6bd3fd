import { PerModel } from "../attack/amount.js";
import { attackProfile, automaticHit, toHitInMelee } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import type { Combatant } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { Model } from "../battle/model.js";
import type { Edition } from "../editions.js";
import {
  CounterAttack,
  DefensiveGrenades,
  HammerOfWrath,
  Rage,
  SpecialistWeapon,
  TwoHanded,
  Unwieldy,
} from "../special/assault.js";
import { expandRules, RuleSet } from "../special/rule-set.js";
import { MonstrousCreature } from "../special/unit-types.js";
import type { Weapon } from "../unit.js";
import { AFRAID, CHARGING, COUNTERING, FRESH, SLOWED } from "./stance.js";

const HAMMER_OF_WRATH_STEP = 10;
const BARE_HANDS: Weapon = { name: "no special weapon", s: "user", rules: [] };

/** One unit as it stands in a round. */
export interface Fighter {
  makeup: Makeup;
  stance: number;
}

/** In melee a model's rules and its weapon's both apply. */
function withWeapon(model: Model, weapon: Weapon = BARE_HANDS): RuleSet {
  return new RuleSet([...model.rules.rules, ...expandRules(weapon.rules).rules]);
}

function initiativeOf(model: Model, stance: number): number {
  const rules = withWeapon(model, model.group.melee[0]);
  return stance & SLOWED || (rules.has(Unwieldy) && !rules.has(MonstrousCreature)) ? 1 : model.group.profile.i;
}

/** Every Initiative step at which a model might do anything. */
export function stepsOf(model: Model, mayBeSlowed: boolean): number[] {
  return [
    initiativeOf(model, 0),
    ...(mayBeSlowed ? [initiativeOf(model, SLOWED)] : []),
    ...(withWeapon(model, model.group.melee[0]).has(HammerOfWrath) ? [HAMMER_OF_WRATH_STEP] : []),
  ];
}

function hasSecondWeapon(model: Model): boolean {
  const [used, ...others] = model.group.melee.map((weapon) => withWeapon(model, weapon));
  if (!used || used.has(TwoHanded)) return false;
  return others.some((other) => !other.has(TwoHanded) && (other.has(SpecialistWeapon) || !used.has(SpecialistWeapon)));
}

function bonusAttacks(model: Model, rules: RuleSet, stance: number, target: Fighter): [bonus: number, why: string][] {
  const bonuses: [number, string][] = [];
  if (hasSecondWeapon(model)) bonuses.push([1, "+1 for two weapons"]);
  if (stance & CHARGING) {
    if (target.stance & FRESH && target.makeup.rules.has(DefensiveGrenades)) {
      bonuses.push([0, "no charge bonus against Defensive Grenades"]);
    } else bonuses.push(rules.has(Rage) ? [2, "+2 for charging with Rage"] : [1, "+1 for charging"]);
  }
  if (stance & COUNTERING && rules.has(CounterAttack)) bonuses.push([1, "+1 for Counter-attack"]);
  return bonuses;
}

/** What a unit does to a target at one Initiative step, in the order in which it is resolved. */
export function strikesAt(step: number, unit: Combatant, self: Fighter, target: Fighter, edition: Edition): Strike[] {
  const { toughness } = target.makeup;
  const charging = (self.stance & CHARGING) !== 0;
  return unit.roster.models.flatMap((model, group) => {
    if (!self.makeup.models.includes(model)) return [];
    const { profile, melee } = model.group;
    const weapon = melee[0] ?? BARE_HANDS;
    const rules = new RuleSet([...withWeapon(model, weapon).rules, ...self.makeup.shared.rules]);
    const strikes: Strike[] = [];
    if (step === HAMMER_OF_WRATH_STEP && charging && rules.has(HammerOfWrath)) {
      const source = { unit, group, weapon: HammerOfWrath.name, initiative: step, why: ["one hit each"] };
      strikes.push(new Strike(source, new PerModel(1), automaticHit(profile.s, toughness)));
    }
    if (step === initiativeOf(model, self.stance) && profile.ws > 0) {
      const hit = toHitInMelee(self.stance & AFRAID ? 1 : profile.ws, weaponSkillOf(target));
      if ((self.stance | target.stance) & AFRAID) hit.why.push("a failed Fear test");
      const fresh = (self.stance & FRESH) !== 0;
      const context = { melee: true, fresh, charging, toughness, poisonRerollLead: edition.poisonRerollLead };
      const attack = attackProfile({ strength: profile.s, weapon, rules, hit }, target.makeup.rules, context);
      const bonuses = bonusAttacks(model, rules, self.stance, target);
      const extra = bonuses.reduce((total, [bonus]) => total + bonus, 0);
      const why = [`A ${profile.a}`, ...bonuses.map(([, reason]) => reason)];
      const source = { unit, group, weapon: weapon.name, initiative: step, why };
      strikes.push(new Strike(source, new PerModel(profile.a, extra), attack));
    }
    return strikes;
  });
}

function weaponSkillOf({ makeup, stance }: Fighter): number {
  return stance & AFRAID ? Math.min(1, makeup.ws) : makeup.ws;
}
