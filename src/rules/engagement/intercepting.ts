import type { Dice } from "../../dice/dice.js";
import { INTERCEPTED, type Shot } from "../shooting/gun.js";
import { HelicalTargetingArray, Interceptor } from "../special/targeting.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { fire, shotAt } from "./firing.js";
import type { Piece } from "./piece.js";

export function mayIntercept({ unit: { states } }: Piece): boolean {
  return [Interceptor, HelicalTargetingArray].some(states.everyRule.has);
}

/** As an army's Movement phase ends, its enemy's Interceptor weapons fire at what has come from reserve. */
export function intercept(army: Army, interceptors: readonly Piece[], field: Battlefield, dice: Dice): void {
  for (const piece of interceptors) {
    const { unit, gunnery, orders } = piece;
    if (unit.side === army.side || !piece.onTable || piece.melee !== 0 || unit.bears(INTERCEPTED)) continue;
    const shotFor = (target: Piece): Shot => {
      const shot = shotAt(target, piece, field);
      shot.moved = orders !== "hold" && unit.stats.has(HelicalTargetingArray);
      shot.aimedWeapons = undefined;
      shot.intercepting = true;
      return shot;
    };
    const target = army.nearestTo(
      piece,
      (other) => other.arrivedIn === field.turn && gunnery.canFire(shotFor(other), other.unit.stats),
    );
    if (!target) continue;
    dice.log?.say(1, `${piece.name}: intercepts ${target.name}.`);
    fire(piece, target, shotFor(target), field, dice);
    unit.gain(INTERCEPTED);
  }
}
