import { InputError, type Problem } from "../input/problem.js";

/** A cell's outcome, or its bad input, as data: an error loses its class on the way between threads and machines. */
export type Answer = { outcome: unknown } | { problems: readonly Problem[] };

export async function answer(work: Promise<unknown>): Promise<Answer> {
  try {
    return { outcome: await work };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export function outcomeIn<Outcome>(given: Answer): Outcome {
  if ("problems" in given) throw new InputError(given.problems);
  return given.outcome as Outcome;
}
