import type { Dice } from "../../dice/dice.js";
import { cosine, sine } from "../../geometry/direction.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D3 } from "../attack/amount.js";
import { cached } from "../cached.js";
import { HOVERING, SWOOPING } from "../special/airborne.js";
import { Hover, VectorStrike } from "../special/deployment.js";
import { VectorDancer } from "../special/hulls.js";
import { RakingStrike } from "../special/other-troops.js";
import type { Hazard } from "../special/rule.js";
import { withModes } from "../unit.js";
import type { Battlefield } from "./battlefield.js";
import type { Eligible } from "./best-target.js";
import { removeCasualties } from "./casualties.js";
import { isThreat, preferredGap, quarryOf, TOO_CLOSE } from "./moving.js";
import { BEST } from "./orders.js";
import type { Piece } from "./piece.js";
import { inches, spot } from "./piece.js";

/** Swooping and Zooming across the table. */

/** The lengths of move that a flier chooses among. Each lies between its least and its most. */
const LEGS = { swooping: [12, 16, 20, 24], zooming: [18, 24, 30, 36] };
/** It may pivot by up to a quarter turn, and then goes straight. */
const PIVOTS = [0, 1, -1, 2, -2, 3, -3].map((twelfths) => ({ x: cosine(twelfths / 12), y: sine(twelfths / 12) }));
/** A Flyer's guns point ahead, so it wants its target no further round than this cosine. */
const AHEAD = 0.5;
/** How a move is judged, in inches out of range: for leaving no way on, and for each inch nearer than it need be. */
const CORNERED = 20;
const NEEDLESSLY_NEAR = 0.1;

const vectorHits = new Map<number, Hazard>();

export function takeOff(piece: Piece): void {
  piece.aloft = true;
  if (piece.unit.stats.isVehicle) piece.unit.lose(HOVERING);
  else piece.unit.gain(SWOOPING);
}

function comeDown(piece: Piece): void {
  piece.aloft = false;
  if (piece.unit.stats.isVehicle) piece.unit.gain(HOVERING);
  else piece.unit.lose(SWOOPING);
}

/** Policy: a flier stays in the air to shoot. It comes down to assault, to hold, to unload or to take an objective. */
export function wantsToFly({ unit, listed, orders, goal, passengers }: Piece): boolean {
  if (unit.stats.isVehicle) return !unit.stats.has(Hover) || (orders === "shoot" && !goal && !passengers);
  return listed?.swooping ?? (orders === "shoot" && !goal);
}

/** Turns a flier to its best move, and gives the length; or 0 if every move would leave the table, or if it does better to Hover. */
function plot(piece: Piece, mayHover: boolean, field: Battlefield): number {
  const { footprint, course } = piece;
  const { isVehicle } = piece.unit.stats;
  const legs = isVehicle ? LEGS.zooming : LEGS.swooping;
  const { enemy } = field.armyOf(piece);
  // A Flyer cannot stop short of what is nearer than its least move, or turn to what is behind it.
  const isReachable: Eligible = ({ footprint: to }) => {
    const gap = footprint.gapTo(to);
    return gap > legs[0] && (to.x - footprint.x) * course.x + (to.y - footprint.y) * course.y > -AHEAD * gap;
  };
  if (isVehicle && piece.target === BEST) piece.quarry = enemy.targetOf(piece, isReachable, "approach");
  const quarry = quarryOf(piece, field);
  const range = quarry ? Math.max(ENEMY_GAP, preferredGap(piece, quarry)) : 0;
  const end = { x: 0.5, y: 0.5 };
  const fits = (x: number, y: number): boolean => field.isOnTable({ x, y }, footprint.radius);
  const isCrowded = ({ onTable, footprint: other }: Piece): boolean =>
    onTable && other.distanceTo(end) < other.reach + footprint.radius + ENEMY_GAP;
  let [least, length, bestX, bestY] = [Number.POSITIVE_INFINITY, 0, 0, 0];
  for (const pivot of PIVOTS) {
    const x = course.x * pivot.x - course.y * pivot.y;
    const y = course.x * pivot.y + course.y * pivot.x;
    for (const leg of legs) {
      end.x = footprint.x + x * leg;
      end.y = footprint.y + y * leg;
      if (!fits(end.x, end.y)) break;
      const to = quarry?.footprint ?? footprint;
      const apart = to.distanceTo(end);
      const beyond = apart - to.radius - footprint.radius - range;
      const isAhead = !isVehicle || (to.x - end.x) * x + (to.y - end.y) * y >= AHEAD * apart;
      if (mayHover && !isAhead) continue;
      const [aside, along] = [y * legs[0], x * legs[0]];
      const goesOn =
        fits(end.x + aside, end.y - along) || fits(end.x - aside, end.y + along) || fits(end.x + along, end.y + aside);
      const cost = Math.max(beyond, -NEEDLESSLY_NEAR * beyond) + (goesOn ? 0 : CORNERED) + (isAhead ? 0 : CORNERED / 2);
      if (cost < least - HAIR && !enemy.inGame.some(isCrowded)) [least, length, bestX, bestY] = [cost, leg, x, y];
    }
  }
  if (length > 0) footprint.turn(bestX, bestY);
  return length;
}

