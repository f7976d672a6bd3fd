import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { aimedWeaponsAt, COMBAT_SPEED } from "../movement.js";
import { jink } from "../shooting/flying.js";
import type { Gun, Shot } from "../shooting/gun.js";
import { endPinpoint, pinpoint } from "../shooting/markerlights.js";
import { JINKED, JINKING } from "../special/airborne.js";
import { MUST_TEST_PINNING, PINNED } from "../special/conditions.js";
import { BattleFocus } from "../special/other-armies.js";
import type { Facing } from "../unit.js";
import { isWithin } from "./auras.js";
import type { Battlefield } from "./battlefield.js";
import type { Eligible } from "./best-target.js";
import { SNAP_SHARE } from "./best-target.js";
import { removeCasualties } from "./casualties.js";
import { isAhead } from "./flight.js";
import type { Point } from "./footprint.js";
import { mend } from "./mending.js";
import { canGoOn, quarryOf, run } from "./moving.js";
import { BEST, CONTROL_RANGE } from "./orders.js";
import { carryAlong, firePointsOf, testPinning } from "./passengers.js";
import { inches, type Piece } from "./piece.js";
import { slash } from "./slashing.js";

/** Policy: an enemy that has fired at a unit once is taken to have this many times that volley to come. */
const VOLLEYS_TO_COME = 1.5;
/** Policy: a unit that assaults gives up its Run only for shots that do this share of the harm of its charge. */
const WORTH_A_RUN = 0.2;
/** Policy: a unit that holds an objective charges only those within this many inches of it, or that stand in its way there. */
const GUARDED = 6;
/** The cosine of the angle that divides a vehicle's front or rear from its sides. */
const CORNER = Math.SQRT1_2;

/** The side of a vehicle that faces a point. */
export function facingOf({ footprint, course }: Piece, from: Point): Facing {
  const ahead = (from.x - footprint.x) * course.x + (from.y - footprint.y) * course.y;
  const corner = CORNER * footprint.distanceTo(from);
  return ahead >= corner ? "front" : ahead > -corner ? "side" : "rear";
}

const rangeTo = (target: Piece, piece: Piece): number => Math.max(0, piece.footprint.gapTo(target.footprint) - HAIR);

/** The circumstances of a piece's shots. */
export function shotAt(
  target: Piece,
  piece: Piece,
  field: Battlefield,
  charging = false,
  range = rangeTo(target, piece),
): Shot {
  const { stats } = piece.unit;
  const shaken = (piece.fallingBack || piece.hasRegrouped) && field.battle.edition.modernActions;
  const jolted = piece.carrier !== undefined && piece.carrier.speed > COMBAT_SPEED + HAIR;
  return {
    range,
    cover: field.coverOf(target),
    moved: piece.moved,
    charging,
    snap: shaken || jolted || piece.unit.bears(PINNED),
    overwatch: false,
    facing: target.unit.now.stats.isVehicle ? facingOf(target, piece.footprint) : "front",
    aimedWeapons: stats.isVehicle ? aimedWeaponsAt(piece.speed, stats.has, piece.aloft) : undefined,
    intercepting: false,
  };
}

/** The points that Jinking would save a piece from one unit's shots, or from one witchfire. */
function savedByJinking({ unit, woundWorth }: Piece, { gunnery }: Piece, shot: Shot, witchfire?: Gun): number {
  const harm = (): number => (witchfire ? gunnery.worthOfGun(witchfire, unit, shot) : gunnery.worthAgainst(unit, shot));
  const without = Math.min(unit.now.wounds, harm());
  unit.gain(JINKING);
  const jinking = Math.min(unit.now.wounds, harm());
  unit.lose(JINKING);
  return (without - jinking) * woundWorth;
}

/** As a unit is chosen as a target. Policy: it Jinks if that saves more points than its Snap Shots then forgo. */
export function takeAim(piece: Piece, by: Piece, shot: Shot, dice: Dice, witchfire?: Gun): void {
  const { unit, listed } = piece;
  unit.atOnset = unit.now;
  if (!unit.stats.mayJink || piece.grounded || unit.bears(JINKING) || unit.bears(PINNED)) return;
  const price = unit.bears(JINKED) ? 0 : (1 - SNAP_SHARE) * piece.firepower;
  const pays = (): boolean => VOLLEYS_TO_COME * savedByJinking(piece, by, shot, witchfire) > price;
  if (listed?.jink ?? (price === 0 || pays())) jink(unit, dice);
}

