import { stat } from "node:fs/promises";
import { extname, join, parse } from "node:path";
import { InputError } from "../input/problem.js";
import { STANDARD_INPUT } from "../node/files.js";
import type { Invocation } from "../report/parts/reproduce.js";
import { printable } from "../report/text.js";
import { warn } from "./output.js";
import { claimFile } from "./output-file.js";

export interface ReportFlags {
  out?: string;
  force?: boolean;
  static?: boolean;
  json?: boolean;
  csv?: boolean;
  list?: boolean;
}

const DATA_FILE = /\.(json|ya?ml|csv|txt|md|(ros|cat|gst)z?)$/i;

/** Writes a report, and says and gives its path. */
type SaveReport = (page: string) => Promise<string>;

interface PlannedReport extends Invocation {
  /** The name of its file in a folder, without `.html`. By default it is that of the first argument. */
  name?: string;
}

/** Claims a file for each job's report. A command that prints data writes none, unless `--out` asks for it. */
export async function claimReports(jobs: PlannedReport[], flags: ReportFlags): Promise<(SaveReport | undefined)[]> {
  const { out = "reports/", force } = flags;
  const data = flags.json ? "--json" : flags.csv ? "--csv" : flags.list && "--list";
  if (data && flags.out === undefined) {
    for (const flag of ["static", "force"] as const) {
      if (flags[flag]) warn({ message: `--${flag} has no effect, since ${data} writes no report without --out` });
    }
    return [];
  }
  if (out === "") throw new InputError("--out is empty. Give it a path");
  const isFolder = /[\\/]$/.test(out) || (await stat(out).catch(() => undefined))?.isDirectory();
  if (!isFolder && DATA_FILE.test(out)) {
    throw new InputError(
      `--out names the HTML report, and "${out}" does not look like one. To save results, use --json > FILE`,
    );
  }
  if (!isFolder && jobs.length > 1 && extname(out).toLowerCase() === ".html") {
    throw new InputError(`with several files, --out is a folder, and "${out}" looks like a file`);
  }
  const taken = isFolder || jobs.length > 1 ? new Set<string>() : undefined;
  const savers: SaveReport[] = [];
  for (const job of jobs) {
    const path = taken
      ? join(out, `${job.name ?? (job.args[0] === STANDARD_INPUT ? "list" : parse(job.args[0]).name)}.html`)
      : out;
    const write = await claimFile(path, job, { format: "html", force, taken });
    savers.push(async (page) => {
      const written = await write(page);
      (data ? console.error : console.log)(`Report: ${printable(written)}`);
      return written;
    });
  }
  return savers;
}
