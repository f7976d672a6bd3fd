export { openRunner, type RunnerOptions } from "./runner.js";
