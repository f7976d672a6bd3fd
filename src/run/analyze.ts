import { BLOCK } from "../engine/blocks.js";
import { type Budget, solve } from "../engine/solve.js";
import { Tally } from "../engine/tally.js";
import { LIMITS } from "../input/limits.js";
import { InputError } from "../input/problem.js";
import { worded } from "../kinds/assumptions.js";
import { compile } from "../kinds/compile.js";
import type { Compiled, SmallPrint } from "../kinds/compiled.js";
import type { Details } from "../kinds/details.js";
import type { Scenario } from "../kinds/scenario.js";
import { eventsOf, metricsOf } from "../results/from-tally.js";
import type { Method } from "../results/methods.js";
import { ENGINE_VERSION, type Results, SCHEMA_VERSION } from "../results/results.js";
import { blockOf, type Job, keepsGrowing, thisThread } from "./executor.js";
import { type AnalyzeOptions, applyOptions } from "./options.js";
import { nextLook, widestMargin } from "./precision.js";
import { sampleSpan } from "./share.js";

/** `exact` gives up after a few seconds' work, and `auto` once it looks dearer than a million trials. */
export const BUDGETS: Record<"exact" | "auto", Budget> = {
  exact: { paths: 15_000_000, cells: 25_000_000 },
  auto: { paths: 1_000_000, cells: 5_000_000, forecasts: true },
};

interface Run {
  method: Method;
  tally: Tally;
  trials: number;
  extra?: Pick<Results, "precision" | "droppedMass">;
  warning?: string;
}

function solved({ program }: Compiled, scenario: Scenario, method: "exact" | "auto"): Run | undefined {
  const solution = !keepsGrowing(scenario) && solve(program, BUDGETS[method]);
  if (solution) return { method: "exact", tally: solution.tally, trials: 0, extra: { droppedMass: solution.dropped } };
  if (method === "auto") return undefined;
  if (!program.memory) {
    throw new InputError(
      "units here can stand anywhere on the table, so there is no exact solution. Sample it: leave out --method",
    );
  }
  throw new InputError(
    "this scenario has too many states to solve exactly within the solver's budget. " +
      "Sample it: leave out --method, or use --method auto or --precision 0.1%",
  );
}

async function sampled(compiled: Compiled, job: Job, options: AnalyzeOptions): Promise<Run> {
  const { precision, onProgress, signal, executor = thisThread() } = options;
  const tally = new Tally(compiled.program);
  const most = precision === undefined || options.trials !== undefined ? job.scenario.trials : LIMITS.trials;
  const block = blockOf(job.scenario);
  let trials = 0;
  let total = precision === undefined ? most : Math.min(most, 16 * block, BLOCK);
  const onCounts = (counts: Float64Array, more: number): void => {
    tally.add(counts);
    trials += more;
    onProgress?.({ done: trials, total });
  };
  for (;;) {
    await sampleSpan({ from: trials, to: total }, { job, executor, signal, onCounts });
    const run = { method: job.method, tally, trials };
    if (precision === undefined) return run;
    const events = eventsOf(compiled, tally, trials);
    if (widestMargin(events) <= precision) return { ...run, extra: { precision } };
    if (trials === most) {
      const reached = Number((widestMargin(events) * 100).toPrecision(2));
      return { ...run, warning: `The trials ran out at ±${reached}%, short of the precision asked for. Allow more.` };
    }
    total = Math.min(most, nextLook(events, trials, precision, block));
  }
}

/** Solves or samples a resolved scenario, by the method asked for. */
export async function runOf(compiled: Compiled, scenario: Scenario, options: AnalyzeOptions): Promise<Run> {
  const { method = "monte-carlo" } = options;
  const exact = method === "exact" || method === "auto" ? solved(compiled, scenario, method) : undefined;
  return exact ?? sampled(compiled, { scenario, method: method === "reference" ? method : "monte-carlo" }, options);
}

/** The part of the results that the trials give. */
export type Numbers = Omit<Results, keyof SmallPrint | keyof Details>;

/** Runs a scenario for its numbers alone. */
export async function measure(
  given: Scenario,
  options: AnalyzeOptions,
): Promise<{ numbers: Numbers; compiled: Compiled; run: Run }> {
  const scenario = applyOptions(given, options);
  const compiled = compile(scenario);
  const run = await runOf(compiled, scenario, options);
  const { tally, trials } = run;
  const numbers = {
    schemaVersion: SCHEMA_VERSION,
    engineVersion: ENGINE_VERSION,
    kind: scenario.kind,
    method: run.method,
    trials,
    seed: scenario.seed,
    ...run.extra,
    scenario: run.method === "exact" ? scenario : { ...scenario, trials },
    events: eventsOf(compiled, tally, trials),
    metrics: metricsOf(compiled, tally, trials),
  };
  return { numbers, compiled, run };
}

/** Runs a scenario. The same scenario and options give the same results, wherever the trials run. */
export async function analyze(given: Scenario, options: AnalyzeOptions = {}): Promise<Results> {
  const { numbers, compiled, run } = await measure(given, options);
  const print = compiled.smallPrint();
  if (run.warning) print.warnings.push(run.warning);
  return {
    ...numbers,
    ...print,
    assumptions: worded(print.assumptions),
    ...(options.details !== false && compiled.details(run.tally)),
  };
}
