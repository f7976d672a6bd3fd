import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { shortened } from "../../report/text.js";
import { phraseFor, written } from "../form/words.js";
import { scholar } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { type Data, differences, valueAt } from "../state/data.js";
import { changePin, isPinned, type Pin, pins } from "../state/pins.js";
import { scenario } from "../state/reading.js";
import { saved } from "../state/saved.js";
import { draft, openText } from "../state/text.js";
import { Entry, Remove, Select } from "../widgets/inputs.js";
import type { DrawnStudy } from "../worker/studies.js";
import { goalOptions, roughThenAll, StudyReport } from "./study.js";

const MOST_CHANGES = 4;

/** By kind. */
const goals = saved<Record<string, string | undefined>>("compareGoals", {});

const variants = computed(() => {
  const now = scenario.value;
  const pinned = pins.value.filter((each) => each.scenario.kind === now?.kind);
  return [
    ...pinned.map(({ name, scenario }) => ({ name, scenario })),
    ...(now && !isPinned() ? [{ name: "Now", scenario: now }] : []),
  ];
});

/** A player who changes only the defender wants the defender to win. */
const goal = computed(() => {
  const sides = (key: string): number =>
    new Set(variants.value.map((each) => JSON.stringify(valueAt(each.scenario, [key])))).size;
  const kind = scenario.value?.kind;
  return (
    goals.value[kind ?? ""] ??
    (kind === "combat" && sides("attacker") === 1 && sides("defender") > 1 ? "defenderWins" : undefined)
  );
});

function changesSince(before: Data, now: Data): string {
  const shown = (value: unknown): string =>
    shortened(written(value).replace(/\b(name|unit): |[[\]{}]/g, ""), 50) || "not set";
  const changes = differences(before, now)
    .filter(([key]) => key !== "name" && key !== "description")
    .map((path) => `${phraseFor(path)}: ${shown(valueAt(before, path))} → ${shown(valueAt(now, path))}`);
  const more = changes.length > MOST_CHANGES ? [`${changes.length - MOST_CHANGES} more`] : [];
  return changes.length > 0 ? `${[...changes.slice(0, MOST_CHANGES), ...more].join("; ")}.` : "The same as now.";
}

function PinCard({ pin }: { pin: Pin }): VNode {
  const data = draft.value;
  const rename = (name: string | undefined): undefined => void changePin(pin, { name: name ?? `Pin ${pin.id}` });
  return (
    <li class="card pin">
      <Entry label="Name" name={`Name of pin ${pin.id}`} value={pin.name} onChange={rename} />
      <div>
        <p>{pin.answer}</p>
        {data && (
          <p class="note">
            {data.kind === pin.scenario.kind
              ? changesSince(pin.data, data)
              : `${pin.title} is another kind of question, so it is not compared.`}
          </p>
        )}
      </div>
      <button type="button" aria-label={`Go back to ${pin.name}`} onClick={() => openText(pin.text)}>
        Go back
      </button>
      <Remove what={pin.name} onClick={() => changePin(pin)} />
    </li>
  );
}

export function CompareView(): VNode {
  const work = useWork<DrawnStudy>(async (signal, give) => {
    const spec = { variants: variants.value, goal: goal.value, seed: scenario.value?.seed };
    if (spec.variants.length < 2 || !scenario.value) return;
    for (const trials of roughThenAll(scenario.value.trials))
      give(await scholar.run(signal, "compared", { ...spec, trials }));
  });
  const kind = scenario.value?.kind ?? "";
  return (
    <>
      <ul class="pins">
        {pins.value.map((pin) => (
          <PinCard key={pin.id} pin={pin} />
        ))}
      </ul>
      {variants.value.length < 2 ? (
        <p class="dropzone">
          {isPinned() ? "Now change" : "Pin this result, then change"} a size, an upgrade or anything else. The two are
          compared here, on the same dice.
        </p>
      ) : (
        <>
          <div class="fields">
            <Select
              label="Compare by"
              class="wide"
              value={goals.value[kind]}
              options={[[undefined, "The usual measure"], ...goalOptions()]}
              onChange={(chosen) => (goals.value = { ...goals.value, [kind]: chosen })}
            />
          </div>
          <StudyReport work={work} name="compare" />
        </>
      )}
    </>
  );
}
