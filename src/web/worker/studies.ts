import type { Scenario } from "../../kinds/scenario.js";
import { drawn } from "../../report/charts/draw.js";
import { studyCsv } from "../../report/studies/csv.js";
import { renderStudy, studyBody } from "../../report/studies/render.js";
import { studyView } from "../../report/studies/view.js";
import { traceText } from "../../report/trace-text.js";
import { type TraceOptions, trace } from "../../run/trace.js";
import { type CompareSpec, compare } from "../../study/compare.js";
import type { Study } from "../../study/file.js";
import { type SweepSpec, sweep } from "../../study/sweep.js";
import type { Data } from "../state/data.js";
import { sourcesOf } from "./sources.js";

export interface DrawnStudy {
  study: Study;
  answer: string;
  /** The markup of all that follows the answer. */
  body: string;
  csv: string;
}

async function drawnStudy(study: Study): Promise<DrawnStudy> {
  const view = studyView(study);
  return { study, answer: view.answer, body: await drawn(studyBody(study, view)), csv: studyCsv(study) };
}

export const studyReportOf = (study: Study): Promise<string> => renderStudy(study);

export async function compared(spec: CompareSpec): Promise<DrawnStudy> {
  return drawnStudy(await compare(spec));
}

export async function swept(spec: SweepSpec, imported: File[]): Promise<DrawnStudy> {
  return drawnStudy(await sweep(spec, { sources: await sourcesOf(spec.scenario as Data, imported) }));
}

/** One trial's lines, each indented by two spaces a level. The page wraps them. */
export function traced(scenario: Scenario, options: TraceOptions): string[] {
  return traceText(trace(scenario, options), Number.POSITIVE_INFINITY).split("\n").filter(Boolean);
}
