import { open } from "../../battlescribe/files/open.js";
import { InputError } from "../../input/problem.js";
import { IndependentCharacter } from "../../rules/special/defending.js";
import { countModels } from "../../rules/unit.js";
import type { DraftUnit, Skipped } from "../../units/sources.js";
import { isRoster, sortOf } from "../file-names.js";
import { cataloguesIn, contentsOf, rosterIn } from "./sources.js";

/** The units that imported files offer. */
export interface ImportedUnits {
  title: string;
  /** The roster's file, or else the catalogues and game systems that could be read. */
  source: { roster: string } | { catalogues: string[] };
  units: { name: string; models?: number; points?: number; canJoin?: boolean }[];
  skipped: Skipped[];
  problems: string[];
}

const QUIET = { error() {}, warning() {} };

const canJoin = ({ rules, models }: DraftUnit): boolean =>
  models.length === 1 && models[0].count === 1 && [...rules, ...models[0].rules].includes(IndependentCharacter.name);

/** Throws `InputError` for a file that is not what its name says. */
export async function checkFile(file: File): Promise<void> {
  if (isRoster(file.name)) (await rosterIn(file)).army();
  else open(await contentsOf(file), "catalogue", "gameSystem").root();
}

async function rosterUnits(file: File): Promise<Omit<ImportedUnits, "source" | "problems">> {
  const { name: title, units, skipped } = (await rosterIn(file)).army();
  const offered = units.map((unit) => {
    const twins = units.filter(({ name }) => name === unit.name);
    const name = twins.length > 1 ? `${unit.name} (${twins.indexOf(unit) + 1})` : unit.name;
    return { name, models: countModels(unit), points: unit.points, canJoin: canJoin(unit) };
  });
  return { title, units: offered, skipped };
}

/** What one roster offers, or all the catalogues together. A file that cannot be used is named, and holds up no other. */
export async function unitsIn(files: File[]): Promise<ImportedUnits> {
  const problems: string[] = [];
  const attempt = <Value>(reading: Promise<Value>): Promise<Value | undefined> =>
    reading.catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return void problems.push(error.message);
    });
  const [{ name }] = files;
  if (isRoster(name)) {
    const offered = await attempt(rosterUnits(files[0]));
    return { title: name, units: [], skipped: [], ...offered, source: { roster: name }, problems };
  }
  const namesIn = async (some: File[]): Promise<string[]> => (await cataloguesIn(some)).names();
  let usable = files;
  let names = await attempt(namesIn(files));
  const systems = files.filter((file) => sortOf(file.name) === "game system");
  if (!names && systems.length < files.length) {
    problems.length = 0;
    for (const file of files.filter((each) => !systems.includes(each))) {
      if (!(await attempt(namesIn([file, ...systems])))) usable = usable.filter((each) => each !== file);
    }
    if (usable.length > systems.length) names = await attempt(namesIn(usable));
  }
  const source = { catalogues: usable.map((file) => file.name) };
  return { title: "Catalogues", source, units: (names ?? []).map((each) => ({ name: each })), skipped: [], problems };
}

/** The catalogues' Independent Characters. Finding them builds every unit, so it waits until one is wanted. */
export async function charactersIn(files: File[]): Promise<string[]> {
  const catalogues = await cataloguesIn(files);
  return catalogues.names().filter((name) => {
    const unit = catalogues.build({ name, upgrades: [], edition: 7 }, QUIET);
    return unit && canJoin(unit);
  });
}
