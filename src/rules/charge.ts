import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { sum } from "../stats/sum.js";
import { HAIR } from "./arrival/formation.js";
import { remember } from "./cached.js";
import type { Edition } from "./editions.js";
import { HammerOfWrath } from "./special/assault.js";
import { CHARGED_ON_FOOT } from "./special/conditions.js";
import { Swarms } from "./special/defending.js";
import { Acrobatic, EreWeGo, Fleet, MoveThroughCover } from "./special/movement.js";
import { HeroicIntervention } from "./special/other-troops.js";
import { expandRules } from "./special/rule-set.js";
import { isOfType, MonstrousCreature } from "./special/unit-types.js";
import type { Model } from "./state/model.js";

export const LONGEST_CHARGE = 12;
export const FIXED_CHARGE = 6;

const ACROBATIC_BONUS = 3;

/** Which of its charge dice a unit may roll again: any that it likes, just one, or all together. */
export type ChargeReroll = "any" | "one" | "all";

/** How a unit charges. */
export interface Charger {
  rerolls: ChargeReroll[];
  /** Difficult terrain shortens its charge. */
  slowed: boolean;
  /** Inches added to the roll. */
  bonus: number;
  /** Its rolls so far, by the inches needed, the terrain and the banner. */
  rolls: (Roll | undefined)[];
}

/** From a unit's living models. `jumping` says that it uses its jump packs or wings, if every model has them. */
export function chargerOf(models: readonly Model[], edition: Edition, jumping = false): Charger {
  const all = (test: (model: Model) => boolean): boolean => models.every(test);
  const nimble = all(({ group, rules }) => isOfType("nimble", group) || rules.has(Swarms));
  const throughCover = edition.charge === "2D6, less 2" && models.some(({ rules }) => rules.has(MoveThroughCover));
  const slowed = !nimble && !throughCover;
  if (!edition.modernActions) return { rerolls: [], slowed, bonus: 0, rolls: [] };
  const rerolls: ChargeReroll[] = [];
  if (all(({ rules }) => rules.has(EreWeGo))) rerolls.push("one");
  if (jumping && all(({ group }) => isOfType("airborne", group))) rerolls.push("all");
  const bonus = all(({ rules }) => rules.has(Acrobatic)) ? ACROBATIC_BONUS : 0;
  const rerollsAny = all(({ rules }) => rules.has(Fleet)) || models.some(({ rules }) => rules.has(HeroicIntervention));
  return { rerolls: rerollsAny ? ["any"] : rerolls, slowed, bonus, rolls: [] };
}

/** Whether a model lacks Hammer of Wrath in this charge, since it has the rule only from a jump pack that it did not use. */
export function chargedOnFoot({ listed: group, rules, unit }: Model): boolean {
  if (!rules.has(CHARGED_ON_FOOT.special) || !isOfType("airborne", group) || rules.has(MonstrousCreature)) return false;
  return !expandRules([...unit.rules, ...group.rules]).has(HammerOfWrath);
}

/** The dice of a charge, and the inches that they give. */
interface ChargeDice {
  dice: number;
  inches(faces: readonly number[]): number;
}

function chargeDice({ charge }: Edition, slowed: boolean, banner: boolean): ChargeDice {
  if (charge === "6, or highest of two") {
    return slowed ? { dice: 2, inches: (faces) => Math.max(...faces) } : { dice: 0, inches: () => FIXED_CHARGE };
  }
  const penalty = slowed && charge === "2D6, less 2" ? 2 : 0;
  if (banner) return { dice: 1, inches: (faces) => FIXED_CHARGE + faces[0] - penalty };
  if (slowed && penalty === 0) return { dice: 3, inches: (faces) => sum(faces) - Math.max(...faces) };
  return { dice: 2, inches: (faces) => Math.max(0, sum(faces) - penalty) };
}

/** The chance of reaching, when the dice in the bits of `again` are rolled afresh. */
function chanceAfter(faces: number[], again: number, reaches: (faces: number[]) => boolean): number {
  if (again === 0) return Number(reaches(faces));
  const die = 31 - Math.clz32(again);
  return sum([1, 2, 3, 4, 5, 6].map((face) => chanceAfter(faces.with(die, face), again ^ (1 << die), reaches))) / 6;
}

/** Policy: the dice that are re-rolled are those that give the best chance of reaching. */
function bestReroll(faces: number[], rerolls: ChargeReroll[], reaches: (faces: number[]) => boolean): number {
  const every = (1 << faces.length) - 1;
  const permits = (bits: number, reroll: ChargeReroll): boolean =>
    reroll === "any" || (reroll === "all" ? bits === every : (bits & (bits - 1)) === 0);
  const choices = Array.from({ length: every + 1 }, (_, bits) => bits);
  const allowed = choices.filter((bits) => bits === 0 || rerolls.some((reroll) => permits(bits, reroll)));
  const chances = allowed.map((bits) => chanceAfter(faces, bits, reaches));
  return allowed[chances.findIndex((chance) => chance > Math.max(...chances) - HAIR)];
}

export interface Charge {
  /** The gap to cross, in inches. */
  distance: number;
  throughTerrain: boolean;
  /** The unit uses its Banner of Blood. */
  banner: boolean;
}

const rolls = new Map<string, Roll>();

/** The charge roll: 1 if the unit arrives. */
export function chargeRoll({ distance, throughTerrain, banner }: Charge, charger: Charger, edition: Edition): Roll {
  const needed = Math.max(0, Math.min(LONGEST_CHARGE + charger.bonus + 1, Math.ceil(distance - HAIR)));
  const slowed = throughTerrain && charger.slowed;
  const key = 4 * needed + (slowed ? 2 : 0) + (banner ? 1 : 0);
  return charger.rolls[key] ?? remember(charger.rolls, key, rollOf(needed, slowed, banner, charger, edition));
}

function rollOf(needed: number, slowed: boolean, banner: boolean, { rerolls, bonus }: Charger, edition: Edition): Roll {
  const key = `${edition.charge} ${needed} ${slowed} ${banner} ${rerolls} ${bonus}`;
  const known = rolls.get(key);
  if (known) return known;
  const { dice: count, inches } = chargeDice(edition, slowed, banner);
  const reaches = (faces: number[]): boolean => inches(faces) + bonus >= needed;
  const choices = new Map<string, number>();
  const roll = new DerivedRoll((dice: Dice) => {
    const first = Array.from({ length: count }, () => dice.d6());
    const again = choices.get(String(first)) ?? bestReroll(first, rerolls, reaches);
    choices.set(String(first), again);
    const faces = first.map((face, die) => ((again >> die) & 1 ? dice.d6() : face));
    if (count > 0) dice.log?.add(` rolled ${first.join(", ")}${again ? `, re-rolled to ${faces.join(", ")}` : ""},`);
    dice.log?.add(
      ` ${inches(faces) + bonus}"${slowed ? " through terrain" : ""}: ${reaches(faces) ? "it arrives" : "it falls short"}.`,
    );
    return Number(reaches(faces));
  });
  rolls.set(key, roll);
  return roll;
}

export function chanceOfCharging(charge: Charge, charger: Charger, edition: Edition): number {
  return chargeRoll(charge, charger, edition).odds().chances[1] ?? 0;
}
