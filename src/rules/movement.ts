import type { Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { DaemonOfSlaanesh } from "./special/daemons.js";
import { Swarms } from "./special/defending.js";
import { Crusader, SlowAndPurposeful } from "./special/morale.js";
import { Acrobatic, BoundingLeap, Fleet, MoveThroughCover } from "./special/movement.js";
import type { SpecialRule } from "./special/rule.js";
import { isOfType, MonstrousCreature } from "./special/unit-types.js";
import type { Model } from "./state/model.js";

export const WALK = 6;
const FAST_MOVE = 12;
const TURBO_BOOST = { bike: 12, jetbike: 24 };

/** The most inches in a Movement phase, at the pace of the slowest model. */
export function moveOf(models: readonly Model[]): number {
  return models.every(({ group }) => isOfType("fast", group)) ? FAST_MOVE : WALK;
}

function difficultTerrainTest(count: number): Roll {
  return new DerivedRoll((dice) => {
    const faces = Array.from({ length: count }, () => dice.d6());
    dice.log?.add(` rolled ${faces.join(", ")} for difficult terrain,`);
    return Math.max(...faces);
  });
}

/** A Run goes as far as the highest of its dice. Policy: Fleet re-rolls them all if that is 3 or less. */
function runRoll(count: number, fleet: boolean): Roll {
  return new DerivedRoll((dice) => {
    const roll = (): number[] => Array.from({ length: count }, () => dice.d6());
    const first = roll();
    const again = fleet && Math.max(...first) <= 3;
    const faces = again ? roll() : first;
    dice.log?.add(` rolled ${first.join(", ")}${again ? `, re-rolled ${faces.join(", ")}` : ""},`);
    return Math.max(...faces);
  });
}

const DIFFICULT_TERRAIN_TESTS = { plain: difficultTerrainTest(2), moveThroughCover: difficultTerrainTest(3) };
/** By whether the unit has Crusader, and then Fleet. */
const RUNS = [1, 2].map((count) => [runRoll(count, false), runRoll(count, true)]);

/** How a unit's living models get about. */
export interface Movement {
  /** The most inches that it moves. */
  move: number;
  /** Every model has a jump pack or wings. Without using them it moves only 6". */
  jumps: boolean;
  /** Every model is a Jetbike, and so always passes over terrain. */
  hovers: boolean;
  /** Some model is Cavalry or a Bike, to which difficult terrain is dangerous. */
  mounted: boolean;
  /** Every model has a jet pack, and so may make a Thrust move. */
  thrusts: boolean;
  /** The inches that it moves through difficult terrain on the ground, if that slows it. */
  throughTerrain: Roll | undefined;
  /** Absent if it cannot Run. */
  run: Roll | undefined;
  runBonus: number;
  /** The inches that Bikes and Jetbikes go in place of a Run, or 0. */
  turboBoost: number;
  fallBackDice: number;
  mayGoToGround: boolean;
}

export function movementOf(models: readonly Model[]): Movement {
  type Trait = Parameters<typeof isOfType>[0];
  const allHave = (rule: SpecialRule): boolean => models.every(({ rules }) => rules.has(rule));
  const anyHas = (rule: SpecialRule): boolean => models.some(({ rules }) => rules.has(rule));
  const allAre = (trait: Trait): boolean => models.every(({ group }) => isOfType(trait, group));
  const anyIs = (trait: Trait): boolean => models.some(({ group }) => isOfType(trait, group));
  const slow = anyHas(SlowAndPurposeful);
  const slaanesh = allHave(DaemonOfSlaanesh) ? (allAre("cavalry") ? 6 : 3) : 0;
  const terrainTest = DIFFICULT_TERRAIN_TESTS[anyHas(MoveThroughCover) ? "moveThroughCover" : "plain"];
  return {
    move: moveOf(models),
    jumps: allAre("airborne"),
    hovers: allAre("jetbike"),
    mounted: anyIs("mounted"),
    thrusts: allAre("jetPack"),
    throughTerrain: allAre("nimble") || allHave(Swarms) ? undefined : terrainTest,
    run: slow || anyIs("bike") ? undefined : RUNS[Number(anyHas(Crusader))][Number(allHave(Fleet))],
    runBonus: slaanesh + (allHave(BoundingLeap) ? 3 : 0) + (allHave(Acrobatic) ? 3 : 0),
    turboBoost: slow || !allAre("bike") ? 0 : TURBO_BOOST[allAre("jetbike") ? "jetbike" : "bike"],
    fallBackDice: allAre("fast") ? 3 : 2,
    mayGoToGround: !anyIs("bike") && !anyHas(MonstrousCreature),
  };
}
