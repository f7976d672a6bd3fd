import { type Measure, OVER, type Step } from "../../engine/program.js";
import { Battle } from "../../rules/battle/battle.js";
import { EDITIONS } from "../../rules/editions.js";
import { BANISHED, FAILED, InstabilityTest, PASSED, REALITY_BLINKS } from "../../rules/instability.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { modelsIn, standingOf } from "../battle/outcomes.js";
import { anyHas, casualtyPolicy, instabilityReadings } from "../battle/policies.js";
import { type Compiled, is } from "../compiled.js";
import type { InstabilityScenario } from "../scenario.js";
import { smallPrintOf } from "../small-print.js";

export function compileInstability(scenario: InstabilityScenario): Compiled {
  const sides = { attacker: [], defender: [scenario.unit] };
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, sides, ["defender"]);
  const [unit] = battle.defender.units;
  const test = new InstabilityTest(battle);
  const slot = battle.reserve(1);
  const start = battle.start();
  unit.become(start, unit.roster.full.after(scenario.woundsThisPhase));
  const step: Step = (state, dice) => {
    state[slot] = test.take(unit, scenario.modifier - scenario.lostBy, state, dice);
    state[OVER] = 1;
  };

  const counters = battle.counters({ tests: () => true, shots: false });
  const result: Measure = { most: FAILED, read: (state) => state[slot] };
  const models = modelsIn(battle, [unit]);
  return {
    program: {
      start,
      steps: [step],
      rounds: { most: 1 },
      counters: Object.values(counters),
      measures: [result, models],
      gauges: [],
    },
    events: {
      passed: is(result, PASSED),
      failed: is(result, FAILED),
      realityBlinks: is(result, REALITY_BLINKS),
      banished: is(result, BANISHED),
      wipedOut: is(models, 0),
    },
    metrics: { instabilityWounds: { of: counters.instabilityWounds }, models: { of: models } },
    smallPrint: () =>
      smallPrintOf(scenario, {
        roles: [{ units: [scenario.unit], situations: ["instability"] }],
        policies: [
          "This is one test, at the unit's highest Leadership.",
          casualtyPolicy([unit]),
          !anyHas([unit], DaemonicInstability) && "The unit tests although it does not have Daemonic Instability.",
        ],
        readings: { ...instabilityReadings(battle, [unit]), leadershipFloor: true, splitWhenTestRemovesUnit: false },
        reads: [],
      }),
    details: () => ({}),
    heading: () => "The test",
    standing: (state) => standingOf([unit], state),
  };
}
