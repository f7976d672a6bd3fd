import { InputError, type Problem } from "../../input/problem.js";
import * as armies from "./armies.js";
import * as imports from "./imports.js";
import * as map from "./map.js";
import * as odds from "./odds.js";
import * as reading from "./reading.js";
import * as studies from "./studies.js";
import * as views from "./views.js";

const TASKS = { ...armies, ...map, ...odds, ...reading, ...imports, ...studies, ...views };

/** Everything that a worker can do. Each task takes and gives plain data, so any worker can be stopped and replaced. */
export type Tasks = typeof TASKS;

export type Reply = { outcome: unknown } | { problems: readonly Problem[] } | { fault: string };

async function replyTo({ task, args }: { task: keyof Tasks; args: unknown[] }): Promise<Reply> {
  try {
    return { outcome: await (TASKS[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return error instanceof InputError ? { problems: error.problems } : { fault: String(error) };
  }
}

addEventListener("message", async ({ data }) => postMessage(await replyTo(data)));
