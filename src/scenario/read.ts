import { isRecord, shown } from "../input/forms/form.js";
import { choice } from "../input/forms/scalars.js";
import type { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import type { Kind } from "../kinds/define-kind.js";
import { KINDS } from "../kinds/kinds.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Sources } from "../units/sources.js";

const KIND_NAMES = KINDS.map(({ kind }) => kind);
const kindName = choice(KIND_NAMES, { melee: "combat", "close combat": "combat" });
const START = "`warpodds init combat` writes one to start from";

/** The kind that a name stands for, if any. */
export function readKind(typed: unknown, place: InputPath): Kind | undefined {
  const name = kindName.read(typed, place);
  return KINDS.find(({ kind }) => kind === name);
}

/** The kind that knows the most of these keys, if one does. */
function likeliestKind(keys: string[]): Kind | undefined {
  const scores = KINDS.map((schema) => keys.filter((key) => schema.keyFor(key)).length);
  const best = Math.max(...scores);
  return best > Math.min(...scores) ? KINDS[scores.indexOf(best)] : undefined;
}

/** A scenario's kind and its fields in clean spelling, as far as they can be read. */
export function readFields(data: unknown, place: InputPath): [Kind, Record<string, unknown>] | undefined {
  if (data === null || data === undefined) return place.error(`the scenario is empty. ${START}`);
  if (!isRecord(data)) {
    return place.error(`a scenario is keys and values such as "kind: combat", and this is ${shown(data)}. ${START}`);
  }
  if ("schemaVersion" in data && "scenario" in data) {
    return place.error(
      "this is a results file, not a scenario. Draw it with `warpodds report`, " +
        `or save its "scenario" field as a file to run it again`,
    );
  }
  if (Object.keys(data).some((key) => fold(key) === "study")) {
    return place.error("this is a study, not a scenario. Run it with `warpodds study`");
  }
  const { $schema: _forEditors, ...typed } = data;
  const keys = Object.keys(typed);
  const key = keys.find((each) => fold(each) === "kind");
  const named = key === undefined ? undefined : readKind(typed[key], place.at("kind").typedAs(key));
  // The rest is checked as the likeliest kind, so that every problem is reported at once.
  const schema = named ?? likeliestKind(keys);
  if (key === undefined) {
    const fix = schema ? `It looks like "kind: ${schema.kind}"` : START;
    place.at("kind").error(`a scenario needs "kind", one of ${KIND_NAMES.join(", ")}. ${fix}`);
  }
  return schema && [schema, schema.read(typed, place)];
}

/** Resolves a scenario at a place in a file. It is whole only if no error has been reported there. */
export function resolveAt(data: unknown, place: InputPath, sources?: Sources): Scenario | undefined {
  const [schema, values] = readFields(data, place) ?? [];
  const scenario = values && schema?.resolve(values, place, sources);
  return (
    scenario && (Object.fromEntries(Object.entries(scenario).filter(([, value]) => value !== undefined)) as Scenario)
  );
}
