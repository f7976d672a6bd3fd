import { effect, signal } from "@preact/signals";
import { createStore, del, set, values } from "idb-keyval";
import { FILE_LIMITS } from "../../battlescribe/files/formats.js";
import { LIMITS } from "../../input/limits.js";
import { InputError } from "../../input/problem.js";
import { MAX_RESULTS_BYTES } from "../../results/read.js";
import { counted, listed } from "../../rules/words.js";
import { baseName, isRoster, numbered, sortOf } from "../file-names.js";
import { importer, NEVER, reader } from "../run/pool.js";
import { messageOf, Work } from "../run/work.js";
import type { ImportedUnits } from "../worker/imports.js";
import { type Data, dataIn, pathsOf, valueAt } from "./data.js";
import { text } from "./history.js";
import { notify } from "./notice.js";
import { cannotSave, saved } from "./saved.js";
import { type Change, change, draft, openText, withChanges } from "./text.js";

const store = createStore("warpodds", "files");
/** When any tab last changed the store. */
const stored = saved("filesStored", 0, { scope: "shared" });

/** The imported BattleScribe files, oldest first, once the saved ones are loaded. */
export const files = signal<File[]>();

/** Loads the saved files, and again whenever another tab imports one. A file that another tab removes stays in this one. */
export function followFiles(): void {
  effect(() => {
    void stored.value;
    Promise.resolve(store)
      .then(values<File>)
      .catch((): File[] => [])
      .then((all) => {
        const added = all.filter(({ name }) => !files.value?.some((file) => file.name === name));
        if (files.value && added.length === 0) return;
        files.value = [...(files.value ?? []), ...added].sort((a, b) => a.lastModified - b.lastModified);
      });
  });
}

/** A roster, or all the catalogues together. */
export interface Source extends ImportedUnits {
  files: string[];
}

export const importedSources = new Work<Source[]>(async (signal, give) => {
  const rosters = files.value?.filter(({ name }) => isRoster(name)) ?? [];
  const catalogues = files.value?.filter((file) => !rosters.includes(file)) ?? [];
  const groups = [...rosters.map((file) => [file]), catalogues].filter((group) => group.length > 0);
  const sourceOf = async (group: File[]): Promise<Source> => ({
    ...(await importer.run(signal, "unitsIn", group)),
    files: group.map(({ name }) => name),
  });
  give(await Promise.all(groups.map(sourceOf)));
});

export const cataloguesNamed = (data = draft.value): string[] => (data?.catalogues ?? []) as string[];

/** The change that takes a catalogue or a game system off the scenario's list. */
export function unnaming(name: string): Change {
  const rest = cataloguesNamed().filter((path) => baseName(path) !== name);
  return [["catalogues"], rest.some((path) => sortOf(path) !== "game system") ? rest : undefined];
}

/** Removes a file, and takes it off the scenario's list if no unit depends on it. */
export async function forget(name: string): Promise<void> {
  const [before, all] = [text.value, files.value ?? []];
  const rest = all.filter((file) => file.name !== name);
  const isNamed = cataloguesNamed().some((path) => baseName(path) === name);
  const isUnused =
    isNamed && (await reader.run(NEVER, "haveSameUnits", [before, all], [withChanges(before, [unnaming(name)]), rest]));
  if (isUnused && text.value === before) change(unnaming(name));
  files.value = files.value?.filter((file) => file.name !== name);
  del(name, store).catch(cannotSave);
}

async function haveSameBytes(a: File, b: File): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map(async (file) => new Uint8Array(await file.arrayBuffer())));
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}

/** Keeps a copy of a BattleScribe file, and gives its name here. Another file of the same name is never replaced. */
async function imported(file: File): Promise<string> {
  await importer.run(NEVER, "checkFile", file);
  const bytes = await file.arrayBuffer();
  for (let number = 1; ; number++) {
    const name = numbered(file.name, number);
    const holder = files.value?.find((each) => each.name === name);
    if (holder && (await haveSameBytes(holder, file))) return name;
    if (holder) continue;
    const copy = new File([bytes], name);
    files.value = [...(files.value ?? []), copy];
    await set(name, copy, store).catch(cannotSave);
    stored.value = Date.now();
    return name;
  }
}

/** A scenario that came with its files names them as they are called here. */
function renaming(data: Data | undefined, names: Map<string, string>): Change[] {
  const paths = [...pathsOf("roster", data), ...cataloguesNamed(data ?? {}).map((_, index) => ["catalogues", index])];
  return paths.flatMap((path): Change[] => {
    const given = baseName(valueAt(data, path) as string);
    return (names.get(given) ?? given) === given ? [] : [[path, names.get(given)]];
  });
}

/**
 * Opens a scenario or saved results, and imports rosters and catalogues. `rosters` names typed lists among them.
 * One bad file does not hold up the others.
 */
export async function openFiles(given: File[], rosters: string[] = []): Promise<void> {
  const problems: string[] = [];
  const news: string[] = [];
  const names = new Map<string, string>();
  const scenarios: { name: string; text: string }[] = [];
  for (const file of given) {
    try {
      const refusal = (message: string): InputError => new InputError([{ file: file.name, message }]);
      const limit = sortOf(file.name)
        ? FILE_LIMITS.bytes
        : /\.json$/i.test(file.name)
          ? MAX_RESULTS_BYTES
          : LIMITS.fileBytes;
      const isImport = !!sortOf(file.name) || rosters.includes(file.name);
      if (!isImport && !/\.(ya?ml|json|txt)$/i.test(file.name))
        throw refusal(
          "choose a scenario or results (.yaml, .json), a list (.txt, .md, .html), a roster (.ros, .rosz) or a catalogue (.cat, .catz, .gst, .gstz)",
        );
      if (file.size > limit) throw refusal(`it is over the limit of ${limit.toLocaleString("en")} bytes`);
      if (isImport) {
        const name = await imported(file);
        names.set(file.name, name);
        news.push(name === file.name ? name : `${file.name} as ${name} (another file has its name)`);
      } else scenarios.push({ name: file.name, text: await reader.run(NEVER, "scenarioIn", file) });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const [first] = scenarios;
  if (first) openText(withChanges(first.text, renaming(dataIn(first.text), names)));
  if (scenarios.length > 1) problems.push(`Only ${first.name} was opened, of ${counted(scenarios.length, "scenario")}`);
  const done = [
    first && `Opened ${first.name}.`,
    news.length > 0 && `Imported ${listed(news)}. Choose a unit to see what is new.`,
  ];
  if (given.length > 0) notify([...problems, ...done].filter(Boolean).join("\n"), problems.length > 0);
}
