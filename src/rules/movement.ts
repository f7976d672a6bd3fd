import type { Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { HAIR } from "./arrival/formation.js";
import { D6 } from "./attack/amount.js";
import { DaemonOfSlaanesh } from "./special/daemons.js";
import { Swarms } from "./special/defending.js";
import { MachineSpirit } from "./special/deployment.js";
import { EagerForTheSlaughter } from "./special/formations.js";
import { Overdrive } from "./special/hulls.js";
import { Crusader, SlowAndPurposeful } from "./special/morale.js";
import { Acrobatic, BoundingLeap, Fleet, MoveThroughCover } from "./special/movement.js";
import type { Has, SpecialRule } from "./special/rule.js";
import { isOfType, MonstrousCreature } from "./special/unit-types.js";
import {
  Fast,
  Flyer,
  GargantuanCreature,
  Heavy,
  Immobilised,
  Skimmer,
  Stunned,
  SuperHeavy,
  Vehicle,
  Walker,
} from "./special/vehicles.js";
import type { Model } from "./state/model.js";

export const WALK = 6;
const FAST_MOVE = 12;
const TURBO_BOOST = { bike: 12, jetbike: 24 };
const FLAT_OUT = { usual: 6, fast: 12, fastSkimmer: 18 };

/** The most inches in a Movement phase, at the pace of the slowest model. */
export function moveOf(models: readonly Model[]): number {
  if (models.some(({ rules }) => rules.has(Immobilised) || rules.has(Stunned))) return 0;
  return models.every(({ group, rules }) => isOfType("fast", group) && !rules.has(Heavy)) ? FAST_MOVE : WALK;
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
/** Super-heavy Walkers and Gargantuan Creatures double their roll. */
const STRIDING_TEST = new DerivedRoll((dice) => 2 * dice.roll(DIFFICULT_TERRAIN_TESTS.moveThroughCover));
/** By whether the unit has Crusader, and then Fleet. */
const RUNS = [1, 2].map((count) => [runRoll(count, false), runRoll(count, true)]);

const longRun = (count: number): Roll => new DerivedRoll((dice) => D6.total(count, dice));
/** By the number of dice that are added up. */
const LONG_RUNS: Record<number, Roll> = { 2: longRun(2), 3: longRun(3) };

/** How a unit's living models get about. */
export interface Movement {
  /** The most inches that it moves. */
  move: number;
  /** Every model has a jump pack or wings. Without using them it moves only 6". */
  jumps: boolean;
  /** Every model is a Jetbike or a Skimmer, and so always passes over terrain. */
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
  /** The inches that it Turbo-boosts or goes Flat Out in place of a Run, or 0. */
  turboBoost: number;
  fallBackDice: number;
  mayGoToGround: boolean;
  /** It is a vehicle that does not walk. */
  drives: boolean;
  /** It is a monster or a vehicle. */
  isLarge: boolean;
  /** It can Swoop or Zoom. */
  flies: boolean;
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
  const drives = anyHas(Vehicle) && !anyHas(Walker);
  const skims = anyHas(Skimmer) || anyHas(Flyer);
  const speed = anyHas(Fast) || anyHas(Flyer) ? (skims ? "fastSkimmer" : "fast") : "usual";
  const boost = allAre("bike") ? TURBO_BOOST[allAre("jetbike") ? "jetbike" : "bike"] : drives ? FLAT_OUT[speed] : 0;
  const isLarge = anyHas(MonstrousCreature) || anyHas(Vehicle);
  const eager = allHave(EagerForTheSlaughter) ? 6 : 0;
  const runDice = Math.min(...models.map(({ rules }) => Math.max(1, ...rules.all("runDice"))));
  const strides = anyHas(SuperHeavy) || anyHas(GargantuanCreature);
  return {
    move: moveOf(models),
    jumps: allAre("airborne"),
    hovers: allAre("jetbike") || skims,
    mounted: anyIs("mounted"),
    thrusts: allAre("jetPack"),
    throughTerrain: allAre("nimble") || allHave(Swarms) || drives ? undefined : strides ? STRIDING_TEST : terrainTest,
    run:
      slow || drives || anyIs("bike")
        ? undefined
        : (LONG_RUNS[runDice] ?? RUNS[Number(anyHas(Crusader))][Number(allHave(Fleet))]),
    runBonus: slaanesh + eager + (allHave(BoundingLeap) ? 3 : 0) + (allHave(Acrobatic) ? 3 : 0),
    turboBoost:
      slow || anyHas(Heavy) ? 0 : boost + (drives ? eager : 0) + (drives && anyHas(Overdrive) ? FLAT_OUT.usual : 0),
    fallBackDice: allAre("fast") ? 3 : 2,
    mayGoToGround: !anyIs("bike") && !isLarge,
    drives,
    isLarge,
    flies: models.length > 0 && (allAre("swoops") || anyHas(Flyer)),
  };
}

export const COMBAT_SPEED = 6;

/** How many weapons a vehicle can fire at full BS after moving so far; undefined for all. */
export function aimedWeaponsAt(inches: number, has: Has, zooming: boolean): number | undefined {
  if (inches === 0 || has(Walker) || has(SuperHeavy) || has(Heavy)) return undefined;
  const fast = has(Fast) || has(Flyer);
  const cruising = inches > COMBAT_SPEED + HAIR;
  if (fast && !cruising && !zooming) return undefined;
  return (zooming ? 4 : fast ? 2 : cruising ? 0 : 1) + Number(has(MachineSpirit));
}
