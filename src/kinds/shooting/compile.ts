import { Battle } from "../../rules/battle/battle.js";
import { EDITIONS } from "../../rules/editions.js";
import { PointsTraded } from "../../rules/points.js";
import { ShootingPhase } from "../../rules/shooting.js";
import { funnelOf } from "../battle/funnel.js";
import { modelsIn, pointsMetric, standingOf, warpChargeOf } from "../battle/outcomes.js";
import { isUnstable } from "../battle/policies.js";
import { Timeline } from "../battle/timeline.js";
import { type Compiled, is } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
import { shootingSmallPrint } from "./small-print.js";

export function compileShooting(scenario: ShootingScenario): Compiled {
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, scenario, ["defender"]);
  const { defender, edition } = battle;
  const { steps } = new ShootingPhase(battle, scenario.range, scenario.cover);
  const start = battle.start();

  const counters = battle.counters({
    tests: (unit) => edition.shootingCausesInstability && isUnstable(unit),
    shots: true,
  });
  const models = modelsIn(battle, defender.units);
  const warpCharge = warpChargeOf(defender);
  const points = PointsTraded.of(battle);
  const timeline = new Timeline(battle, defender.units);
  return {
    program: {
      start,
      steps,
      rounds: { most: scenario.volleys },
      counters: Object.values(counters),
      measures: [models, warpCharge, ...(points ? [points] : [])],
      gauges: timeline.gauges,
    },
    events: { wipedOut: is(models, 0) },
    metrics: {
      wounds: { of: counters.shotWounds },
      instabilityWounds: { of: counters.instabilityWounds },
      defenderModels: { of: models },
      defenderWarpCharge: { of: warpCharge },
      blueHorrorsCreated: { of: counters.blue },
      brimstoneHorrorsCreated: { of: counters.brimstone },
      ...pointsMetric(points),
    },
    smallPrint: () => shootingSmallPrint(scenario, battle, points),
    details: (tally) => ({
      timeline: timeline.from(tally),
      funnel: funnelOf(battle, start, steps.slice(0, -1), scenario.seed),
    }),
    heading: (volley) => `Volley ${volley}`,
    standing: (state) => standingOf(defender.units, state),
  };
}
