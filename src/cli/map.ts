import { parse } from "node:path";
import { mapOf } from "../map/map-of.js";
import { resolveMapScenario } from "../map/read.js";
import { loadDocument, loadSources } from "../node/scenario.js";
import { renderMap } from "../report/map/render.js";
import { summarizeMap } from "../report/map/summary.js";
import { commandLine } from "../report/parts/reproduce.js";
import { about } from "./load.js";
import { terminalWidth, warn } from "./output.js";
import { withProgress } from "./progress.js";
import { claimReports, type ReportFlags } from "./reports.js";

interface MapCommandOptions extends ReportFlags {
  step?: number;
  catalogue?: string[];
}

/** `warpodds map FILE` */
export async function map(file: string, options: MapCommandOptions): Promise<void> {
  const { step, json } = options;
  const { data, locate } = await loadDocument(file);
  const sources = await loadSources(data, { file, locate, catalogues: options.catalogue });
  const scenario = resolveMapScenario(data, { onWarning: warn, locate, sources });
  const job = { command: "map", args: [file], flags: {}, name: `${parse(file).name}-map` };
  const [save] = await claimReports([job], options);
  const tableMap = await about(file, () =>
    withProgress("steps", async ({ onProgress }) => mapOf(scenario, { step, onProgress })),
  );
  for (const message of tableMap.warnings) warn({ file, message });
  console.log(json ? JSON.stringify(tableMap) : summarizeMap(tableMap, { width: terminalWidth() }));
  const flags = { step: tableMap.step, catalogue: options.catalogue, static: options.static };
  await save?.(renderMap(tableMap, { static: options.static, command: commandLine({ ...job, flags }) }));
}
