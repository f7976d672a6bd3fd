import { InputError, type Problem } from "../../input/problem.js";
import type { Scenario } from "../../kinds/scenario.js";
import { countModels } from "../../rules/unit.js";
import { parseDraft, parseScenario } from "../../scenario/parse.js";
import { findEntry } from "../../units/library/find.js";
import type { Skipped } from "../../units/sources.js";
import { valuesOf } from "../state/data.js";
import { cataloguesIn, rosterIn, sourcesOf } from "./sources.js";

export interface Reading {
  /** Absent if there are errors. */
  scenario?: Scenario;
  errors: readonly Problem[];
  warnings: Problem[];
  /** The upgrades of each unit that comes from a catalogue, by its name in the scenario. */
  menus: Map<string, { name: string; points: number }[]>;
}

export async function read(text: string, files: File[]): Promise<Reading> {
  const reading: Reading = { errors: [], warnings: [], menus: new Map() };
  try {
    const { data } = parseDraft(text);
    const sources = await sourcesOf(data, files);
    const { catalogues } = sources;
    for (const name of valuesOf("unit", data).filter((unit) => typeof unit === "string")) {
      if (catalogues && (catalogues.has(name) || typeof findEntry(name, 7) === "string")) {
        reading.menus.set(name, catalogues.upgrades(name));
      }
    }
    return { ...reading, scenario: parseScenario(text, { sources, onWarning: (each) => reading.warnings.push(each) }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...reading, errors: error.problems };
  }
}

/** The units that an imported file offers. */
export interface Stock {
  title: string;
  units: { name: string; models?: number; points?: number }[];
  skipped: Skipped[];
}

export async function rosterStock(file: File): Promise<Stock> {
  const { name: title, units, skipped } = (await rosterIn(file)).army();
  const offered = units.map((unit) => {
    const twins = units.filter(({ name }) => name === unit.name);
    const name = twins.length > 1 ? `${unit.name} (${twins.indexOf(unit) + 1})` : unit.name;
    return { name, models: countModels(unit), points: unit.points };
  });
  return { title, units: offered, skipped };
}

export async function catalogueStock(files: File[]): Promise<Stock> {
  return { title: "Catalogues", units: (await cataloguesIn(files)).names().map((name) => ({ name })), skipped: [] };
}
