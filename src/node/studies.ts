export { renderStudy, studyCsv, summarizeStudy } from "../report/studies/index.js";
export { openRunner, type RunnerOptions } from "./runner.js";
