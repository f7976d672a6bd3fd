import type { Dice } from "../../dice/dice.js";
import { sumBy } from "../../stats/sum.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { holds } from "../morale.js";
import { condition, PINNED } from "../special/conditions.js";
import { AssaultVehicle, Bulky, DropPodAssault, ExtremelyBulky, VeryBulky } from "../special/deployment.js";
import { FragAssaultLaunchers, InvasionBeams } from "../special/hulls.js";
import type { Hazard } from "../special/rule.js";
import { OpenTopped } from "../special/vehicles.js";
import { modelsOf, unitRulesOf } from "../state/model.js";
import { countModels, type Unit } from "../unit.js";
import type { Battlefield } from "./battlefield.js";
import type { Point } from "./footprint.js";
import type { Piece } from "./piece.js";
import { spot } from "./piece.js";

/** Units in transports, and how they get out. */

const PLACES = new Map([
  [Bulky, 2],
  [VeryBulky, 3],
  [ExtremelyBulky, 5],
]);

/** The places that a unit takes in a transport. Only Infantry on foot can embark, or one Dreadnought in a Drop Pod. */
export function placesFor(unit: Unit, carrier: Unit): number {
  const isDreadnought = countModels(unit) === 1 && unit.models[0].type === "Walker";
  if (isDreadnought && unitRulesOf(carrier).has(DropPodAssault)) return carrier.capacity ?? 1;
  return sumBy(modelsOf(unit), ({ group, rules }) => {
    const each = Math.max(1, ...rules.rules.map(({ special }) => PLACES.get(special) ?? 1));
    return group.type === "Infantry" ? group.count * each : Number.POSITIVE_INFINITY;
  });
}

/** The Rhino and the tanks that are built on it take no Bulky model. */
export const refusesBulky = ({ models }: Unit): boolean => /\b(Rhino|Razorback)\b/.test(models[0].name);

export const allowsCharging = ({ unit: { states } }: Piece): boolean =>
  states.everyRule.has(AssaultVehicle) || states.everyRule.has(OpenTopped);

/** Every passenger of an Open-topped vehicle can fire. */
export const firePointsOf = ({ kind, unit }: Piece): number =>
  unit.stats.has(OpenTopped) ? (kind.capacity ?? 0) : (kind.firePoints ?? 0);

/** Passengers measure from their transport, and have moved if it has. */
export function carryAlong({ passengers, footprint, moved }: Piece): void {
  if (!passengers) return;
  passengers.footprint.place(footprint.x, footprint.y, 1);
  passengers.moved = moved;
}

const UNDER_FRAG_COVER = condition("Frag Assault Launchers", { rules: ["Assault Grenades"], until: "turnEnds" });

/** Puts a transport's passengers on the table, with their leading base `out` inches beyond its hull toward a point. */
export function unload(carrier: Piece, toward: Point, out: number, field: Battlefield, dice: Dice): Piece {
  const piece = carrier.passengers as Piece;
  const { footprint } = piece;
  const hull = carrier.footprint;
  const { enemy } = field.armyOf(piece);
  carrier.passengers = piece.carrier = undefined;
  footprint.place(hull.x, hull.y, piece.unit.now.models);
  footprint.headFor(toward);
  footprint.advance(out > 0 ? hull.radius + out - footprint.reach : 0);
  while (enemy.isNear(piece, undefined, ENEMY_GAP - 2 * HAIR)) footprint.advance(-ENEMY_GAP);
  field.keepOnTable(footprint);
  piece.enter();
  piece.moved = true;
  piece.mayMove = false;
  if (carrier.unit.stats.has(FragAssaultLaunchers)) piece.unit.gain(UNDER_FRAG_COVER);
  piece.mayCharge = allowsCharging(carrier) && carrier.arrivedIn !== field.turn;
  dice.log?.say(1, `${piece.name}: disembarks from ${carrier.name}, to ${spot(footprint)}.`);
  return piece;
}

export function testPinning({ onTable, fallingBack, unit, mobility }: Piece, dice: Dice, penalty = 0): void {
  const tests = onTable && !fallingBack && !unit.bears(PINNED) && mobility.movement.mayGoToGround;
  if (tests && !holds(unit, "Pinning test", penalty, false, dice)) unit.gain(PINNED);
}

const EXPLOSION: Hazard = { s: 4 };
const CRASH: Hazard = { s: 10, ap: 2 };
const FROM_A_WRECK = 3;

/** The passengers of a transport that has been destroyed. Policy: they get out of a wreck on the side toward their own edge. */
export function bailOut(carrier: Piece, field: Battlefield, dice: Dice): Piece {
  const { footprint: hull, aloft, unit, passengers } = carrier;
  if (passengers && unit.states.everyRule.has(InvasionBeams)) {
    carrier.passengers = passengers.carrier = undefined;
    passengers.reserve = "delayed";
    passengers.unit.atOnset = passengers.unit.now;
    return passengers;
  }
  const { homeward } = field.armyOf(carrier);
  const blast = aloft ? CRASH : unit.hasExploded ? EXPLOSION : undefined;
  const piece = unload(
    carrier,
    { x: hull.x + homeward.x, y: hull.y + homeward.y },
    blast ? 0 : FROM_A_WRECK,
    field,
    dice,
  );
  carrier.unloaded = piece;
  piece.unit.atOnset = piece.unit.now;
  if (blast) piece.unit.suffer(blast, piece.unit.now.models, dice);
  piece.matchBasesToModels();
  testPinning(piece, dice);
  // They lose their next chance to charge, which is in the next game turn if their side has already played in this one.
  if (!allowsCharging(carrier)) piece.chargesAfter = field.turn + Number(field.hasPlayed(field.armyOf(piece)));
  return piece;
}
