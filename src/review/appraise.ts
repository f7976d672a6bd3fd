import { movementOfUnit } from "../kinds/engagement/recruit.js";
import { EDITIONS, type EditionNumber } from "../rules/editions.js";
import { Appraiser, woundWorthOf } from "../rules/engagement/appraisal.js";
import { DEFAULT_COVERED } from "../rules/shooting/covered.js";
import { hitPointsOf, type Unit } from "../rules/unit.js";
import { sumBy } from "../stats/sum.js";

/** What units can expect to do to each other, worked out and not played. */

/** One turn's fire at an enemy in the open, from the longest range at which it does its most. */
export interface Fire {
  range: number;
  /** Unsaved wounds or Hull Points on average, up to all that the enemy has, and the points that they stand for. */
  wounds: number;
  points: number;
}

export const FIRE_NOTE =
  "A unit's fire is the average of one turn, standing still at its best range, at an enemy in the open. A Flyer is Zooming. " +
  "Each psyker adds the best witchfire that it is sure to know, cast three times in five.";

const appraiserFor = (edition: EditionNumber): Appraiser => Appraiser.for(EDITIONS[edition], DEFAULT_COVERED);
const woundsOf = ({ models }: Unit): number => sumBy(models, ({ count, profile }) => count * hitPointsOf(profile));

export const isFlyer = ({ models }: Unit): boolean => models[0].type.endsWith("Flyer");

/** Lets a page that shares this thread draw itself. */
export const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Nothing, for a unit with no guns. */
export function fireAt(unit: Unit, enemy: Unit, edition: EditionNumber): Fire | undefined {
  const appraiser = appraiserFor(edition);
  const own = appraiser.of(unit);
  if (own.ranges.length === 0) return undefined;
  const { fire, closest } = own.against(appraiser.of(enemy, isFlyer(enemy)));
  const wounds = Math.min(woundsOf(enemy), Math.max(...fire));
  return { range: Math.max(closest, own.ranges[0]), wounds, points: enemy.points ? wounds * woundWorthOf(enemy) : 0 };
}

/** Policy: a unit that moves this far spends half of its turns fighting, and a slower one fewer in proportion. */
const FAST_MOVE = 12;

/**
 * A rough guide to a unit's use for its points, which only decides what is worth playing. By Lanchester's square law, it
 * is the root of the harm that it does times the harm that it can take.
 */
export function promiseOf(unit: Unit, enemies: Unit[], edition: EditionNumber): number {
  const appraiser = appraiserFor(edition);
  const harm = (by: Unit, targets: Unit[]): number => {
    const { melee, fire } = appraiser.harmBy(by, targets);
    return fire + (melee * Math.min(1, movementOfUnit(by).move / FAST_MOVE)) / 2;
  };
  const suffered = sumBy(enemies, (enemy) => harm(enemy, [unit]));
  return Math.sqrt(harm(unit, enemies) / (unit.points ?? 1) / Math.max(1, suffered));
}
