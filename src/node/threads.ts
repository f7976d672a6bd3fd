import { availableParallelism } from "node:os";
import { setEnvironmentData } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import { trialMeter } from "../engine/trial-meter.js";
import { LIMITS } from "../input/limits.js";
import { InputError } from "../input/problem.js";
import { type Executor, type SpanRunner, thisThread } from "../run/executor.js";
import type { Cell } from "../study/cell.js";
import type { Answer } from "./answer.js";

/** Each thread must start, warm up and make its own tables, which takes about this long. */
const START_SECONDS = 1.5;
/** Each thread holds its own tables, so more than this many are used only on request. */
const MOST_BY_DEFAULT = 4;
const METER_MS = 100;

/** Workers count their trials here, and this thread passes them on to its own meter. */
const played = new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData("warpodds trials", played);

/** Runs trials in this thread until workers are asked for, or are worth starting. */
export class Threads implements Executor {
  private readonly local = thisThread();
  private readonly workers: SpanRunner[];
  private pool: Promise<Tinypool> | undefined;
  private metering: NodeJS.Timeout | undefined;
  private wanted: boolean;

  constructor(count?: number) {
    if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= LIMITS.workers)) {
      throw new InputError(`the number of workers must be a whole number from 1 to ${LIMITS.workers}`);
    }
    const length = count ?? Math.min(MOST_BY_DEFAULT, availableParallelism());
    this.workers = Array.from({ length }, (): SpanRunner => (job, span) => this.run({ job, span }));
    this.wanted = count !== undefined;
  }

  runners(secondsLeft: number): SpanRunner[] {
    this.wanted ||= START_SECONDS + secondsLeft / this.workers.length < secondsLeft;
    return this.wanted && this.workers.length > 1 ? this.workers : this.local.runners(secondsLeft);
  }

  get count(): number {
    return this.workers.length;
  }

  /** Runs a study's cell on a worker, even where there is only one. */
  cell(cell: Cell, signal?: AbortSignal): Promise<Answer> {
    return this.run(cell, "cell", signal);
  }

  async close(): Promise<void> {
    clearInterval(this.metering);
    await (await this.pool)?.destroy();
  }

  private async run<Result>(task: unknown, name = "default", signal?: AbortSignal): Promise<Result> {
    this.pool ??= this.startPool();
    return (await this.pool).run(task, { name, signal });
  }

  private async startPool(): Promise<Tinypool> {
    this.metering = setInterval(() => trialMeter.onTrials?.(Atomics.exchange(played, 0, 0)), METER_MS).unref();
    const { Tinypool } = await import("tinypool");
    return new Tinypool({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.workers.length,
      // An idle thread is kept, since its tables would have to be made again.
      idleTimeout: 60_000,
      execArgv: [],
    });
  }
}
