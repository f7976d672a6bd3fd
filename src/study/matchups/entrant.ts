import { LIMITS } from "../../input/limits.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { sumBy } from "../../stats/sum.js";

/** What one side fields: one army, or the two nearest sizes with weights that add up to 1. */
export type WeightedArmies = { weight: number; size: number; units: Unit[] }[];

export const modelsIn = (units: Unit[]): number => sumBy(units, countModels);
export const costOf = (units: Unit[]): number => sumBy(units, ({ points = 0 }) => points);
const tidy = (points: number): number => Number(points.toFixed(4));

/** A unit after losing models from its first groups, at a cost in proportion. */
function reduced(unit: Unit, size: number): Unit {
  let excess = countModels(unit) - size;
  const models = unit.models.flatMap((group) => {
    const lost = Math.min(excess, group.count);
    excess -= lost;
    return lost < group.count ? [{ ...group, count: group.count - lost }] : [];
  });
  return { ...unit, models, points: tidy((costOf([unit]) * size) / countModels(unit)) };
}

/** A unit that can be fielded in any strength. Its sizes count every model, joined characters too. */
export class Entrant {
  private readonly built = new Map<number, Unit>();

  constructor(
    readonly name: string,
    readonly smallest: number,
    readonly largest: number,
    /** At a size from `smallest` to `largest`, with its cost. */
    private readonly build: (size: number) => Unit,
    /** The squad that goes with each model of a character or a transport. The entrant's costs include it. */
    readonly squad?: Unit,
  ) {}

  unit(size: number): Unit {
    const unit =
      this.built.get(size) ?? (size < this.smallest ? reduced(this.unit(this.smallest), size) : this.build(size));
    this.built.set(size, unit);
    return unit;
  }

  /** So many models, in as few units as hold them, shared evenly. */
  army(models: number): Unit[] {
    const length = Math.ceil(models / this.largest);
    const units = Array.from({ length }, (_, index) => this.unit(Math.floor((models + length - 1 - index) / length)));
    return units.flatMap((unit) => (this.squad ? [unit, this.squad] : unit));
  }

  cost(models: number): number {
    return costOf(this.army(models));
  }

  /** What one more model costs; or, at a fixed size, what the average model does. */
  get price(): number {
    const { smallest, largest } = this;
    const step = smallest < largest ? this.cost(smallest + 1) - this.cost(smallest) : 0;
    return tidy(step > 0 ? step : this.cost(smallest) / smallest);
  }

  /** The same unit if each model cost `price`. Upgrades keep their own cost. */
  repriced(price: number): Entrant {
    const scaled = (unit: Unit): Unit => ({ ...unit, points: tidy((costOf([unit]) * price) / this.price) });
    if (this.squad) return new Entrant(this.name, 1, 1, () => scaled(this.unit(1)), scaled(this.squad));
    return new Entrant(this.name, this.smallest, this.largest, (size) => {
      const unit = this.unit(size);
      return {
        ...unit,
        points: tidy(Math.max((size * Math.min(price, 1)) / 2, costOf([unit]) + size * (price - this.price))),
      };
    });
  }

  /**
   * What a budget buys, which must be a model at least; or nothing, if that is more than a side can have.
   * A size that is within `near` of the budget, as a share of it, is fielded alone.
   */
  buy(budget: number, mostUnits: number, near = 0): WeightedArmies | undefined {
    const most = Math.min(LIMITS.modelsPerSide, mostUnits * this.largest);
    let models = Math.max(1, Math.floor(budget / this.cost(this.largest)) * this.largest);
    while (models < most && this.cost(models + 1) <= budget + 1e-6) models++;
    const spare = budget - this.cost(Math.min(models, most));
    const sized = (size: number, weight: number): WeightedArmies[0] => ({ weight, size, units: this.army(size) });
    if (spare < 1e-3) return [sized(models, 1)];
    if (models >= most) return undefined;
    const step = this.cost(models + 1) - this.cost(models);
    if (Math.min(spare, step - spare) <= near * budget) return [sized(spare <= step / 2 ? models : models + 1, 1)];
    return [sized(models, 1 - spare / step), sized(models + 1, spare / step)];
  }
}

export const BUDGET = 200;
export const BUDGET_NOTE = `Each side has ${BUDGET} points, or the cost of the dearer unit's smallest size if that is more.`;

/** The points that each side of a matchup has. */
export function budgetFor(...entrants: Entrant[]): number {
  return Math.max(BUDGET, ...entrants.map((entrant) => entrant.cost(entrant.smallest)));
}

export const WHOLE_BUDGET_NOTE = `The unit with the dearer models takes the number of them that costs most nearly ${BUDGET} points, and enough for both units to be of legal size. The other side has the same points.`;

/** A budget near the usual one that buys a whole number of the dearer models, so that only the other side can need two sizes. */
export function wholeBudgetFor(one: Entrant, other: Entrant): number {
  const [dear, cheap] = [one, other].sort((a, b) => b.price - a.price || b.cost(b.smallest) - a.cost(a.smallest));
  let models = dear.smallest;
  const isShort = (): boolean =>
    dear.cost(models) < cheap.cost(cheap.smallest) || dear.cost(models) + dear.cost(models + 1) < 2 * BUDGET;
  while (models < LIMITS.modelsPerSide && isShort()) models++;
  return dear.cost(models);
}
