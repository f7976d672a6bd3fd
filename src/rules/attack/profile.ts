import type { AttackContext, AttackProfile, DieNeed } from "../special/rule.js";
import type { RuleSet } from "../special/rule-set.js";
import type { Strength, Weapon } from "../unit.js";
import { AUTOMATIC, IMPOSSIBLE } from "./die.js";

export const NO_AP = 7;

const need = (needs: number, why: string): DieNeed => ({ needs, reroll: "none", why: [why] });

export function toHitInMelee(ws: number, targetWs: number): DieNeed {
  const chart = ws > targetWs ? 3 : targetWs > 2 * ws ? 5 : 4;
  return need(targetWs === 0 ? AUTOMATIC : chart, `WS ${ws} against WS ${targetWs}`);
}

export function toHitShooting(bs: number): DieNeed {
  return need(Math.max(2, 7 - bs), `BS ${bs}`);
}

/** BS 6 and up re-rolls a miss at a worse roll, unless another rule has already given a re-roll. */
export function addMarksmanship(hit: DieNeed, bs: number): void {
  if (bs < 6 || hit.reroll !== "none") return;
  hit.reroll = "failures";
  hit.rerollNeeds = 12 - bs;
  hit.why.push(`re-rolls a miss needing ${hit.rerollNeeds}+`);
}

function toWound(strength: number, toughness: number): DieNeed {
  const lead = strength - toughness;
  const needs = lead <= -4 ? IMPOSSIBLE : Math.min(6, Math.max(2, 4 - lead));
  return need(needs, `S${strength} against T${toughness}`);
}

function strengthWith(weapon: Strength, user: number): number {
  if (typeof weapon === "number") return weapon;
  return weapon.startsWith("x") ? user * Number(weapon.slice(1)) : user + Number(weapon.slice("user".length));
}

function plain(hit: DieNeed, wound: DieNeed, strength: number, ap: number): AttackProfile {
  return { hit, wound, strength, ap, rending: false, instantDeath: false, ignoresCover: false };
}

export interface Attacker {
  strength: number;
  weapon: Pick<Weapon, "s" | "ap">;
  /** Every rule that bears on this attack. */
  rules: RuleSet;
  hit: DieNeed;
}

/** An attack with all its special rules applied. `target` is the target unit's rules, for those that name a foe. */
export function attackProfile(attacker: Attacker, target: RuleSet, context: AttackContext): AttackProfile {
  const rules = attacker.rules.rules.filter(({ foe }) => !foe || target.has(foe));
  const bonuses = rules.map(({ special }) => ({ name: special.name, bonus: special.strength?.(context) ?? 0 }));
  const total = bonuses.reduce((sum, { bonus }) => sum + bonus, strengthWith(attacker.weapon.s, attacker.strength));
  const strength = Math.max(1, Math.min(10, total));
  const attack = plain(attacker.hit, toWound(strength, context.toughness), strength, attacker.weapon.ap ?? NO_AP);
  for (const { name, bonus } of bonuses) if (bonus !== 0) attack.wound.why.push(`${name} gives +${bonus} S`);
  for (const rule of rules) rule.special.attack?.(attack, context, rule);
  return attack;
}

/** A hit that needs no roll, at AP- and with no special rule: Hammer of Wrath, or a counter. */
export function automaticHit(strength: number, toughness: number): AttackProfile {
  return plain(need(AUTOMATIC, "hits automatically"), toWound(strength, toughness), strength, NO_AP);
}

/** A wound that no attack causes, and so is never Instant Death: from dangerous terrain, or Instability. */
export function plainWound(wound: DieNeed): AttackProfile {
  return plain(need(AUTOMATIC, "no roll to hit"), wound, 0, NO_AP);
}
