import { InputPath } from "../input/input-path.js";
import { InputError } from "../input/problem.js";
import { loadCatalogues, loadRoster } from "../node/battlescribe.js";
import { loadDocument } from "../node/scenario.js";
import type { EditionNumber } from "../rules/editions.js";
import { type Effects, effects } from "../units/effects.js";
import type { Report } from "../units/library/request.js";
import type { Army } from "../units/sources.js";
import { leftOut } from "../units/whole-roster.js";
import { warn } from "./output.js";

/** Does work with the effects in a file, if there is one. What it reports is placed in that file, and thrown. */
export async function withEffects<Value>(
  file: string | undefined,
  work: (effects: Effects | undefined, report: Report) => Value,
): Promise<Value> {
  const { data, locate } = file === undefined ? { data: undefined, locate: undefined } : await loadDocument(file);
  const place = InputPath.root({ locate, onWarning: warn });
  const read = file === undefined ? undefined : effects.read(data, place);
  place.finish();
  const errors: string[] = [];
  const value = work(read, {
    error: ([key, ...rest], message) =>
      key === "effects" ? place.at(...rest).error(message, true) : errors.push(message),
    warning: (_, message) => warn({ message }),
  });
  if (errors.length > 0) throw new InputError(errors.map((message) => ({ message })));
  place.finish();
  return value;
}

export interface ArmyOptions {
  edition?: EditionNumber;
  effects?: string;
  catalogue?: string[];
}

/** The armies of some rosters. An effect must name something in one of them. */
export async function loadArmies(
  files: string[],
  { edition, effects: effectsFile, catalogue }: ArmyOptions,
): Promise<Army[]> {
  const catalogues = catalogue && (await loadCatalogues(catalogue));
  const rosters = await Promise.all(files.map((file) => loadRoster(file, { catalogues })));
  const armies = await withEffects(effectsFile, (stated, report) => {
    const misses = new Map<string, number>();
    const error: Report["error"] = (path, message) => {
      misses.set(path.join(), (misses.get(path.join()) ?? 0) + 1);
      if (misses.get(path.join()) === rosters.length) report.error(path, message);
    };
    return rosters.map((roster) => roster.army({ edition, effects: stated }, { ...report, error }));
  });
  if (catalogues && armies.every(({ lines }) => !lines)) warn({ message: "--catalogue matters only to a typed list" });
  for (const [index, army] of armies.entries()) {
    const file = files[index];
    const gaps = leftOut({ ...army, skipped: army.skipped.filter(({ incomplete }) => incomplete) });
    const problems = gaps.map((message) => ({ file, message: `${message} in a file named with --effects` }));
    if (army.units.length === 0 && gaps.length > 0) throw new InputError(problems);
    problems.forEach(warn);
  }
  return armies;
}
