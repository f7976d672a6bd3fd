#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../input/problem.js";
import { complain } from "./output.js";
import { program } from "./program.js";

// A reader that has had enough, such as `head`, is no fault. The report is still written.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof InputError) {
    for (const problem of error.problems) complain("error", problem);
    process.exitCode = 2;
  } else {
    console.error("warpodds failed:", error);
    process.exitCode = 1;
  }
}
