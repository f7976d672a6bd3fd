import { getEnvironmentData } from "node:worker_threads";
import type { Span } from "../engine/blocks.js";
import { trialMeter } from "../engine/trial-meter.js";
import { type Job, LocalSampler } from "../run/executor.js";
import type { Cell } from "../study/cell.js";
import { type Answer, answer } from "./answer.js";

const sampler = new LocalSampler();
const played = getEnvironmentData("warpodds trials") as Int32Array;
trialMeter.onTrials = (count) => Atomics.add(played, 0, count);

export default function sample({ job, span }: { job: Job; span: Span }): Float64Array {
  return sampler.run(job, span);
}

/** A plain run's threads never load a study's code. */
export async function cell(given: Cell): Promise<Answer> {
  const { runCell } = await import("../study/cell.js");
  return answer(runCell(given));
}
