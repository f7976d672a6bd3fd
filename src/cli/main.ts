#!/usr/bin/env node
import { inspect } from "node:util";
import { CommanderError } from "commander";
import { InputError } from "../input/problem.js";
import { causeOf } from "../node/files.js";
import { QueueError } from "../node/queue/redis.js";
import { complain } from "./output.js";
import { maskText, maskWord, queueIn } from "./passwords.js";
import { program } from "./program.js";
import { compileLess } from "./v8-flags.js";

/** Says what went wrong, and gives the exit status. Only a fault in warpodds itself has a stack trace. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) {
    for (const problem of error.problems) complain("error", problem);
    return 2;
  }
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (error instanceof QueueError || syscall || code === "ERR_WORKER_OUT_OF_MEMORY") complain("error", { message });
  else console.error(maskText(`warpodds failed: ${inspect(error)}`));
  return 1;
}

// A reader that has had enough, such as `head`, is no fault. Either way the report is still written.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode) return;
  complain("error", { message: `cannot write the output: ${causeOf(error)}` });
  process.exitCode = 1;
});
// There is nowhere left to say that messages cannot be written.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(explain(error)));

// Commands are given their words without passwords, so that no message, report or file name can hold one.
const words = process.argv.slice(2);
program.hook("preAction", (_, command) => {
  if (command.getOptionValue("queue") !== undefined) command.setOptionValue("queue", queueIn(words));
});

compileLess();
try {
  await program.parseAsync(words.map(maskWord), { from: "user" });
} catch (error) {
  process.exitCode = explain(error) || process.exitCode;
}
