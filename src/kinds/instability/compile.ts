import type { Step } from "../../engine/program.js";
import { EDITIONS } from "../../rules/editions.js";
import { BANISHED, FAILED, InstabilityTest, PASSED, REALITY_BLINKS } from "../../rules/instability.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { Battle } from "../../rules/state/battle.js";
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
  const result = battle.cells.add(FAILED);
  const step: Step = (dice) => {
    unit.become(unit.now.after(scenario.woundsThisPhase));
    result.value = test.take(unit, scenario.modifier - scenario.lostBy, dice);
  };

  const counters = battle.boundCounters(1, { tests: () => true, shots: false });
  const models = modelsIn(battle, [unit]);
  return {
    program: {
      board: battle,
      memory: battle,
      steps: [step],
      rounds: { most: 1 },
      counters,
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
    metrics: { instabilityWounds: { of: battle.counters.instabilityWounds }, models: { of: models } },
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
    standing: () => standingOf([unit]),
  };
}
