import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { grouped } from "../../report/numbers.js";
import { studyPool } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { files } from "../state/imports.js";
import { resolved, unitAt } from "../state/reading.js";
import { saved } from "../state/saved.js";
import { draft } from "../state/text.js";
import { Entry, Select } from "../widgets/inputs.js";
import type { DrawnStudy } from "../worker/studies.js";
import { axesOf } from "./axes.js";
import { ifAmong, isGame, MeasureSelect, resultNames, roughThenAll, StudyReport } from "./study.js";

const TRIALS = [200, 1_000, 20_000, 100_000, 1_000_000];

interface Plan {
  /** One or two. `values` hold for the unit that `label` names, and otherwise an axis takes those that it suggests. */
  axes: { path?: string; label?: string; values?: string }[];
  goal?: string;
  trials: number;
}

/** By kind. */
const plans = saved<Record<string, Plan>>("sweeps", {});
const plan = computed(
  (): Plan => plans.value[String(draft.value?.kind)] ?? { axes: [{}, {}], trials: isGame.value ? 1_000 : 20_000 },
);
const choices = computed(() => (draft.value ? axesOf(draft.value, unitAt) : []));

/** A field that the scenario no longer has gives way to its likeliest one, and the two are never the same. */
const chosen = computed(() => {
  const [first = choices.value[0], second] = plan.value.axes.map(({ path, label, values }) => {
    const axis = choices.value.find((each) => each.path === path);
    return axis && { ...axis, values: (label === axis.label && values) || axis.values };
  });
  return [first, second?.path === first?.path ? undefined : second];
});

function replan(changes: Partial<Plan>): undefined {
  plans.value = { ...plans.value, [String(draft.value?.kind)]: { ...plan.value, ...changes } };
}

export function SweepView(): VNode {
  const work = useWork<DrawnStudy>(async (signal, give) => {
    const axes = chosen.value.filter((axis) => axis !== undefined);
    const [goal, most] = [ifAmong(plan.value.goal, resultNames.value), plan.value.trials];
    if (!resolved.value || !draft.value) return;
    const spec = {
      scenario: draft.value,
      goal,
      vary: Object.fromEntries(axes.map(({ path, values }) => [path, values])),
    };
    for (const trials of roughThenAll(most))
      give(await studyPool.run(signal, "swept", { ...spec, trials }, files.peek() ?? []));
  });
  const { axes, goal, trials } = plan.value;
  return (
    <>
      <div class="card sweep">
        {chosen.value.map((axis, index) => (
          <div class="axis" key={index}>
            <Select
              label={index === 0 ? "Vary" : "And also vary"}
              value={axis?.path}
              options={[
                ...(index === 0 ? [] : [[undefined, "Nothing"] as const]),
                ...choices.value
                  .filter(({ path }) => path !== chosen.value[1 - index]?.path)
                  .map(({ path, label }) => [path, label] as const),
              ]}
              onChange={(path) => replan({ axes: axes.with(index, { path }) })}
            />
            {axis && (
              <Entry
                label="Values"
                name={index === 0 ? "Values" : "Values of the second field"}
                hint="A range such as 10..20, a range in steps such as 10..20:2, or a list such as 5, 10, 15."
                value={axis.values}
                onChange={(values) => replan({ axes: axes.with(index, { ...axis, values }) })}
              />
            )}
          </div>
        ))}
        <div class="axis">
          <MeasureSelect
            label="Measure"
            among={resultNames.value}
            value={ifAmong(goal, resultNames.value)}
            onChange={(goal) => replan({ goal })}
          />
          <Select
            label="Trials each"
            value={trials}
            options={TRIALS.map((each) => [each, grouped(each)] as const)}
            onChange={(trials) => replan({ trials })}
          />
        </div>
      </div>
      <StudyReport work={work} name="sweep" />
    </>
  );
}
