import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D3, D6 } from "../attack/amount.js";
import { chanceOfCharging } from "../charge.js";
import { COMBAT_SPEED, WALK } from "../movement.js";
import { CAGED, PINNED } from "../special/conditions.js";
import { MonstrousCreature } from "../special/unit-types.js";
import type { Battlefield } from "./battlefield.js";
import { type Eligible, USUAL_CHARGE } from "./best-target.js";
import { BEST, CONTROL_RANGE } from "./orders.js";
import { inches, type Piece, spot } from "./piece.js";
import { travel } from "./terrain.js";

/** The moves that a unit makes by choice. */

/** Policy: Hammer of Wrath is worth this much of the chance that a charge arrives. */
export const HAMMER_OF_WRATH_WORTH = 0.05;
/** Policy: a unit that shoots closes by up to this much more, to bring its rear models into range. */
const RANKS = 4;
/** Policy: a fast unit that shoots backs away from an enemy this near that means to charge. */
export const TOO_CLOSE = 24;

const REGROUP_MOVE = 3;
/** A move that would end too near an enemy, or a vehicle's in terrain, is shortened by this much at a time. */
const SHORTENING = 1;

export const isOnTheGround: Eligible = ({ aloft }) => !aloft;
export const isThreat = ({ orders, melee, aloft }: Piece): boolean => orders === "assault" && melee === 0 && !aloft;

/** The enemy that a piece is after. It keeps to its choice through a turn. */
export function quarryOf(piece: Piece, field: Battlefield): Piece | undefined {
  if (piece.quarry?.onTable) return piece.quarry;
  const { enemy } = field.armyOf(piece);
  const quarry = enemy.targetOf(piece);
  const isOutOfReach = quarry?.aloft && piece.orders === "assault";
  piece.quarry = (isOutOfReach && enemy.targetOf(piece, isOnTheGround, "melee")) || quarry;
  return piece.quarry;
}

/** How near to an enemy a piece wants to be. Below 0, it has no reason to move. */
export function preferredGap(piece: Piece, target: Piece): number {
  if (piece.orders === "assault") return ENEMY_GAP;
  const { furthest } = piece.prospectOf(target);
  return furthest < 0 ? -1 : Math.max(ENEMY_GAP, furthest - Math.min(RANKS, piece.footprint.depth) - HAIR);
}

export const isFreeToMove = ({ orders, onTable, fallingBack, unit, aloft, mobility }: Piece): boolean =>
  orders !== "hold" && onTable && !fallingBack && !aloft && !unit.bears(PINNED) && mobility.movement.move > 0;

/** Policy: a unit that shoots does not walk toward a charge. It stays where it is if it has such an enemy in good range. */
function standsToFire(piece: Piece, field: Battlefield): boolean {
  const firer = piece.passengers ?? piece;
  if (firer.orders !== "shoot" || firer.target !== BEST) return false;
  const threat = field.armyOf(piece).enemy.nearestTo(piece, isThreat, TOO_CLOSE);
  return !!threat && piece.footprint.gapTo(threat.footprint) <= preferredGap(firer, threat);
}

/** Turns a piece to where it wants to go, and gives how far that is: 0 if it has no wish to move, or cannot. */
function approach(piece: Piece, field: Battlefield): number {
  if (!isFreeToMove(piece)) return 0;
  const { footprint, goal, passengers } = piece;
  if (goal) {
    footprint.headFor(goal);
    return footprint.distanceTo(goal) < 1 ? 0 : footprint.distanceTo(goal);
  }
  const target = quarryOf(passengers ?? piece, field);
  const gap = !target ? -1 : passengers ? unloadingGap(passengers, target) : preferredGap(piece, target);
  const wanted = target && gap >= 0 ? footprint.gapTo(target.footprint) - gap : 0;
  if (!target || wanted <= HAIR || standsToFire(piece, field)) return 0;
  footprint.face(target.footprint);
  return wanted;
}

/**
 * Policy: a unit whose target is coming to charge it waits out of reach, or else as far off as it can strike from. Gives how far it
 * may come on. `strikes` says that it could still charge or shoot after a move in this turn.
 */
