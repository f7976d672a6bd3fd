import type { Measure } from "../../engine/program.js";
import { Battle } from "../../rules/battle/battle.js";
import { LoneCombat } from "../../rules/combat/lone-combat.js";
import { EDITIONS } from "../../rules/editions.js";
import { PointsTraded } from "../../rules/points.js";
import { funnelOf } from "../battle/funnel.js";
import { activateForce, modelsIn, pointsMetric, standingOf, warpChargeOf } from "../battle/outcomes.js";
import { isUnstable } from "../battle/policies.js";
import { Timeline } from "../battle/timeline.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { CombatScenario } from "../scenario.js";
import { combatSmallPrint } from "./small-print.js";

const ATTACKER_STANDS = 1;
const DEFENDER_STANDS = 2;

export function compileCombat(scenario: CombatScenario): Compiled {
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, scenario, ["attacker", "defender"]);
  const { attacker, defender, counters } = battle;
  const combat = new LoneCombat(battle, scenario);
  if (scenario.force) activateForce(battle);

  const rounds = { most: scenario.rounds };
  const standing: Measure = {
    most: ATTACKER_STANDS + DEFENDER_STANDS,
    read: () =>
      (combat.isStanding(attacker) ? ATTACKER_STANDS : 0) + (combat.isStanding(defender) ? DEFENDER_STANDS : 0),
  };
  const [attackerModels, defenderModels] = [attacker, defender].map(({ units }) => modelsIn(battle, units));
  const [attackerCharge, defenderCharge] = [attacker, defender].map(warpChargeOf);
  const points = PointsTraded.of(battle);
  const timeline = new Timeline(battle, battle.units);
  const measures = [
    standing,
    attackerModels,
    defenderModels,
    attackerCharge,
    defenderCharge,
    ...(points ? [points] : []),
  ];
  const program = {
    board: battle,
    memory: battle,
    steps: combat.steps,
    rounds,
    counters: battle.boundCounters(scenario.rounds, { tests: isUnstable, shots: false }),
    measures,
    gauges: timeline.gauges,
  };
  return {
    program,
    events: {
      attackerWins: is(standing, ATTACKER_STANDS),
      defenderWins: is(standing, DEFENDER_STANDS),
      bothDestroyed: is(standing, 0),
      undecided: is(standing, ATTACKER_STANDS + DEFENDER_STANDS),
      banished: happened(counters.banished),
      realityBlinks: happened(counters.realityBlinks),
    },
    metrics: {
      rounds: { of: rounds },
      attackerModels: { of: attackerModels },
      defenderModels: { of: defenderModels },
      attackerWarpCharge: { of: attackerCharge },
      defenderWarpCharge: { of: defenderCharge },
      instabilityWounds: { of: counters.instabilityWounds },
      blueHorrorsCreated: { of: counters.blue },
      brimstoneHorrorsCreated: { of: counters.brimstone },
      ...pointsMetric(points),
    },
    smallPrint: () => combatSmallPrint(scenario, battle, points),
    details: (tally) => ({
      timeline: timeline.from(tally),
      funnel: funnelOf(battle, program, scenario.seed),
    }),
    heading: (round) => `Round ${round}, in the ${round % 2 === 1 ? "attacker" : "defender"}'s turn`,
    standing: () => standingOf(battle.units),
  };
}
