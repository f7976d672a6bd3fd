import { inThisThread, type Runner } from "../study/cell.js";
import { outcomeIn } from "./answer.js";
import { Threads } from "./threads.js";

export interface RunnerOptions {
  /** How many threads run cells. */
  workers?: number;
  /** A Redis URL. Cells then go to `warpodds worker` processes, and no thread is started here. */
  queue?: string;
  /** How many seconds a queue may be without a worker, or without Redis: 10 by default. */
  wait?: number;
}

export interface OpenRunner {
  run: Runner;
  /** Whether cells run in the thread that opened it, which is then too busy to hear a signal. */
  usesThisThread?: boolean;
  close(): Promise<void>;
}

/** Somewhere for a study to run: pass `run` as its `runner`, and close it afterwards. */
export async function openRunner({ workers, queue, wait = 10 }: RunnerOptions = {}): Promise<OpenRunner> {
  if (queue !== undefined) return (await import("./queue/client.js")).openQueue(queue, wait);
  const threads = new Threads(workers);
  const pooled: Runner = async (cell) => outcomeIn(await threads.cell(cell));
  const usesThisThread = threads.count === 1;
  return { run: usesThisThread ? inThisThread() : pooled, usesThisThread, close: () => threads.close() };
}
