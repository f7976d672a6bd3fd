import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D3 } from "../attack/amount.js";
import { cached } from "../cached.js";
import { SlashingAttack } from "../special/daemon-units.js";
import type { Hazard } from "../special/rule.js";
import type { Battlefield } from "./battlefield.js";
import { removeCasualties } from "./casualties.js";
import { isFreeToMove, isOnTheGround, quarryOf, roomToClose } from "./moving.js";
import type { Piece } from "./piece.js";
import { travel } from "./terrain.js";

const slashes = new Map<number, Hazard>();

/** A Turbo-boost over a unit's quarry, to just beyond it. Gives whether it made one. */
export function slash(piece: Piece, field: Battlefield, dice: Dice): boolean {
  const { unit, footprint } = piece;
  if (!unit.stats.slashes || piece.goal || !isFreeToMove(piece) || unit.stats.forbidden.includes("Running"))
    return false;
  const prey = quarryOf(piece, field);
  if (prey?.melee !== 0 || prey.aloft || Number.isFinite(roomToClose(piece, false, field))) return false;
  const distance = footprint.distanceTo(prey.footprint) + prey.footprint.reach + footprint.reach + ENEMY_GAP + HAIR;
  if (distance > piece.mobility.movement.turboBoost) return false;
  const { x, y } = footprint;
  footprint.headFor(prey.footprint);
  footprint.advance(distance);
  const isClear =
    field.isOnTable(footprint, footprint.reach) && !field.armyOf(piece).enemy.isNear(piece, isOnTheGround, ENEMY_GAP);
  footprint.moveTo(x, y);
  if (!isClear) return false;
  dice.log?.say(1, `${piece.name}: Turbo-boosts over ${prey.name}, for Slashing Attacks,`);
  const slashers = sumBy(unit.living(), ({ has, count }) => (has(SlashingAttack) ? count : 0));
  const cover = field.coverOf(prey);
  prey.unit.atOnset = prey.unit.now;
  prey.unit.suffer(
    cached(slashes, cover, (): Hazard => ({ s: 4, cover, facing: "side" })),
    D3.total(slashers, dice),
    dice,
  );
  piece.moved = true;
  piece.mayCharge = false;
  travel(piece, distance, true, field, dice);
  removeCasualties(prey, piece, field, dice);
  return true;
}
