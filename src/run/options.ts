import { nearest } from "../input/names.js";
import { InputError } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import { METHOD_CHOICES } from "../results/methods.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { Executor } from "./executor.js";

/** Finer than this would pass the limit on trials. */
const FINEST_PRECISION = 1e-6;

export interface Progress {
  done: number;
  /** With `precision`, an estimate that can rise. */
  total: number;
}

export interface AnalyzeOptions {
  /** `monte-carlo` by default. `auto` solves exactly where that is cheap, and samples otherwise. */
  method?: (typeof METHOD_CHOICES)[number];
  /** In place of the scenario's. With `precision`, the most that may be run. */
  trials?: number;
  seed?: string;
  /** Sample until every event's 95% interval is within this much either way: 0.001 for ±0.1%. */
  precision?: number;
  /** False leaves out what only a report needs: the timeline, funnel and landing. */
  details?: boolean;
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
  executor?: Executor;
}

const NAMES = ["method", "trials", "seed", "precision", "details", "onProgress", "signal", "executor"];

/** Checks the options and the scenario, which a program may have edited, and gives the scenario that they make. */
export function applyOptions(scenario: Scenario, options: AnalyzeOptions): Scenario {
  const { method, precision, trials, seed } = options;
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown) throw new InputError(`unknown option "${unknown}". Did you mean "${nearest(unknown, NAMES)}"?`);
  if (method !== undefined && !METHOD_CHOICES.includes(method)) {
    throw new InputError(`unknown method "${method}". Choose from ${METHOD_CHOICES.join(", ")}`);
  }
  if (precision !== undefined && !(precision >= FINEST_PRECISION && precision < 0.5)) {
    throw new InputError("the precision must be at least 0.0001% and below 50%. Write it as 0.1% or 0.001");
  }
  return resolveScenario({ ...scenario, ...(trials !== undefined && { trials }), ...(seed !== undefined && { seed }) });
}
