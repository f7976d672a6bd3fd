import type { Span } from "../engine/blocks.js";
import type { Executor, Job, SpanRunner } from "./executor.js";
import { blockOf } from "./executor.js";

const SPAN_SECONDS = 0.15;
const LONG_SECONDS = 2;

export interface Sampling {
  job: Job;
  executor: Executor;
  signal?: AbortSignal;
  onCounts(counts: Float64Array, trials: number): void;
}

/** Shares a span among an executor's runners, in pieces sized by the clock. Tallies add up the same however it is cut. */
export async function sampleSpan({ from, to }: Span, { job, executor, signal, onCounts }: Sampling): Promise<void> {
  const started = new Map<SpanRunner, Promise<void>>();
  const block = blockOf(job.scenario);
  let next = from;
  let failure: { error: unknown } | undefined;

  async function work(runner: SpanRunner): Promise<void> {
    let blocks = 1;
    let quickest = Number.POSITIVE_INFINITY;
    for (let pieces = 1; next < to && !failure; pieces++) {
      signal?.throwIfAborted();
      const share = Math.ceil((to - next) / block / started.size);
      const span = { from: next, to: Math.min(to, next + Math.min(blocks, share) * block) };
      next = span.to;
      const began = performance.now();
      onCounts(await runner(job, span), span.to - span.from);
      const perBlock = ((performance.now() - began) / 1000) * (block / (span.to - span.from));
      blocks = Math.max(1, Math.min(4 * blocks, Math.floor(SPAN_SECONDS / perBlock)));
      quickest = Math.min(quickest, perBlock);
      // The first pieces are mostly set-up, and say little about the speed unless they are long.
      if ((pieces >= 4 || quickest > LONG_SECONDS) && !start(((to - next) / block) * quickest).includes(runner)) return;
    }
  }

  function start(secondsLeft: number): SpanRunner[] {
    const runners = executor.runners(secondsLeft);
    for (const runner of runners) {
      if (started.has(runner)) continue;
      const failed = (error: unknown): void => {
        failure ??= { error };
      };
      started.set(runner, Promise.resolve(runner).then(work).catch(failed));
    }
    return runners;
  }

  start(0);
  // Runners that join meanwhile are reached too, since a Map's iterator sees later entries.
  for (const done of started.values()) await done;
  if (failure) throw failure.error;
}
