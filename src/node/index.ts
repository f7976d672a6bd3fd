export * from "../index.js";
export { type AnalyzeOptions, analyze } from "./analyze.js";
export * from "./studies.js";
