import { isRecord } from "../input/forms/form.js";
import { choice } from "../input/forms/scalars.js";
import { fold } from "../input/names.js";
import { Place } from "../input/place.js";
import { type Comparison, compare } from "./compare.js";
import { type FairPoints, fairPoints } from "./fair-points.js";
import type { StudyOptions } from "./lab.js";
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

/** Runs the data of a study file, whose `study` says which it is. Throws `InputError`. */
export async function runStudy(data: unknown, options: StudyOptions = {}): Promise<Study> {
  const place = Place.root({ locate: options.locate });
  const key = studyKey(data) ?? "study";
  const { [key]: typed, ...spec } = isRecord(data) ? data : { [key]: undefined };
  if ("schemaVersion" in spec)
    place.error("this is the result of a study, not a study file. Give the file that it came from");
  else if (typed === undefined) {
    const hint = "kind" in spec ? ". This looks like a scenario: use `warpodds run`" : "";
    place.error(`a study file needs "study", one of ${NAMES.join(", ")}${hint}`);
  }
  place.finish();
  const name = studyName.read(typed, place.at("study").typedAs(key));
  place.finish();
  return STUDIES[name as Study["study"]](spec as never, options);
}
