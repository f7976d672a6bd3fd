import type { VNode } from "preact";
import { headingOf } from "../../report/result-names.js";
import { odds } from "../run/odds.js";
import { NEVER, painter } from "../run/pool.js";
import type { Work } from "../run/work.js";
import { scenario } from "../state/reading.js";
import { download, fileStem } from "../state/sharing.js";
import { Dated } from "../widgets/dated.js";
import { Markup } from "../widgets/markup.js";
import type { DrawnStudy } from "../worker/studies.js";

/** A study is shown on these many trials while the rest run. */
const ROUGH_TRIALS = [1_000, 40_000];

export const roughThenAll = (trials: number): number[] => [
  ...ROUGH_TRIALS.filter((rough) => 2 * rough < trials),
  trials,
];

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
  const saver = (label: string, ending: string, contents: (shown: DrawnStudy) => string | Promise<string>): VNode => (
    <button
      type="button"
      class="link"
      disabled={!work.fresh.value}
      onClick={async () => download(`${fileStem()}-${name}.${ending}`, await contents(study as DrawnStudy))}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="progress study-status" role="status">
        {work.busy.value ? (
          <>
            <progress aria-label="The study is running" /> {work.fresh.value ? "Sharpening…" : "Rolling…"}
            <button type="button" class="link" onClick={() => work.stop()}>
              Stop
            </button>
          </>
        ) : (
          <>
            {saver("Download the report", "html", ({ study }) => painter.run(NEVER, "studyReportOf", study))}{" "}
            {saver("Download CSV", "csv", ({ csv }) => csv)}
          </>
        )}
      </div>
      {study && (
        <Dated class="report study" fresh={work.fresh.value}>
          <p class="answer">{study.answer}</p>
          <Markup markup={study.body} />
        </Dated>
      )}
    </>
  );
}
