/** The ways in which a model can use its Attacks. */

import { sumBy } from "../../stats/sum.js";
import { PerModel } from "../attack/amount.js";
import { type Attacker, toHitInMelee } from "../attack/profile.js";
import type { Edition } from "../editions.js";
import { SmashAttack } from "../special/attacking.js";
import { VenomSting } from "../special/daemon-units.js";
import { expandRules } from "../special/rule-set.js";
import { MonstrousCreature } from "../special/unit-types.js";
import type { Model } from "../state/model.js";
import type { Weapon } from "../unit.js";
import { signed } from "../words.js";
import type { Crew } from "./fighter.js";
import { bonusAttacks, type Fighter, grenadesOf, inMelee } from "./fighter.js";
import { AFRAID } from "./stance.js";

/** Attacks of one kind. */
export interface Option {
  weapon: string;
  attacker: Attacker;
  each: PerModel;
  why: string[];
  /** The one attack of a Venom Sting. */
  stings?: boolean;
  grenade?: Weapon;
  /** It is a crew's, and no part of the model's own Attacks. */
  automatic?: boolean;
}

/** Whether a group's blows are those of a challenge. */
export const duels = (group: number, self: Fighter, target: Fighter): boolean =>
  group === self.stats.champion && target.stats.champion >= 0;

function weaponSkillOf({ stats, stance }: Fighter, inChallenge: boolean): number {
  const ws = inChallenge ? stats.models[stats.champion].group.profile.ws : stats.weaponSkill;
  return stance & AFRAID ? Math.min(1, ws) : ws;
}

function attackerOf(group: number, self: Fighter, target: Fighter): Attacker & { weapon: { name: string } } {
  const model = self.stats.models[group];
  const { profile, rules, weapon } = inMelee(model);
  const hit = toHitInMelee(
    self.stance & AFRAID ? 1 : Math.max(1, profile.ws - target.stats.hinders.ws),
    weaponSkillOf(target, duels(group, self, target)),
  );
  if ((self.stance | target.stance) & AFRAID) hit.why.push("a failed Fear test");
  return { strength: model.unmodified.s, modifiers: rules, weapon, rules, hit };
}

/** With another weapon, and none of the rules of the one in its hand. */
function armedWith(weapon: Weapon, model: Model, attacker: Attacker): Attacker {
  return { ...attacker, weapon, rules: model.rules.with(expandRules(weapon.rules)) };
}

export function crewOption({ ws, a, weapon }: Crew, target: Fighter): Option {
  const hit = toHitInMelee(ws, weaponSkillOf(target, false));
  const attacker = { strength: 0, weapon, rules: expandRules(weapon.rules), hit };
  return { weapon: weapon.name, attacker, each: new PerModel(a), why: [`A ${a}`], automatic: true };
}

function swapFor(weapon: string, attacker: Attacker): Option {
  return { weapon, attacker, each: new PerModel(1), why: ["one attack in place of all"] };
}

/** A model's own attacks, then each swap that it could make for them. Each is a list, as one attack may differ. */
export function optionsOf(group: number, self: Fighter, target: Fighter, edition: Edition): Option[][] {
  const model = self.stats.models[group];
  const { profile, rules } = inMelee(model);
  const attacker = attackerOf(group, self, target);
  const bonuses = bonusAttacks(model, rules, self, target);
  const extra = sumBy(bonuses, ([bonus]) => bonus);
  const reasons = bonuses.map(([, reason]) => reason);
  const modifiers = rules
    .having("bonus")
    .flatMap(({ special: { name, bonus } }) => (bonus?.a ? [`${signed(bonus.a)} for ${name}`] : []));
  const own = {
    weapon: attacker.weapon.name,
    attacker,
    each: new PerModel(profile.a, extra),
    why: [`A ${model.unmodified.a}`, ...modifiers, ...reasons],
  };
  const stung = (): Option[] => [
    { ...own, weapon: VenomSting.name, each: new PerModel(1), why: ["one attack each"], stings: true },
    { ...own, each: new PerModel(profile.a, extra - 1), why: [...own.why, "-1 for the Venom Sting"] },
  ];
  const apart = rules.all("oneAttack").at(0);
  const usual = apart && [
    { ...swapFor(apart.name, armedWith(apart, model, attacker)), why: ["one attack"] },
    { ...own, each: new PerModel(profile.a, extra - 1), why: [...own.why, `-1 for ${apart.name}`] },
  ];
  const swaps = rules.having("swap").flatMap(({ special }): Option[][] => {
    const { name, swap } = special;
    if (!swap) return [];
    const swapped = { ...attacker, rules: rules.with(expandRules(swap.rules ?? [])) };
    if (special !== SmashAttack) return [[swapFor(name, { ...swapped, weapon: swap })]];
    const smash = swapFor(name, { ...swapped, strength: 2 * attacker.strength });
    if (!edition.smashHalvesAttacks) return [[smash]];
    const half = Math.ceil(new PerModel(profile.a).mean / 2);
    return [[{ ...smash, each: new PerModel(half, extra), why: [`A ${profile.a}, halved to ${half}`, ...reasons] }]];
  });
  return own.each.most === 0 ? [[own]] : [rules.has(VenomSting) ? stung() : (usual ?? [own]), ...swaps];
}

/** What one model of a group could do in place of its attacks. A grenade has none of a weapon's rules. */
export function grenadeOptionsOf(group: number, self: Fighter, target: Fighter): Option[] {
  const model = self.stats.models[group];
  if (!target.stats.isVehicle && !target.stats.has(MonstrousCreature)) return [];
  return grenadesOf(model).map((grenade) => ({
    ...swapFor(grenade.name, armedWith(grenade, model, attackerOf(group, self, target))),
    grenade,
  }));
}
