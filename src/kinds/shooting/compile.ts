import { EDITIONS } from "../../rules/editions.js";
import { isUnstable } from "../../rules/instability.js";
import { PointsTraded } from "../../rules/points.js";
import { LoneShooting } from "../../rules/shooting/lone-shooting.js";
import { SWOOPING } from "../../rules/special/airborne.js";
import { GetsHot } from "../../rules/special/guns.js";
import { Battle } from "../../rules/state/battle.js";
import type { Combatant } from "../../rules/state/combatant.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { ShootingScenario } from "../scenario.js";
import { withForce } from "../shared/force.js";
import { funnelOf } from "../shared/funnel.js";
import { modelsIn, pointsMetric, standingOf, warpChargeOf } from "../shared/outcomes.js";
import { linesOf, timelineOf } from "../shared/timeline.js";
import { vehicleOutcomes } from "../shared/vehicles.js";
import { shootingSmallPrint } from "./small-print.js";

export function compileShooting(scenario: ShootingScenario): Compiled {
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, withForce(scenario, "ranged"), ["defender"]);
  const { attacker, defender, edition, counters } = battle;
  const shooting = new LoneShooting(battle, scenario);

  const overheats = attacker.units.some(({ states }) => states.everyRule.has(GetsHot));
  const firers = overheats ? modelsIn(battle, attacker.units) : undefined;
  const models = modelsIn(battle, defender.units);
  const warpCharge = warpChargeOf(defender);
  const points = PointsTraded.of(battle);
  const vehicles = vehicleOutcomes(battle);
  const lines = linesOf(battle, defender.units);
  const tests = (unit: Combatant): boolean => edition.shootingCausesInstability && isUnstable(unit);
  const swoops = defender.units.some(({ initial }) => initial.rules.includes(SWOOPING));
  counters.grounded.most = Number(swoops);
  const program = {
    board: battle,
    memory: battle,
    steps: shooting.steps,
    rounds: { most: scenario.volleys },
    counters: battle.boundCounters(scenario.volleys, { tests, shots: true }),
    measures: [models, warpCharge, firers, points, ...vehicles.measures].filter((measure) => measure !== undefined),
    gauges: lines.map(({ gauge }) => gauge),
  };
  return {
    program,
    events: { wipedOut: is(models, 0), ...vehicles.events, ...(swoops && { grounded: happened(counters.grounded) }) },
    metrics: {
      wounds: { of: counters.shotWounds },
      instabilityWounds: { of: counters.instabilityWounds },
      defenderModels: { of: models },
      defenderWarpCharge: { of: warpCharge },
      blueHorrorsCreated: { of: counters.blue },
      brimstoneHorrorsCreated: { of: counters.brimstone },
      ...(firers && { attackerModels: { of: firers } }),
      ...vehicles.metrics,
      ...pointsMetric(points),
    },
    smallPrint: () => shootingSmallPrint(scenario, battle, shooting, points),
    details: (tally) => ({
      timeline: timelineOf(lines, tally),
      funnel: funnelOf(battle, program, scenario.seed),
    }),
    heading: (volley) => `Volley ${volley}`,
    standing: () => standingOf(overheats ? battle.units : defender.units),
  };
}
