import { readDocument } from "../input/document.js";
import { LIMITS } from "../input/limits.js";
import { mapOf } from "../map/map-of.js";
import { resolveMapScenario } from "../map/read.js";
import { readText } from "../node/files.js";
import { loadSources } from "../node/scenario.js";
import { renderMap } from "../report/map/render.js";
import { summarizeMap } from "../report/map/summary.js";
import { about } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { plannedReports, type ReportFlags, saveReport } from "./reports.js";

interface MapCommandOptions extends ReportFlags {
  step?: number;
  catalogue?: string[];
}

/** `warpodds map FILE` */
export async function map(file: string, options: MapCommandOptions): Promise<void> {
  const { step, json } = options;
  const [path] = plannedReports([file], options, "-map");
  const { data, locate } = readDocument(await readText(file, LIMITS.fileBytes), file);
  const sources = await loadSources(data, { file, locate, catalogues: options.catalogue });
  const scenario = resolveMapScenario(data, { onWarning: warn, locate, sources });
  const tableMap = await about(file, () => mapOf(scenario, { step }));
  for (const message of tableMap.warnings) warn({ file, message });
  console.log(json ? JSON.stringify(tableMap) : summarizeMap(tableMap, { width: terminalWidth() }));
  if (path) await saveReport(path, renderMap(tableMap, { static: options.static, file }), options);
}
