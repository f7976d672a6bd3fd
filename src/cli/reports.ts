import { writeWhole } from "../node/files.js";
import { printable } from "../report/text.js";
import { warn } from "./output.js";
import { reportPaths } from "./report-paths.js";

export interface ReportFlags {
  out?: string;
  static?: boolean;
  json?: boolean;
  csv?: boolean;
}

/** Where each file's report goes. A command that prints data writes none, unless `--out` asks for it. */
export function plannedReports(files: string[], flags: ReportFlags, suffix?: string): string[] {
  const data = flags.json ? "--json" : flags.csv && "--csv";
  if (!data || flags.out !== undefined) return reportPaths(files, flags.out, suffix);
  if (flags.static) warn({ message: `--static has no effect, since ${data} writes no report without --out` });
  return [];
}

/** Writes a report and says where, though not amid printed data. */
export async function saveReport(path: string, page: string, { json, csv }: ReportFlags): Promise<void> {
  await writeWhole(path, page);
  (json || csv ? console.error : console.log)(`Report: ${printable(path)}`);
}
