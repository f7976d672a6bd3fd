import { parse } from "node:path";
import { isRecord } from "../../input/forms/form.js";
import { fold } from "../../input/names.js";
import { InputError } from "../../input/problem.js";
import { loadDocument } from "../../node/scenario.js";
import { bracketed, commaSeparated } from "../../study/axis.js";
import { runStudyCommand, type StudyFlags } from "./run-study.js";

/** What the study's own data takes from the flags, in place of any value that it has. */
const SETTINGS = ["goal", "trials", "seed", "method"] as const;

type Flags = StudyFlags & Partial<Record<(typeof SETTINGS)[number], string | number>>;
type Data = Record<string, unknown>;

function settingsOf(flags: Flags): Data {
  return Object.fromEntries(SETTINGS.flatMap((key) => (flags[key] === undefined ? [] : [[key, flags[key]]])));
}

/** Each command is a study file that is typed on one line. */
function typed(study: string, args: string[], data: Data, flags: Flags, file?: string): Promise<void> {
  const name = file === undefined ? study : `${parse(file).name}-${study}`;
  return runStudyCommand({ command: study, args, flags, name, data: { study, ...data, ...settingsOf(flags) } });
}

export function compare(files: string[], flags: Flags & { side?: string }): Promise<void> {
  if (files.length < 2) throw new InputError("compare needs two or more scenario files. To vary one, use sweep");
  return typed("compare", files, { variants: files, side: flags.side }, flags, files[0]);
}

export function sweep(file: string, flags: Flags & { vary: string[] }): Promise<void> {
  return typed("sweep", [file], { scenario: file, vary: flags.vary }, flags, file);
}

export function sensitivity(file: string, flags: Flags & { side?: string }): Promise<void> {
  return typed("sensitivity", [file], { scenario: file, side: flags.side }, flags, file);
}

/** `Ork Boyz`, `Ork Boyz=2`, `{unit: Ork Boyz, upgrades: [Boss Nob]}`, or several with commas between them. */
function unitsIn(texts: string[] = []): unknown[] | undefined {
  const items = texts.flatMap((text) => (/\.(ros|cat)z?(=.*)?$/i.test(text) ? [text] : commaSeparated(text)));
  const units = items.map((item) => {
    const [, text = item, weight] = /^(.+?) *= *([^=}]+)$/.exec(item) ?? [];
    const unit = bracketed(text);
    return weight === undefined ? unit : { ...(isRecord(unit) ? unit : { unit }), weight };
  });
  return units.length > 0 ? units : undefined;
}

type UnitFlags = Flags & Data & Partial<Record<"field" | "lock", string[]>>;

export function acrossUnits(study: string, units: string[], flags: UnitFlags): Promise<void> {
  const { field, lock, template, frontage, points, copies, spare, top, exhaustive, detachment, against } = flags;
  const lists = { units: unitsIn(units), field: unitsIn(field), lock: unitsIn(lock) };
  return typed(
    study,
    units,
    { ...lists, template, frontage, points, copies, spare, top, exhaustive, detachment, against },
    flags,
  );
}

/** Runs a kept study. The files that it names are found from its own folder. */
export async function runStudyFile(file: string, flags: Flags): Promise<void> {
  const { data, locate } = await loadDocument(file);
  const settings = settingsOf(flags);
  const kept = Object.entries(isRecord(data) ? data : {}).filter(([key]) => !(fold(key) in settings));
  const where: typeof locate = (path, key) => (Object.hasOwn(settings, path[0]) ? {} : locate(path, key));
  const request = { data: { ...Object.fromEntries(kept), ...settings }, locate: where, file };
  return runStudyCommand({ command: "study", args: [file], flags, ...request });
}
