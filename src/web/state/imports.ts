import { signal } from "@preact/signals";
import { createStore, del, set, values } from "idb-keyval";
import { FILE_LIMITS } from "../../battlescribe/files/formats.js";
import { LIMITS } from "../../input/limits.js";
import { InputError } from "../../input/problem.js";
import { counted, listed } from "../../rules/words.js";
import { sortOf } from "../file-names.js";
import { importer } from "../run/pool.js";
import { messageOf, Work } from "../run/work.js";
import type { Stock } from "../worker/reading.js";
import { notify } from "./notice.js";
import { cannotSave } from "./saved.js";
import { openText } from "./text.js";

const store = createStore("warpodds", "files");
const NEVER = new AbortController().signal;

/** The imported BattleScribe files, once the saved ones are loaded. */
export const files = signal<File[]>();

export async function loadFiles(): Promise<void> {
  files.value = await Promise.resolve(store)
    .then(values<File>)
    .catch(() => []);
}

/** A roster, or all the catalogues together. */
export interface Shelf extends Stock {
  files: string[];
  roster?: string;
  problem?: string;
}

async function shelfOf(group: File[], signal: AbortSignal): Promise<Shelf> {
  const names = group.map(({ name }) => name);
  const roster = sortOf(names[0]) === "roster" ? names[0] : undefined;
  try {
    const stock = await (roster
      ? importer.run(signal, "rosterStock", group[0])
      : importer.run(signal, "catalogueStock", group));
    return { ...stock, files: names, roster };
  } catch (error) {
    return { title: roster ?? "Catalogues", units: [], skipped: [], files: names, problem: messageOf(error) };
  }
}

export const shelves = new Work<Shelf[]>(async (signal, give) => {
  const rosters = files.value?.filter(({ name }) => sortOf(name) === "roster") ?? [];
  const books = files.value?.filter((file) => !rosters.includes(file)) ?? [];
  const groups = [...rosters.map((file) => [file]), books].filter((group) => group.length > 0);
  give(await Promise.all(groups.map((group) => shelfOf(group, signal))));
});

export function forget(name: string): void {
  files.value = files.value?.filter((file) => file.name !== name);
  del(name, store).catch(cannotSave);
}

/** A copy of a file that can be used, which lasts if the original is moved. */
async function checked(file: File): Promise<File> {
  const limit = sortOf(file.name) ? FILE_LIMITS.bytes : LIMITS.fileBytes;
  if (file.size > limit) {
    throw new InputError([{ file: file.name, message: `it is over the limit of ${limit.toLocaleString("en")} bytes` }]);
  }
  const copy = new File([await file.arrayBuffer()], file.name);
  if (sortOf(file.name) === "roster") await importer.run(NEVER, "rosterStock", copy);
  return copy;
}

/** Opens a scenario, and imports rosters and catalogues. One bad file does not hold up the others. */
export async function openFiles(given: File[]): Promise<void> {
  const problems: string[] = [];
  const imported: File[] = [];
  const scenarios: File[] = [];
  for (const file of given) {
    if (!sortOf(file.name) && !/\.(ya?ml|json|txt)$/i.test(file.name)) {
      problems.push(
        `${file.name}: choose a scenario (.yaml, .json), a roster (.ros, .rosz) or a catalogue (.cat, .catz, .gst, .gstz)`,
      );
      continue;
    }
    await checked(file).then(
      (copy) => (sortOf(copy.name) ? imported : scenarios).push(copy),
      (error) => problems.push(messageOf(error)),
    );
  }
  await Promise.all(imported.map((file) => set(file.name, file, store))).catch(() =>
    problems.push("This browser could not save the files, so import them again after a reload"),
  );
  const kept = files.value?.filter(({ name }) => !imported.some((file) => file.name === name)) ?? [];
  if (imported.length > 0) files.value = [...kept, ...imported];
  if (scenarios.length > 0) openText(await scenarios[0].text());
  if (scenarios.length > 1)
    problems.push(`Only ${scenarios[0].name} was opened, of ${counted(scenarios.length, "scenario")}`);
  if (problems.length > 0) notify(problems.join("\n"), true);
  else if (imported.length > 0)
    notify(`Imported ${listed(imported.map(({ name }) => name))}. Choose a unit to see what is new.`);
  else if (scenarios.length > 0) notify(`Opened ${scenarios[0].name}.`);
}
