import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { labelOf } from "../form/words.js";
import { odds } from "../run/odds.js";
import { scholar } from "../run/pool.js";
import { useWork } from "../run/work.js";
import { scenario } from "../state/reading.js";
import { Dated } from "../widgets/dated.js";
import { Entry, Select } from "../widgets/inputs.js";

/** One trial, die by die. */
export function DiceView(): VNode {
  const where = useSignal<{ kind?: string; event?: string; bound?: string }>({});
  const roll = useSignal(1);
  const wanted = (): typeof where.value =>
    where.value.kind === scenario.value?.kind ? where.value : { kind: scenario.value?.kind };
  const want = (changes: typeof where.value): undefined => {
    where.value = { ...wanted(), ...changes };
  };
  const work = useWork<string[]>(async (signal, give) => {
    const { event, bound } = wanted();
    const now = scenario.value;
    if (!now) return;
    const seed = roll.value > 1 ? `${now.seed}-${roll.value}` : now.seed;
    give(await scholar.run(signal, "traced", now, { seed, where: [event ?? [], bound ?? []].flat() }));
  });
  const { events = {}, metrics = {} } = odds.latest.value?.results ?? {};
  const seen = Object.keys(events).filter((name) => events[name].p > 0 || name === wanted().event);
  return (
    <>
      <div class="card fields">
        <Select
          label="Show a trial with"
          value={wanted().event}
          options={[[undefined, "Any outcome"], ...seen.map((name) => [name, labelOf(name)] as const)]}
          onChange={(event) => want({ event })}
        />
        <Entry
          label="And where"
          value={wanted().bound}
          placeholder={`${Object.keys(metrics)[0] ?? "rounds"}>=3`}
          onChange={(bound) => want({ bound })}
        />
        <button type="button" onClick={() => roll.value++}>
          Roll another
        </button>
      </div>
      {work.failure.value ? (
        <p class="callout warning" role="alert">
          {work.failure.value.replace("; --trials searches more", "")}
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
