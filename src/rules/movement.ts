import type { Dice, Roll } from "../dice/dice.js";
import { DerivedRoll } from "../dice/roll.js";
import { DaemonOfSlaanesh } from "./special/daemons.js";
import { Swarms } from "./special/defending.js";
import { SlowAndPurposeful } from "./special/morale.js";
import { BoundingLeap, Fleet, MoveThroughCover } from "./special/movement.js";
import type { SpecialRule } from "./special/rule.js";
import { isOfType } from "./special/unit-types.js";
import type { Model } from "./state/model.js";

const isFast = ({ group }: Model): boolean => isOfType("fast", group);

/** Inches in the Movement phase, at the pace of the slowest model. */
export function moveOf(models: readonly Model[]): number {
  return models.every(isFast) ? 12 : 6;
}

function highestOf(count: number): Roll {
  return new DerivedRoll((dice) => {
    const faces = Array.from({ length: count }, () => dice.d6());
    dice.log?.add(` rolled ${faces.join(", ")} for difficult terrain,`);
    return Math.max(...faces);
  });
}

/** Policy: Fleet re-rolls a Run of 3 or less. */
function runOf(fleet: boolean): Roll {
  return new DerivedRoll((dice: Dice) => {
    const first = dice.d6();
    const again = fleet && first <= 3;
    const face = again ? dice.d6() : first;
    dice.log?.add(` rolled ${first}${again ? `, re-rolled ${face}` : ""},`);
    return face;
  });
}

const THROUGH_TERRAIN = [highestOf(2), highestOf(3)];
const RUNS = [runOf(false), runOf(true)];

/** How a unit's living models get about. */
export interface Gait {
  move: number;
  /** The inches that it moves through difficult terrain, if that slows it. */
  throughTerrain: Roll | undefined;
  /** Absent if it cannot Run. */
  run: Roll | undefined;
  runBonus: number;
  /** How many D6 it falls back. */
  fallBack: number;
}

export function gaitOf(models: readonly Model[]): Gait {
  const all = (rule: SpecialRule): boolean => models.every(({ rules }) => rules.has(rule));
  const any = (rule: SpecialRule): boolean => models.some(({ rules }) => rules.has(rule));
  const fast = models.every(isFast);
  return {
    move: moveOf(models),
    throughTerrain: fast || all(Swarms) ? undefined : THROUGH_TERRAIN[Number(any(MoveThroughCover))],
    run: any(SlowAndPurposeful) ? undefined : RUNS[Number(all(Fleet))],
    runBonus: all(DaemonOfSlaanesh) || all(BoundingLeap) ? 3 : 0,
    fallBack: fast ? 3 : 2,
  };
}
