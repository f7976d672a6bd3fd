import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { holds } from "../morale.js";
import { jink } from "../shooting/flying.js";
import type { Shot } from "../shooting/gun.js";
import { MUST_TEST_PINNING, PINNED } from "../special/conditions.js";
import { Jink } from "../special/defending.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { removeCasualties } from "./casualties.js";
import { run } from "./moving.js";
import { inches, type Piece } from "./piece.js";
import { castsFire } from "./powers.js";

/** Policy: every model fires at the range between the two nearest bases. */
export function shotAt(target: Piece, gap: number, piece: Piece, field: Battlefield, charging = false): Shot {
  const snap =
    ((piece.fallingBack || piece.hasRegrouped) && field.battle.edition.modernActions) || piece.unit.bears(PINNED);
  return {
    range: Math.max(0, gap - HAIR),
    cover: field.coverOf(target),
    moved: piece.moved,
    charging,
    snap,
    overwatch: false,
  };
}

const mayBePinned = (piece: Piece): boolean =>
  piece.onTable && !piece.fallingBack && !piece.unit.bears(PINNED) && piece.mobility.movement.mayGoToGround;

/** One unit's shooting attack, with the Pinning test that it may cause. */
/** As a unit is chosen as a target. Policy: unless told otherwise, it Jinks if it has no shooting to spoil. */
export function takeAim({ unit, gunnery, listed }: Piece, field: Battlefield, dice: Dice): void {
  unit.atOnset = unit.now;
  if (!unit.stats.has(Jink)) return;
  if (listed?.jink ?? (gunnery.armed.length === 0 && !castsFire(unit.stats, field.battle.edition))) jink(unit, dice);
}

export function fire(piece: Piece, target: Piece, shot: Shot, field: Battlefield, dice: Dice): void {
  const { gunnery } = piece;
  dice.log?.say(
    1,
    `${piece.name}: ${shot.overwatch ? "Overwatch" : "shooting"} at ${target.name}, ${inches(shot.range)} away.`,
  );
  takeAim(target, field, dice);
  for (const group of gunnery.armed) gunnery.fireGroup(group, target.unit, shot, dice);
  gunnery.raiseStandard(target.unit, shot, dice);
  if (target.unit.bears(MUST_TEST_PINNING)) {
    target.unit.lose(MUST_TEST_PINNING);
    const tests = !shot.overwatch && mayBePinned(target);
    if (tests && !holds(target.unit, "Pinning test", 0, false, dice)) target.unit.gain(PINNED);
  }
  removeCasualties(target, piece.footprint, field, dice);
}

/** Whether a piece will declare a charge across this gap. */
export function meansToCharge(piece: Piece, gap: number, { longestCharge }: Battlefield): boolean {
  return piece.orders === "assault" && piece.mayCharge && !piece.unit.bears(PINNED) && gap <= longestCharge + HAIR;
}

/** One unlocked piece's Shooting phase: it shoots if it can, and otherwise Runs, unless it is about to charge. */
export function shootOrRun(piece: Piece, army: Army, field: Battlefield, dice: Dice): void {
  const { gunnery, footprint } = piece;
  if (gunnery.armed.length === 0 && piece.orders === "hold") return;
  const canHit = (target: Piece, gap: number, charging = false): boolean =>
    target.melee === 0 &&
    gap - HAIR <= gunnery.longestRange &&
    gunnery.canFire(shotAt(target, gap, piece, field, charging), target.unit.stats);
  const assaults = piece.orders === "assault";
  // A unit must charge what it shot at, so one that assaults shoots at nothing else.
  const target = assaults
    ? army.enemy.targetOf(piece)
    : gunnery.armed.length > 0
      ? army.enemy.targetOf(piece, canHit)
      : undefined;
  const gap = target ? footprint.gapTo(target.footprint) : Number.POSITIVE_INFINITY;
  const charging = meansToCharge(piece, gap, field);
  if (target && canHit(target, gap, charging)) {
    piece.mayCharge = charging;
    piece.firedAt = target;
    fire(piece, target, shotAt(target, gap, piece, field, charging), field, dice);
  } else if (!charging) run(piece, field, dice);
}
