import { isRecord } from "../../input/forms/form.js";
import type { Path } from "../../input/problem.js";

/** A scenario's fields in their clean spelling, as `parseDraft` gives them. */
export type Data = Record<string, unknown>;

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

/** Every value of a key, at any depth. */
export function valuesOf(key: string, data: unknown): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => [...(name === key ? [value] : []), ...valuesOf(key, value)]);
}
