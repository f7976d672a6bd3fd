import { randomUUID } from "node:crypto";
import { ENGINE_VERSION } from "../../results/results.js";
import type { Cell, Runner } from "../../study/cell.js";
import { type Answer, outcomeIn } from "../answer.js";
import { addressOf, connect, type JobData, QUEUE_NAME, QueueError, within } from "./redis.js";

const WATCH_MS = 1_000;
/** Events can be missed, so each watch looks up the oldest jobs, until this many in a row are simply unfinished. */
const LOOKUPS = 20;
/** Redis drops the outcomes that nobody collected after this many seconds. */
const KEPT = { age: 3_600 };

interface Pending {
  cell: Cell;
  sent: number;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Sends cells to `warpodds worker` processes. It gives up after `waitSeconds` without Redis, or without a worker. */
export async function openQueue(url: string, waitSeconds: number): Promise<{ run: Runner; close(): Promise<void> }> {
  const address = addressOf(url);
  const [{ connection, hangUp }, { Queue, QueueEvents }] = await Promise.all([connect(url), import("bullmq")]);
  const queue = new Queue<JobData, Answer>(QUEUE_NAME, { connection });
  const events = new QueueEvents(QUEUE_NAME, { connection });
  const pending = new Map<string, Pending>();
  const study = randomUUID();
  let sent = 0;
  let failure: QueueError | undefined;
  let alive = performance.now();
  let closed = false;

  function fail(message: string): void {
    failure ??= new QueueError(message);
    for (const { reject } of pending.values()) reject(failure);
  }

  /** A job that was run twice, as after a stall, is settled by its first answer. */
  function settle(id: string, answer: Answer): void {
    const job = pending.get(id);
    if (!job) return;
    pending.delete(id);
    alive = performance.now();
    job.resolve(answer);
    queue.remove(id).catch(() => {});
  }

  const refused = (id: string, reason: string): void => {
    if (pending.has(id)) fail(`a worker on ${address} could not run a cell: ${reason}`);
  };
  const send = (jobId: string, cell: Cell): Promise<unknown> =>
    queue.add("cell", { engineVersion: ENGINE_VERSION, cell }, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });

  /** Whether any worker is connected. Jobs that Redis has lost are sent again. */
  async function lookUp(): Promise<boolean> {
    let unfinished = 0;
    for (const [id, { cell, sent }] of [...pending]) {
      if (closed || unfinished === LOOKUPS || performance.now() - sent < WATCH_MS) break;
      const job = await queue.getJob(id);
      if (!job && pending.has(id)) await send(id, cell);
      else if (job?.returnvalue) settle(id, job.returnvalue);
      else if (job?.finishedOn) refused(id, job.failedReason);
      unfinished = job && !job.finishedOn ? unfinished + 1 : 0;
    }
    return (await queue.getWorkersCount()) > 0;
  }

  async function watch(): Promise<void> {
    while (!closed && !failure) {
      await new Promise((resolve) => setTimeout(resolve, WATCH_MS).unref());
      const staffed = await within(waitSeconds * 1000, lookUp()).catch(() => undefined);
      if (staffed || pending.size === 0) alive = performance.now();
      if (performance.now() - alive < waitSeconds * 1000) continue;
      fail(
        staffed === undefined
          ? `Redis at ${address} has not answered for ${waitSeconds} s. Check that redis-server is running there`
          : `no worker has been on ${address} for ${waitSeconds} s. Start one with "warpodds worker --queue URL", or leave out --queue`,
      );
    }
  }

  // The watch tells of a connection that stays down.
  for (const emitter of [queue, events] as { on(name: "error", listener: () => void): unknown }[])
    emitter.on("error", () => {});
  events.on("completed", ({ jobId, returnvalue }) => settle(jobId, returnvalue as unknown as Answer));
  events.on("failed", ({ jobId, failedReason }) => refused(jobId, failedReason));
  void watch();

  return {
    async run(cell) {
      if (failure) throw failure;
      const id = `${study}-${sent++}`;
      const answer = new Promise<Answer>((resolve, reject) =>
        pending.set(id, { cell, sent: performance.now(), resolve, reject }),
      );
      send(id, cell).catch((error) =>
        fail(`Redis at ${address} refused a job (${String(error.message).split(" ")[0]})`),
      );
      return outcomeIn(await answer);
    },
    async close() {
      closed = true;
      const withdrawn = Promise.allSettled([...pending.keys()].map((id) => queue.remove(id)));
      await within(WATCH_MS, withdrawn).catch(() => {});
      await within(WATCH_MS, Promise.all([events.close(), queue.close()])).catch(() => {});
      hangUp();
    },
  };
}
