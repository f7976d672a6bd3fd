/** What `run` loads only once it has results to show to a reader. */

export { commandFor } from "../report/parts/reproduce.js";
export { resultRecords } from "../report/records.js";
export { renderReport } from "../report/render.js";
export { csvOf } from "../report/studies/csv.js";
export { summarize } from "../report/summary.js";
export { followUp } from "./follow-up.js";
