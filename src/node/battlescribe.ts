import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FILE_LIMITS } from "../battlescribe/files/formats.js";
import { type BattleScribeFile, type Catalogues, type Roster, readCatalogues } from "../battlescribe/index.js";
import { InputError } from "../input/problem.js";
import { type RosterOptions, readRoster } from "../list/roster.js";
import { readBytes, readStandardInput, STANDARD_INPUT } from "./files.js";

const DATA = /^[^.].*\.(cat|gst)z?$/i;
const GAME_SYSTEM = /\.gstz?$/i;

async function fileAt(name: string): Promise<BattleScribeFile> {
  return { name, bytes: await readBytes(name, FILE_LIMITS.bytes) };
}

/** The catalogues and game systems in a folder, or nothing if the path is not a folder. */
async function dataIn(folder: string): Promise<string[] | undefined> {
  const names = await readdir(folder).catch(() => undefined);
  return names
    ?.filter((name) => DATA.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Reads a `.ros` or `.rosz` file, a typed list, or the YAML that `import` writes. `-` is standard input. Throws `InputError`. */
export async function loadRoster(file: string, options?: RosterOptions): Promise<Roster> {
  if (file !== STANDARD_INPUT) return readRoster(await fileAt(file), options);
  return readRoster({ name: "standard input", bytes: await readStandardInput(FILE_LIMITS.bytes) }, options);
}

/** Reads catalogue files and folders of them. With no game system named, those beside the files are used. */
export async function loadCatalogues(paths: readonly string[]): Promise<Catalogues> {
  const files = new Set<string>();
  for (const path of paths) {
    const inside = await dataIn(path);
    if (inside?.length === 0)
      throw new InputError([
        { file: path, message: "the folder has no .cat, .catz, .gst or .gstz files. Check the path" },
      ]);
    for (const file of inside ?? [path]) files.add(file);
  }
  for (const folder of [...files].some((file) => GAME_SYSTEM.test(file)) ? [] : new Set(paths.map(dirname))) {
    for (const file of (await dataIn(folder)) ?? []) if (GAME_SYSTEM.test(file)) files.add(file);
  }
  if (files.size > FILE_LIMITS.files)
    throw new InputError(`${files.size} catalogue files were given, and the limit is ${FILE_LIMITS.files}`);
  return readCatalogues(await Promise.all([...files].map(fileAt)));
}
