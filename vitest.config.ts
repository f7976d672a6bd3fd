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
    // Both cores are busy, so V8's own threads take their time from the tests. src/cli/v8-flags.ts has the rest.
    execArgv: [
      "--min-semi-space-size=64",
      "--single-threaded-gc",
      "--initial-old-space-size=512",
      "--max-inlined-bytecode-size-cumulative=250",
      ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=400000"] : []),
    ],
    env: { NO_COLOR: "1" },
  },
});
