import { traceText } from "../report/trace-text.js";
import { SEARCH, type TraceOptions, trace as traceOf } from "../run/trace.js";
import { about, loadScenario } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";

export async function trace(
  file: string,
  { json, catalogue, ...options }: TraceOptions & { json?: boolean; catalogue?: string[] },
): Promise<void> {
  const scenario = await loadScenario(file, catalogue);
  if (options.trials !== undefined && !options.where) warn({ message: "--trials has no effect without --where" });
  const traced = await about(file, () =>
    withProgress("trials", async () => traceOf(scenario, options), options.trials ?? SEARCH),
  );
  console.log(json ? JSON.stringify(traced) : traceText(traced, terminalWidth()));
}