export function roomToClose(piece: Piece, strikes: boolean, { longestCharge }: Battlefield): number {
  const { quarry, footprint, goal, orders, target, passengers, mobility } = piece;
  if (target !== BEST || goal || passengers || !quarry?.onTable || !isThreat(quarry)) return Number.POSITIVE_INFINITY;
  const { course, footprint: from } = quarry;
  const isComing = (footprint.x - from.x) * course.x + (footprint.y - from.y) * course.y > 0;
  if (!isComing) return Number.POSITIVE_INFINITY;
  const gap = footprint.gapTo(from);
  const safe = quarry.mobility.movement.move + longestCharge + SHORTENING;
  const last = orders === "assault" ? Math.min(USUAL_CHARGE, longestCharge) : preferredGap(piece, quarry);
  const reach = mobility.movement.move + last;
  const waits = !(strikes && gap <= reach + HAIR);
  return waits ? Math.max(0, gap - Math.min(safe, reach)) : Number.POSITIVE_INFINITY;
}

/** Whether a piece can get any nearer to its objective. */
export const canGoOn = (piece: Piece, field: Battlefield): boolean =>
  cutShort(piece, Math.min(WALK, approach(piece, field)), field) > SHORTENING;

/** The gap from which passengers can get out and be where they do their best harm. */
export function unloadingGap(passengers: Piece, target: Piece): number {
  return (
    WALK +
    (passengers.orders === "assault" ? ENEMY_GAP : Math.max(ENEMY_GAP, passengers.prospectOf(target).closest - RANKS))
  );
}

/** No move ends within 1" of an enemy. Policy: a vehicle's ends in terrain only to take an objective there. */
function cutShort(piece: Piece, wanted: number, field: Battlefield): number {
  const { footprint, goal } = piece;
  const { x, y } = footprint;
  const { enemy } = field.armyOf(piece);
  const { drives } = piece.mobility.movement;
  let distance = wanted;
  for (; distance > 0; distance -= SHORTENING) {
    footprint.moveTo(x, y);
    footprint.advance(distance);
    const bogged = drives && field.isInTerrain(footprint) && distance > wanted - WALK;
    const isShunned = bogged && !(goal && footprint.gapFrom(goal.x, goal.y) <= CONTROL_RANGE);
    if (!isShunned && !enemy.isNear(piece, isOnTheGround, ENEMY_GAP - 2 * HAIR)) break;
  }
  footprint.moveTo(x, y);
  return Math.max(0, distance);
}

function advance(piece: Piece, wanted: number, flying: boolean, field: Battlefield, dice: Dice): number {
  const most = piece.unit.bears(CAGED) ? Math.min(wanted, dice.roll(D3)) : wanted;
  const { goal, footprint } = piece;
  const distance = cutShort(piece, most, field);
  dice.log?.add(
    ` ${inches(distance)} toward ${goal ? "an objective" : (piece.passengers ?? piece).quarry?.name}, to ${spot(footprint.ahead(distance))}.`,
  );
  if (distance === 0) return 0;
  piece.moved = true;
  travel(piece, distance, flying, field, dice);
  return distance;
}

/** Policy: a unit that shoots, and that loses nothing by moving fast, keeps away from those that would charge it. */
function backAway(piece: Piece, most: number, field: Battlefield, dice: Dice): void {
  const { footprint } = piece;
  const threat = field.armyOf(piece).enemy.nearestTo(piece, isThreat, TOO_CLOSE);
  if (!threat || most <= HAIR) return;
  footprint.headFor(threat.footprint, -1);
  const distance = cutShort(piece, most, field);
  piece.moved = true;
  travel(piece, distance, true, field, dice);
  field.keepOnTable(footprint);
  dice.log?.say(1, `${piece.name}: backs away from ${threat.name}, to ${spot(footprint)}.`);
}

function isSkirmisher(piece: Piece): boolean {
  const { hovers, thrusts, drives } = piece.mobility.movement;
  return (thrusts || (hovers && !drives)) && piece.orders === "shoot" && !piece.goal && isFreeToMove(piece);
}

/**
 * A jump pack is used to move or to charge, and never both in one turn. Policy: a unit walks if it has open ground and is near
 * enough, or if it means to charge and the re-roll makes up for the shorter move.
 */
function walks(piece: Piece, wanted: number, field: Battlefield): boolean {
  const { movement, charger, jumpCharger } = piece.mobility;
  if (field.crossesTerrain(piece.footprint, Math.min(wanted, WALK))) return false;
  if (wanted <= WALK) return true;
  const gapAfter = (move: number): number => ENEMY_GAP + Math.max(0, wanted - move);
  const charges = piece.orders === "assault" && piece.mayCharge && !piece.goal;
  if (!charges || gapAfter(WALK) > field.longestCharge + HAIR) return false;
  const chanceAfter = (move: number, by: typeof charger): number =>
    chanceOfCharging({ distance: gapAfter(move), throughTerrain: false, banner: false }, by, field.battle.edition);
  const worth = piece.unit.stats.has(MonstrousCreature) ? 0 : HAMMER_OF_WRATH_WORTH;
  return chanceAfter(WALK, jumpCharger) + worth >= chanceAfter(movement.move, charger);
}

