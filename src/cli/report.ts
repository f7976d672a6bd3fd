import { readText } from "../node/files.js";
import { renderReport } from "../report/render.js";
import { summarize } from "../report/summary.js";
import { MAX_RESULTS_BYTES, parseResults } from "../results/read.js";
import { terminalWidth } from "./output.js";
import { plannedReports, type ReportFlags, saveReport } from "./reports.js";

export async function report(file: string, options: ReportFlags): Promise<void> {
  const [path] = plannedReports([file], options);
  const results = parseResults(await readText(file, MAX_RESULTS_BYTES), { file });
  console.log(summarize(results, { width: terminalWidth() }));
  await saveReport(path, await renderReport(results, { static: options.static }), options);
}
