import { Threads } from "../node/threads.js";
import { summarizeAlternatives } from "../report/parts/readings.js";
import type { Results } from "../results/results.js";
import { type Alternatives, alternativesOf } from "../study/alternatives.js";
import { terminalWidth } from "./output.js";

/** Runs a result's alternatives, and prints them if it was summarized. Call it once the answer itself is out. */
export async function followUp(
  results: Results,
  printed: boolean,
  workers?: number,
): Promise<Alternatives | undefined> {
  const executor = new Threads(workers);
  const alternatives = await alternativesOf(results, { executor }).finally(() => executor.close());
  const text = summarizeAlternatives(results, alternatives, terminalWidth());
  if (printed && text) console.log(`\n${text}`);
  return alternatives;
}
