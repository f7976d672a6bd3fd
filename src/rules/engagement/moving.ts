/** The moves that a unit makes by choice. */

import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D6 } from "../attack/amount.js";
import { chanceOfCharging } from "../charge.js";
import { WALK } from "../movement.js";
import { PINNED } from "../special/conditions.js";
import { MonstrousCreature } from "../special/unit-types.js";
import type { Battlefield } from "./battlefield.js";
import { inches, type Piece, spot } from "./piece.js";
import { castsFire, WITCHFIRE_RANGE } from "./powers.js";
import { travel } from "./terrain.js";

/** Policy: Hammer of Wrath is worth this much of the chance that a charge arrives. */
export const HAMMER_OF_WRATH_WORTH = 0.05;

const REGROUP_MOVE = 3;

/** The enemy that a piece is closing on, and by how many inches it would like to. */
interface Approach {
  target: Piece;
  wanted: number;
}

/** How near to its target a piece wants to be. Below 0, it has no reason to move. */
function preferredGap({ orders, unit, gunnery }: Piece, field: Battlefield): number {
  if (orders === "assault") return ENEMY_GAP;
  const casts = castsFire(unit.stats, field.battle.edition);
  return Math.max(gunnery.longestRange, casts ? WITCHFIRE_RANGE : 0) - HAIR;
}

/** Undefined for a piece that has no wish to move, or that cannot. Otherwise the piece turns to face its target. */
function approachOf(piece: Piece, field: Battlefield): Approach | undefined {
  if (piece.orders === "hold" || !piece.onTable || piece.fallingBack || piece.unit.bears(PINNED)) return undefined;
  const target = field.armyOf(piece).enemy.targetOf(piece);
  const gap = preferredGap(piece, field);
  if (!target || gap < 0) return undefined;
  const wanted = piece.footprint.gapTo(target.footprint) - gap;
  if (wanted <= HAIR) return undefined;
  piece.footprint.face(target.footprint);
  return { target, wanted };
}

function advance(piece: Piece, to: Approach, most: number, flying: boolean, field: Battlefield, dice: Dice): void {
  const distance = Math.min(to.wanted, most);
  dice.log?.add(` ${inches(distance)} toward ${to.target.name}, to ${spot(piece.footprint.ahead(distance))}.`);
  piece.moved = true;
  travel(piece, distance, flying, field, dice);
}

/**
 * A jump pack is used to move or to charge, and never both in one turn. Policy: a unit walks if it has open ground and is near
 * enough, or if it means to charge and the re-roll makes up for the shorter move.
 */
function walks(piece: Piece, { wanted }: Approach, field: Battlefield): boolean {
  const { movement, charger, jumpCharger } = piece.mobility;
  if (field.crossesTerrain(piece.footprint, Math.min(wanted, WALK))) return false;
  if (wanted <= WALK) return true;
  const gapAfter = (move: number): number => ENEMY_GAP + Math.max(0, wanted - move);
  if (piece.orders !== "assault" || !piece.mayCharge || gapAfter(WALK) > field.longestCharge + HAIR) return false;
  const chanceAfter = (move: number, by: typeof charger): number =>
    chanceOfCharging({ distance: gapAfter(move), throughTerrain: false, banner: false }, by, field.battle.edition);
  const worth = piece.unit.stats.has(MonstrousCreature) ? 0 : HAMMER_OF_WRATH_WORTH;
  return chanceAfter(WALK, jumpCharger) + worth >= chanceAfter(movement.move, charger);
}

/** The move of the Movement phase. */
export function move(piece: Piece, field: Battlefield, dice: Dice): void {
  const approach = piece.mayMove ? approachOf(piece, field) : undefined;
  if (!approach) return;
  const { move: fastest, jumps, throughTerrain } = piece.mobility.movement;
  piece.hasJumped = jumps && !walks(piece, approach, field);
  const most = Math.min(approach.wanted, jumps && !piece.hasJumped ? WALK : fastest);
  dice.log?.say(1, `${piece.name}: ${piece.hasJumped ? "flies" : "moves"},`);
  const slowed = throughTerrain && !piece.hasJumped && field.crossesTerrain(piece.footprint, most);
  advance(piece, approach, slowed ? Math.min(most, dice.roll(throughTerrain)) : most, piece.hasJumped, field, dice);
}

/** In place of shooting. Bikes and Jetbikes Turbo-boost. */
export function run(piece: Piece, field: Battlefield, dice: Dice): void {
  const { run: roll, runBonus, turboBoost } = piece.mobility.movement;
  const able = (roll || turboBoost > 0) && !piece.hasRegrouped && field.battle.edition.modernActions;
  const approach = able ? approachOf(piece, field) : undefined;
  if (!approach) return;
  dice.log?.say(1, `${piece.name}: ${roll ? "Runs" : "Turbo-boosts"},`);
  piece.mayCharge = false;
  advance(piece, approach, roll ? dice.roll(roll) + runBonus : turboBoost, false, field, dice);
}

/** In its own Assault phase, a jet pack unit that is not charging may move 2D6". */
export function thrust(piece: Piece, field: Battlefield, dice: Dice): void {
  const able = piece.mobility.movement.thrusts && !piece.hasRegrouped && field.battle.edition.modernActions;
  const approach = able ? approachOf(piece, field) : undefined;
  if (!approach) return;
  dice.log?.say(1, `${piece.name}: makes a Thrust move,`);
  advance(piece, approach, D6.total(2, dice), true, field, dice);
}

/** A unit that a combat leaves with nobody to fight may move D6". */
export function consolidate(piece: Piece, field: Battlefield, dice: Dice): void {
  const approach = approachOf(piece, field);
  if (!approach) return;
  dice.log?.say(1, `${piece.name}: consolidates,`);
  advance(piece, approach, dice.roll(D6), false, field, dice);
}

/** A unit that has just passed its Regroup test may move 3". */
export function moveAfterRegrouping(piece: Piece, field: Battlefield, dice: Dice): void {
  const approach = approachOf(piece, field);
  if (!approach) return;
  dice.log?.say(1, `${piece.name}: moves,`);
  advance(piece, approach, REGROUP_MOVE, false, field, dice);
}
