import { isRecord } from "../input/forms/form.js";
import type { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import { InputError, type Path } from "../input/problem.js";
import { READINGS, type Readings } from "../rules/readings.js";

/** A value for a path such as `attacker.0.models`, and where it was asked for. */
export interface Change {
  path: string;
  value: unknown;
  place: InputPath;
}

export const isIndex = (step: string): boolean => /^\d+$/.test(step);

/** The reading that a path names, with or without `readings.` before it. */
export function readingAt(path: string): keyof Readings | undefined {
  const names = Object.keys(READINGS) as (keyof Readings)[];
  return names.find((name) => [fold(name), fold(`readings${name}`)].includes(fold(path)));
}

/** `attacker.0.models` or `attacker[0].models`. */
export function stepsOf(path: string): string[] {
  const reading = readingAt(path);
  return reading ? ["readings", reading] : path.split(/[.[\]]+/).flatMap((step) => step.trim() || []);
}

/** A copy of a scenario's data with one value changed, and the path as the data spells it. */
export function withValue(
  data: Record<string, unknown>,
  { path: typed, value, place }: Change,
): { data: Record<string, unknown>; path: Path } {
  const path: (string | number)[] = [];
  const refuse = (why: string): never => {
    throw new InputError([{ message: `${typed}: ${why}`, ...place.position(true) }]);
  };

  function inList(list: unknown[], steps: string[]): unknown[] {
    const here = path.join(".");
    // A list of one needs no index.
    const [step, ...rest] = isIndex(steps[0]) || list.length !== 1 ? steps : ["0", ...steps];
    if (!isIndex(step)) refuse(`${here} is a list of ${list.length}. Say which, counting from 0: ${here}.0.${step}`);
    const index = Number(step);
    if (index > list.length || (index === list.length && rest.length > 0)) {
      refuse(`${here} has only ${list.length}, and they are counted from 0`);
    }
    path.push(index);
    return list.toSpliced(index, 1, changed(list[index], rest));
  }

  function changed(old: unknown, steps: string[]): unknown {
    if (steps.length === 0) {
      const dropsGroups = path.at(-1) === "models" && Array.isArray(old) && !Array.isArray(value);
      if (!dropsGroups) return value;
      if (old.length === 1) return inList(old, ["0", "count"]);
      return refuse(`these models are in ${old.length} groups. Change one of them, as in ${path.join(".")}.0.count`);
    }
    if (Array.isArray(old)) return inList(old, steps);
    const [step, ...rest] = steps;
    if (old === undefined && isIndex(step)) return inList([], steps);
    if (old !== undefined && !isRecord(old)) return refuse(`${path.join(".")} is a single value, with no "${step}"`);
    if (step === "0") return changed(old, rest);
    const key = Object.keys(old ?? {}).find((each) => fold(each) === fold(step)) ?? step;
    path.push(key);
    return { ...old, [key]: changed(old && Object.hasOwn(old, key) ? old[key] : undefined, rest) };
  }

  const steps = stepsOf(typed);
  if (steps.length === 0) refuse("this is not a path. Write one such as attacker.0.models");
  return { data: changed(data, steps) as Record<string, unknown>, path };
}
