import type { Appraiser } from "../../rules/engagement/appraisal.js";
import type { Deployed, Orders } from "../../rules/engagement/orders.js";
import type { Movement } from "../../rules/movement.js";
import { movementOf } from "../../rules/movement.js";
import { IndependentCharacter } from "../../rules/special/defending.js";
import { modelsOf, unitRulesOf } from "../../rules/state/model.js";
import type { Unit } from "../../rules/unit.js";
import { countModels } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";

/** A unit as a list gives it. Whatever it lacks of its place and orders is chosen for it. */
export type Recruit = Unit &
  Partial<Omit<Deployed, keyof Unit>> & {
    /** Of an Independent Character: the name of the unit that it joins, or `none`. */
    joins?: string;
  };

export const JOINS_NONE = "none";

export const isPlaced = ({ at, arrive, reserve, inside }: Recruit): boolean => !!(at || arrive || reserve || inside);

export const movementOfUnit = (unit: Unit): Movement => movementOf(modelsOf(unit));

export const isLoneCharacter = (unit: Unit): boolean =>
  countModels(unit) === 1 && unitRulesOf(unit).has(IndependentCharacter) && !movementOfUnit(unit).isLarge;

/** What a side knows of the game as it deploys. */
export interface Outlook {
  appraiser: Appraiser;
  enemies: readonly Recruit[];
}

export const ordersOf = (unit: Recruit, { appraiser, enemies }: Outlook): Orders =>
  unit.orders ?? appraiser.ordersFor(unit, enemies);

/** The range from which a unit does its best harm to the enemy as a whole; 0 for one that assaults. */
export function rangeOf(unit: Recruit, outlook: Outlook): number {
  const { appraiser, enemies } = outlook;
  if (ordersOf(unit, outlook) === "assault" || enemies.length === 0) return 0;
  return sumBy(enemies, (enemy) => appraiser.of(unit).against(appraiser.of(enemy)).closest) / enemies.length;
}

/** Policy: a unit that shoots best from further off than this stays at the back, on foot. */
export const LONG_RANGE = 30;

/** The first of the items that scores highest, if any scores above 0. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  const most = Math.max(...scores);
  return most > 0 ? items[scores.indexOf(most)] : undefined;
}

/** With more listed units than this, one unit's orders are lost in the noise, and so are not tried out. */
export const MOST_REHEARSED = 8;