/** The move of the Movement phase, of no more than `limit` inches. */
export function move(piece: Piece, field: Battlefield, dice: Dice, limit = Number.POSITIVE_INFINITY): void {
  if (!piece.mayMove) return;
  const { move: fastest, jumps, throughTerrain, drives } = piece.mobility.movement;
  const strikes = piece.orders !== "assault" || (piece.mayCharge && field.turn > piece.chargesAfter);
  const far = approach(piece, field);
  const wanted = far && Math.min(far, roomToClose(piece, strikes, field));
  if (wanted === 0) {
    const { quarry } = piece;
    if (!quarry || !isSkirmisher(piece)) return;
    const slack = preferredGap(piece, quarry) - piece.footprint.gapTo(quarry.footprint);
    backAway(piece, Math.min(fastest, limit, slack), field, dice);
    return;
  }
  piece.hasJumped = jumps && !walks(piece, wanted, field);
  // Policy: a vehicle that Combat Speed would nearly bring into range goes no faster, so that it can fire.
  const steady = drives && piece.orders === "shoot" && !piece.goal && !piece.passengers && wanted <= COMBAT_SPEED + 1;
  const most = Math.min(wanted, limit, (jumps && !piece.hasJumped) || steady ? WALK : fastest);
  dice.log?.say(1, `${piece.name}: ${piece.hasJumped ? "flies" : "moves"},`);
  const slowed = throughTerrain && !piece.hasJumped && field.crossesTerrain(piece.footprint, most);
  piece.speed = advance(piece, slowed ? Math.min(most, dice.roll(throughTerrain)) : most, piece.hasJumped, field, dice);
}

/** In place of shooting. Bikes and Jetbikes Turbo-boost, and vehicles go Flat Out. */
export function run(piece: Piece, field: Battlefield, dice: Dice, thenCharges = false): void {
  const { run: roll, runBonus, turboBoost, drives } = piece.mobility.movement;
  const able = (roll || turboBoost > 0) && !piece.hasRegrouped && field.battle.edition.modernActions;
  if (!able || (drives && !piece.mayMove) || piece.unit.stats.forbidden.includes("Running")) return;
  const wanted = Math.min(
    approach(piece, field),
    thenCharges ? Number.POSITIVE_INFINITY : roomToClose(piece, false, field),
  );
  if (wanted === 0) return;
  dice.log?.say(1, `${piece.name}: ${roll ? "Runs" : drives ? "goes Flat Out" : "Turbo-boosts"},`);
  piece.mayCharge = false;
  advance(piece, Math.min(wanted, roll ? dice.roll(roll) + runBonus : turboBoost), false, field, dice);
}

/** In its own Assault phase, a jet pack unit that is not charging may move 2D6". */
export function thrust(piece: Piece, field: Battlefield, dice: Dice): void {
  if (!piece.mobility.movement.thrusts || piece.hasRegrouped || !field.battle.edition.modernActions) return;
  const wanted = approach(piece, field);
  if (wanted > 0) {
    dice.log?.say(1, `${piece.name}: makes a Thrust move,`);
    advance(piece, Math.min(wanted, D6.total(2, dice)), true, field, dice);
  } else if (isSkirmisher(piece) && field.armyOf(piece).enemy.isNear(piece, isThreat, TOO_CLOSE)) {
    dice.log?.say(1, `${piece.name}: makes a Thrust move,`);
    backAway(piece, D6.total(2, dice), field, dice);
  }
}

/** A unit that a combat leaves with nobody to fight may move D6". */
export function consolidate(piece: Piece, field: Battlefield, dice: Dice): void {
  const wanted = piece.mobility.movement.drives ? 0 : approach(piece, field);
  if (wanted === 0) return;
  dice.log?.say(1, `${piece.name}: consolidates,`);
  advance(piece, Math.min(wanted, dice.roll(D6)), false, field, dice);
}

/** A unit that has just passed its Regroup test may move 3". */
export function moveAfterRegrouping(piece: Piece, field: Battlefield, dice: Dice): void {
  const wanted = approach(piece, field);
  if (wanted === 0) return;
  dice.log?.say(1, `${piece.name}: moves,`);
  advance(piece, Math.min(wanted, REGROUP_MOVE), false, field, dice);
}
