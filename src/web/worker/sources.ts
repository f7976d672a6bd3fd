import { readCatalogues } from "../../battlescribe/index.js";
import { InputError } from "../../input/problem.js";
import { readRoster } from "../../list/roster.js";
import type { Catalogues, Roster, Sources } from "../../units/sources.js";
import { baseName, sortOf } from "../file-names.js";
import { pathsOf, valueAt } from "../state/data.js";

const opened = new Map<string, Promise<unknown>>();

/** Reading a catalogue takes a second or so, and every edit needs it. */
function once<Value>(files: File[], read: () => Promise<Value>): Promise<Value> {
  const key = files.map(({ name, lastModified }) => `${name}/${lastModified}`).join("/");
  if (!opened.has(key)) opened.set(key, read());
  return opened.get(key) as Promise<Value>;
}

export const contentsOf = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });

export function rosterIn(file: File): Promise<Roster> {
  return once([file], async () => readRoster(await contentsOf(file)));
}

export function cataloguesIn(files: File[]): Promise<Catalogues> {
  return once(files, async () => readCatalogues(await Promise.all(files.map(contentsOf))));
}

/** The files that a draft names, found by name among those imported. A folder stands for every catalogue. */
export async function sourcesOf(data: Record<string, unknown>, files: File[]): Promise<Sources> {
  const missing = (path: string): never => {
    throw new InputError(`this scenario needs "${path}", which has not been imported. Choose Open, or drop it here`);
  };
  const spellings = new Map<string, string>();
  const fileAt = (path: string): File => {
    const other = spellings.get(baseName(path)) ?? path;
    if (other.replace(/^\.\//, "") !== path.replace(/^\.\//, ""))
      throw new InputError(
        `"${other}" and "${path}" have one name, and this page knows no folders. Write each as Imported lists it`,
      );
    spellings.set(baseName(path), path);
    return files.find(({ name }) => name === baseName(path)) ?? missing(path);
  };
  const rosters = new Map<string, Roster>();
  for (const path of pathsOf("roster", data).map((at) => valueAt(data, at) as string))
    rosters.set(path, await rosterIn(fileAt(path)));

  const paths = (data.catalogues ?? []) as string[];
  if (paths.length === 0) return { rosters };
  const all = files.filter(({ name }) => sortOf(name) === "catalogue");
  const named = paths.flatMap((path) => (sortOf(path) ? fileAt(path) : all.length > 0 ? all : missing(path)));
  const used = files.filter((file) => named.includes(file) || sortOf(file.name) === "game system");
  return { rosters, catalogues: await cataloguesIn(used) };
}
