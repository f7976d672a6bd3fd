import { pruned } from "../engine/program.js";
import { compileCharge } from "./charge/compile.js";
import { compileCombat } from "./combat/compile.js";
import type { Compiled } from "./compiled.js";
import { compileDeepStrike } from "./deep-strike/compile.js";
import { compileEngagement } from "./engagement/compile.js";
import { compileInstability } from "./instability/compile.js";
import { compilePsychic } from "./psychic/compile.js";
import type { KindName, Scenario } from "./scenario.js";
import { compileShooting } from "./shooting/compile.js";
import { compileSummoning } from "./summoning/compile.js";

const COMPILERS: { [Kind in KindName]: (scenario: Extract<Scenario, { kind: Kind }>) => Compiled } = {
  instability: compileInstability,
  combat: compileCombat,
  shooting: compileShooting,
  "deep-strike": compileDeepStrike,
  summoning: compileSummoning,
  charge: compileCharge,
  psychic: compilePsychic,
  engagement: compileEngagement,
};

export function compile(scenario: Scenario): Compiled {
  const compiled = (COMPILERS[scenario.kind] as (scenario: Scenario) => Compiled)(scenario);
  return { ...compiled, program: pruned(compiled.program) };
}
