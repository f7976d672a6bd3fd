import { type Charger, chargerOf } from "../charge.js";
import type { Edition } from "../editions.js";
import { type Movement, movementOf } from "../movement.js";
import { isOfType } from "../special/unit-types.js";
import type { UnitStats } from "../state/unit-stats.js";
import { rangesOf } from "./appraisal.js";
import { castsFire, WITCHFIRE_RANGE } from "./powers.js";

/** How a unit moves, charges and spreads its fire, with the models that it has left. */
export interface Mobility {
  movement: Movement;
  charger: Charger;
  /** As `charger`, when it uses its jump packs. */
  jumpCharger: Charger;
  /** One of its models, alive or not, has a jump pack or wings. */
  isAirborne: boolean;
  /** The ranges at which what it can fire changes, shortest first. */
  ranges: number[];
  /** Its armed groups from front to back. Policy: those with the shortest guns, and then the fewest models, stand in front. */
  firingLine: number[];
  /** Of the witchfire that it is sure to know, or -1. */
  witchfireRange: number;
}

export function mobilityOf(stats: UnitStats, edition: Edition): Mobility {
  const { living, models } = stats;
  const alive = living.map((group) => models[group]);
  const [charger, jumpCharger] = [false, true].map((jumping) => chargerOf(alive, edition, jumping));
  const reach = (group: number): number => Math.max(0, ...models[group].group.ranged.map(({ range }) => range));
  const firingLine = living
    .filter((group) => reach(group) > 0)
    .sort((a, b) => reach(a) - reach(b) || models[a].group.count - models[b].group.count);
  const ranges = rangesOf(alive.flatMap(({ group }) => group.ranged));
  const witchfireRange = castsFire(stats, edition) ? WITCHFIRE_RANGE : -1;
  const isAirborne = models.some(({ group }) => isOfType("airborne", group));
  return { movement: movementOf(alive), charger, jumpCharger, isAirborne, ranges, firingLine, witchfireRange };
}
