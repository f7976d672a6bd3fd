import type { Dice } from "../../dice/dice.js";
import { rollFor } from "../attack/die.js";
import { isWithin } from "./auras.js";
import type { Battlefield } from "./battlefield.js";
import type { Piece } from "./piece.js";

/** Policy: a model this many inches from a vehicle could have been moved to touch it. */
const IN_TOUCH = 2;
const MENDS = rollFor("repair roll", { needs: 5, reroll: "none" });

const isBroken = ({ onTable, unit }: Piece): boolean =>
  onTable && unit.stats.isVehicle && (unit.now.damage.immobilised || unit.living()[0].isDamaged);

/** A Mek's or a Techmarine's Shooting phase, if it has a vehicle to mend. Gives whether it had. */
export function mend(piece: Piece, field: Battlefield, dice: Dice): boolean {
  if (!piece.unit.stats.mends || piece.fallingBack) return false;
  const near = piece.carrier ? [piece.carrier] : field.armyOf(piece).pieces;
  const { unit } = near.find((other) => isBroken(other) && (piece.carrier || isWithin(IN_TOUCH, piece, other))) ?? {};
  if (!unit) return false;
  dice.log?.say(1, `${piece.name}: tries to mend ${unit.name},`);
  if (!dice.roll(MENDS)) return true;
  if (unit.now.damage.immobilised) unit.become(unit.now.withDamage({ immobilised: false }));
  else unit.living()[0].regainHullPoint();
  unit.atOnset = unit.now;
  return true;
}
