import type { AttackContext, AttackProfile, DieNeed, Hazard, Rule, Target } from "../special/rule.js";
import { expandRules, type RuleSet } from "../special/rule-set.js";
import type { Strength, Weapon } from "../unit.js";
import { listed, signed } from "../words.js";
import { AUTOMATIC, IMPOSSIBLE, need } from "./die.js";

export const NO_AP = 7;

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

/** Every field is listed, since code that reads objects of one shape runs faster. */
function plain(hit: DieNeed, wound: DieNeed, strength: number, ap: number): AttackProfile {
  return {
    hit,
    wound,
    strength,
    ap,
    rending: false,
    instantDeath: false,
    ignoresCover: false,
    decapitates: undefined,
    removes: undefined,
    woundsAgain: undefined,
    apIsInitiative: undefined,
    destroyer: undefined,
    reaps: undefined,
    concussive: undefined,
    masterCrafted: undefined,
    getsHot: undefined,
    marker: undefined,
    sixToHit: undefined,
    inflicts: [],
    penetration: { why: [] },
  };
}

export interface Attacker {
  /** Unmodified, since a weapon multiplies it before any bonus is added. */
  strength: number;
  weapon: Pick<Weapon, "s" | "ap">;
  /** The rules whose bonuses the model's Strength has. A weapon of fixed Strength gains none of them. */
  modifiers?: RuleSet;
  /** Every rule that bears on this attack. */
  rules: RuleSet;
  hit: DieNeed;
}

/** Those of an attack's rules that set a field, and that work against this target. */
function inForce({ rules }: Attacker, field: "strength" | "attack" | "inflicts", target: Target): Rule[] {
  return rules.having(field).filter(({ foes }) => !foes || foes.some((foe) => foe.matches(target)));
}

/** An attack with all its special rules applied. */
export function attackProfile(attacker: Attacker, context: AttackContext): AttackProfile {
  const { target } = context;
  const { weapon, modifiers } = attacker;
  const why: string[] = [];
  let total = strengthWith(weapon.s, attacker.strength);
  const add = (name: string, bonus = 0): void => {
    total += bonus;
    if (bonus !== 0) why.push(`${name} gives ${signed(bonus)} S`);
  };
  if (modifiers && typeof weapon.s !== "number")
    for (const { special } of modifiers.having("bonus")) add(special.name, special.bonus?.s);
  for (const { special } of inForce(attacker, "strength", target)) add(special.name, special.strength?.(context));
  add("its target", 0 - target.hinders.s);
  const strength = Math.max(1, Math.min(10, total));
  const hit = { ...attacker.hit, why: attacker.hit.why.slice() };
  const attack = plain(hit, toWound(strength, target.toughness), strength, weapon.ap ?? NO_AP);
  attack.wound.why.push(...why);
  for (const rule of inForce(attacker, "attack", target))
    rule.special.attack?.(attack, context, rule, attacker.rules.has);
  for (const { special } of inForce(attacker, "inflicts", target)) attack.inflicts.push(special.inflicts as Rule);
  if (attack.destroyer) attack.wound = need(2, "Destroyer takes D3 wounds, or D6+6 with no save on a 6");
  if (attack.destroyer && attack.reaps) attack.wound = need(AUTOMATIC, "Destroyer, with +1 on its table");
  return attack;
}

/** Applies the rules by which the target changes a model's attacks on it. */
export function applyDefences(attack: AttackProfile, context: AttackContext, target: RuleSet): AttackProfile {
  for (const { special } of target.having("against")) special.against?.(attack, context);
  return attack;
}

export const NO_ROLL_TO_HIT = need(AUTOMATIC, "hits automatically");

/** The hits of a 6 to hit that differ from the attack's other hits. */
export function sixToHitProfiles(attacker: Attacker, attack: AttackProfile, context: AttackContext): AttackProfile[] {
  const { changes = [], extra } = attack.sixToHit ?? {};
  const hitWith = (names: string[]): DieNeed => need(AUTOMATIC, `a 6 to hit, with ${listed(names)}`);
  const profiles: AttackProfile[] = [];
  if (changes.length > 0) {
    const rules = attacker.rules.with(expandRules(changes.flatMap(({ rules = [] }) => rules)));
    const strength = attacker.strength * (changes.some(({ doubles }) => doubles) ? 2 : 1);
    const hit = hitWith(changes.map(({ name }) => name));
    profiles.push({
      ...attackProfile({ ...attacker, strength, rules, hit }, context),
      instantDeath: attack.instantDeath,
    });
  }
  if (extra)
    profiles.push(
      attackProfile(
        { strength: extra.s, weapon: { s: "user" }, rules: expandRules(extra.rules), hit: hitWith([extra.name]) },
        context,
      ),
    );
  return profiles;
}

/** A hit that needs no roll, with none of a model's rules: Hammer of Wrath, a counter, a fire. */
export function automaticHit(weapon: Pick<Hazard, "ap" | "rules"> & { s: number }, target: Target): AttackProfile {
  const attacker = { strength: weapon.s, weapon, rules: expandRules(weapon.rules ?? []), hit: NO_ROLL_TO_HIT };
  return attackProfile(attacker, { melee: false, fresh: false, charging: false, target, poisonRerollLead: 0 });
}

/** The same where it is a unit's attack, which the target's rules bear on. */
export function automaticAttack(
  weapon: Parameters<typeof automaticHit>[0],
  target: Target,
  rules: RuleSet,
  melee: boolean,
): AttackProfile {
  const context = { melee, fresh: false, charging: false, target, poisonRerollLead: 0 };
  return applyDefences(automaticHit(weapon, target), context, rules);
}

/** A wound that no attack causes, and so is never Instant Death: from dangerous terrain, or Instability. */
export const PLAIN_WOUND = plain(NO_ROLL_TO_HIT, need(AUTOMATIC, "wounds automatically"), 0, NO_AP);

/** The same, where it slays outright. */
export const SLAYING_WOUND = { ...PLAIN_WOUND, instantDeath: true };
