import { isRecord } from "../../input/forms/form.js";
import { InputError, type Path } from "../../input/problem.js";
import { parseDraft } from "../../scenario/parse.js";
import type { GroupFields, UnitFields } from "../../units/schema.js";

/** A scenario's fields in their clean spelling, as `parseDraft` gives them. */
export type Data = Record<string, unknown>;

/** Nothing if the text cannot be read. */
export function dataIn(text: string): Data | undefined {
  try {
    return parseDraft(text).data;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Data | undefined)?.[step], data);
}

/** A copy with one value set. `undefined` removes it, and with it a list or a set of keys that is left empty. */
export function withValueAt(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValueAt(valueAt(data, [step]), rest, value);
  const changed =
    typeof step === "number"
      ? ((data ?? []) as unknown[]).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]))
      : Object.fromEntries(
          Object.entries({ ...(data as Data), [step]: inner }).filter(([, each]) => each !== undefined),
        );
  return Object.keys(changed).length > 0 ? changed : undefined;
}

/** The paths at which two values differ. A list of single values is compared whole. */
export function differences(a: unknown, b: unknown, path: Path = []): Path[] {
  const areLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every(isRecord);
  if (areLists) return a.flatMap((item, index) => differences(item, b[index], [...path, index]));
  if (!isRecord(a) || !isRecord(b)) return JSON.stringify(a) === JSON.stringify(b) ? [] : [path];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], [...path, key]));
}

/** Every place, at any depth, where a key holds text. */
export function pathsOf(key: string, data: unknown, path: Path = []): Path[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => {
    const here = [...path, Array.isArray(data) ? Number(name) : name];
    return name === key && typeof value === "string" ? [here] : pathsOf(key, value, here);
  });
}

/** Every unit, group or joined character that is given by name, with its place. */
export function namedUnitsIn(data: unknown): { path: Path; fields: GroupFields & UnitFields & { unit: string } }[] {
  return pathsOf("unit", data)
    .map((path) => path.slice(0, -1))
    .map((path) => ({ path, fields: valueAt(data, path) as never }));
}

export const usesImports = (data: Data | undefined): boolean =>
  !!data?.catalogues || pathsOf("roster", data).length > 0;
