import { dirname, isAbsolute, join } from "node:path";
import { readDocument, type TypedDocument } from "../input/document.js";
import { isRecord, textOf } from "../input/forms/form.js";
import { isNone } from "../input/forms/scalars.js";
import type { Locate } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { fold } from "../input/names.js";
import { formatProblem, InputError, type Path, type Problem } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { Roster, Sources } from "../units/sources.js";
import { readText, STANDARD_INPUT } from "./files.js";

/** Reads a YAML or JSON file. Throws `InputError`. */
export async function loadDocument(file: string): Promise<TypedDocument> {
  return readDocument(await readText(file, LIMITS.fileBytes), file);
}

/** Where a path that is named in a file leads. The file may have been written on Windows, with its separators. */
export function pathFrom(file: string, named: string): string {
  return isAbsolute(named) ? named : join(dirname(file), named.replaceAll("\\", "/"));
}

/** Each text under a key of these names, at any depth. */
function textsUnder(names: string[], data: unknown, path: Path = [], found = false): { text: string; path: Path }[] {
  if (Array.isArray(data)) return data.flatMap((item, index) => textsUnder(names, item, [...path, index], found));
  if (isRecord(data))
    return Object.entries(data).flatMap(([key, value]) =>
      textsUnder(names, value, [...path, key], names.includes(fold(key))),
    );
  const text = textOf(data)?.replace(/\s+/g, " ");
  return found && text && (!isNone(text) || (text === STANDARD_INPUT && names[0] === "roster")) ? [{ text, path }] : [];
}

export interface LoadSourcesOptions {
  /** The file that the data is from. Its paths are relative to this, or else to the working folder. */
  file?: string;
  /** Places a fault in a named file where the data names it. */
  locate?: Locate;
  /** Catalogue files or folders, beside those that the data names. */
  catalogues?: readonly string[];
}

/** Reads every catalogue and roster that a scenario's or a study's data names, for `resolveScenario`. Throws `InputError`. */
export async function loadSources(
  data: unknown,
  { file = "", locate, catalogues = [] }: LoadSourcesOptions = {},
): Promise<Sources> {
  const placed =
    (path?: Path) =>
    (error: unknown): never => {
      if (!(error instanceof InputError) || !locate || !path) throw error;
      throw new InputError(error.problems.map((problem) => ({ ...locate(path), message: formatProblem(problem) })));
    };
  const named = textsUnder(["catalogues", "catalogs", "catalogue", "catalog"], data);
  const paths = [...named.map(({ text }) => pathFrom(file, text)), ...catalogues];
  const listed = textsUnder(["roster"], data);
  // Most scenarios name no other file, and start sooner without the readers.
  if (paths.length + listed.length === 0) return { rosters: new Map() };
  const { loadCatalogues, loadRoster } = await import("./battlescribe.js");
  const read = paths.length > 0 ? { catalogues: await loadCatalogues(paths).catch(placed(named[0]?.path)) } : {};
  const rosters = new Map<string, Roster>();
  for (const { text, path } of listed) {
    const from = text === STANDARD_INPUT ? text : pathFrom(file, text);
    if (!rosters.has(text)) rosters.set(text, await loadRoster(from, read).catch(placed(path)));
  }
  return { rosters, ...read };
}

export interface LoadOptions extends Pick<LoadSourcesOptions, "catalogues"> {
  /** Called for each thing that is doubtful but can run. */
  onWarning?: (problem: Problem) => void;
}

/** A scenario from a file, with the catalogues and rosters that it names. Throws `InputError`. */
export async function loadScenario(file: string, { onWarning, catalogues }: LoadOptions = {}): Promise<Scenario> {
  const { data, locate } = await loadDocument(file);
  const sources = await loadSources(data, { file, locate, catalogues });
  return resolveScenario(data, { onWarning, locate, sources });
}
