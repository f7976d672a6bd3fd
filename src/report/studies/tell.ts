import { ordinalOf } from "../../rules/editions.js";
import { READINGS } from "../../rules/readings.js";
import type { Study } from "../../study/file.js";
import { trialsIn } from "../numbers.js";
import { capitalised } from "../text.js";
import { tellComparison } from "./compare.js";
import { tellFairPoints } from "./fair-points.js";
import { tellMatrix } from "./matrix.js";
import { tellOptimum } from "./optimize.js";
import { tellSensitivity } from "./sensitivity.js";
import { tellSweep } from "./sweep.js";
import type { Telling } from "./telling.js";
import { few } from "./words.js";

const TELLERS: { [Name in Study["study"]]: (study: Extract<Study, { study: Name }>) => Telling } = {
  compare: tellComparison,
  sweep: tellSweep,
  sensitivity: tellSensitivity,
  matrix: tellMatrix,
  "fair-points": tellFairPoints,
  optimize: tellOptimum,
};

/** So many of the scenarios' assumptions are shown before the rest are folded away. */
export const MOST_ASSUMPTIONS = 8;

export interface ToldStudy extends Omit<Telling, "findings"> {
  findings: string[];
  /** `7th edition`. */
  edition: string;
  /** The goal, and how the numbers were found, as sentences. */
  method: string;
}

function castOf(study: Study): string | false {
  const roles = Object.entries("cast" in study ? study.cast : {});
  return roles.length > 0 && roles.map(([role, names]) => `${capitalised(role)}: ${few(names, 6)}.`).join(" ");
}

/** This reading can double the Blue Horrors, so it is not left to the small print. */
function splitReading({ assumptions }: Study): string | false {
  const used = READINGS.splitWhenTestRemovesUnit.choices.filter(({ meaning }) => assumptions.includes(`${meaning}.`));
  return (
    used.length === 1 &&
    `Figures for splitting Horrors rest on one reading of Split (splitWhenTestRemovesUnit: ${used[0].value}). ${used[0].meaning}.`
  );
}

export function tellStudy(study: Study): ToldStudy {
  const telling = (TELLERS[study.study] as (study: Study) => Telling)(study);
  const { goal, method, trials, seed, edition } = study;
  const sampling = `${trialsIn(trials)} for ${telling.each}, seed "${seed}".`;
  const how = {
    exact: "Solved exactly.",
    auto: `Solved exactly where that is cheap, and otherwise sampled: ${sampling}`,
  };
  return {
    ...telling,
    title: study.name ?? telling.title,
    findings: [...telling.findings, splitReading(study), castOf(study)].filter(
      (finding) => typeof finding === "string",
    ),
    edition: `${ordinalOf(edition)} edition`,
    method: `Goal: ${study.study === "fair-points" ? "break even in" : goal.direction} ${goal.name}. ${how[method as "auto"] ?? `Sampled (${method}): ${sampling}`}`,
  };
}
