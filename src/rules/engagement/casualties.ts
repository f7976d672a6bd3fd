import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { rollScatter } from "../arrival/scatter.js";
import { D6 } from "../attack/amount.js";
import { hasHeavyCasualties, holds } from "../morale.js";
import { isGrounded } from "../shooting/flying.js";
import { testAfterShooting } from "../shooting/lone-shooting.js";
import { JINKING } from "../special/airborne.js";
import type { Hazard } from "../special/rule.js";
import { SuperHeavy } from "../special/vehicles.js";
import { createdBy, receive } from "../split.js";
import { BLUE, BRIMSTONE, type Offspring } from "../split-models.js";
import { blastOf, settleExplosions } from "../vehicles/explosions.js";
import { counted } from "../words.js";
import type { Battlefield } from "./battlefield.js";
import { fallBack } from "./falling-back.js";
import type { Point } from "./footprint.js";
import { bailOut } from "./passengers.js";
import { type Piece, spot } from "./piece.js";

const SPLIT_RANGE = 6;

/** Policy: a new unit stands directly behind the one that it came from, as the nearest enemy sees it. */
export function standBehind(piece: Piece, parent: Piece, field: Battlefield): void {
  const { footprint } = piece;
  const { x, y, reach } = parent.footprint;
  const enemies = field.armyOf(piece).enemy;
  footprint.place(x, y, 1);
  const enemy = enemies.nearestTo(piece);
  footprint.face((enemy ?? parent).footprint);
  footprint.place(x, y, piece.unit.now.models);
  if (parent.onTable) footprint.advance(-(reach + footprint.reach));
  while (enemies.isNear(piece, undefined, ENEMY_GAP)) footprint.advance(-ENEMY_GAP);
  field.keepOnTable(footprint);
}

/** New Horrors join a unit of their colour within 6", or else form one. With no place left for that, they join the nearest. */
function placeHorrors(models: number, offspring: Offspring, parent: Piece, field: Battlefield, dice: Dice): void {
  const army = field.armyOf(parent);
  const isHost = ({ unit, carrier }: Piece): boolean => unit.states.offspring === offspring && !carrier;
  const nearest = army.nearestTo(parent, isHost);
  const isNear = nearest && parent.footprint.gapTo(nearest.footprint) <= SPLIT_RANGE + HAIR;
  const vacant = isNear ? undefined : army.pieces.find((piece) => isHost(piece) && piece.isVacant);
  const host = vacant ?? nearest;
  // Every place can be held by a unit that has died in this phase. Models with no room are lost.
  if (!host) return;
  receive(host.unit, models, field.battle, dice);
  if (!vacant) {
    host.matchBasesToModels();
    return;
  }
  vacant.enlist(parent.orders, parent.target);
  vacant.maker = parent.maker ?? parent;
  vacant.enter();
  vacant.mayCharge = false;
  field.exposeToStorm(vacant);
  standBehind(vacant, parent, field);
  dice.log?.add(` They stand at ${spot(vacant.footprint)}.`);
}

/** Most units come through most phases with nothing to settle. One that is found so is not looked at again until it changes. */
function isUntouched(piece: Piece): boolean {
  const { unit } = piece;
  piece.isTouched &&= unit.now !== unit.atPhaseStart || unit.stance !== 0 || unit.conditions.id !== 0;
  return !piece.isTouched;
}

function noteLoss(piece: Piece, field: Battlefield): void {
  const army = field.armyOf(piece);
  if (!piece.listed) army.madeUnitsLost++;
  if (!field.firstLossIsSettled) field.firstLosses.add(army);
}

/** Ends the phase for some pieces. Losses are counted before any new model is added. */
function split(pieces: readonly Piece[], field: Battlefield, dice: Dice): void {
  let splits: { parent: Piece; blue: number; brimstone: number }[] | undefined;
  for (let i = 0; i < pieces.length; i++) {
    const parent = pieces[i];
    if (isUntouched(parent)) continue;
    const { unit } = parent;
    if (unit.now !== unit.atPhaseStart) {
      const blue = createdBy(unit, BLUE);
      const brimstone = createdBy(unit, BRIMSTONE);
      if (blue + brimstone > 0) splits = [...(splits ?? []), { parent, blue, brimstone }];
      if (parent.melee !== 0 && !parent.onTable) field.release(parent);
    }
    // Reality Blinks can also bring back the bases that Overwatch took.
    if (!parent.carrier && (unit.now !== unit.atPhaseStart || parent.onTable)) parent.matchBasesToModels();
    const hasDied = unit.now.wounds === 0 && unit.atPhaseStart.wounds > 0;
    unit.beginPhase();
    if (hasDied) noteLoss(parent, field);
  }
  if (!splits) return;
  // Brimstones go first, since new Blue Horrors may take the place of their dead parents.
  for (const { parent, brimstone } of splits)
    if (brimstone > 0) placeHorrors(brimstone, BRIMSTONE, parent, field, dice);
  for (const { parent, blue } of splits) if (blue > 0) placeHorrors(blue, BLUE, parent, field, dice);
}

