import { type AnalyzeOptions, analyze } from "../node/analyze.js";
import { writeWhole } from "../node/files.js";
import { renderReport } from "../report/render.js";
import { summarize } from "../report/summary.js";
import { printable } from "../report/text.js";
import { listed } from "../rules/words.js";
import { about, loadScenarios } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { reportPaths } from "./report-paths.js";

interface RunOptions extends Pick<AnalyzeOptions, "method" | "trials" | "seed" | "precision" | "workers"> {
  catalogue?: string[];
  out?: string;
  static?: boolean;
  json?: boolean;
}

const SAMPLING_FLAGS = ["trials", "precision", "seed", "workers"] as const;

export async function run(
  files: string[],
  { catalogue, out, static: plain, json, ...options }: RunOptions,
): Promise<void> {
  const paths = json && out === undefined ? undefined : reportPaths(files, out);
  const scenarios = await loadScenarios(files, catalogue);
  if (plain && !paths) warn({ message: "--static has no effect, since --json writes no report without --out" });
  for (const [index, file] of files.entries()) {
    const results = await about(file, () =>
      withProgress("trials", (onProgress) => analyze(scenarios[index], { ...options, onProgress })),
    );
    const exact = results.method === "exact";
    const unused = SAMPLING_FLAGS.flatMap((flag) => (exact && options[flag] !== undefined ? [`--${flag}`] : []));
    if (unused.length > 0) warn({ file, message: `the answer is exact, so ${listed(unused)} had no effect` });
    if (options.method === "auto") {
      console.error(printable(`${file}: ${exact ? "solved exactly" : "too large to solve cheaply, so sampled"}`));
    }
    for (const message of results.warnings) warn({ file, message });

    if (json) console.log(JSON.stringify(results));
    else {
      if (files.length > 1) console.log(`${index > 0 ? "\n" : ""}== ${printable(file)} ==`);
      console.log(summarize(results, { width: terminalWidth() }));
    }
    if (!paths) continue;
    await writeWhole(paths[index], await renderReport(results, { static: plain, file }));
    (json ? console.error : console.log)(`Report: ${printable(paths[index])}`);
  }
}
