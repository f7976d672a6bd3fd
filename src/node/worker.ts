import type { Span } from "../engine/blocks.js";
import { type Job, LocalSampler } from "../run/executor.js";

const sampler = new LocalSampler();

export default function sample({ job, span }: { job: Job; span: Span }): Float64Array {
  return sampler.run(job, span);
}
