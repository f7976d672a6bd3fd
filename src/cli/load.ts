import { LIMITS } from "../input/limits.js";
import { InputError, type Problem } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import { readText } from "../node/files.js";
import { parseScenario } from "../scenario/parse.js";
import { warn } from "./output.js";

export async function loadScenario(file: string): Promise<Scenario> {
  return parseScenario(await readText(file, LIMITS.fileBytes), { file, onWarning: warn });
}

/** Every file is checked before any is run, and all their problems are reported together. */
export async function loadScenarios(files: string[]): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  const problems: Problem[] = [];
  for (const file of files) {
    try {
      scenarios.push(await loadScenario(file));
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
