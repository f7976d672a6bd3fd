import type { Dice } from "../../dice/dice.js";
import { COMBAT_SPEED, WALK } from "../movement.js";
import { condition } from "../special/conditions.js";
import { InvasionBeams } from "../special/hulls.js";
import { Immobilised } from "../special/vehicles.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { USUAL_CHARGE } from "./best-target.js";
import { regroupOrFallBack } from "./falling-back.js";
import { fly } from "./flight.js";
import { isFreeToMove, move, quarryOf, unloadingGap } from "./moving.js";
import { allowsCharging, carryAlong, unload } from "./passengers.js";
import type { Piece } from "./piece.js";

/** Passengers that assault get out this many inches early if they must wait a turn to charge. */
const A_TURN_EARLY = 12;

/**
 * Policy: passengers stay aboard until their transport's move at Combat Speed and their own would put them where they do their
 * best harm, or until it can go no further.
 */
function moveTransport(carrier: Piece, passengers: Piece, field: Battlefield, dice: Dice): void {
  const target = quarryOf(passengers, field);
  const drives = isFreeToMove(carrier) && carrier.mayMove;
  const early = passengers.orders !== "assault" ? 0 : allowsCharging(carrier) ? USUAL_CHARGE : A_TURN_EARLY;
  const short = target && carrier.footprint.gapTo(target.footprint) - unloadingGap(passengers, target) - early;
  const isStuck = carrier.unit.stats.has(Immobilised) && !carrier.goal;
  const unloads = target && (isStuck || (short as number) <= (drives && !carrier.goal ? COMBAT_SPEED : 0));
  if (!unloads || (short as number) > 0) move(carrier, field, dice, unloads ? COMBAT_SPEED : undefined);
  if (!unloads || !carrier.onTable) return;
  const wanted = carrier.footprint.gapTo(target.footprint) - unloadingGap(passengers, target) + WALK;
  unload(carrier, target.footprint, Math.max(passengers.footprint.radius, Math.min(WALK, wanted)), field, dice);
  carrier.mayMove = false;
}

const BEAMED_WITHIN = 12;
/** After a move of this many inches, those who leave by Invasion Beams fire only Snap Shots. */
const DIZZYING = 24;
const DIZZY = condition("Just beamed down", { profile: { bs: 1 }, until: "turnEnds" });

function beamDown(carrier: Piece, passengers: Piece, field: Battlefield, dice: Dice): void {
  const target = carrier.unit.stats.has(InvasionBeams) ? quarryOf(passengers, field) : undefined;
  if (!target || carrier.footprint.gapTo(target.footprint) > unloadingGap(passengers, target) + BEAMED_WITHIN) return;
  unload(carrier, target.footprint, WALK, field, dice);
  if (carrier.speed >= DIZZYING) passengers.unit.gain(DIZZY);
}

/** One side's moves, after its reserves have arrived. */
export function playMovement({ inGame: pieces }: Army, field: Battlefield, dice: Dice): void {
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i];
    if (!piece.onTable || piece.melee !== 0) continue;
    const isComingOn = piece.moved && piece.mayMove;
    if (piece.fallingBack) regroupOrFallBack(piece, field, dice);
    const flew = piece.onTable && piece.mobility.movement.flies && fly(piece, field, dice);
    if (!flew && piece.passengers) moveTransport(piece, piece.passengers, field, dice);
    else if (!flew) move(piece, field, dice);
    else if (piece.passengers && piece.onTable) beamDown(piece, piece.passengers, field, dice);
    if (isComingOn) field.keepOnTable(piece.footprint);
    carryAlong(piece);
  }
}
