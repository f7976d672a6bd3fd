import type { InputPath } from "../input/input-path.js";
import type { EditionNumber } from "../rules/editions.js";
import { buildLibraryUnit } from "./library/build.js";
import { findEntry } from "./library/find.js";
import type { Report } from "./library/request.js";
import type { ModelFields } from "./schema.js";
import type { DraftUnit, Roster, Sources } from "./sources.js";

/** What a unit is resolved against. */
export interface UnitContext {
  edition: EditionNumber;
  sources?: Sources;
}

export const UNREAD = 'not been read. Load the scenario with "loadScenario", or pass the files in "sources"';

export function reportTo(place: InputPath, keyFor = (key: string | number): string | number => key): Report {
  const at = ([first, ...rest]: readonly (string | number)[]): InputPath =>
    first === undefined ? place : place.at(keyFor(first), ...rest);
  return { error: (path, message) => at(path).error(message), warning: (path, message) => at(path).warning(message) };
}

export function rosterAt(path: string, place: InputPath, { sources }: UnitContext): Roster | undefined {
  return sources?.rosters?.get(path) ?? place.at("roster").error(`this roster has ${UNREAD}`);
}

/**
 * The unit that the fields name: from their roster, or else from the catalogues if one has that name,
 * or else from the library. `countKey` is the field that gave `models`.
 */
export function namedUnit(
  { unit: name, library, roster, upgrades = [], effects }: ModelFields,
  [countKey, models]: [string, number | undefined],
  place: InputPath,
  context: UnitContext,
): DraftUnit | undefined {
  if (library && (name === undefined || roster !== undefined))
    return place
      .at("library")
      .error(`this goes with a built-in "unit", and with no "roster". Remove one of them`, true);
  if (name === undefined) {
    if (place.at("unit").failed) return undefined;
    if (roster !== undefined)
      return place.at("unit").error(`one unit goes here, and not a whole roster. Name it with "unit"`);
    if (effects)
      place.at("effects").error(`only a unit of a roster or a catalogue has effects. Use "rules" and "profile"`, true);
    if (upgrades.length === 0) return undefined;
    return place
      .at("upgrades")
      .error(`only a library or catalogue unit has upgrades. Name one with "unit", or remove them`, true);
  }
  if (place.at("roster").failed || place.at("effects").failed) return undefined;
  const request = { name, models, upgrades, effects, edition: context.edition };
  const report = reportTo(place, (key) => (key === "models" ? countKey : key));
  if (roster !== undefined) return rosterAt(roster, place, context)?.build(request, report);
  const catalogues = library ? undefined : context.sources?.catalogues;
  const entry = catalogues && findEntry(name, context.edition);
  if (catalogues && (typeof entry === "string" || catalogues.has(name))) return catalogues.build(request, report);
  if (effects)
    return place.at("effects").error(`${name} is a library unit, and has no effects. Use "rules" and "profile"`, true);
  const unit = buildLibraryUnit(request, report);
  return unit && catalogues
    ? { ...unit, notes: [`${unit.name} is from the built-in library, not the catalogues.`, ...(unit.notes ?? [])] }
    : unit;
}
