/** What difficult terrain does to the units for which it is dangerous. */

import type { Dice } from "../../dice/dice.js";
import type { SummedRoll } from "../../dice/handful.js";
import { dangerousTerrainTest } from "../arrival/dangerous-terrain.js";
import { rollFor } from "../attack/die.js";
import { COMBAT_SPEED } from "../movement.js";
import { DozerBlade, Rumbler } from "../special/hulls.js";
import { MoveThroughCover } from "../special/movement.js";
import { isOfType } from "../special/unit-types.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import { immobilise, loseHullPoints } from "../vehicles/damage-table.js";
import type { Battlefield } from "./battlefield.js";
import type { Piece } from "./piece.js";

const tests = new WeakMap<Model, SummedRoll>();

/** Dangerous Terrain tests for some models of one group. */
export function testDangerousTerrain(unit: Combatant, group: number, models: number, dice: Dice): void {
  const model = unit.stats.models[group];
  if (model.isVehicle) return;
  const test = tests.get(model) ?? dangerousTerrainTest(model);
  tests.set(model, test);
  const hurt = test.total(models, dice);
  // Each model takes one wound at most, so an unhurt one with several is never lost.
  const { wounds } = model.defence;
  const lost = Math.min(unit.now.left[group], wounds === 1 ? hurt : Math.min(hurt, wounds - 1));
  if (lost > 0) unit.become(unit.now.withWounds(group, unit.now.left[group] - lost));
}

const BOGS_DOWN = rollFor("Dangerous Terrain test", { needs: 2, reroll: "none" });

/** Policy: a vehicle steers round difficult terrain, so it tests only if it starts or ends its move in some. */
function drive(piece: Piece, distance: number, field: Battlefield, dice: Dice): void {
  const { footprint } = piece;
  const started = field.isInTerrain(footprint);
  footprint.advance(distance);
  if (started || field.isInTerrain(footprint)) testBogging(piece, distance, dice);
}

/** A vehicle's Dangerous Terrain test, after a move of so many inches. */
export function testBogging(piece: Piece, distance: number, dice: Dice): void {
  const { unit } = piece;
  if (unit.stats.has(MoveThroughCover)) return;
  dice.log?.say(2, `${piece.name}:`);
  const rerolls = unit.stats.has(DozerBlade) || (unit.stats.has(Rumbler) && distance <= COMBAT_SPEED);
  if (dice.roll(BOGS_DOWN) || (rerolls && dice.roll(BOGS_DOWN))) return;
  const left = loseHullPoints(unit.now, 1, dice);
  unit.become(left.models < unit.now.models ? left : immobilise(left, dice));
  piece.matchBasesToModels();
  unit.atOnset = unit.now;
}

/**
 * Moves a piece along its heading. A unit in the air tests if it starts or ends in difficult terrain, and Cavalry and Bikes test
 * if they meet any. Policy: the whole unit goes where its leading base does.
 */
export function travel(piece: Piece, distance: number, flying: boolean, field: Battlefield, dice: Dice): void {
  const { footprint, unit } = piece;
  const { hovers, mounted, drives } = piece.mobility.movement;
  piece.course.x = footprint.heading.x;
  piece.course.y = footprint.heading.y;
  if (drives) {
    drive(piece, distance, field, dice);
    return;
  }
  const inTheAir = flying || hovers;
  const endangered = (inTheAir || mounted) && field.meetsTerrain(footprint, distance, inTheAir);
  footprint.advance(distance);
  if (!endangered) return;
  const { stats } = unit;
  const { counts } = unit.now;
  for (const group of stats.living)
    if (inTheAir || isOfType("mounted", stats.models[group].group))
      testDangerousTerrain(unit, group, counts[group], dice);
  piece.matchBasesToModels();
  unit.atOnset = unit.now;
}
