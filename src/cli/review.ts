import { openRunner } from "../node/runner.js";
import { commandLine } from "../report/parts/reproduce.js";
import { renderReview } from "../report/review/render.js";
import { summarizeReview } from "../report/review/summary.js";
import { answerOf } from "../report/review/view.js";
import { type ReviewSpec, review } from "../review/review.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { claimReports, type ReportFlags } from "./reports.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";

interface ReviewOptions extends ArmyOptions, ReportFlags, Pick<ReviewSpec, "trials" | "seed" | "frontage"> {
  against?: string;
  workers?: number;
}

export async function reviewRoster(file: string, options: ReviewOptions): Promise<void> {
  const { edition, trials, seed, frontage, workers, json } = options;
  const files = options.against === undefined ? [file] : [file, options.against];
  const job = { command: "review", args: [file], flags: options };
  const [save] = await claimReports([job], options);
  const [army, against] = await loadArmies(files, options);
  const runner = await openRunner({ workers });
  const result = await withProgress("steps", (meter) =>
    review(
      { army, against, edition, trials, seed, frontage },
      { runner: meter.around(runner.run), onProgress: meter.onProgress, onWarning: warn },
    ),
  ).finally(() => runner.close());
  console.log(
    json ? JSON.stringify({ conclusion: answerOf(result), ...result }) : summarizeReview(result, terminalWidth()),
  );
  await save?.(await renderReview(result, { static: options.static, command: commandLine(job) }));
}