/** How many of a unit's models are within each of its ranges and no shorter one, for the volley being fired. */
const inBand: number[] = [];

/** Each model fires at its own range. From a transport, as many fire as it has Fire Points. */
function volley(piece: Piece, target: Piece, shot: Shot, dice: Dice): void {
  const { gunnery, footprint, unit, carrier } = piece;
  const { ranges, firingLine } = piece.mobility;
  const nearest = shot.range;
  let band = 0;
  while (band < ranges.length && ranges[band] < nearest) band++;
  if (!carrier && (band === ranges.length || nearest + footprint.depth <= ranges[band])) {
    for (const group of gunnery.armed) gunnery.fireGroup(group, target.unit, shot, dice);
    return;
  }
  for (let each = 0; each <= ranges.length; each++) inBand[each] = 0;
  if (carrier) inBand[band] = firePointsOf(carrier);
  for (let base = 0; base < footprint.count && !carrier; base++) {
    const gap = footprint.gapOfBase(base, target.footprint) - HAIR;
    let own = band;
    while (own < ranges.length && ranges[own] < gap) own++;
    inBand[own]++;
  }
  // The Fire Points go to the special and heavy weapons.
  const order = carrier ? firingLine.toSorted((a, b) => unit.now.counts[a] - unit.now.counts[b]) : firingLine;
  for (const group of order) {
    if (carrier && !gunnery.canFire(shot, target.unit.stats, [group])) continue;
    for (let left = unit.now.counts[group]; left > 0 && band < ranges.length; ) {
      const models = Math.min(left, inBand[band]);
      shot.range = Math.max(nearest, ranges[band]);
      if (models > 0) gunnery.fireGroup(group, target.unit, shot, dice, models);
      left -= models;
      inBand[band] -= models;
      if (inBand[band] === 0) band++;
    }
  }
  shot.range = nearest;
}

/** One unit's shooting attack, with the Pinning test that it may cause. */
export function fire(piece: Piece, target: Piece, shot: Shot, field: Battlefield, dice: Dice): void {
  dice.log?.say(
    1,
    `${piece.name}: ${shot.overwatch ? "Overwatch" : "shooting"} at ${target.name}, ${inches(shot.range)} away.`,
  );
  takeAim(target, piece, shot, dice);
  pinpoint(piece.unit, target.unit, dice);
  volley(piece, target, shot, dice);
  endPinpoint(piece.unit);
  piece.gunnery.raiseStandard(target.unit, shot, dice);
  if (target.unit.bears(MUST_TEST_PINNING)) {
    target.unit.lose(MUST_TEST_PINNING);
    if (!shot.overwatch) testPinning(target, dice);
  }
  removeCasualties(target, piece, field, dice);
}

const isReadyToCharge = ({ orders, mayCharge, chargesAfter, aloft, unit, mobility }: Piece, turn: number): boolean =>
  orders === "assault" &&
  mayCharge &&
  turn > chargesAfter &&
  !aloft &&
  !unit.bears(PINNED) &&
  unit.stats.locks &&
  mobility.movement.move > 0;

const mayBeCharged: Eligible = (target, { footprint, goal }) =>
  !target.aloft &&
  (!goal ||
    target.footprint.gapFrom(goal.x, goal.y) <= Math.max(GUARDED, footprint.gapFrom(goal.x, goal.y) - CONTROL_RANGE));

/** The unit on which a piece means to declare a charge, if any. One that has fired can charge only what it shot at. */
export function chargeTargetOf(piece: Piece, field: Battlefield): Piece | undefined {
  if (!isReadyToCharge(piece, field.turn)) return undefined;
  const { firedAt } = piece;
  const { longestCharge } = field;
  if (!firedAt && piece.target === BEST)
    return field.armyOf(piece).enemy.targetOf(piece, mayBeCharged, "melee", longestCharge);
  // Those who shot a transport to pieces may charge its passengers.
  const target = firedAt ? (firedAt.onTable ? firedAt : firedAt.unloaded) : quarryOf(piece, field);
  return target?.onTable && mayBeCharged(target, piece) && isWithin(longestCharge, piece, target) ? target : undefined;
}

