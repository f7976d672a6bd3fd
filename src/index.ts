/** The library, as far as it runs in a browser. Node's entry point adds threads. */

export * from "./battlescribe/index.js";
export { formatProblem, InputError, type Problem } from "./input/problem.js";
export type * from "./kinds/details.js";
export type * from "./kinds/scenario.js";
export { mapOf } from "./map/map-of.js";
export type { MapLayer, MapOptions, MapPoint, MapScenario, TableMap } from "./map/table-map.js";
export { renderMap } from "./report/map/render.js";
export { type ReportOptions, renderReport } from "./report/render.js";
export { studyCsv } from "./report/studies/csv.js";
export { renderStudy } from "./report/studies/render.js";
export { summarizeStudy } from "./report/studies/summary.js";
export { summarize } from "./report/summary.js";
export { parseResults } from "./results/read.js";
export type { Chance, Method, Metric, Results } from "./results/results.js";
export type { Readings } from "./rules/readings.js";
export type { Group, Profile, RangedWeapon, Unit, Weapon } from "./rules/unit.js";
export { analyze } from "./run/analyze.js";
export type { AnalyzeOptions, Progress } from "./run/options.js";
export { type Trace, type TraceOptions, trace } from "./run/trace.js";
export { parseScenario } from "./scenario/parse.js";
export { resolveScenario } from "./scenario/resolve.js";
export * from "./study/index.js";
