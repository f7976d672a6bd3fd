import { readDocument } from "../input/document.js";
import { InputPath, type Position } from "../input/input-path.js";
import type { Path, Problem } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Sources } from "../units/sources.js";
import { readFields } from "./read.js";
import { resolveScenario } from "./resolve.js";

export interface ParseOptions {
  /** The name that problems give for the text. */
  file?: string;
  /** Called for each thing that is doubtful but can run. */
  onWarning?: (problem: Problem) => void;
  /** The catalogues and rosters that the scenario names, already read. */
  sources?: Sources;
}

/** A scenario from YAML or JSON. Every problem in it is thrown in one `InputError`. */
export function parseScenario(text: string, { file, onWarning, sources }: ParseOptions = {}): Scenario {
  const { data, locate } = readDocument(text, file);
  return resolveScenario(data, { onWarning, locate, sources });
}

/** A scenario as its file gives it, before library units are built and defaults filled in. */
export interface ScenarioDraft {
  /** Plain data in clean spelling, with a list wherever one is allowed. `resolveScenario` takes it. */
  data: Record<string, unknown>;
  /** Where a path of `data` is in the text, or as far along it as the text goes. */
  locate(path: Path, key?: boolean): Position;
}

/** Reads a scenario to be varied. Unknown keys and bad values are errors; missing fields are not, yet. */
export function parseDraft(text: string, { file, onWarning }: ParseOptions = {}): ScenarioDraft {
  const { data: typed, locate } = readDocument(text, file);
  const place = InputPath.root({ locate, onWarning, draft: true });
  const [, data = {}] = readFields(typed, place) ?? [];
  place.finish();
  return { data, locate: (path, key) => place.at(...path).position(key) };
}
