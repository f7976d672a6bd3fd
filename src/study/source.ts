import * as z from "zod";
import { type Form, isRecord, mismatch, textOf } from "../input/forms/form.js";
import { InputPath } from "../input/input-path.js";
import { InputError, type Path, type Problem } from "../input/problem.js";
import { KINDS } from "../kinds/kinds.js";
import type { Scenario } from "../kinds/scenario.js";
import type { ScenarioDraft } from "../scenario/parse.js";
import { readFields } from "../scenario/read.js";
import { type ResolveOptions, resolveScenario } from "../scenario/resolve.js";
import { type Change, withValue } from "./paths.js";

/** A scenario as plain data, resolved or not, or the name of its file. */
export type GivenScenario = object | string;

/** The clean spelling of a key that some kind of scenario has. */
export function scenarioKey(typed: string): string | undefined {
  return KINDS.map((schema) => schema.keyFor(typed)).find(Boolean);
}

export const givenScenario: Form<GivenScenario> = {
  keyFor: scenarioKey,
  schema: () => z.union([z.string(), z.looseObject({})]),
  read: (typed, place) =>
    isRecord(typed) ? typed : textOf(typed) || mismatch(typed, place, "a scenario, or the name of its file"),
};

/** A scenario that is written inside a study. */
export function draftAt(typed: unknown, at: InputPath, onWarning: (problem: Problem) => void): ScenarioDraft {
  const place = InputPath.root({ draft: true, onWarning, locate: (path, key) => at.at(...path).position(key) });
  const [, data = {}] = readFields(typed, place) ?? [];
  place.finish();
  return { data, locate: (path, key) => place.at(...path).position(key) };
}

const startsWith = (path: Path = [], start: Path): boolean => start.every((step, index) => path[index] === step);

/** A scenario that can be varied, and then resolved. */
export class Source {
  constructor(
    readonly data: Record<string, unknown>,
    readonly options: ResolveOptions,
    readonly file?: string,
  ) {}

  /** A problem with a changed value is placed at the change. Throws `InputError`. */
  resolve(changes: readonly Change[] = []): Scenario {
    let { data } = this;
    const paths = changes.map((change) => {
      const changed = withValue(data, change);
      data = changed.data;
      return changed.path;
    });
    const placed = (problem: Problem): Problem => {
      const cause = changes[paths.findIndex((path) => startsWith(problem.path, path) || isUnknownKey(problem, path))];
      return cause ? { message: `${cause.path}: ${problem.message}`, ...cause.place.position() } : problem;
    };
    const onWarning = (problem: Problem): void => this.options.onWarning?.(placed(problem));
    try {
      return resolveScenario(data, { ...this.options, onWarning });
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.problems.map(placed)) : error;
    }
  }
}

function isUnknownKey({ path, message }: Problem, changed: Path): boolean {
  return path !== undefined && message.startsWith("unknown key") && startsWith(changed, path);
}
