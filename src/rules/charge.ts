import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { sum } from "../stats/sum.js";
import { HAIR } from "./arrival/formation.js";
import type { Edition } from "./editions.js";
import { Swarms } from "./special/defending.js";
import { EreWeGo, Fleet, MoveThroughCover } from "./special/movement.js";
import { isOfType } from "./special/unit-types.js";
import type { Model } from "./state/model.js";

export const LONGEST_CHARGE = 12;
export const FIXED_CHARGE = 6;

/** How a unit charges. */
export interface Charger {
  rerolls: "none" | "one" | "any";
  /** Difficult terrain shortens its charge. */
  slowed: boolean;
}

/** From a unit's living models. */
export function chargerOf(models: readonly Model[], { charge }: Edition): Charger {
  const all = (test: (model: Model) => boolean): boolean => models.every(test);
  const nimble = all(({ group, rules }) => isOfType("nimble", group) || rules.has(Swarms));
  const throughCover = charge === "2D6, less 2" && models.some(({ rules }) => rules.has(MoveThroughCover));
  const rerolls = all(({ rules }) => rules.has(Fleet))
    ? "any"
    : all(({ rules }) => rules.has(EreWeGo))
      ? "one"
      : "none";
  return { rerolls, slowed: !nimble && !throughCover };
}

/** The dice of a charge, and the inches that they give. */
interface Throw {
  dice: number;
  inches(faces: readonly number[]): number;
}

function throwFor({ charge }: Edition, slowed: boolean, banner: boolean): Throw {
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
function bestReroll(faces: number[], rerolls: Charger["rerolls"], reaches: (faces: number[]) => boolean): number {
  const choices = Array.from({ length: rerolls === "none" ? 1 : 1 << faces.length }, (_, bits) => bits);
  const allowed = choices.filter((bits) => rerolls === "any" || (bits & (bits - 1)) === 0);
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
  const needed = Math.max(0, Math.min(LONGEST_CHARGE + 1, Math.ceil(distance - HAIR)));
  const slowed = throughTerrain && charger.slowed;
  const rerolls = edition.modernActions ? charger.rerolls : "none";
  const key = `${edition.charge} ${needed} ${slowed} ${banner} ${rerolls}`;
  const known = rolls.get(key);
  if (known) return known;
  const { dice: count, inches } = throwFor(edition, slowed, banner);
  const reaches = (faces: number[]): boolean => inches(faces) >= needed;
  const choices = new Map<string, number>();
  const roll = new DerivedRoll((dice: Dice) => {
    const first = Array.from({ length: count }, () => dice.d6());
    const again = choices.get(String(first)) ?? bestReroll(first, rerolls, reaches);
    choices.set(String(first), again);
    const faces = first.map((face, die) => ((again >> die) & 1 ? dice.d6() : face));
    if (count > 0) dice.log?.add(` rolled ${first.join(", ")}${again ? `, re-rolled to ${faces.join(", ")}` : ""},`);
    dice.log?.add(
      ` ${inches(faces)}"${slowed ? " through terrain" : ""}: ${reaches(faces) ? "it arrives" : "it falls short"}.`,
    );
    return Number(reaches(faces));
  });
  rolls.set(key, roll);
  return roll;
}

export function chanceOfCharging(charge: Charge, charger: Charger, edition: Edition): number {
  return chargeRoll(charge, charger, edition).odds().chances[1] ?? 0;
}