/** Whether a unit that is on its way to a charge does better to shoot than to Run. */
function isWorthAHalt(piece: Piece, target: Piece, shot: Shot, field: Battlefield): boolean {
  const quarry = quarryOf(piece, field);
  if (piece.target !== BEST) return target === quarry;
  const { run, turboBoost } = piece.mobility.movement;
  if (!quarry || !(run || turboBoost > 0) || piece.unit.stats.has(BattleFocus)) return true;
  const charge = piece.blowsOn(quarry) * piece.strength * quarry.woundWorth;
  return piece.gunnery.worthAgainst(target.unit, shot) * target.woundWorth >= WORTH_A_RUN * charge;
}

/** A vehicle on the ground turns its front to what it shoots at, as it could have when it moved. */
function pivot({ course, footprint, aloft, mobility }: Piece, { footprint: to }: Piece): void {
  const apart = footprint.distanceTo(to);
  if (aloft || mobility.movement.move === 0 || apart === 0) return;
  course.x = (to.x - footprint.x) / apart;
  course.y = (to.y - footprint.y) / apart;
}

/**
 * Shoots at the best target that a piece can hit, and gives whether it did. A unit must charge what it shot at, so one that is
 * about to charge shoots at nothing else.
 */
function shoot(piece: Piece, charged: Piece | undefined, field: Battlefield, dice: Dice): boolean {
  const { gunnery } = piece;
  if (gunnery.armed.length === 0 || piece.unit.stats.forbidden.includes("shooting")) return false;
  const { longestRange } = gunnery;
  const zooming = piece.aloft && piece.unit.stats.isVehicle;
  let shot: Shot | undefined;
  const canHit: Eligible = (target) => {
    if (target.melee !== 0 || (zooming && !isAhead(piece, target))) return false;
    shot = shotAt(target, piece, field, charged !== undefined);
    return gunnery.canFire(shot, target.unit.stats);
  };
  const target = charged ?? field.armyOf(piece).enemy.targetOf(piece, canHit, "fire", longestRange);
  const isAimed = !charged && piece.target === BEST;
  if (!target || !(isAimed || (isWithin(longestRange, piece, target) && canHit(target, piece))) || !shot) return false;
  if (piece.orders === "assault" && !charged && !piece.carrier && !isWorthAHalt(piece, target, shot, field))
    return false;
  piece.mayCharge = charged !== undefined;
  piece.firedAt = target;
  if (piece.unit.stats.isVehicle) pivot(piece, target);
  fire(piece, target, shot, field, dice);
  return true;
}

/** One unlocked piece's Shooting phase: it shoots if it can, and otherwise Runs, unless it is about to charge. */
export function shootOrRun(piece: Piece, field: Battlefield, dice: Dice): void {
  const { goal, passengers, footprint } = piece;
  const charged = chargeTargetOf(piece, field);
  const hurries = goal
    ? footprint.gapFrom(goal.x, goal.y) > CONTROL_RANGE && piece.isLate && canGoOn(piece, field)
    : piece.speed > COMBAT_SPEED && !!passengers;
  const { has, runsAndCharges } = piece.unit.stats;
  if (piece.orders === "assault" && piece.mayCharge && runsAndCharges) {
    run(piece, field, dice, true);
    piece.mayCharge = true;
    return;
  }
  const mends = passengers !== undefined && mend(passengers, field, dice);
  if (!charged && mend(piece, field, dice)) return;
  if (!hurries || charged) {
    const fromInside =
      passengers !== undefined && !mends && firePointsOf(piece) > 0 && shoot(passengers, undefined, field, dice);
    if ((shoot(piece, charged, field, dice) || fromInside) && !(has(BattleFocus) && piece.mobility.movement.run))
      return;
  }
  if (piece.orders === "hold" || charged || slash(piece, field, dice)) return;
  run(piece, field, dice);
  carryAlong(piece);
}
