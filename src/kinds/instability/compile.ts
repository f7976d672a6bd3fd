import type { Step } from "../../engine/program.js";
import { MOST_OUTNUMBERING } from "../../rules/combat/result.js";
import { EDITIONS } from "../../rules/editions.js";
import { BANISHED, FAILED, InstabilityTest, PASSED, REALITY_BLINKS } from "../../rules/instability.js";
import { putUnderPowers } from "../../rules/phases/in-force.js";
import { rewardRollers, rollReward } from "../../rules/phases/rewards.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { Battle } from "../../rules/state/battle.js";
import { type Compiled, is } from "../compiled.js";
import type { InstabilityScenario } from "../scenario.js";
import { modelsIn, standingOf } from "../shared/outcomes.js";
import { anyHas, casualtyPolicy, instabilityReadings } from "../shared/policies.js";
import { smallPrintOf } from "../small-print.js";

export function compileInstability(scenario: InstabilityScenario): Compiled {
  const sides = { attacker: [], defender: [scenario.unit] };
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, sides, ["defender"]);
  const [unit] = battle.defender.units;
  const test = new InstabilityTest(battle);
  const result = battle.cells.add(FAILED);
  const { lostBy, outnumbered } = scenario;
  const byMargin = battle.edition.moralePenalty === "margin";
  const rolls: Step[] = [
    ...rewardRollers([unit]).map((): Step => (dice) => rollReward(unit, dice)),
    ...putUnderPowers([unit]).map(
      (power): Step =>
        (dice) =>
          power.renew(dice),
    ),
  ];
  battle.reset();
  const step: Step = (dice) => {
    unit.become(unit.now.after(scenario.woundsThisPhase));
    const penalty = byMargin
      ? lostBy
      : Math.min(MOST_OUTNUMBERING, outnumbered) + Number(unit.states.isBelowHalf(unit.now));
    result.value = test.take(unit, scenario.modifier - penalty, dice);
  };

  const counters = battle.boundCounters(1, { tests: () => true, shots: false });
  const models = modelsIn(battle, [unit]);
  const lost = { most: models.most, read: () => unit.states.full.models - unit.now.models };
  return {
    program: {
      board: battle,
      memory: battle,
      steps: [...rolls, step],
      rounds: { most: 1 },
      counters,
      measures: [result, models, lost],
      gauges: [],
    },
    events: {
      passed: is(result, PASSED),
      failed: is(result, FAILED),
      realityBlinks: is(result, REALITY_BLINKS),
      banished: is(result, BANISHED),
      wipedOut: is(models, 0),
    },
    metrics: {
      modelsLost: { of: lost },
      instabilityWounds: { of: battle.counters.instabilityWounds },
      models: { of: models },
    },
    smallPrint: () =>
      smallPrintOf(scenario, {
        roles: [{ units: [scenario.unit], situations: ["instability"] }],
        policies: [
          "This is one test, at the unit's highest Leadership.",
          !byMargin && "Leadership falls by 1 below half strength, and by N when outnumbered N to 1, up to 4.",
          casualtyPolicy([unit]),
          !anyHas([unit], DaemonicInstability) && "The unit tests although it does not have Daemonic Instability.",
        ],
        readings: { ...instabilityReadings(battle, [unit]), leadershipFloor: true, splitWhenTestRemovesUnit: false },
        warnings: [
          !byMargin &&
            lostBy > 0 &&
            "lostBy has no effect in edition 3, where the margin of defeat is no penalty. Set outnumbered to N for odds of N to 1.",
          byMargin &&
            outnumbered > 0 &&
            "outnumbered has no effect outside edition 3, since the penalty is the margin of defeat. Set lostBy.",
        ],
        reads: ["under", "rolled rewards"],
      }),
    details: () => ({}),
    heading: () => "The test",
    standing: () => standingOf([unit]),
  };
}
