import { existsSync } from "node:fs";
import { openRunner } from "../node/runner.js";
import { commandLine } from "../report/parts/reproduce.js";
import { answerOf } from "../report/review/games.js";
import { renderReview } from "../report/review/render.js";
import { summarizeReview } from "../report/review/summary.js";
import { type ReviewSpec, review } from "../review/review.js";
import { opposingNamed } from "../study/armies/opposing.js";
import type { Army } from "../units/sources.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { claimReports, type ReportFlags } from "./reports.js";
import { type ArmyOptions, loadArmies } from "./rosters.js";
import { collectGarbageSooner } from "./v8-flags.js";

interface ReviewOptions
  extends ArmyOptions,
    ReportFlags,
    Pick<ReviewSpec, "games" | "mission" | "trials" | "seed" | "frontage" | "assumptions"> {
  against?: string[];
  workers?: number;
}

export async function reviewRoster(file: string, options: ReviewOptions): Promise<void> {
  const { edition, games, mission, trials, seed, frontage, assumptions, workers, json, against: names = [] } = options;
  // A name that is neither a file nor like one is taken for a built-in army's, so that a slip in it gets the list of them.
  const isFile = (name: string): boolean =>
    name === "-" || /[./\\]/.test(name) || (!opposingNamed(name) && existsSync(name));
  const job = { command: "review", args: [file], flags: options };
  const [save] = await claimReports([job], options);
  const [army, ...rosters] = await loadArmies([file, ...names.filter(isFile)], options);
  const against = names.map((name) => (isFile(name) ? (rosters.shift() as Army) : name));
  // Whole games hold far more tables than duels do.
  collectGarbageSooner(15);
  const runner = await openRunner({ workers });
  // Its cells mix whole games with lone fights, so a count of their trials would say nothing of the time left.
  const result = await withProgress("steps", (meter) =>
    review(
      { army, against, edition, games, mission, trials, seed, frontage, assumptions },
      { runner: runner.run, onProgress: meter.onProgress, onWarning: warn },
    ),
  ).finally(() => runner.close());
  console.log(
    json ? JSON.stringify({ conclusion: answerOf(result), ...result }) : summarizeReview(result, terminalWidth()),
  );
  await save?.(await renderReview(result, { static: options.static, command: commandLine(job) }));
}
