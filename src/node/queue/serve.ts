import { isRecord } from "../../input/forms/form.js";
import { ENGINE_VERSION } from "../../results/results.js";
import { Threads } from "../threads.js";
import { addressOf, connect, type JobData, KEYS, QUEUE_NAME, within } from "./redis.js";

export interface WorkerOptions {
  queue: string;
  /** How many cells it runs at once. */
  workers?: number;
  /** Told of each job refused, and of the connection's loss and return. */
  onNotice?(message: string): void;
}

/** A dead worker's job goes to another once its lock lapses. Cells run in threads, so a live worker always renews it. */
const LOCKS = { lockDuration: 6_000, stalledInterval: 2_000, maxStalledCount: 10 };
const HEARTBEAT_MS = 250;
const KEPT_SECONDS = 60;
const WANTS = ["results", "batches", "means", "games", "gamesAndAccount"];

/** Why a job cannot be run. Its scenario is checked later, like any other. */
function faultIn(data: unknown): string | undefined {
  if (!isRecord(data)) return "it is not a warpodds job";
  if (data.engineVersion !== ENGINE_VERSION) {
    const theirs = Number(data.engineVersion);
    return `the job is for engine version ${theirs}, and this worker has version ${ENGINE_VERSION}. Install the same warpodds on every machine`;
  }
  const { study, cell } = data;
  const sound =
    isRecord(cell) && WANTS.includes(cell.want as string) && isRecord(cell.scenario) && Array.isArray(cell.names);
  return sound && typeof study === "string" ? undefined : "it is not a warpodds job";
}

/** Runs studies' cells from a queue until it is closed, which lets the cells in hand finish. */
export async function startWorker({
  queue,
  workers,
  onNotice,
}: WorkerOptions): Promise<{ threads: number; close(): Promise<void> }> {
  const threads = new Threads(workers);
  const { Worker, UnrecoverableError } = await import("bullmq");
  const { connection, hangUp } = await connect(queue);
  const inHand = new Map<Promise<void>, { study: string; controller: AbortController }>();
  const isWanted = async (study: string): Promise<boolean> => (await connection.exists(KEYS.lease(study))) > 0;

  async function runJob(id: string, { study, cell }: JobData, signal: AbortSignal): Promise<void> {
    if (!(await isWanted(study))) return;
    // What comes from the queue is checked, whatever it says of itself.
    const answer = await threads
      .cell({ ...cell, resolved: false }, signal)
      .catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    if (!answer || !(await isWanted(study))) return;
    const key = KEYS.answers(study);
    await connection
      .multi()
      .rpush(key, JSON.stringify([id, answer]))
      .expire(key, KEPT_SECONDS)
      .exec();
  }

  const worker = new Worker<JobData>(
    QUEUE_NAME,
    async ({ id = "", data }) => {
      const fault = faultIn(data);
      if (fault) {
        onNotice?.(`refused a job: ${fault}`);
        throw new UnrecoverableError(fault);
      }
      const controller = new AbortController();
      const running = runJob(id, data, controller.signal);
      inHand.set(running, { study: data.study, controller });
      return running.finally(() => inHand.delete(running));
    },
    // One job more than the threads, so that none waits on Redis.
    { connection, concurrency: threads.count + 1, ...LOCKS },
  );
  let connected = true;
  const noteConnection = (now: boolean): void => {
    if (now !== connected) onNotice?.(now ? "Redis is back" : `lost Redis at ${addressOf(queue)}, and waiting for it`);
    connected = now;
  };
  connection.on("reconnecting", () => noteConnection(false)).on("ready", () => noteConnection(true));
  worker.on("error", () => {});
  await worker.waitUntilReady();

  /** Shows studies that this worker runs, and drops the cells that no study wants any more. */
  async function beat(): Promise<void> {
    if (!connected) return;
    await connection.multi().incr(KEYS.heartbeat).expire(KEYS.heartbeat, KEPT_SECONDS).exec();
    for (const { study, controller } of [...inHand.values()]) if (!(await isWanted(study))) controller.abort();
  }
  const beating = setInterval(() => beat().catch(() => {}), HEARTBEAT_MS);

  return {
    threads: threads.count,
    async close() {
      const closing = worker.close(!connected);
      await Promise.allSettled(connected ? inHand.keys() : []);
      clearInterval(beating);
      await within(LOCKS.lockDuration, closing).catch(() => {});
      hangUp();
      await threads.close();
    },
  };
}
