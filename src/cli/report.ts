import { readText, writeWhole } from "../node/files.js";
import { renderReport } from "../report/render.js";
import { summarize } from "../report/summary.js";
import { printable } from "../report/text.js";
import { MAX_RESULTS_BYTES, parseResults } from "../results/read.js";
import { terminalWidth } from "./output.js";
import { reportPaths } from "./report-paths.js";

export async function report(file: string, options: { out?: string; static?: boolean }): Promise<void> {
  const [path] = reportPaths([file], options.out);
  const results = parseResults(await readText(file, MAX_RESULTS_BYTES), { file });
  console.log(summarize(results, { width: terminalWidth() }));
  await writeWhole(path, await renderReport(results, { static: options.static }));
  console.log(`Report: ${printable(path)}`);
}
