import type { Dice } from "../../dice/dice.js";
import { HAIR } from "../arrival/formation.js";
import { ENEMY_GAP } from "../arrival/ground.js";
import { D6 } from "../attack/amount.js";
import { passesLeadership } from "../leadership.js";
import { PINNED } from "../special/conditions.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { inches, type Piece, spot } from "./piece.js";
import { castsFire, WITCHFIRE_RANGE } from "./powers.js";

/** How near to its target a piece wants to be. Below 0, it has no reason to move. */
function standOff({ orders, unit, gunnery }: Piece, field: Battlefield): number {
  if (orders === "assault") return ENEMY_GAP;
  const casts = castsFire(unit.now.stats, field.battle.edition);
  return Math.max(gunnery.longestRange, casts ? WITCHFIRE_RANGE : 0) - HAIR;
}

/** The inches that a piece would like to close on its target. It turns to face it. */
function wanted(piece: Piece, target: Piece | undefined, field: Battlefield): number {
  const keep = standOff(piece, field);
  return target && keep >= 0 ? piece.footprint.gapTo(target.footprint) - keep : 0;
}

function close(piece: Piece, target: Piece | undefined, distance: number, dice: Dice): void {
  piece.footprint.advance(distance);
  piece.moved = true;
  dice.log?.add(` ${inches(distance)} toward ${target?.name}, to ${spot(piece.footprint)}.`);
}

/** A unit that regroups does little else in that turn, unless it knows no fear. */
function rally(piece: Piece, field: Battlefield, dice: Dice): void {
  if (!regroups(piece, dice)) fallBack(piece, field, dice);
  else if (piece.unit.now.stats.knowsNoFear) return;
  piece.moved = piece.shaken = true;
  piece.mayMove = piece.mayCharge = false;
}

export function move(piece: Piece, army: Army, field: Battlefield, dice: Dice): void {
  if (piece.fallingBack) rally(piece, field, dice);
  if (piece.orders === "hold" || !piece.mayMove || piece.unit.bears(PINNED)) return;
  const { move: pace, throughTerrain } = piece.pace.gait;
  const target = army.enemy.targetOf(piece);
  const distance = Math.min(pace, wanted(piece, target, field));
  if (distance <= HAIR) return;
  dice.log?.say(1, `${piece.name}: moves,`);
  const slowed = throughTerrain && field.crossesTerrain(piece.footprint, distance);
  close(piece, target, slowed ? Math.min(distance, dice.roll(throughTerrain)) : distance, dice);
}

export function run(piece: Piece, army: Army, field: Battlefield, dice: Dice): void {
  const { run: roll, runBonus } = piece.pace.gait;
  const held = piece.orders === "hold" || piece.fallingBack || piece.shaken || piece.unit.bears(PINNED);
  if (!roll || held || !field.battle.edition.modernActions) return;
  const target = army.enemy.targetOf(piece);
  const distance = wanted(piece, target, field);
  if (distance <= HAIR) return;
  dice.log?.say(1, `${piece.name}: Runs,`);
  close(piece, target, Math.min(distance, dice.roll(roll) + runBonus), dice);
  piece.mayCharge = false;
}

/** Under a quarter of its strength, a unit regroups only on a double 1. */
export function regroups(piece: Piece, dice: Dice): boolean {
  const { now, states } = piece.unit;
  const leadership = 4 * now.models < states.full.models ? 0 : now.stats.leadership;
  dice.log?.say(
    1,
    `${piece.name}: ${now.stats.knowsNoFear ? "regroups without a test." : `Regroup test at Leadership ${leadership},`}`,
  );
  piece.fallingBack = !now.stats.knowsNoFear && !passesLeadership(leadership, dice);
  return !piece.fallingBack;
}

/** Policy: straight away from the nearest enemy. A unit whose centre leaves the table has fled. */
export function fallBack(piece: Piece, field: Battlefield, dice: Dice): void {
  const { footprint } = piece;
  const enemy = field.armyOf(piece).enemy.nearestTo(piece);
  piece.fallingBack = true;
  piece.mayCharge = false;
  piece.unit.lose(PINNED);
  if (!enemy || !piece.onTable) return;
  dice.log?.say(1, `${piece.name}: falls back,`);
  footprint.gapTo(enemy.footprint);
  footprint.advance(-D6.total(piece.pace.gait.fallBack, dice));
  const { width, depth } = field.options.table;
  const gone = footprint.x < 0 || footprint.y < 0 || footprint.x > width || footprint.y > depth;
  dice.log?.add(gone ? " off the table." : ` to ${spot(footprint)}.`);
  if (gone) piece.leave();
}
