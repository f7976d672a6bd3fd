import { PerModel } from "../attack/amount.js";
import { Attack } from "../attack/attack.js";
import { type Attacker, attackProfile, automaticHit, sixToHitProfile, toHitInMelee } from "../attack/profile.js";
import { Strike } from "../attack/strike.js";
import type { Combatant } from "../battle/combatant.js";
import type { Makeup } from "../battle/makeup.js";
import type { Edition } from "../editions.js";
import { HammerOfWrath } from "../special/assault.js";
import { SmashAttack } from "../special/attacking.js";
import { VenomSting } from "../special/daemon-units.js";
import type { AttackContext, AttackProfile } from "../special/rule.js";
import { bonusAttacks, type Fighter, HAMMER_OF_WRATH_STEP, inMelee, isOrderlyCharge, stepOf } from "./fighter.js";
import { AFRAID, CHARGING, FRESH } from "./stance.js";

/** A way in which a model can use its Attacks. */
interface Option {
  weapon: string;
  attacker: Attacker;
  each: PerModel;
  why: string[];
  instantDeath?: boolean;
}

function weaponSkillOf({ makeup, stance }: Fighter): number {
  const { ws } = inMelee(makeup.models[makeup.presence.wsGroup]).profile;
  return stance & AFRAID ? Math.min(1, ws) : ws;
}

/** A model's own attacks, then each swap that it could make for them. Each is a list, as one attack may differ. */
function optionsOf(group: number, self: Fighter, target: Fighter, edition: Edition): Option[][] {
  const model = self.makeup.models[group];
  const { profile, rules, weapon } = inMelee(model);
  const hit = toHitInMelee(self.stance & AFRAID ? 1 : profile.ws, weaponSkillOf(target));
  if ((self.stance | target.stance) & AFRAID) hit.why.push("a failed Fear test");
  const attacker = { strength: profile.s, weapon, rules, hit };
  const bonuses = bonusAttacks(model, rules, self, target);
  const extra = bonuses.reduce((total, [bonus]) => total + bonus, 0);
  const reasons = bonuses.map(([, reason]) => reason);
  const own = {
    weapon: weapon.name,
    attacker,
    each: new PerModel(profile.a, extra),
    why: [`A ${profile.a}`, ...reasons],
  };
  const stung = [
    { ...own, weapon: VenomSting.name, each: new PerModel(1), why: ["one attack each"], instantDeath: true },
    { ...own, each: new PerModel(profile.a, extra - 1), why: [...own.why, "-1 for the Venom Sting"] },
  ];
  const swaps = rules.rules.flatMap(({ special }): Option[][] => {
    const { name, swap } = special;
    if (!swap) return [];
    const swapped = special === SmashAttack ? { ...attacker, strength: 2 * profile.s } : { ...attacker, weapon: swap };
    if (special !== SmashAttack || !edition.smashHalvesAttacks) {
      return [[{ weapon: name, attacker: swapped, each: new PerModel(1), why: ["one attack in place of all"] }]];
    }
    const half = Math.ceil(new PerModel(profile.a).mean / 2);
    return [
      [{ weapon: name, attacker: swapped, each: new PerModel(half, extra), why: [`A ${half}, halved`, ...reasons] }],
    ];
  });
  return own.each.most === 0 ? [[own]] : [rules.has(VenomSting) ? stung : [own], ...swaps];
}

function profileOf({ attacker, instantDeath }: Option, context: AttackContext, target: Makeup): AttackProfile {
  const attack = attackProfile(attacker, context);
  attack.instantDeath ||= instantDeath === true;
  for (const { special } of target.rules.rules) special.against?.(attack);
  return attack;
}

/** What a unit does to a target at one Initiative step, in the order in which it is resolved. */
export function strikesAt(step: number, unit: Combatant, self: Fighter, target: Fighter, edition: Edition): Strike[] {
  const context: AttackContext = {
    melee: true,
    fresh: (self.stance & FRESH) !== 0,
    charging: isOrderlyCharge(self, target),
    target: target.makeup,
    poisonRerollLead: edition.poisonRerollLead,
  };
  const meanWounds = (option: Option): number => {
    const losses = new Attack(profileOf(option, context, target.makeup), target.makeup).losses(target.makeup.living[0]);
    return option.each.mean * losses.reduce((total, chance, index) => total + chance * (index + 1), 0);
  };
  const worth = (options: Option[]): number => options.reduce((total, option) => total + meanWounds(option), 0);

  return self.makeup.living.flatMap((group) => {
    const model = self.makeup.models[group];
    const { profile, rules } = inMelee(model);
    const strikes: Strike[] = [];
    if (step === HAMMER_OF_WRATH_STEP && self.stance & CHARGING && rules.has(HammerOfWrath)) {
      const source = {
        unit,
        group,
        weapon: HammerOfWrath.name,
        initiative: step,
        automatic: true,
        why: ["one hit each"],
      };
      strikes.push(
        new Strike(source, new PerModel(1), automaticHit({ s: model.group.profile.s }, target.makeup), target.makeup),
      );
    }
    if (step !== stepOf(model, self.stance) || profile.ws === 0) return strikes;
    const chosen = optionsOf(group, self, target, edition).reduce((best, next) =>
      worth(next) > worth(best) ? next : best,
    );
    for (const option of chosen) {
      const attack = profileOf(option, context, target.makeup);
      const source = { unit, group, weapon: option.weapon, initiative: step, why: option.why };
      strikes.push(
        new Strike(source, option.each, attack, target.makeup, {
          onSix: sixToHitProfile(option.attacker, attack, context),
        }),
      );
    }
    return strikes;
  });
}
