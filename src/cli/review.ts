import { InputError } from "../input/problem.js";
import { writeWhole } from "../node/files.js";
import { openRunner } from "../node/runner.js";
import { renderReview } from "../report/review/render.js";
import { summarizeReview } from "../report/review/summary.js";
import { answerOf } from "../report/review/tell.js";
import { printable } from "../report/text.js";
import { type ReviewSpec, review } from "../review/review.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { reportPaths } from "./report-paths.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";
import { commandLine } from "./studies/command-line.js";

interface ReviewOptions extends ArmyOptions, Pick<ReviewSpec, "trials" | "seed" | "frontage"> {
  against?: string;
  workers?: number;
  out?: string;
  static?: boolean;
  json?: boolean;
}

export async function reviewRoster(file: string, options: ReviewOptions): Promise<void> {
  const { edition, trials, seed, frontage, workers, out, json } = options;
  const files = options.against === undefined ? [file] : [file, options.against];
  const [path] = json && out === undefined ? [] : reportPaths([file], out);
  if (options.static && !path) warn({ message: "--static has no effect, since --json writes no report without --out" });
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
  await writeWhole(
    path,
    await renderReview(result, { static: options.static, command: commandLine(process.argv.slice(2)) }),
  );
  (json ? console.error : console.log)(`Report: ${printable(path)}`);
}
