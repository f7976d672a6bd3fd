import type { Measure } from "../../engine/program.js";
import { Battle } from "../../rules/battle/battle.js";
import { fightOf } from "../../rules/combat/fight.js";
import { EDITIONS } from "../../rules/editions.js";
import { PointsTraded } from "../../rules/points.js";
import { funnelOf } from "../battle/funnel.js";
import { modelsIn, pointsMetric, standingOf, warpChargeOf } from "../battle/outcomes.js";
import { isUnstable } from "../battle/policies.js";
import { Timeline } from "../battle/timeline.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { CombatScenario } from "../scenario.js";
import { combatSmallPrint } from "./small-print.js";

const ATTACKER_STANDS = 1;
const DEFENDER_STANDS = 2;

export function compileCombat(scenario: CombatScenario): Compiled {
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, scenario, ["attacker", "defender"]);
  const { attacker, defender } = battle;
  const { steps, aftermath } = fightOf(battle, scenario);
  const start = battle.start();

  const rounds = { most: scenario.rounds };
  const counters = battle.counters({ tests: isUnstable, shots: false });
  const standing: Measure = {
    most: ATTACKER_STANDS + DEFENDER_STANDS,
    read: (state) =>
      (aftermath.isStanding(attacker, state) ? ATTACKER_STANDS : 0) +
      (aftermath.isStanding(defender, state) ? DEFENDER_STANDS : 0),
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
  return {
    program: { start, steps, rounds, counters: Object.values(counters), measures, gauges: timeline.gauges },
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
      funnel: funnelOf(battle, start, steps.slice(0, -1), scenario.seed),
    }),
    heading: (round) => `Round ${round}, in the ${round % 2 === 1 ? "attacker" : "defender"}'s turn`,
    standing: (state) => standingOf(battle.units, state),
  };
}
