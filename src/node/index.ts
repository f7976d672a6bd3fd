export * from "../index.js";
export { type AnalyzeOptions, analyze } from "./analyze.js";
export { loadCatalogues, loadRoster } from "./battlescribe.js";
export { openRunner, type RunnerOptions } from "./runner.js";
export { type LoadOptions, loadScenario, loadSources } from "./scenario.js";
