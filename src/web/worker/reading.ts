import { stringify } from "yaml";
import { InputPath } from "../../input/input-path.js";
import { LIMITS } from "../../input/limits.js";
import { InputError, type Problem } from "../../input/problem.js";
import type { Scenario } from "../../kinds/scenario.js";
import { parseResults } from "../../results/read.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { parseDraft, parseScenario } from "../../scenario/parse.js";
import { findEntry } from "../../units/library/find.js";
import type { UnitContext } from "../../units/named.js";
import { resolveUnit } from "../../units/resolve.js";
import type { UnitFields } from "../../units/schema.js";
import type { Sources } from "../../units/sources.js";
import { editionOf, sidesOf } from "../form/schema.js";
import { type Data, namedUnitsIn, pathsOf, valueAt, withValueAt } from "../state/data.js";
import { sourcesOf } from "./sources.js";

export interface Reading {
  kind?: unknown;
  /** Absent if there are errors. */
  scenario?: Scenario;
  errors: readonly Problem[];
  warnings: Problem[];
  /** Each unit that has no error of its own, by its path in the draft. */
  units: Map<string, Unit>;
  /** The names that a catalogue answers to, where a unit does not ask for the built-in one. */
  inCatalogues: Set<string>;
}

/** One unit by itself, or nothing if it has an error. */
function built(fields: UnitFields, context: UnitContext): Unit | undefined {
  try {
    return resolveUnit(fields, InputPath.root(), context);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const isInCatalogues = (name: string, { catalogues }: Sources): boolean =>
  !!catalogues && (catalogues.has(name) || typeof findEntry(name, 7) === "string");

export async function read(text: string, files: File[]): Promise<Reading> {
  const reading: Reading = { errors: [], warnings: [], units: new Map(), inCatalogues: new Set() };
  const attempt = async (action: () => unknown): Promise<void> => {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.errors = error.problems;
    }
  };
  await attempt(async () => {
    const { data } = parseDraft(text);
    reading.kind = data.kind;
    let sources: Sources = {};
    await attempt(async () => {
      sources = await sourcesOf(data, files);
      reading.scenario = parseScenario(text, { sources, onWarning: (each) => reading.warnings.push(each) });
    });
    const isUnread = !!data.catalogues && !sources.catalogues;
    for (const { fields } of namedUnitsIn(data)) {
      if (isUnread || isInCatalogues(fields.unit, sources)) reading.inCatalogues.add(fields.unit);
    }
    for (const path of sidesOf(data).flatMap(({ paths }) => paths)) {
      const fields = valueAt(data, path) as UnitFields;
      // Without its catalogue, a unit would be shown with the stat line of its built-in namesake.
      if (isUnread && fields.unit && !fields.library) continue;
      const unit = built(fields, { edition: editionOf(data), sources });
      if (unit) reading.units.set(path.join(), unit);
    }
  });
  return reading;
}

/** Whether two scenarios, each with its files, field the same units. The first may have errors elsewhere. */
export async function haveSameUnits(...both: [text: string, files: File[]][]): Promise<boolean> {
  const [before, after] = await Promise.all(both.map((each) => read(...each)));
  const fielded = ({ units, scenario }: Reading): string =>
    JSON.stringify([...units.values(), scenario], (key, value) => (key === "notes" ? undefined : value));
  return before.units.size > 0 && fielded(before) === fielded(after);
}

/** The text of a scenario file, or of the scenario that a results file holds. */
export async function scenarioIn(file: File): Promise<string> {
  const text = await file.text();
  if (/^\s*\{.*"schemaVersion"/s.test(text)) return stringify(parseResults(text, { file: file.name }).scenario);
  if (file.size <= LIMITS.fileBytes) return text;
  throw new InputError([
    { file: file.name, message: `it is over the limit of ${LIMITS.fileBytes.toLocaleString("en")} bytes` },
  ]);
}

/** What ticking each upgrade of a catalogue's unit would add to its cost. */
export async function menuOf(
  data: Data,
  files: File[],
  { unit = "", models, upgrades }: UnitFields,
): Promise<{ name: string; points: number }[]> {
  const { catalogues } = await sourcesOf(data, files);
  return catalogues?.upgrades(unit, { models: typeof models === "number" ? models : undefined, upgrades }) ?? [];
}

/** A unit in full, priced so that one model more or less costs what it does with the unit's files. */
function writtenOut(unit: Unit, fields: UnitFields, context: UnitContext): Data {
  const { points, ...rest } = unit;
  if (points === undefined) return rest;
  const models = countModels(unit);
  const own = typeof fields.models === "number" ? fields.models : models - (fields.joined?.length ?? 0);
  const rates = [1, -1].flatMap((by) => {
    const other = Array.isArray(fields.models) ? undefined : built({ ...fields, models: own + by }, context);
    return other?.points === undefined ? [] : (other.points - points) / by;
  });
  const tidy = (value: number): number => Number(value.toFixed(6));
  const pointsPerModel = tidy(rates.find((rate) => rate >= 0) ?? points / models);
  const extraPoints = tidy(points - pointsPerModel * models);
  return { ...rest, pointsPerModel, ...(extraPoints !== 0 && { extraPoints }) };
}

/** The scenario for a reader who lacks its files: imported units are written out, and the rest stay as they are. */
export async function withoutFiles(text: string, files: File[]): Promise<string> {
  const { data } = parseDraft(text);
  const sources = await sourcesOf(data, files);
  const scenario = parseScenario(text, { sources });
  const context = { edition: editionOf(data), sources };
  const needsFiles = (fields: unknown): boolean =>
    pathsOf("roster", fields).length > 0 ||
    namedUnitsIn(fields).some(({ fields: { unit, library } }) => !library && isInCatalogues(unit, sources));
  let portable = withValueAt(data, ["catalogues"], undefined);
  for (const { key, paths } of sidesOf(data).filter((side) => needsFiles(data[side.key]))) {
    const units = [valueAt(scenario, [key])].flat() as Unit[];
    // A whole roster is one entry and many units, and then they cannot be paired off.
    const entries = units.map((unit, index) => {
      const fields = (units.length === paths.length ? valueAt(data, paths[index]) : undefined) as
        | UnitFields
        | undefined;
      return fields && !needsFiles(fields) ? fields : writtenOut(unit, fields ?? { models: [] }, context);
    });
    portable = withValueAt(portable, [key], Array.isArray(data[key]) ? entries : entries[0]);
  }
  return stringify(portable, { aliasDuplicateObjects: false });
}
