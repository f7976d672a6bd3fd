import { BLOCK } from "../engine/blocks.js";
import { type AnalyzeOptions, analyze } from "../node/analyze.js";
import { printable } from "../report/text.js";
import { listed } from "../rules/words.js";
import { about, loadScenarios } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { claimReports, type ReportFlags } from "./reports.js";
import { collectGarbageSooner } from "./v8-flags.js";

interface RunOptions extends ReportFlags, Pick<AnalyzeOptions, "method" | "trials" | "seed" | "precision" | "workers"> {
  catalogue?: string[];
}

const SAMPLING_FLAGS = ["trials", "precision", "seed", "workers"] as const;

export async function run(files: string[], flags: RunOptions): Promise<void> {
  const { catalogue, out: _out, force: _force, static: plain, json, csv, ...options } = flags;
  const scenarios = await loadScenarios(files, catalogue);
  if (scenarios.some(({ kind }) => kind === "engagement")) collectGarbageSooner();
  const jobs = files.map((file) => ({ command: "run", args: [file], flags: {} }));
  const savers = await claimReports(jobs, flags);
  for (const [index, file] of files.entries()) {
    const trials = options.precision ? BLOCK : (options.trials ?? scenarios[index].trials);
    const results = await about(file, () =>
      withProgress("trials", ({ onProgress }) => analyze(scenarios[index], { ...options, onProgress }), trials),
    );
    const exact = results.method === "exact";
    const unused = SAMPLING_FLAGS.flatMap((flag) => (exact && options[flag] !== undefined ? [`--${flag}`] : []));
    if (unused.length > 0) warn({ file, message: `the answer is exact, so ${listed(unused)} had no effect` });
    if (options.method === "auto") {
      console.error(printable(`${file}: ${exact ? "solved exactly" : "too large to solve cheaply, so sampled"}`));
    }
    for (const message of results.warnings) warn({ file, message });

    if (json) console.log(JSON.stringify(results));
    const save = savers[index];
    if (json && !save) continue;
    const { commandFor, csvOf, followUp, renderReport, resultRecords, summarize } = await import("./shown.js");
    if (csv) process.stdout.write(csvOf(resultRecords(results, file)).replace(/^.*\n/, index > 0 ? "" : "$&"));
    else if (!json) {
      if (files.length > 1) console.log(`${index > 0 ? "\n" : ""}== ${printable(file)} ==`);
      console.log(summarize(results, { width: terminalWidth() }));
    }
    if (!save) continue;
    const alternatives = await followUp(results, !json && !csv, options.workers);
    await save(await renderReport(results, { static: plain, command: commandFor(results, file, flags), alternatives }));
  }
}
