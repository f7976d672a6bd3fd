import { Immobilised, Shaken, Stunned } from "../special/vehicles.js";
import type { Group, Weapon } from "../unit.js";
import { withModes } from "../unit.js";

/** What has happened to a unit of vehicles beyond the loss of Hull Points. */
export interface Damage {
  // Of its first living vehicle, which takes every hit.
  immobilised: boolean;
  /** 2 if the result is from this turn, 1 if it is from an earlier one, and otherwise 0. */
  shaken: number;
  stunned: number;
  /** A bit for each of `weaponsOf`. */
  weaponsLost: number;
  riderWounds: number;
  /** A hit has penetrated its Quantum Shielding. */
  unshielded: boolean;

  // Of the unit, until the blows or shots that caused them are settled.
  /** What the enemy has scored on it toward a combat's result. */
  score: number;
  explosions: number;
  /** Its last vehicle is a wreck, which further hits can still make Explode. */
  wreck: boolean;
}

export const THIS_TURN = 2;

export const UNDAMAGED: Damage = {
  immobilised: false,
  shaken: 0,
  stunned: 0,
  weaponsLost: 0,
  riderWounds: 0,
  unshielded: false,
  score: 0,
  explosions: 0,
  wreck: false,
};

/** Equal damage has one key, which is empty where there is none. */
export function keyOfDamage(damage: Damage): string {
  const { immobilised, shaken, stunned, weaponsLost, riderWounds, unshielded, score, explosions, wreck } = damage;
  const results = +immobilised + 2 * +unshielded + 4 * +wreck + 8 * shaken + 32 * stunned + 128 * explosions;
  return results + weaponsLost + riderWounds + score === 0 ? "" : `${results} ${weaponsLost} ${riderWounds} ${score}`;
}

/** Once a vehicle is gone, the next starts afresh. */
export const afterLoss = ({ score, explosions, wreck }: Damage): Damage => ({ ...UNDAMAGED, score, explosions, wreck });

/** Shaken and Stunned last until the end of the vehicle's next turn. */
export function afterTurn(damage: Damage, isOwn: boolean): Damage {
  const left = (result: number): number => (result === THIS_TURN ? 1 : isOwn ? 0 : result);
  return { ...damage, shaken: left(damage.shaken), stunned: left(damage.stunned) };
}

/** The weapons that can be destroyed, each with its modes. A Chariot's melee weapons are its rider's, and cannot. */
export function weaponsOf({ melee, ranged, profile }: Group): Weapon[][] {
  return [...(profile.w === undefined ? melee.map((weapon) => [weapon]) : []), ...withModes(ranged)];
}

/** A vehicle as its damage leaves it. */
export function damaged(group: Group, { immobilised, shaken, stunned, weaponsLost }: Damage): Group {
  const results = [immobilised && Immobilised, shaken > 0 && Shaken, stunned > 0 && Stunned];
  const lost = weaponsOf(group)
    .filter((_, index) => (weaponsLost >> index) & 1)
    .flat();
  const working = <Some extends Weapon>(weapons: Some[]): Some[] =>
    lost.reduce(
      (left: Some[], weapon) =>
        left.includes(weapon as Some) ? left.toSpliced(left.indexOf(weapon as Some), 1) : left,
      weapons,
    );
  const rules = [...group.rules, ...results.flatMap((result) => (result ? result.name : []))];
  return { ...group, rules, melee: working(group.melee), ranged: working(group.ranged) };
}
