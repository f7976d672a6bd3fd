import type { VNode } from "preact";
import { headingOf } from "../../report/result-names.js";
import { spaced } from "../../report/text.js";
import { labelOf } from "../form/words.js";
import { odds } from "../run/odds.js";
import { studyPool } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { scenario } from "../state/reading.js";
import { saved } from "../state/saved.js";
import { Dated } from "../widgets/dated.js";
import { Entry, Select } from "../widgets/inputs.js";
import { resultNames } from "./study.js";

/** Which trial to show. */
interface Search {
  /** An event, or `not` and an event. */
  event?: string;
  metric?: string;
  comparison: string;
  bound: number;
  roll: number;
}

const COMPARISONS = [
  [">=", "at least"],
  ["<=", "at most"],
  ["=", "exactly"],
] as const;

/** By kind. */
const searches = saved<Record<string, Search>>("dice", {});

/** The present kind's search, without the results that its scenario no longer has. */
function search(): Search {
  const { event, metric, ...rest } = searches.value[scenario.value?.kind ?? ""] ?? {
    comparison: ">=",
    bound: 1,
    roll: 1,
  };
  const known = (text?: string): string | undefined =>
    resultNames.value.some(({ name }) => name === text?.replace("not ", "")) ? text : undefined;
  return { ...rest, event: known(event), metric: known(metric) };
}

function want(changes: Partial<Search>): undefined {
  searches.value = { ...searches.value, [scenario.value?.kind ?? ""]: { ...search(), ...changes } };
}

/** One trial, die by die. */
export function DiceView(): VNode {
  const work = useWork<string[]>(async (signal, give) => {
    const { event, metric, comparison, bound, roll } = search();
    const now = scenario.value;
    if (!now) return;
    const seed = roll > 1 ? `${now.seed}-${roll}` : now.seed;
    const where = [event, metric && `${metric}${comparison}${bound}`].filter((each) => each !== undefined);
    give(await studyPool.run(signal, "traced", now, { seed, where }));
  });
  const { event, metric, comparison, bound, roll } = search();
  const chances = Object.entries(odds.latest.value?.results.events ?? {});
  const outcomes = [
    ...chances.filter(([name, { p }]) => p > 0 || name === event).map(([name]) => [name, labelOf(name)] as const),
    ...chances
      .filter(([name, { p }]) => (p > 0 && p < 1) || `not ${name}` === event)
      .map(([name]) => [`not ${name}`, name === "charged" ? "A failed charge" : `Not: ${spaced(name)}`] as const),
  ];
  const metrics = resultNames.value.filter(({ type }) => type === "metric");
  const setBound = (text = ""): string | undefined =>
    /^-?\d+(\.\d+)?$/.test(text) ? want({ bound: Number(text) }) : "give a number";
  return (
    <>
      <div class="card fields">
        <Select
          label="Show a trial with"
          value={event}
          options={[[undefined, "Any outcome"], ...outcomes]}
          onChange={(event) => want({ event })}
        />
        {metrics.length > 0 && (
          <Select
            label="And where"
            value={metric}
            options={[[undefined, "Anything"], ...metrics.map((each) => [each.name, headingOf(each)] as const)]}
            onChange={(metric) => want({ metric })}
          />
        )}
        {metric && (
          <div class="axis">
            <Select
              label="Is"
              value={comparison}
              options={COMPARISONS}
              onChange={(comparison) => want({ comparison })}
            />
            <Entry label="Number" value={bound} onChange={setBound} />
          </div>
        )}
        <button type="button" class="repeats" onClick={() => want({ roll: roll + 1 })}>
          Roll another
        </button>
      </div>
      {work.failure.value ? (
        <p class="callout warning" role="alert">
          {/cannot happen|rare or impossible/.test(work.failure.value)
            ? "No such trial was found. It is rare or impossible here."
            : work.failure.value}
        </p>
      ) : (
        <Dated class="card trace" fresh={work.fresh.value}>
          {work.latest.value?.map((line, index) => {
            const depth = line.search(/\S/) / 2;
            return depth === 0 ? (
              <h3 key={index}>{line}</h3>
            ) : (
              <p key={index} class={`depth-${Math.min(depth, 4)}`}>
                {line.trim()}
              </p>
            );
          })}
        </Dated>
      )}
    </>
  );
}
