import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { addressOf } from "../../node/queue/redis.js";
import { startWorker } from "../../node/queue/serve.js";
import { printable } from "../../report/text.js";
import { ENGINE_VERSION } from "../../results/results.js";
import { counted } from "../../rules/words.js";
import { collectGarbageSooner } from "../v8-flags.js";

/** After Ctrl-C, the cells in hand have this long to finish. */
const GRACE_MS = 600;

export async function worker(options: { queue: string; workers?: number }): Promise<void> {
  collectGarbageSooner();
  const { threads, close } = await startWorker({
    ...options,
    onNotice: (message) => console.error(printable(message)),
  });
  const interrupted = once(process, "SIGINT");
  const terminated = once(process, "SIGTERM");
  console.error(
    `Ready on ${addressOf(options.queue)} with ${counted(threads, "thread")}, engine version ${ENGINE_VERSION}. Ctrl-C stops it.`,
  );
  console.error(
    await Promise.race([
      interrupted.then(() => "Stopping. Another worker will take any cells in hand."),
      terminated.then(() => "Finishing the cells in hand. Ctrl-C stops at once, and another worker takes them."),
    ]),
  );
  await Promise.race([close(), interrupted.then(() => setTimeout(GRACE_MS))]);
  process.exit();
}
