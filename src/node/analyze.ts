import type { Scenario } from "../kinds/scenario.js";
import type { Results } from "../results/results.js";
import { analyze as analyzeOn } from "../run/analyze.js";
import type { AnalyzeOptions as Options } from "../run/options.js";
import { Threads } from "./threads.js";

export interface AnalyzeOptions extends Options {
  /** How many threads run trials. By default there are several only when the job is long enough to gain by it. */
  workers?: number;
}

/** Runs a scenario. The same scenario, seed and trials give the same results on any number of workers. */
export async function analyze(scenario: Scenario, { workers, ...options }: AnalyzeOptions = {}): Promise<Results> {
  const threads = new Threads(workers);
  try {
    return await analyzeOn(scenario, { executor: threads, ...options });
  } finally {
    await threads.close();
  }
}
