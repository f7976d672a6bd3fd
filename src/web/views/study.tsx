import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { headingOf, type NamedResult } from "../../report/result-names.js";
import { odds } from "../run/odds.js";
import { NEVER, reportPool } from "../run/pool.js";
import type { Work } from "../run/work.js";
import { scenario } from "../state/reading.js";
import { download, fileStem } from "../state/sharing.js";
import { draft } from "../state/text.js";
import { Dated } from "../widgets/dated.js";
import { Select } from "../widgets/inputs.js";
import { Markup } from "../widgets/markup.js";
import type { DrawnStudy } from "../worker/studies.js";

/** A study is shown on these many trials while the rest run. */
const ROUGH_TRIALS = { fights: [1_000, 40_000], games: [50, 400] };

/** A whole game takes a thousand times as long as a fight. */
export const isGame = computed(() => draft.value?.kind === "engagement");

export const roughThenAll = (trials: number): number[] => [
  ...ROUGH_TRIALS[isGame.peek() ? "games" : "fights"].filter((rough) => 2 * rough < trials),
  trials,
];

const namesText = computed(() => {
  const results = odds.latest.value?.results;
  const { events = {}, metrics = {} } = results && results.kind === scenario.value?.kind ? results : {};
  const named = (of: object, type: string): object[] => Object.keys(of).map((name) => ({ name, type }));
  return JSON.stringify([...named(events, "event"), ...named(metrics, "metric")]);
});

/** The events and metrics of the present scenario. It changes only when they do, so that more trials restart no study. */
export const resultNames = computed((): NamedResult[] => JSON.parse(namesText.value));

/** A choice among measures. */
export function MeasureSelect({
  label,
  among,
  value,
  onChange,
}: {
  label: string;
  among: NamedResult[];
  value?: string;
  onChange(goal?: string): void;
}): VNode {
  const options = among.map((each) => [each.name, headingOf(each)] as const);
  return (
    <Select label={label} value={value} options={[[undefined, "The usual measure"], ...options]} onChange={onChange} />
  );
}

/** A measure that was chosen for another scenario may be gone from this one. */
export const ifAmong = (goal: string | undefined, among: NamedResult[]): string | undefined =>
  among.find(({ name }) => name === goal)?.name;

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
            {saver("Download the report", "html", ({ study }) => reportPool.run(NEVER, "studyReportOf", study))}{" "}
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
