import { pruned } from "../engine/program.js";
import type { Compiled } from "./compiled.js";
import { KIND_NAMED } from "./kinds.js";
import type { Scenario } from "./scenario.js";

export function compile(scenario: Scenario): Compiled {
  const compiled = KIND_NAMED[scenario.kind].compile(scenario);
  return { ...compiled, program: pruned(compiled.program) };
}

/** With only the named events and metrics, and a program that follows nothing else. It has no details. */
export function narrowed(compiled: Compiled, names: readonly string[]): Compiled {
  const named = <Source>(all: Record<string, Source>): Record<string, Source> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  const [events, metrics] = [named(compiled.events), named(compiled.metrics)];
  const read = [...Object.values(events), ...Object.values(metrics)].map(({ of }) => of);
  const program = pruned({ ...compiled.program, gauges: [] }, (quantity) => read.includes(quantity));
  return { ...compiled, events, metrics, program };
}
