import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D6 } from "../attack/amount.js";
import { passesRegroup } from "../morale.js";
import { PINNED } from "../special/conditions.js";
import type { Battlefield } from "./battlefield.js";
import { moveAfterRegrouping } from "./moving.js";
import { type Piece, spot } from "./piece.js";
import { travel } from "./terrain.js";

/** A Fall Back move that ends too near an enemy is made longer by this much at a time. */
const CLEARING_STEP = 0.25;

/** Toward the unit's own table edge. A unit that touches the edge has fled the battle. */
export function fallBack(piece: Piece, field: Battlefield, dice: Dice): void {
  const { footprint } = piece;
  if (piece.aloft) return;
  piece.fallingBack = piece.hasFallenBack = true;
  piece.mayCharge = false;
  piece.unit.lose(PINNED);
  if (!piece.onTable) return;
  const { homeward, enemy } = field.armyOf(piece);
  const { fallBackDice, jumps } = piece.mobility.movement;
  dice.log?.say(1, `${piece.name}: falls back,`);
  footprint.turn(homeward.x, homeward.y);
  const room = field.roomAhead(footprint);
  const rolled = D6.total(fallBackDice, dice);
  const { x, y } = footprint;
  let distance = rolled;
  footprint.advance(rolled);
  for (; distance < room && enemy.isNear(piece, undefined, ENEMY_GAP - HAIR); distance += CLEARING_STEP)
    footprint.advance(CLEARING_STEP);
  dice.log?.add(distance >= room ? " off the table." : ` to ${spot(footprint)}.`);
  // The move is made again from its start, now that its length is known, to meet the terrain on the way.
  footprint.moveTo(x, y);
  if (distance >= room) piece.leave();
  else travel(piece, distance, jumps, field, dice);
}

export function regroups(piece: Piece, charged: boolean, dice: Dice): boolean {
  piece.fallingBack = !passesRegroup(piece.unit, charged, dice);
  return !piece.fallingBack;
}

/** In the Movement phase of a unit that is falling back. And They Shall Know No Fear lets it act as normal once it regroups. */
export function regroupOrFallBack(piece: Piece, field: Battlefield, dice: Dice): void {
  if (!regroups(piece, false, dice)) fallBack(piece, field, dice);
  else if (piece.unit.stats.knowsNoFear) return;
  else moveAfterRegrouping(piece, field, dice);
  piece.hasRegrouped = !piece.fallingBack;
  piece.moved = true;
  piece.mayMove = piece.mayCharge = false;
}
