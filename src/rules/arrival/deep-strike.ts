import { DerivedRoll } from "../../dice/roll.js";
import { type Census, type Offset, Survey } from "../../geometry/survey.js";
import { Daemon, IconOfChaos } from "../special/daemons.js";
import { GODS } from "../special/foes.js";
import { expandRules, type RuleSet } from "../special/rule-set.js";
import type { PlacedModel, Position, TableFields } from "../table.js";
import { FULL_RINGS, LAST_RING, slotsFor } from "./formation.js";
import { BLOCKED, blocking, DIFFICULT, overlapping, within } from "./ground.js";
import { Scatter, type ScatterDice } from "./scatter.js";

export const ICON_RANGE = 6;

/** A landing's outcome is `MISHAP`, or `LANDED` plus the number of models in difficult terrain. */
export const MISHAP = 0;
export const LANDED = 1;

const DESTROYED = 0;
export const MISPLACED = 1;
export const DELAYED = 2;

const MISHAPS = ["the unit is destroyed", "misplaced by the opponent", "delayed until next turn"];

export const MISHAP_TABLE = new DerivedRoll((dice) => {
  const face = dice.d6();
  const result = face === 1 ? DESTROYED : face <= 3 ? MISPLACED : DELAYED;
  dice.log?.say(1, `Mishap, as the models cannot all be placed: rolled ${face}, ${MISHAPS[result]}.`);
  return result;
});

/** Full rings need every slot, and the last ring as many as it has models. Policy: it prefers clear slots. */
export function judgeLanding(census: Census, models: number): number {
  const inLastRing = models - census.count(FULL_RINGS, 0);
  if (census.count(FULL_RINGS, BLOCKED) > 0 || census.count(LAST_RING, 0, BLOCKED) < inLastRing) return MISHAP;
  const clear = census.count(LAST_RING, 0, BLOCKED | DIFFICULT);
  return LANDED + census.count(FULL_RINGS, DIFFICULT) + Math.max(0, inLastRing - clear);
}

/** What the Icons in range of the aim do for a unit. The best counts. */
export function guidance(unit: RuleSet, inRange: readonly RuleSet[]): ScatterDice {
  const icons = inRange.filter((rules) => unit.has(Daemon) && rules.has(Daemon) && rules.has(IconOfChaos));
  if (icons.some((rules) => GODS.some((god) => rules.has(god) && unit.has(god)))) return "none";
  return icons.length > 0 ? "D6" : "2D6";
}

/** A unit of these rules, this size and this base radius, about to Deep Strike on a table. */
export class DeepStrikeDrop {
  readonly slots: Offset[];
  private readonly survey: Survey;

  constructor(
    private readonly ground: TableFields,
    private readonly rules: RuleSet,
    private readonly models: number,
    private readonly radius: number,
  ) {
    this.slots = slotsFor(models, radius);
    this.survey = new Survey(this.slots, [blocking(ground, radius), overlapping(ground.terrain, "difficult", radius)]);
  }

  aimedAt(aim: Position): Scatter {
    const isNear = (friend: PlacedModel): boolean =>
      within(ICON_RANGE, [friend], this.radius).some((zone) => zone.covers(...aim));
    const near = this.ground.friends.filter(isNear).map(({ rules }) => expandRules(rules));
    return new Scatter(aim, guidance(this.rules, near), this.survey, (census) => judgeLanding(census, this.models));
  }
}
