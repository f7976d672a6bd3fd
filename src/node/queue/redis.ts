import type { Redis } from "ioredis";
import { InputError } from "../../input/problem.js";
import type { Cell } from "../../study/cell.js";

export const QUEUE_NAME = "warpodds";
const CONNECT_MS = 5_000;
const RETRY_MS = 500;

/** All that a job holds. */
export interface JobData {
  engineVersion: number;
  /** The id of the study that wants it. */
  study: string;
  cell: Cell;
}

/** What is kept in Redis beside the jobs. Every key expires unless it is renewed. */
export const KEYS = {
  /** A number that every running worker raises several times a second. */
  heartbeat: `${QUEUE_NAME}:heartbeat`,
  /** It exists while a study wants its jobs done, so that those of a study that was killed hold up no other. */
  lease: (study: string): string => `${QUEUE_NAME}:lease:${study}`,
  /** A list of `[job id, answer]` in JSON. A job's own return value would stay in BullMQ's stream of events. */
  answers: (study: string): string => `${QUEUE_NAME}:answers:${study}`,
};

/** Redis or the workers let a study down. Its message never holds a password. */
export class QueueError extends Error {
  override readonly name = "QueueError";
}

/** Where a URL points, with no user or password. Throws `InputError`. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An @ further on means that part of a password has been taken for the host.
  if (
    parsed?.hostname &&
    /^rediss?:$/.test(parsed.protocol) &&
    /^(\/\d*)?(\?[^@#]*)?$/.test(parsed.pathname + parsed.search + parsed.hash)
  ) {
    return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  }
  throw new InputError(
    "the queue must be a URL such as redis://localhost:6379 or rediss://host:6379/0. " +
      "Put a password before the host as :PASSWORD@, with any / ? # or @ in it percent-encoded",
  );
}

/** The URL with each % that starts no valid escape written as one, since it can only mean itself. */
function withPercentsEscaped(url: string): string {
  return url.replace(/(?:%[\da-f]{2})+|%/gi, (escapes) => {
    try {
      decodeURIComponent(escapes);
      return escapes;
    } catch {
      return escapes.replaceAll("%", "%25");
    }
  });
}

/** Rejects if `work` takes longer than `ms`. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("no answer")), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** A connection that works now, and that reconnects by itself until it is hung up. Throws `QueueError`. */
export async function connect(url: string): Promise<{ connection: Redis; hangUp(): void }> {
  const address = addressOf(url);
  const { Redis } = await import("ioredis");
  let open = true;
  const retryStrategy = (): number | null => (open ? RETRY_MS : null);
  const redis = new Redis(withPercentsEscaped(url), {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 200,
    retryStrategy,
  });
  // BullMQ copies a connection in order to wait on it, and cannot close the copy while Redis is down.
  const copies: Redis[] = [];
  const duplicate = redis.duplicate.bind(redis) as (options?: object) => Redis;
  redis.duplicate = ((options?: object) => {
    copies.push(duplicate(options).on("error", () => {}));
    return copies.at(-1);
  }) as Redis["duplicate"];
  const hangUp = (): void => {
    open = false;
    for (const each of [redis, ...copies]) each.disconnect();
  };
  let cause: NodeJS.ErrnoException | undefined;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await within(CONNECT_MS, redis.connect());
    if (!cause) return { connection: redis, hangUp };
  } catch {}
  hangUp();
  // Redis quotes a command's arguments in some errors, so only the kind of error is told.
  const kind = cause?.code ?? /^[A-Z]+/.exec(cause?.message ?? "")?.[0] ?? "no answer";
  const fix = /NOAUTH|WRONGPASS|ERR/.test(kind)
    ? `Check the user, password and database in the URL${url.includes("%") ? ", and write a % of the password as %25" : ""}`
    : "Check that redis-server is running there";
  throw new QueueError(`cannot use Redis at ${address} (${kind}). ${fix}`);
}