/** Whether a Zooming Flyer's guns can bear on a unit. */
export function isAhead({ footprint, course }: Piece, { footprint: to }: Piece): boolean {
  return (
    (to.x - footprint.x) * course.x + (to.y - footprint.y) * course.y >= AHEAD * footprint.distanceTo(to) - to.reach
  );
}

/** Policy: it strikes the dearest wound among the units that it has just passed over, unless that would cost it a gun. */
function vectorStrike(piece: Piece, length: number, field: Battlefield, dice: Dice): void {
  const { footprint, course, unit } = piece;
  const { group, unmodified } = unit.stats.models[unit.now.victim];
  if (!unit.stats.has(VectorStrike) || (!unit.stats.isVehicle && withModes(group.ranged).length >= 2)) return;
  let prey: Piece | undefined;
  for (const other of field.armyOf(piece).enemy.inGame) {
    if (!other.onTable || other.melee !== 0) continue;
    const [x, y] = [footprint.x - other.footprint.x, footprint.y - other.footprint.y];
    const behind = x * course.x + y * course.y;
    const aside = Math.abs(x * course.y - y * course.x);
    const passed = behind > 0 && behind < length && aside < footprint.radius + other.footprint.reach;
    if (passed && other.woundWorth > (prey?.woundWorth ?? 0)) prey = other;
  }
  if (!prey) return;
  // A vehicle has no Strength, and those that can Vector Strike do so at 7.
  const s = unit.stats.isVehicle ? 7 : unit.stats.has(RakingStrike) ? 8 : unmodified.s;
  dice.log?.say(1, `${piece.name}: Vector Strike on ${prey.name},`);
  prey.unit.atOnset = prey.unit.now;
  const hit = cached(vectorHits, s, (): Hazard => ({ s, ap: 2, facing: "side" }));
  prey.unit.suffer(hit, prey.aloft ? dice.roll(D3) : 1, dice);
  removeCasualties(prey, piece, field, dice);
}

/** A Vector Dancer's second pivot, of up to a quarter turn. */
function dance(piece: Piece, quarry: Piece | undefined): void {
  if (!quarry || isAhead(piece, quarry)) return;
  const { footprint, course } = piece;
  footprint.headFor(quarry.footprint);
  const { x, y } = footprint.heading;
  const side = course.x * y - course.y * x < 0 ? -1 : 1;
  if (x * course.x + y * course.y < 0) footprint.turn(-side * course.y, side * course.x);
  Object.assign(course, footprint.heading);
}

/** A flier's Movement phase. Gives whether it was spent in the air; if not, the unit moves as any other. */
export function fly(piece: Piece, field: Battlefield, dice: Dice): boolean {
  const { footprint, unit, aloft: wasAloft } = piece;
  if (!piece.mayMove || piece.fallingBack || (!wasAloft && piece.mobility.movement.move === 0)) return wasAloft;
  const mustZoom = unit.stats.isVehicle && (!unit.stats.has(Hover) || piece.moved);
  // Policy: a Flyer does not Hover for a shot where it could be charged.
  const mayHover = unit.stats.isVehicle && !mustZoom && !field.armyOf(piece).enemy.isNear(piece, isThreat, TOO_CLOSE);
  const length = mustZoom || wantsToFly(piece) ? plot(piece, mayHover, field) : 0;
  if (length === 0 && mustZoom) {
    dice.log?.say(1, `${piece.name}: leaves combat airspace.`);
    takeOff(piece);
    piece.leave();
    piece.reserve = "delayed";
    return true;
  }
  if (length > 0 !== wasAloft && !unit.stats.isVehicle) piece.mayCharge = false;
  if (length === 0) {
    if (wasAloft) dice.log?.say(1, `${piece.name}: ${unit.stats.isVehicle ? "Hovers" : "changes to Gliding"}.`);
    comeDown(piece);
    return false;
  }
  takeOff(piece);
  footprint.advance(length);
  piece.course.x = footprint.heading.x;
  piece.course.y = footprint.heading.y;
  piece.moved = true;
  piece.speed = length;
  dice.log?.say(
    1,
    `${piece.name}: ${unit.stats.isVehicle ? "Zooms" : "Swoops"} ${inches(length)}, to ${spot(footprint)}.`,
  );
  vectorStrike(piece, length, field, dice);
  if (unit.stats.has(VectorDancer)) dance(piece, quarryOf(piece, field));
  return true;
}
