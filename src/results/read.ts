import { InputError, type Problem } from "../input/problem.js";
import { compile } from "../kinds/compile.js";
import { resolveScenario } from "../scenario/resolve.js";
import { type Metric, type Results, SCHEMA_VERSION } from "./results.js";
import { type SavedMetric, savedResults } from "./schema.js";

export const MAX_RESULTS_BYTES = 50_000_000;

const AGAIN = 'Save it again with "warpodds run FILE --json > results.json"';

function jsonOf(text: string, refuse: (message: string) => InputError): unknown {
  const json = text.replace(/^\uFEFF/, "").trim();
  if (json === "") throw refuse(`the file is empty. ${AGAIN}`);
  if (/[\0\uFFFD]/.test(json.slice(0, 4))) throw refuse("the file is not UTF-8 text. Save it as UTF-8");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (/\}\s*\n\{/.test(json))
      throw refuse("the file holds several results, one a line. Put each in a file of its own");
    throw refuse(`this is not a whole JSON results file (${(error as Error).message}). ${AGAIN}`);
  }
}

/** The contract's metrics need no interval or median. */
function completed(metric: SavedMetric): Metric {
  const { mean, sd, distribution, low = mean, high = mean } = metric;
  let below = 0;
  const middle = distribution.find(({ p }) => {
    below += p;
    return below >= 0.5;
  });
  return { mean, sd, low, high, median: metric.median ?? middle?.value ?? mean, distribution };
}

/** Reads a saved results file, of this release or an earlier one. */
export function parseResults(text: string, { file }: { file?: string } = {}): Results {
  const refuse = (message: string): InputError => new InputError([{ file, message }]);
  const value = jsonOf(text, refuse) as { schemaVersion?: unknown } | null;
  if (typeof value?.schemaVersion !== "number")
    throw refuse(`this is not a results file: it has no schemaVersion. ${AGAIN}`);
  if (value.schemaVersion > SCHEMA_VERSION) {
    throw refuse(
      `its schemaVersion is ${value.schemaVersion}, and this warpodds reads up to ${SCHEMA_VERSION}. Upgrade warpodds`,
    );
  }
  const damaged = (problems: readonly Problem[]): InputError =>
    new InputError(
      problems.slice(0, 10).map((problem) => ({ ...problem, file, message: `${problem.message}. ${AGAIN}` })),
    );
  const { data, error } = savedResults.safeParse(value);
  if (error) throw damaged(error.issues.map(({ path, message }) => ({ path: path.map(String), message })));

  let scenario: Results["scenario"];
  try {
    scenario = resolveScenario(data.scenario);
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    throw damaged(fault.problems.map(({ path = [], message }) => ({ path: ["scenario", ...path], message })));
  }
  const contents = compile(scenario);
  const missing = (["events", "metrics"] as const).flatMap((part) =>
    Object.keys(contents[part])
      .filter((name) => !(name in data[part]) && name !== "pointsTraded")
      .map((name) => ({ path: [part, name], message: "it is missing" })),
  );
  if (data.kind !== scenario.kind) throw damaged([{ path: ["kind"], message: "it is not the scenario's kind" }]);
  if (missing.length > 0) throw damaged(missing);
  const metrics = Object.fromEntries(Object.entries(data.metrics).map(([name, metric]) => [name, completed(metric)]));
  return { ...data, kind: scenario.kind, scenario, metrics };
}
