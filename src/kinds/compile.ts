import { pruned } from "../engine/program.js";
import type { Compiled } from "./compiled.js";
import { KIND_NAMED } from "./kinds.js";
import type { Scenario } from "./scenario.js";

export function compile(scenario: Scenario): Compiled {
  const compiled = KIND_NAMED[scenario.kind].compile(scenario);
  return { ...compiled, program: pruned(compiled.program) };
}
