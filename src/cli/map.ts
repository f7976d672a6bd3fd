import { readDocument } from "../input/document.js";
import { LIMITS } from "../input/limits.js";
import { mapOf } from "../map/map-of.js";
import { resolveMapScenario } from "../map/read.js";
import { readText, writeWhole } from "../node/files.js";
import { loadSources } from "../node/scenario.js";
import { renderMap } from "../report/map/render.js";
import { summarizeMap } from "../report/map/summary.js";
import { printable } from "../report/text.js";
import { about } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { reportPaths } from "./report-paths.js";

interface MapCommandOptions {
  step?: number;
  catalogue?: string[];
  out?: string;
  static?: boolean;
  json?: boolean;
}

/** `warpodds map FILE` */
export async function map(file: string, options: MapCommandOptions): Promise<void> {
  const { step, out, json } = options;
  const path = json && out === undefined ? undefined : reportPaths([file], out, "-map")[0];
  const { data, locate } = readDocument(await readText(file, LIMITS.fileBytes), file);
  const sources = await loadSources(data, { file, locate, catalogues: options.catalogue });
  const scenario = resolveMapScenario(data, { onWarning: warn, locate, sources });
  const tableMap = await about(file, () => mapOf(scenario, { step }));
  if (options.static && !path) warn({ message: "--static has no effect, since --json writes no report without --out" });
  for (const message of tableMap.warnings) warn({ file, message });
  console.log(json ? JSON.stringify(tableMap) : summarizeMap(tableMap, { width: terminalWidth() }));
  if (!path) return;
  await writeWhole(path, renderMap(tableMap, { static: options.static, file }));
  (json ? console.error : console.log)(`Report: ${printable(path)}`);
}
