export * from "../index.js";
export { type AnalyzeOptions, analyze } from "./analyze.js";
export { loadCatalogues, loadRoster } from "./battlescribe.js";
export { type LoadOptions, loadScenario, loadSources } from "./scenario.js";
export * from "./studies.js";
