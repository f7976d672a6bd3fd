import type { Scenario } from "../kinds/scenario.js";
import { batchEstimate, clamped, type Estimate } from "../stats/estimates.js";
import type { Outcomes } from "./cell.js";
import type { StudyContext } from "./context.js";
import { estimateIn, type Goal, rangeIn } from "./goal.js";

export type Batched = Outcomes["batches"];

export const PAIRING =
  "Every variant is run on the same random streams, in batches. A difference has a t interval from the batches' " +
  "differences, widened so that all the differences' intervals hold together 95% of the time. " +
  '"Too close" means that the interval includes 0.';

/** Runs variants that have the same trials and seed, so that their batches pair off. */
export function runPaired(context: StudyContext, scenarios: Scenario[], goal: Goal): Promise<Batched[]> {
  return context.each(scenarios, (scenario) =>
    context.run({ want: "batches", scenario, method: context.method, names: [goal.name] }),
  );
}

/** A variant's value less the base's, each times its weight, as one of so many intervals that hold together. */
export function differenceOf(
  [variant, base]: [Batched, Batched],
  goal: Goal,
  intervals: number,
  weights: [number, number] = [1, 1],
): Estimate {
  // An exact answer is the same in every batch.
  const meanOf = ({ results, batches }: Batched, index: number): number =>
    batches[index]?.mean ?? estimateIn(results, goal.name).value;
  const at = (index: number): number => weights[0] * meanOf(variant, index) - weights[1] * meanOf(base, index);
  const sampled = [variant, base].filter(({ batches }) => batches.length > 0);
  if (sampled.length === 0) return { value: at(0), low: at(0), high: at(0) };
  const batches = sampled[0].batches.map(({ trials }, index) => ({ trials, mean: at(index) }));
  const range = Math.max(...sampled.map(({ results }) => rangeIn(results, goal.name))) * Math.max(...weights);
  const estimate = batchEstimate(batches, range, intervals);
  return goal.type === "event" ? clamped(estimate, -weights[1], weights[0]) : estimate;
}
