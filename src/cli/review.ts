import { InputError } from "../input/problem.js";
import { openRunner } from "../node/runner.js";
import { renderReview } from "../report/review/render.js";
import { summarizeReview } from "../report/review/summary.js";
import { answerOf } from "../report/review/view.js";
import { type ReviewSpec, review } from "../review/review.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { plannedReports, type ReportFlags, saveReport } from "./reports.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";
import { commandLine } from "./studies/command-line.js";

interface ReviewOptions extends ArmyOptions, ReportFlags, Pick<ReviewSpec, "trials" | "seed" | "frontage"> {
  against?: string;
  workers?: number;
}

export async function reviewRoster(file: string, options: ReviewOptions): Promise<void> {
  const { edition, trials, seed, frontage, workers, json } = options;
  const files = options.against === undefined ? [file] : [file, options.against];
  const [path] = plannedReports([file], options);
  if (path && /\.rosz?$/i.test(path))
    throw new InputError(`--out names the HTML report, and "${path}" looks like a roster`);
  const [army, against] = await loadArmies(files, options);
  const runner = await openRunner({ workers });
  const result = await withProgress("steps", (onProgress) =>
    review({ army, against, edition, trials, seed, frontage }, { runner: runner.run, onProgress, onWarning: warn }),
  ).finally(() => runner.close());
  console.log(
    json ? JSON.stringify({ conclusion: answerOf(result), ...result }) : summarizeReview(result, terminalWidth()),
  );
  if (!path) return;
  const page = await renderReview(result, { static: options.static, command: commandLine(process.argv.slice(2)) });
  await saveReport(path, page, options);
}
