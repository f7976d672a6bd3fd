import { computed, signal } from "@preact/signals";
import type { Scenario } from "../../kinds/scenario.js";
import type { Results } from "../../results/results.js";
import type { Job, SpanRunner } from "../../run/executor.js";
import { blockOf } from "../../run/executor.js";
import { sampleSpan } from "../../run/share.js";
import { reading, scenario } from "../state/reading.js";
import type { Headline } from "../worker/views.js";
import { previewPool, reportPool, samplePool } from "./pool.js";
import { lull, Work } from "./work.js";

/** The trials of a first answer. The second number is for a scenario that gets through the first quickly. */
const GLANCES = [100, 2_000];
const QUICK_MS = 30;
/** A stage that takes longer than this is followed by a smaller step. */
const SLOW_STAGE_MS = 600;

export interface Odds {
  /** The scenario that was asked for, whose trials may not all have run. */
  run: Scenario;
  results: Results;
  headline: Headline;
  /** Whether the results have all that a report needs. */
  whole: boolean;
}

/** The trials that the present run has sampled. */
export const sampled = signal(0);

/** Ever longer runs, each the start of the next. The last is the very run that the command line makes. */
async function* stages(scenario: Scenario, signal: AbortSignal): AsyncGenerator<[Results, whole: boolean]> {
  const began = performance.now();
  const first = await previewPool.run(signal, "glance", scenario, GLANCES[0]);
  const quick = performance.now() - began < QUICK_MS;
  if (!quick) yield [first, false];
  yield [await (quick ? previewPool : samplePool).run(signal, "glance", scenario, GLANCES[1]), false];

  const job: Job = { scenario, method: "monte-carlo" };
  const runners = Array.from(
    { length: samplePool.size },
    (): SpanRunner => (job, span) => samplePool.run(signal, "sample", job, span),
  );
  let total: Float64Array | undefined;
  const onCounts = (counts: Float64Array, trials: number): void => {
    total = total?.map((count, index) => count + counts[index]) ?? counts;
    if (!signal.aborted) sampled.value += trials;
  };
  for (let from = 0, aim = blockOf(scenario); from < scenario.trials; ) {
    const to = Math.min(aim, scenario.trials);
    const started = performance.now();
    await sampleSpan({ from, to }, { job, executor: { runners: () => runners }, signal, onCounts });
    aim *= performance.now() - started > SLOW_STAGE_MS ? 2 : 8;
    from = to;
    yield [await samplePool.run(signal, "resultsOf", scenario, total as Float64Array, to), true];
  }
}

export const odds = new Work<Odds>(async (signal, give) => {
  sampled.value = 0;
  const run = scenario.value;
  if (!run) return;
  for await (const [results, whole] of stages(run, signal)) {
    // A first answer is drawn even if it has been overtaken, since its successor may be overtaken too.
    const headline = await previewPool.run(whole ? signal : AbortSignal.timeout(10_000), "headlineOf", results);
    give({ run, results, whole, headline });
  }
});

/** Whether the odds on show are those of the text as it stands. */
export const areCurrent = computed(() => reading.fresh.value && odds.fresh.value);

/** The present scenario's odds so far, once they are whole. */
export const wholeOdds = computed(() => (odds.fresh.value && odds.latest.value?.whole ? odds.latest.value : undefined));

export const report = new Work<{ run: Scenario; body: string }>(async (signal, give) => {
  const { run, results } = wholeOdds.value ?? {};
  await lull();
  if (!run || !results) return;
  give({ run, body: await reportPool.run(signal, "bodyOf", results) });
  if (results.trials === run.trials) give({ run, body: await reportPool.run(signal, "bodyOf", results, true) });
});
