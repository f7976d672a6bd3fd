import * as z from "zod";
import { type Form, isRecord, mismatch, textOf } from "../input/forms/form.js";
import type { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import type { Path } from "../input/problem.js";
import { isIndex, stepsOf } from "./paths.js";
import { scenarioKey } from "./source.js";

type ByPath = Record<string, unknown>;

/** Keys under these are changed one by one. Anything else, such as a weapon or a zone, is one value. */
const NESTING = ["attacker", "defender", "unit", "units", "profile", "readings"];
/** With one of these, it is a whole unit in place of the old. */
const NAMING = ["unit", "name", "roster"];

function isNested(path: string, value: unknown): value is ByPath {
  const keys = isRecord(value) ? Object.keys(value).map(fold) : [];
  const field = fold(stepsOf(path).findLast((step) => !isIndex(step)) ?? "");
  return NESTING.includes(field) && keys.length > 0 && !keys.some((key) => NAMING.includes(key));
}

/** Each of `given` has its steps from `place` in the input. `defender: {models: 20}` comes out as `defender.models`. */
function flattened(given: [path: string, value: unknown, origin: Path][], place: InputPath): ByPath {
  const values = new Map<string, unknown>();
  const add = (path: string, value: unknown, origin: Path): void => {
    if (isNested(path, value)) {
      for (const [key, inner] of Object.entries(value)) add(`${path}.${key}`, inner, [...origin, key]);
      return;
    }
    const here = place.at(path).typedAs(...origin);
    if (values.has(path)) here.error(`${path} is given twice. Keep one`);
    values.set(path, value);
  };
  for (const entry of given) add(...entry);
  return Object.fromEntries(values);
}

/** Values by path. They are read when the scenario is. */
export const byPath: Form<ByPath> = {
  schema: () => z.looseObject({}),
  keyFor: (typed) => scenarioKey(stepsOf(typed)[0] ?? "") && typed,
  read(typed, place) {
    if (!isRecord(typed)) return mismatch(typed, place, "paths with values: attacker.0.models: 12");
    return flattened(
      Object.entries(typed).map(([path, value]) => [path, value, [path]]),
      place,
    );
  },
};

/** The same, or one or more of `path=values`, as `--vary` takes them. */
export const axesByPath: Form<ByPath> = {
  ...byPath,
  read(typed, place) {
    const texts = [typed].flat().map(textOf);
    if (!texts.every((text) => text !== undefined)) return byPath.read(typed, place);
    return flattened(
      texts.map((text, index) => {
        const [path, values = ""] = text.split(/=(.*)/s);
        return [path.trim(), values, Array.isArray(typed) ? [index] : []];
      }),
      place,
    );
  },
};
