import type { VNode } from "preact";
import { headingOf } from "../../report/studies/words.js";
import { odds } from "../run/odds.js";
import type { Work } from "../run/work.js";
import { scenario } from "../state/reading.js";
import { download, fileStem } from "../state/sharing.js";
import { ReportParts } from "../widgets/report-parts.js";
import type { DrawnStudy } from "../worker/studies.js";
import { staleUnless } from "./odds.js";

/** A study is shown on this many trials while the rest run. */
const ROUGH_TRIALS = 1_000;

export const roughThenAll = (trials: number): number[] =>
  trials > 5 * ROUGH_TRIALS ? [ROUGH_TRIALS, trials] : [trials];

/** The events and metrics of the present kind of scenario. */
export function goalOptions(): [string, string][] {
  const results = odds.latest.value?.results;
  if (!results || results.kind !== scenario.value?.kind) return [];
  return [
    ...Object.keys(results.events).map((name): [string, string] => [name, headingOf({ name, type: "event" })]),
    ...Object.keys(results.metrics).map((name): [string, string] => [name, headingOf({ name, type: "metric" })]),
  ];
}

/** A study's report, as far as it has got. */
export function StudyReport({ work, name }: { work: Work<DrawnStudy>; name: string }): VNode {
  const study = work.latest.value;
  if (work.failure.value) {
    return (
      <p class="callout error" role="alert">
        {work.failure.value}
      </p>
    );
  }
  const isDone = work.fresh.value && !work.busy.value;
  return (
    <>
      <div class="row study-status">
        <div class="progress" role="status">
          {work.busy.value && <progress aria-label="The study is running" />}
          {work.busy.value && <span>{work.fresh.value ? "Sharpening…" : "Rolling…"}</span>}
        </div>
        <button
          type="button"
          disabled={!isDone}
          onClick={() => study && download(`${fileStem()}-${name}.html`, study.report)}
        >
          Download report
        </button>
        <button
          type="button"
          disabled={!isDone}
          onClick={() => study && download(`${fileStem()}-${name}.csv`, study.csv)}
        >
          Download CSV
        </button>
      </div>
      {study && (
        <div class={`report study ${staleUnless(work.fresh.value)}`}>
          <ReportParts page={study.report} selector=":not(:last-child)" />
        </div>
      )}
    </>
  );
}
