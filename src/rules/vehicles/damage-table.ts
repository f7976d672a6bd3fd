import type { Dice, Roll } from "../../dice/dice.js";
import { pick } from "../../dice/pick.js";
import { D3 } from "../attack/amount.js";
import { rollFor } from "../attack/die.js";
import {
  ArmouredCockpit,
  EngineDamage,
  ExtraArmour,
  LivingMetal,
  QuantumShielding,
  Venerable,
} from "../special/hulls.js";
import { DaemonicResilience } from "../special/rewards.js";
import type { SpecialRule } from "../special/rule.js";
import { Chariot, Flyer, Immobilised, OpenTopped, SuperHeavy } from "../special/vehicles.js";
import type { Model } from "../state/model.js";
import type { Survivors } from "../state/survivors.js";
import { counted } from "../words.js";
import { THIS_TURN, weaponsOf } from "./damage.js";

const [STUNNED, WEAPON_DESTROYED, IMMOBILISED, EXPLODES] = [4, 5, 6, 7];

const ENGINE_DAMAGE = rollFor("Engine Damage roll", { needs: 4, reroll: "none" });

/** The first vehicle loses Hull Points, and no more than it has. The unit's last is left as a wreck. */
export function loseHullPoints(unit: Survivors, points: number, dice: Dice): Survivors {
  const left = unit.after(Math.min(points, unit.victimWounds));
  dice.log?.add(left.models < unit.models ? " wrecked;" : ` ${counted(points, "Hull Point")} lost;`);
  return left.wounds === 0 ? left.withDamage({ wreck: true }) : left;
}

/** For a vehicle whose end is always an explosion, as a super-heavy's is. */
export function explodeIfDestroyed(before: Survivors, after: Survivors): Survivors {
  return after.models < before.models && after.damage.explosions === before.damage.explosions
    ? after.withDamage({ explosions: after.damage.explosions + 1, wreck: false })
    : after;
}

/** `alive` says that the vehicle that was hit has a Hull Point left. */
export function explode(unit: Survivors, alive: boolean, dice: Dice): Survivors {
  dice.log?.add(" Explodes");
  return (alive ? unit.afterSlaying(1) : unit).withDamage({ explosions: unit.damage.explosions + 1, wreck: false });
}

const ignoring = ({ name }: SpecialRule, needs: number): Roll => rollFor(`${name} roll`, { needs, reroll: "none" });

function shake(
  unit: Survivors,
  { rules: { has }, hasRider }: Model,
  rolled: "shaken" | "stunned",
  dice: Dice,
): Survivors {
  const result = has(ExtraArmour) ? "shaken" : rolled;
  const ignored =
    (result === "shaken" && has(LivingMetal)) ||
    (has(ArmouredCockpit) && dice.roll(ignoring(ArmouredCockpit, 4))) ||
    (!hasRider && has(DaemonicResilience) && dice.roll(ignoring(DaemonicResilience, 2)));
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
export function rollForDamage(hit: Survivors, group: number, ap: number, dice: Dice): Survivors {
  const model = hit.states.models[group];
  const alive = hit.counts[group] > 0;
  const unit = alive && model.rules.has(QuantumShielding) ? hit.withDamage({ unshielded: true }) : hit;
  const bonus = Math.max(0, 3 - ap) + Number(model.rules.has(OpenTopped));
  const roll = (): number => {
    const face = dice.d6();
    dice.log?.add(` damage roll ${face}${bonus > 0 ? ` + ${bonus}` : ""}:`);
    return face + bonus + unit.states.edition.vehicleDamageBonus;
  };
  const first = roll();
  const again = model.rules.has(Venerable) && first >= (alive ? IMMOBILISED : EXPLODES);
  if (again) dice.log?.add(" Venerable, so another");
  const result = again ? roll() : first;
  const superHeavy = model.rules.has(SuperHeavy);
  if (result >= EXPLODES && !superHeavy) return explode(unit, alive, dice);
  if (alive && result >= EXPLODES) {
    const left = loseHullPoints(unit, dice.roll(D3), dice);
    const stalls = left.counts[group] > 0 && model.rules.has(EngineDamage) && dice.roll(ENGINE_DAMAGE);
    return stalls ? immobilise(left, dice) : left;
  }
  if (!alive || superHeavy) {
    dice.log?.add(" nothing more");
    return unit;
  }
  if (result === IMMOBILISED) return immobilise(unit, dice);
  if (result === WEAPON_DESTROYED) return destroyWeapon(unit, model, dice);
  return shake(unit, model, result === STUNNED ? "stunned" : "shaken", dice);
}
