import { batch, effect, type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { InputError } from "../../input/problem.js";

export function messageOf(error: unknown): string {
  return error instanceof InputError ? error.message : `warpodds failed: ${(error as Error).message}`;
}

const LULL_MS = 200;

/** Lets a first answer and the next edit go ahead of work that can wait. */
export function lull(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, LULL_MS));
}

/** Gives better and better values, until it ends or is called off. The signals that it reads first restart it. */
export type Producer<Value> = (signal: AbortSignal, give: (value: Value) => void) => Promise<void>;

/** The latest value of some work in the background. A value stays on show until its successor is ready. */
export class Work<Value> {
  readonly latest: Signal<Value | undefined> = signal();
  /** Whether `latest` is from the present start. */
  readonly fresh = signal(false);
  readonly busy = signal(false);
  readonly failure = signal<string>();
  private controller = new AbortController();
  private starts = 0;
  private shown = 0;

  constructor(private readonly produce: Producer<Value>) {}

  /** Starts, and starts again on every change. Gives a way to end that. */
  follow(): () => void {
    return effect(() => {
      this.start();
      return () => this.stop();
    });
  }

  stop(): void {
    this.controller.abort();
    this.busy.value = false;
  }

  start(): void {
    this.controller = new AbortController();
    const { signal } = this.controller;
    const start = ++this.starts;
    batch(() => {
      this.fresh.value = false;
      this.busy.value = true;
      this.failure.value = undefined;
    });
    // A value that was overtaken is still shown if it is the newest yet, so that the odds move during a drag.
    const give = (value: Value): void => {
      if (start < this.shown) return;
      this.shown = start;
      batch(() => {
        this.latest.value = value;
        this.fresh.value = start === this.starts;
      });
    };
    this.produce(signal, give)
      .catch((error) => {
        if (!signal.aborted) this.failure.value = messageOf(error);
      })
      .finally(() => {
        if (!signal.aborted) this.busy.value = false;
      });
  }
}

/** Work that lasts as long as a component. `produce` must read only signals, since it is kept from the first render. */
export function useWork<Value>(produce: Producer<Value>): Work<Value> {
  const work = useMemo(() => new Work(produce), []);
  useEffect(() => work.follow(), [work]);
  return work;
}
