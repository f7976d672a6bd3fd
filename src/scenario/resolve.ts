import { InputPath, type Position } from "../input/input-path.js";
import type { Path, Problem } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Sources } from "../units/sources.js";
import { resolveAt } from "./read.js";

export interface ResolveOptions {
  /** Called for each thing that is doubtful but can run. */
  onWarning?: (problem: Problem) => void;
  /** Gives problems a position in the text that the data came from. */
  locate?: (path: Path, key?: boolean) => Position;
  /** The catalogues and rosters that the scenario names, already read. */
  sources?: Sources;
}

/** A scenario from plain data, with library units built and every default filled in. Throws `InputError`. */
export function resolveScenario(value: unknown, { onWarning, locate, sources }: ResolveOptions = {}): Scenario {
  const place = InputPath.root({ onWarning, locate });
  const scenario = resolveAt(value, place, sources);
  place.finish();
  return scenario as Scenario;
}
