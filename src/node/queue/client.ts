import { randomUUID } from "node:crypto";
import { setImmediate, setTimeout } from "node:timers/promises";
import { ENGINE_VERSION } from "../../results/results.js";
import type { Cell, Runner } from "../../study/cell.js";
import { type Answer, outcomeIn } from "../answer.js";
import { addressOf, connect, type JobData, KEYS, QUEUE_NAME, QueueError, within } from "./redis.js";

const WATCH_MS = 1_000;
const LEASE_MS = 10_000;
/** Together these fit in the second that Ctrl-C may take. */
const WITHDRAW_MS = 700;
const CLOSE_MS = 100;
/** Each watch looks up the oldest jobs, until this many in a row are simply unfinished. */
const LOOKUPS = 20;
/** A failed job is kept only so that its study can read the reason. */
const REMOVAL = { removeOnComplete: true, removeOnFail: { age: 3_600, count: 1_000 } };
/** Nobody reads BullMQ's stream of events. */
const STREAMS = { events: { maxLen: 100 } };

interface Pending {
  cell: Cell;
  sent: number;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Sends cells to `warpodds worker` processes. It gives up after `waitSeconds` without Redis, or without a worker. */
export async function openQueue(url: string, waitSeconds: number): Promise<{ run: Runner; close(): Promise<void> }> {
  const address = addressOf(url);
  // Loading comes first, since on a busy machine it would use up the time allowed for connecting.
  const { Queue } = await import("bullmq");
  const { connection, hangUp } = await connect(url);
  // The watch tells of a connection that stays down.
  const queue = new Queue<JobData>(QUEUE_NAME, { connection, streams: STREAMS }).on("error", () => {});
  const pending = new Map<string, Pending>();
  const study = randomUUID();
  const answers = KEYS.answers(study);
  let sent = 0;
  let failure: QueueError | undefined;
  let alive = performance.now();
  let heartbeat: string | null | undefined;
  let closed = false;

  function fail(message: string): void {
    failure ??= new QueueError(message);
    for (const { reject } of pending.values()) reject(failure);
  }

  // Redis quotes a command's arguments in some errors, so only the kind of error is told.
  const refused = (error: Error): void => fail(`Redis at ${address} refused a job (${error.message.split(" ")[0]})`);
  const renewLease = (): Promise<unknown> => connection.set(KEYS.lease(study), 1, "PX", LEASE_MS);
  const send = (jobId: string, cell: Cell): Promise<unknown> =>
    Promise.all([
      renewLease(),
      queue.add("cell", { engineVersion: ENGINE_VERSION, study, cell }, { jobId, ...REMOVAL }),
    ]);

  /** A job that was run twice, as after a stall, is settled by its first answer. */
  async function collect(): Promise<void> {
    const reader = connection.duplicate();
    while (!closed) {
      const [, first] = (await reader.blpop(answers, 0)) as string[];
      const [[, rest]] = (await reader.multi().lrange(answers, 0, -1).del(answers).exec()) as [unknown, string[]][];
      for (const text of [first, ...rest]) {
        const [id, answer] = JSON.parse(text) as [string, Answer];
        alive = performance.now();
        pending.get(id)?.resolve(answer);
        pending.delete(id);
        // The study works on each answer at once, and Ctrl-C must be heard in between.
        await setImmediate();
      }
    }
  }

  /** Whether a worker has shown life since the last look. Jobs that Redis has lost are sent again. */
  async function lookUp(): Promise<boolean> {
    const last = heartbeat;
    [heartbeat] = await Promise.all([connection.get(KEYS.heartbeat), renewLease()]);
    let unfinished = 0;
    for (const [id, each] of [...pending]) {
      if (closed || unfinished === LOOKUPS || performance.now() - each.sent < WATCH_MS) break;
      const job = await queue.getJob(id);
      // A finished job is removed too, but its answer is sent first.
      if (!job && !(await connection.exists(answers)) && pending.has(id) && !closed) await send(id, each.cell);
      else if (job?.failedReason) fail(`a worker on ${address} could not run a cell: ${job.failedReason}`);
      unfinished = job ? unfinished + 1 : 0;
    }
    return last !== undefined && heartbeat !== null && heartbeat !== last;
  }

  async function watch(): Promise<void> {
    for (; !closed && !failure; await setTimeout(WATCH_MS, undefined, { ref: false })) {
      const hasWorker = await within(waitSeconds * 1000, lookUp()).catch(() => undefined);
      if (hasWorker || pending.size === 0) alive = performance.now();
      if (performance.now() - alive < waitSeconds * 1000) continue;
      fail(
        hasWorker === undefined
          ? `Redis at ${address} has not answered for ${waitSeconds} s. Check that redis-server is running there`
          : `no worker has been on ${address} for ${waitSeconds} s, unless it is suspended or stuck. ` +
              'Start one with "warpodds worker --queue URL" and the same database number, or leave out --queue',
      );
    }
  }

  collect().catch(refused);
  void watch();

  return {
    async run(cell) {
      if (failure) throw failure;
      if (pending.size === 0) alive = performance.now();
      const id = `${study}-${sent++}`;
      // Once it is closed the cell is never answered, and the process is free to end.
      const answer = new Promise<Answer>((resolve, reject) => {
        if (closed) return;
        pending.set(id, { cell, sent: performance.now(), resolve, reject });
        send(id, cell).catch(refused);
      });
      return outcomeIn(await answer);
    },
    async close() {
      const ids = [...pending.keys()];
      closed = true;
      pending.clear();
      // Jobs that are in a worker's hands cannot be removed. The worker drops them when it finds the lease gone.
      const withdrawn = [connection.del(KEYS.lease(study), answers), ...ids.map((id) => queue.remove(id))];
      await within(WITHDRAW_MS, Promise.allSettled(withdrawn)).catch(() => {});
      await within(CLOSE_MS, queue.close()).catch(() => {});
      hangUp();
    },
  };
}
