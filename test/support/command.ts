import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { fixture, KINDS } from "./scenarios.js";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Whether a command gives its time left depends on the machine's speed, so tests do not see that line. */
const PACE = /^At this pace .*\n/gm;

/** A folder that lasts for this test and holds `KIND.yaml` for each kind, with a way to run the built command in it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "warpodds-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const kind of KINDS) copyFileSync(fixture(`${kind}.yaml`), join(folder, `${kind}.yaml`));
  const warpodds = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [CLI, ...args], { cwd: folder, maxBuffer: 1e8 }, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr: stderr.replace(PACE, "") }),
      );
    });
  return { folder, path: (name) => join(folder, name), warpodds };
}
