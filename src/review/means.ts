import type { Scenario } from "../kinds/scenario.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { StudyContext } from "../study/context.js";

/** Runs a scenario in the review's edition, and gives the mean of each event or metric that is named. */
export type MeansOf = (fields: object, names: string[]) => Promise<number[]>;

/** These scenarios are small, so each is solved exactly if that is cheap. */
export function meansFor(context: StudyContext, { edition, readings, trials, seed }: Scenario): MeansOf {
  return async (fields, names) => {
    const scenario = resolveScenario({ edition, readings, trials, seed, ...fields });
    const means = await context.run({ want: "means", scenario, method: "auto", names });
    return means.map(([mean]) => mean);
  };
}
