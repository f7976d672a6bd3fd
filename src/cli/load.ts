import { InputError, type Problem } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import { loadScenario as load } from "../node/scenario.js";
import { warn } from "./output.js";

export function loadScenario(file: string, catalogues?: string[]): Promise<Scenario> {
  return load(file, { onWarning: warn, catalogues });
}

/** Every file is checked before any is run, and all their problems are reported together. */
export async function loadScenarios(files: string[], catalogues?: string[]): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  const problems: Problem[] = [];
  for (const file of files) {
    try {
      scenarios.push(await loadScenario(file, catalogues));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return scenarios;
}

/** Names the file in any problem that `work` finds with it. */
export async function about<Value>(file: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map((problem) => ({ file, ...problem }))) : error;
  }
}
