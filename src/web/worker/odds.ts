import type { Span } from "../../engine/blocks.js";
import type { Scenario } from "../../kinds/scenario.js";
import type { Results } from "../../results/results.js";
import { analyze } from "../../run/analyze.js";
import { type Job, LocalSampler, type SpanRunner } from "../../run/executor.js";

const sampler = new LocalSampler();

export function sample(job: Job, span: Span): Float64Array {
  return sampler.run(job, span);
}

/** The results of a few trials, without what only the report needs. */
export function glance(scenario: Scenario, trials: number): Promise<Results> {
  return analyze(scenario, { trials: Math.min(trials, scenario.trials), details: false });
}

/** The results of a run whose trials have been sampled already. Tallies add, so its first span can carry them all. */
export function resultsOf(scenario: Scenario, counts: Float64Array, trials: number): Promise<Results> {
  const runners: SpanRunner[] = [async (_job, { from }) => (from === 0 ? counts : new Float64Array())];
  return analyze(scenario, { trials, executor: { runners: () => runners } });
}
