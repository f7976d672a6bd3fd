import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { shortened } from "../../report/columns.js";
import type { Side } from "../../study/goal.js";
import { pointsOf } from "../../study/sides.js";
import { phraseFor, written } from "../form/words.js";
import { studyPool } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { type Data, differences, valueAt } from "../state/data.js";
import { type Pin, pins, removePin } from "../state/history.js";
import { changePin, isPinned } from "../state/pins.js";
import { scenario } from "../state/reading.js";
import { saved } from "../state/saved.js";
import { draft, openText } from "../state/text.js";
import { Entry, Remove, Select } from "../widgets/inputs.js";
import type { DrawnStudy } from "../worker/studies.js";
import { ifAmong, MeasureSelect, resultNames, roughThenAll, StudyReport } from "./study.js";
import { comparisonOf } from "./variants.js";

const MOST_CHANGES = 4;

/** By kind. */
const goals = saved<Record<string, string | undefined>>("compareGoals", {});
/** The side that the user chose, which holds until the usual one changes. */
const switched = saved<{ from?: Side; to?: Side }>("compareSide", {}, { scope: "session" });

const comparison = computed(() => {
  const present = scenario.value;
  const pinned = pins.value.filter((each) => each.scenario.kind === present?.kind);
  const all = [
    ...pinned.map(({ name, scenario }) => ({ name, scenario })),
    ...(present && !isPinned() ? [{ name: "Now", scenario: present }] : []),
  ];
  const now = present && { name: "Now", scenario: present };
  const usual = comparisonOf(all, now);
  const { from, to } = switched.value;
  return { ...(from === usual.side ? comparisonOf(all, now, to) : usual), usualSide: usual.side };
});

/** The measures that every variant has. Points need a cost for each unit, and a turn must be played. */
const measures = computed(() =>
  resultNames.value.filter(({ name }) =>
    comparison.value.variants.every(({ scenario: each }) => {
      const isPriced = pointsOf(each, "attacker") !== undefined && pointsOf(each, "defender") !== undefined;
      const turn = Number(/\d+$/.exec(name)?.[0] ?? 0);
      return (isPriced || !/points/i.test(name)) && (!("turns" in each) || turn <= each.turns);
    }),
  ),
);

const goal = computed(() => ifAmong(goals.value[scenario.value?.kind ?? ""], measures.value));

function changesSince(before: Data, now: Data): string {
  const shown = (value: unknown): string =>
    shortened(written(value).replace(/\b(name|unit): |[[\]{}]/g, ""), 50) || "not set";
  const changes = differences(before, now)
    .filter(([key]) => key !== "name" && key !== "description" && key !== "catalogues")
    .filter((path) => path.at(-1) !== "library")
    .map((path) => `${phraseFor(path)}: ${shown(valueAt(before, path))} → ${shown(valueAt(now, path))}`);
  const more = changes.length > MOST_CHANGES ? [`${changes.length - MOST_CHANGES} more`] : [];
  return changes.length > 0 ? `${[...changes.slice(0, MOST_CHANGES), ...more].join("; ")}.` : "The same as now.";
}

function PinCard({ pin }: { pin: Pin }): VNode {
  const data = draft.value;
  const isCompared = !scenario.value || comparison.value.variants.some((each) => each.scenario === pin.scenario);
  const rename = (name: string | undefined): undefined => void changePin(pin, { name: name ?? `Pin ${pin.id}` });
  return (
    <li class="card pin">
      <Entry label="Name" name={`Name of pin ${pin.id}`} value={pin.name} onChange={rename} />
      <div>
        <p>{pin.answer}</p>
        {data && (
          <p class="note">
            {data.kind === pin.scenario.kind
              ? `${changesSince(pin.data, data)}${isCompared ? "" : " It faces another enemy, so it is not compared."}`
              : `${pin.title} is another kind of question, so it is not compared.`}
          </p>
        )}
      </div>
      <button type="button" aria-label={`Go back to ${pin.name}`} onClick={() => openText(pin.text)}>
        Go back
      </button>
      <Remove what={pin.name} onClick={() => removePin(pin)} />
    </li>
  );
}

export function CompareView(): VNode {
  const work = useWork<DrawnStudy>(async (signal, give) => {
    const { variants, side } = comparison.value;
    const spec = { variants, side, goal: goal.value, seed: scenario.value?.seed };
    if (spec.variants.length < 2 || !scenario.value) return;
    for (const trials of roughThenAll(scenario.value.trials))
      give(await studyPool.run(signal, "compared", { ...spec, trials }));
  });
  const kind = scenario.value?.kind ?? "";
  const { variants, side, usualSide } = comparison.value;
  return (
    <>
      <ul class="pins">
        {pins.value.map((pin) => (
          <PinCard key={pin.id} pin={pin} />
        ))}
      </ul>
      {variants.length < 2 ? (
        <p class="dropzone">
          {isPinned() ? "Now change" : "Pin this result, then change"} a size, an upgrade or anything else. The two are
          compared here, on the same dice.
        </p>
      ) : (
        <>
          <div class="fields">
            {side && (
              <Select<Side>
                label="Better for"
                value={side}
                options={[
                  ["attacker", "The attacker"],
                  ["defender", "The defender"],
                ]}
                onChange={(to) => (switched.value = { from: usualSide, to })}
              />
            )}
            <MeasureSelect
              label="Compare by"
              among={measures.value}
              value={goal.value}
              onChange={(chosen) => (goals.value = { ...goals.value, [kind]: chosen })}
            />
          </div>
          <StudyReport work={work} name="compare" />
        </>
      )}
    </>
  );
}