/** The points that a unit has lost since the blows or shots at it began. */
export const pointsLostBy = ({ unit, woundWorth }: Piece): number =>
  Math.max(0, unit.atOnset.wounds - unit.now.wounds) * woundWorth;

const CRASH_AND_BURN: Hazard = { s: 6 };
const LARGE_BLAST = 2.5;
/** Of the middle ring of a super-heavy's blast. */
const CATASTROPHE_RADIUS = 5;

/** The units on the ground that have a base within so many inches of a point. */
function caughtBy(inches: number, centre: Point, { inGame }: Battlefield): Piece[] {
  return inGame.filter(
    ({ onTable, aloft, footprint }) => onTable && !aloft && footprint.countWithin(inches, centre) > 0,
  );
}

/** What a vehicle's destruction outside a combat does to the units near it. */
function blowUp(piece: Piece, by: Piece, field: Battlefield, dice: Dice): void {
  const { unit, footprint, aloft } = piece;
  const { explosions } = unit.now.damage;
  const crashes = aloft && unit.now.wounds === 0;
  settleExplosions(unit, [], 0, field.battle, dice);
  for (let left = crashes ? 1 : explosions; left > 0; left--) {
    const superHeavy = unit.states.full.stats.has(SuperHeavy);
    dice.log?.say(1, `${piece.name}: ${crashes ? "Crash and Burn" : "the explosion"},`);
    const centre = crashes ? rollScatter(footprint.x, footprint.y, "2D6", dice) : footprint;
    const radius = crashes ? LARGE_BLAST : superHeavy ? CATASTROPHE_RADIUS : footprint.radius + dice.roll(D6);
    const blast = crashes ? CRASH_AND_BURN : blastOf(unit, field.battle, dice);
    for (const other of caughtBy(radius, centre, field)) {
      if (other === piece || !other.onTable) continue;
      const hits = Math.min(field.options.covered.explosion, other.footprint.countWithin(radius, centre));
      dice.log?.say(2, `${other.name}: ${counted(hits, "hit")}.`);
      other.unit.atOnset = other.unit.now;
      other.unit.suffer(blast, hits, dice);
      removeCasualties(other, by, field, dice);
    }
  }
}

/**
 * After a unit has been shot or blasted by a piece, which is the unit itself where nobody did it. One that is wiped out splits or
 * spills its passengers at once, so that later shooters can hit the new unit.
 */
export function removeCasualties(piece: Piece, by: Piece, field: Battlefield, dice: Dice): void {
  const { unit } = piece;
  if (unit.now === unit.atOnset && unit.now.wounds > 0) return;
  if (by.unit.side !== unit.side) by.credit(pointsLostBy(piece));
  piece.footprint.thin(unit.now.models, by.footprint);
  if (unit.states.full.stats.isVehicle) blowUp(piece, by, field, dice);
  unit.atOnset = unit.now;
  if (unit.now.wounds > 0) return;
  if (piece.passengers) removeCasualties(bailOut(piece, field, dice), by, field, dice);
  split([piece], field, dice);
}

function testGrounding(piece: Piece, dice: Dice): void {
  if (!isGrounded(piece.unit, dice)) return;
  piece.aloft = false;
  piece.grounded = true;
  piece.unit.lose(JINKING);
}

/** `testsMorale` says that heavy casualties in this phase cause a Morale check. */
export function endPhase(testsMorale: boolean, field: Battlefield, dice: Dice): void {
  const pieces = field.inGame;
  const { edition } = field.battle;
  let touched = false;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    if (isUntouched(piece)) continue;
    touched = true;
    const { unit } = piece;
    if (piece.inPlay) unit.reach("phaseEnds", dice);
    if (piece.aloft) testGrounding(piece, dice);
    if (piece.passengers && unit.now.wounds === 0) bailOut(piece, field, dice);
    if (!piece.onTable) continue;
    if (!testsMorale || piece.melee !== 0 || !hasHeavyCasualties(unit)) continue;
    dice.log?.heading(1, `${piece.name}: a quarter or more lost in this phase.`);
    const penalty = Number(edition.moralePenalty === "outnumbering" && unit.states.isBelowHalf(unit.now));
    if (edition.shootingCausesInstability && unit.stats.unstable) testAfterShooting(unit, field.instability, dice);
    else if (piece.fallingBack || !holds(unit, "Morale check", penalty, false, dice)) fallBack(piece, field, dice);
  }
  if (touched) split(pieces, field, dice);
  field.firstLossIsSettled = field.firstLosses.size > 0;
}
