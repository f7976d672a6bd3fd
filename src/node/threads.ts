import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { LIMITS } from "../input/limits.js";
import { InputError } from "../input/problem.js";
import { type Executor, type Lane, thisThread } from "../run/executor.js";
import type { Cell } from "../study/cell.js";
import type { Answer } from "./answer.js";

/** Each thread must start, warm up and make its own tables, which takes about this long. */
const START_SECONDS = 1.5;
/** Each thread holds its own tables, so more than this many are used only on request. */
const MOST_BY_DEFAULT = 4;

/** Runs trials in this thread until workers are asked for, or are worth starting. */
export class Threads implements Executor {
  private readonly local = thisThread();
  private readonly workers: Lane[];
  private pool: Promise<Tinypool> | undefined;
  private wanted: boolean;

  constructor(count?: number) {
    if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= LIMITS.workers)) {
      throw new InputError(`the number of workers must be a whole number from 1 to ${LIMITS.workers}`);
    }
    const length = count ?? Math.min(MOST_BY_DEFAULT, availableParallelism());
    this.workers = Array.from({ length }, (): Lane => (job, span) => this.run({ job, span }));
    this.wanted = count !== undefined;
  }

  lanes(secondsLeft: number): Lane[] {
    this.wanted ||= START_SECONDS + secondsLeft / this.workers.length < secondsLeft;
    return this.wanted && this.workers.length > 1 ? this.workers : this.local.lanes(secondsLeft);
  }

  get count(): number {
    return this.workers.length;
  }

  /** Runs a study's cell on a worker, even where there is only one. */
  cell(cell: Cell): Promise<Answer> {
    return this.run(cell, "cell");
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async run<Result>(task: unknown, name = "default"): Promise<Result> {
    const filename = new URL("./worker.js", import.meta.url).href;
    // An idle thread is kept, since its tables would have to be made again.
    const options = { filename, minThreads: 0, maxThreads: this.workers.length, idleTimeout: 60_000, execArgv: [] };
    this.pool ??= import("tinypool").then(({ Tinypool }) => new Tinypool(options));
    return (await this.pool).run(task, { name });
  }
}
