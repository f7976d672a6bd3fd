import { constants } from "node:os";
import type { Locate } from "../../input/input-path.js";
import { InputError } from "../../input/problem.js";
import { digestOf, Journal } from "../../node/journal.js";
import { QueueError } from "../../node/queue/redis.js";
import { openRunner, type RunnerOptions } from "../../node/runner.js";
import { grouped } from "../../report/numbers.js";
import { studyCsv } from "../../report/studies/csv.js";
import { renderStudy } from "../../report/studies/render.js";
import { summarizeStudy } from "../../report/studies/summary.js";
import { studyView } from "../../report/studies/view.js";
import { printable } from "../../report/text.js";
import { runStudy, type Study } from "../../study/file.js";
import { complain, terminalWidth, warn } from "../output.js";
import { withProgress } from "../progress.js";
import { plannedReports, type ReportFlags, saveReport } from "../reports.js";
import { commandLine } from "./command-line.js";
import { filesOf } from "./files.js";

export interface StudyFlags extends RunnerOptions, ReportFlags {
  catalogue?: string[];
  journal?: string;
}

export interface Request {
  /** As a study file would hold it. */
  data: Record<string, unknown>;
  file?: string;
  locate?: Locate;
  /** The report's name. */
  stem: string;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Redis and its workers are no part of the input, so their faults end with status 1, and no stack trace. */
export async function onQueue(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof QueueError)) throw error;
    complain("error", { message: error.message });
    process.exitCode = 1;
  }
}

async function run({ data, locate, file }: Request, flags: StudyFlags, journal: Journal): Promise<Study> {
  const runner = await openRunner(flags);
  const interrupted = (signal: (typeof SIGNALS)[number]): void => {
    journal.flush();
    console.error("\nStopped. The same command takes the study up from here.");
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, interrupted);
  try {
    const options = {
      runner: journal.around(runner.run),
      files: filesOf(file, flags.catalogue),
      locate,
      onWarning: warn,
    };
    return await withProgress("steps", (onProgress) => runStudy(data, { ...options, onProgress }));
  } catch (error) {
    if (!(error instanceof InputError)) journal.flush();
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    await runner.close();
  }
}

/** Runs a study, prints it and writes its report. Its journal is kept until all that is done. */
export function conduct(request: Request, flags: StudyFlags): Promise<void> {
  const { json, csv } = flags;
  const [path] = plannedReports([request.file ?? `${request.stem}.study`], flags);
  if (flags.wait && flags.queue === undefined) warn({ message: "--wait has no effect without --queue" });
  return onQueue(async () => {
    const journal = await Journal.open(
      flags.journal ?? `.warpodds-${digestOf(request.data).slice(0, 12)}.journal`,
      warn,
    );
    if (journal.size > 0)
      console.error(printable(`Resuming: ${journal.file} has ${grouped(journal.size)} finished cells.`));
    const study = await run(request, flags, journal);
    if (flags.journal !== undefined) journal.flush();
    if (json) console.log(JSON.stringify({ conclusion: studyView(study).answer, ...study }));
    else if (csv) process.stdout.write(studyCsv(study));
    else console.log(summarizeStudy(study, { width: terminalWidth() }));
    if (path) {
      const command = commandLine(process.argv.slice(2));
      await saveReport(path, await renderStudy(study, { static: flags.static, command }), flags);
    }
    if (flags.journal === undefined) journal.discard();
  });
}
