import { readText } from "../node/files.js";
import { commandLine } from "../report/parts/reproduce.js";
import { renderReport } from "../report/render.js";
import { summarize } from "../report/summary.js";
import { MAX_RESULTS_BYTES, parseResults } from "../results/read.js";
import { followUp } from "./follow-up.js";
import { terminalWidth } from "./output.js";
import { claimReports, type ReportFlags } from "./reports.js";

export async function report(file: string, options: ReportFlags): Promise<void> {
  const results = parseResults(await readText(file, MAX_RESULTS_BYTES), { file });
  const job = { command: "report", args: [file], flags: options };
  const [save] = await claimReports([job], options);
  console.log(summarize(results, { width: terminalWidth() }));
  const alternatives = await followUp(results, true);
  await save?.(await renderReport(results, { static: options.static, command: commandLine(job), alternatives }));
}
