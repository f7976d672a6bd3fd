import { once } from "node:events";
import { addressOf } from "../../node/queue/redis.js";
import { startWorker } from "../../node/queue/serve.js";
import { printable } from "../../report/text.js";
import { ENGINE_VERSION } from "../../results/results.js";
import { counted } from "../../rules/words.js";
import { onQueue } from "./conduct.js";

export function worker(options: { queue: string; workers?: number }): Promise<void> {
  return onQueue(async () => {
    const { threads, close } = await startWorker({
      ...options,
      onNotice: (message) => console.error(printable(message)),
    });
    console.error(
      `Ready on ${addressOf(options.queue)} with ${counted(threads, "thread")}, engine version ${ENGINE_VERSION}. Ctrl-C stops it.`,
    );
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    console.error("Finishing the cells in hand. Ctrl-C again stops at once, and another worker takes them.");
    await close();
  });
}
