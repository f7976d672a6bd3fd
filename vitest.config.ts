import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { bundledSource } from "./test/support/bundled-source.js";

export default defineConfig({
  plugins: [await bundledSource(fileURLToPath(new URL(".", import.meta.url)))],
  test: {
    include: ["test/**/*.test.ts"],
    // No test is timed, so these only stop a hang, even on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
    // Loading the source afresh for each file would take longer than most of the tests do.
    isolate: false,
    // As the command does, for the reason in src/cli/v8-flags.ts.
    execArgv: ["--max-inlined-bytecode-size-cumulative=250"],
    env: { NO_COLOR: "1" },
  },
});
