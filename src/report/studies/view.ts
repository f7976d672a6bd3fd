import { EDITIONS, ordinalOf } from "../../rules/editions.js";
import { READINGS } from "../../rules/readings.js";
import { few, listed } from "../../rules/words.js";
import type { AcrossEditions } from "../../study/editions.js";
import type { Study } from "../../study/file.js";
import { POINTS_TRADED } from "../../study/goal.js";
import { trialsIn } from "../numbers.js";
import { withCaveat } from "../parts/small-print.js";
import { phraseOf } from "../result-names.js";
import { capitalised } from "../text.js";
import { describeComparison } from "./compare.js";
import type { StudyContent } from "./content.js";
import { describeFairPoints } from "./fair-points.js";
import { describeMatrix } from "./matrix.js";
import { describeOptimum } from "./optimize.js";
import { describeSensitivity } from "./sensitivity.js";
import { describeSweep } from "./sweep.js";

const DESCRIBERS: { [Name in Study["study"]]: (study: Extract<Study, { study: Name }>) => StudyContent } = {
  compare: describeComparison,
  sweep: describeSweep,
  sensitivity: describeSensitivity,
  matrix: describeMatrix,
  "fair-points": describeFairPoints,
  optimize: describeOptimum,
};

/** So many of the scenarios' assumptions are shown before the rest are folded away. */
export const MOST_ASSUMPTIONS = 8;

export interface StudyView extends Omit<StudyContent, "findings"> {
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

const CREDITED = "Created Horrors count at their list price, so a slain Pink Horror is no loss while its Blues live.";

/** This reading can double the Blue Horrors, so it is not left to the small print. */
function splitReading({ readings, goal }: Study, others: string[] = []): string | false {
  const used = READINGS.splitWhenTestRemovesUnit.choices.find(
    ({ value }) => value === readings.splitWhenTestRemovesUnit,
  );
  const lead = "Figures for splitting Horrors rest on one reading of Split.";
  return (
    used !== undefined &&
    [lead, `${used.meaning}.`, ...others, ...(goal.name === POINTS_TRADED ? [CREDITED] : [])].join(" ")
  );
}

const UNCOUNTED =
  "Instability wounds leave out units that are Banished, and so understate the losses in editions 6 and 7. Judge by models instead.";

export function studyView(study: Study): StudyView {
  const content = (DESCRIBERS[study.study] as (study: Study) => StudyContent)(study);
  const { goal, method, trials, seed } = study;
  const { editions = [study.edition], unitChanges = [] }: AcrossEditions = "editions" in study ? study : {};
  const count = study.kind === "engagement" ? trialsIn(trials).replace("trial", "game") : trialsIn(trials);
  const sampling = `${count} for ${content.each}, seed "${seed}".`;
  const how = {
    exact: "Solved exactly.",
    auto: `Solved exactly where that is cheap, and otherwise sampled: ${sampling}`,
  };
  return {
    ...content,
    title: study.name ?? content.title,
    answer: withCaveat(content.answer, study.unmodelledOfUnits ?? []),
    findings: [
      goal.name === "instabilityWounds" &&
        editions.some((edition) => EDITIONS[edition].instabilityFluctuates) &&
        UNCOUNTED,
      unitChanges.length > 0 &&
        `The stat lines change with the edition, as well as the rules. ${unitChanges.join(" ")}`,
      ...content.findings,
      splitReading(study, content.otherSplits),
      castOf(study),
    ].filter((finding) => typeof finding === "string"),
    edition: `${listed(editions.map(ordinalOf))} edition${editions.length > 1 ? "s" : ""}`,
    method: `Goal: ${study.study === "fair-points" ? "break even in" : goal.direction} ${phraseOf(goal)}. ${how[method as "auto"] ?? `Sampled (${method}): ${sampling}`}`,
  };
}
