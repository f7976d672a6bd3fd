import { constants } from "node:os";
import { join, parse, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Locate } from "../../input/input-path.js";
import { InputError } from "../../input/problem.js";
import { digestOf, Journal } from "../../node/journal.js";
import { openRunner, type RunnerOptions } from "../../node/runner.js";
import { grouped } from "../../report/numbers.js";
import { commandLine, type Invocation } from "../../report/parts/reproduce.js";
import { rankingCsv, studyCsv } from "../../report/studies/csv.js";
import { renderStudy } from "../../report/studies/render.js";
import { summarizeStudy } from "../../report/studies/summary.js";
import { studyView } from "../../report/studies/view.js";
import { printable } from "../../report/text.js";
import type { Runner } from "../../study/cell.js";
import { runStudy, type Study } from "../../study/file.js";
import type { Matrix } from "../../study/matrix.js";
import { terminalWidth, warn } from "../output.js";
import { claimFile } from "../output-file.js";
import { withProgress } from "../progress.js";
import { claimReports, type ReportFlags } from "../reports.js";
import { collectGarbageSooner } from "../v8-flags.js";
import { filesOf } from "./files.js";

export interface StudyFlags extends RunnerOptions, ReportFlags {
  catalogue?: string[];
  journal?: string;
  ranking?: boolean;
  list?: boolean;
}

interface StudyCommand extends Invocation {
  flags: StudyFlags;
  /** As a study file would hold it. */
  data: Record<string, unknown>;
  file?: string;
  locate?: Locate;
  /** The report's name. */
  name?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * A runner that calls `stop` on a signal. A listener is not called while this thread computes, so there is one only
 * while the study waits for cells. At other times the signal ends the process at once, as it does by default.
 */
function interruptible(runner: Runner, stop: (signal: NodeJS.Signals) => void): Runner {
  let waiting = 0;
  return async (cell) => {
    // A study prepares many cells in one go, and this waits until it has.
    await setImmediate();
    if (waiting++ === 0) for (const signal of SIGNALS) process.once(signal, stop);
    return runner(cell).finally(() => {
      if (--waiting === 0) for (const signal of SIGNALS) process.off(signal, stop);
    });
  };
}

async function run({ data, locate, file, flags }: StudyCommand, journal: Journal): Promise<Study> {
  collectGarbageSooner();
  const opened = await openRunner(flags);
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    journal.flush();
    console.error("\nStopped. The same command takes the study up from here.");
    if (flags.queue !== undefined) await opened.close();
    process.exit(128 + constants.signals[signal]);
  };
  const runner = opened.usesThisThread ? opened.run : interruptible(opened.run, stop);
  const options = { files: filesOf(file, flags.catalogue), locate, onWarning: warn };
  try {
    return await withProgress("steps", (meter) =>
      runStudy(data, { ...options, runner: journal.around(meter.around(runner)), onProgress: meter.onProgress }),
    );
  } catch (error) {
    if (!(error instanceof InputError)) journal.flush();
    throw error;
  } finally {
    await opened.close();
  }
}

function listOf(study: Study): string {
  const { listing } = studyView(study);
  if (listing) return listing;
  throw new InputError("the best list has a unit that cannot be written as a line of text. Leave out --list");
}

/** Writes a matrix's ranking beside its report. */
async function saveRanking(study: Matrix, report: string, command: StudyCommand): Promise<void> {
  const { json, csv, force } = command.flags;
  const { dir, name } = parse(report);
  const write = await claimFile(join(dir, `${name}-ranking.csv`), command, { format: "csv", force, taken: new Set() });
  (json || csv ? console.error : console.log)(`Ranking: ${printable(await write(rankingCsv(study)))}`);
}

/** Runs a study, prints it and writes its report. Its journal is kept until all that is done. */
export async function runStudyCommand(command: StudyCommand): Promise<void> {
  const { flags } = command;
  const { json, csv, out, journal: kept } = flags;
  if (kept !== undefined && out !== undefined && resolve(kept) === resolve(out)) {
    throw new InputError("--journal and --out name the same file. Give each its own");
  }
  if (flags.ranking && !csv) throw new InputError("--ranking chooses what --csv prints. Add --csv, or leave it out");
  const [save] = await claimReports([command], flags);
  if (flags.wait && flags.queue === undefined) warn({ message: "--wait has no effect without --queue" });
  const journal = await Journal.open(kept ?? `.warpodds-${digestOf(command.data).slice(0, 12)}.journal`, warn);
  if (journal.size > 0)
    console.error(printable(`Resuming: ${journal.file} has ${grouped(journal.size)} finished cells.`));
  const study = await run(command, journal);
  if (kept !== undefined) journal.flush();
  if (json) console.log(JSON.stringify({ conclusion: studyView(study).answer, ...study }));
  else if (csv) process.stdout.write(flags.ranking ? rankingCsv(study as Matrix) : studyCsv(study));
  else if (flags.list) process.stdout.write(listOf(study));
  else console.log(summarizeStudy(study, { width: terminalWidth() }));
  const report = await save?.(await renderStudy(study, { static: flags.static, command: commandLine(command) }));
  if (report && study.study === "matrix") await saveRanking(study, report, command);
  if (kept === undefined) journal.discard();
}
