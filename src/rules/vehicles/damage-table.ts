import type { Dice } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import { D3 } from "../attack/amount.js";
import { rollFor } from "../attack/die.js";
import { DaemonicResilience } from "../special/rewards.js";
import { Chariot, Flyer, Immobilised, OpenTopped, SuperHeavy } from "../special/vehicles.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import { counted } from "../words.js";
import { THIS_TURN, weaponsOf } from "./damage.js";

const [STUNNED, WEAPON_DESTROYED, IMMOBILISED, EXPLODES] = [4, 5, 6, 7];

/** The first vehicle loses Hull Points, and no more than it has. The unit's last is left as a wreck. */
export function loseHullPoints(unit: Survivors, points: number, dice: Dice): Survivors {
  const left = unit.after(Math.min(points, unit.victimWounds));
  dice.log?.add(left.models < unit.models ? " wrecked;" : ` ${counted(points, "Hull Point")} lost;`);
  return left.wounds === 0 ? left.withDamage({ wreck: true }) : left;
}

/** A super-heavy's end is an explosion of another sort. */
export function destroyedSuperHeavy(before: Survivors, after: Survivors): Survivors {
  return after.models < before.models
    ? after.withDamage({ explosions: after.damage.explosions + 1, wreck: false })
    : after;
}

/** `alive` says that the vehicle that was hit has a Hull Point left. */
export function explode(unit: Survivors, alive: boolean, dice: Dice): Survivors {
  dice.log?.add(" Explodes");
  return (alive ? unit.afterSlaying(1) : unit).withDamage({ explosions: unit.damage.explosions + 1, wreck: false });
}

function shake(unit: Survivors, { rules, hasRider }: Model, result: "shaken" | "stunned", dice: Dice): Survivors {
  const ignored =
    !hasRider &&
    rules.has(DaemonicResilience) &&
    dice.roll(rollFor("Daemonic Resilience roll", { needs: 2, reroll: "none" }));
  dice.log?.add(` ${result === "shaken" ? "Shaken" : "Stunned"}${ignored ? ", ignored" : ""}`);
  return ignored ? unit : unit.withDamage({ [result]: THIS_TURN });
}

export function immobilise(unit: Survivors, dice: Dice): Survivors {
  const model = unit.states.models[unit.victim];
  const { has } = model.rules;
  if (has(Flyer) && dice.roll(rollFor("crash roll", { needs: 3, reroll: "none" })) === 0) {
    dice.log?.add(" it crashes;");
    return loseHullPoints(unit, unit.victimWounds, dice);
  }
  if (has(Flyer) || has(Chariot)) return shake(unit, model, "stunned", dice);
  dice.log?.add(" Immobilised");
  return unit.damage.immobilised || has(Immobilised)
    ? loseHullPoints(unit, 1, dice)
    : unit.withDamage({ immobilised: true });
}

function destroyWeapon(unit: Survivors, { listed }: Model, dice: Dice): Survivors {
  const { weaponsLost } = unit.damage;
  const weapons = weaponsOf(listed);
  const working = [...weapons.keys()].filter((index) => ((weaponsLost >> index) & 1) === 0);
  if (working.length === 0) return immobilise(unit, dice);
  const picked = weapons[working[pick(working.length, dice)]];
  dice.log?.add(` ${picked[0].name} destroyed`);
  // Of weapons that are alike the last goes, so that the same damage is always the same state.
  const lost = working.findLast((index) => JSON.stringify(weapons[index]) === JSON.stringify(picked)) as number;
  return unit.withDamage({ weaponsLost: weaponsLost | (1 << lost) });
}

/** The Vehicle Damage table, for the vehicle of a group, which the hit may already have wrecked. */
export function rollForDamage(unit: Survivors, group: number, ap: number, dice: Dice): Survivors {
  const model = unit.states.models[group];
  const face = dice.d6();
  const bonus = Math.max(0, 3 - ap) + Number(model.rules.has(OpenTopped));
  dice.log?.add(` damage roll ${face}${bonus > 0 ? ` + ${bonus}` : ""}:`);
  const result = face + bonus + unit.states.edition.vehicleDamageBonus;
  const alive = unit.counts[group] > 0;
  const superHeavy = model.rules.has(SuperHeavy);
  if (result >= EXPLODES && !superHeavy) return explode(unit, alive, dice);
  if (alive && result >= EXPLODES) return loseHullPoints(unit, dice.roll(D3), dice);
  if (!alive || superHeavy) {
    dice.log?.add(" nothing more");
    return unit;
  }
  if (result === IMMOBILISED) return immobilise(unit, dice);
  if (result === WEAPON_DESTROYED) return destroyWeapon(unit, model, dice);
  return shake(unit, model, result === STUNNED ? "stunned" : "shaken", dice);
}
