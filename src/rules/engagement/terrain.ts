/** What difficult terrain does to the units for which it is dangerous. */

import type { Dice } from "../../dice/dice.js";
import type { SummedRoll } from "../../dice/handful.js";
import { dangerousTerrainTest } from "../arrival/dangerous-terrain.js";
import { isOfType } from "../special/unit-types.js";
import type { Combatant } from "../state/combatant.js";
import type { Model } from "../state/model.js";
import type { Battlefield } from "./battlefield.js";
import type { Piece } from "./piece.js";

const tests = new WeakMap<Model, SummedRoll>();

/** Dangerous Terrain tests for some models of one group. */
export function testDangerousTerrain(unit: Combatant, group: number, models: number, dice: Dice): void {
  const model = unit.stats.models[group];
  const test = tests.get(model) ?? dangerousTerrainTest(model);
  tests.set(model, test);
  const hurt = test.total(models, dice);
  // Each model takes one wound at most, so an unhurt one with several is never lost.
  const { wounds } = model.defence;
  const lost = Math.min(unit.now.left[group], wounds === 1 ? hurt : Math.min(hurt, wounds - 1));
  if (lost > 0) unit.become(unit.now.withWounds(group, unit.now.left[group] - lost));
}

/**
 * Moves a piece along its heading. A unit in the air tests if it starts or ends in difficult terrain, and Cavalry and Bikes test
 * if they meet any. Policy: the whole unit goes where its leading base does.
 */
export function travel(piece: Piece, distance: number, flying: boolean, field: Battlefield, dice: Dice): void {
  const { footprint, unit } = piece;
  const { hovers, mounted } = piece.mobility.movement;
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
