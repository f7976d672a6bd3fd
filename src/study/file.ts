import { isRecord } from "../input/forms/form.js";
import { choice } from "../input/forms/scalars.js";
import { InputPath } from "../input/input-path.js";
import { fold } from "../input/names.js";
import { type Comparison, compare } from "./compare.js";
import type { StudyOptions } from "./context.js";
import { type FairPoints, fairPoints } from "./fair-points.js";
import { type Matrix, matrix } from "./matrix.js";
import { type Optimum, optimize } from "./optimize/optimize.js";
import { type Sensitivity, sensitivity } from "./sensitivity.js";
import { type Sweep, sweep } from "./sweep.js";

export type Study = Comparison | Sweep | Sensitivity | Matrix | FairPoints | Optimum;

const STUDIES: Record<Study["study"], (spec: never, options: StudyOptions) => Promise<Study>> = {
  compare,
  sweep,
  sensitivity,
  matrix,
  "fair-points": fairPoints,
  optimize,
};
const NAMES = Object.keys(STUDIES) as Study["study"][];
const studyName = choice(NAMES, { optimise: "optimize" });

const studyKey = (data: unknown): string | undefined =>
  isRecord(data) ? Object.keys(data).find((key) => fold(key) === "study") : undefined;

function hintFor(kind: unknown): string {
  if (kind === undefined) return "";
  const meant = studyName.read(kind, InputPath.root());
  return meant ? `. Write "study: ${meant}" in place of "kind"` : ". This looks like a scenario: use `warpodds run`";
}

/** Runs the data of a study file, whose `study` says which it is. Throws `InputError`. */
export async function runStudy(data: unknown, options: StudyOptions = {}): Promise<Study> {
  const place = InputPath.root({ locate: options.locate });
  const key = studyKey(data) ?? "study";
  const { [key]: typed, ...spec } = isRecord(data) ? data : { [key]: undefined };
  if ("schemaVersion" in spec)
    place.error("this is the result of a study, not a study file. Give the file that it came from");
  else if (typed === undefined)
    place.error(`a study file needs "study", one of ${NAMES.join(", ")}${hintFor(spec.kind)}`);
  place.finish();
  const name = studyName.read(typed, place.at("study").typedAs(key));
  place.finish();
  return STUDIES[name as Study["study"]](spec as never, options);
}
