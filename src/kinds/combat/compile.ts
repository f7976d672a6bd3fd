import type { Measure } from "../../engine/program.js";
import { championOf } from "../../rules/combat/challenge.js";
import { LoneCombat } from "../../rules/combat/lone-combat.js";
import { EDITIONS } from "../../rules/editions.js";
import { isUnstable } from "../../rules/instability.js";
import { mayBreak } from "../../rules/morale.js";
import { PointsTraded } from "../../rules/points.js";
import { stagingOf } from "../../rules/staging/round.js";
import { Battle } from "../../rules/state/battle.js";
import type { Side } from "../../rules/state/combatant.js";
import { type Compiled, happened } from "../compiled.js";
import type { CombatScenario } from "../scenario.js";
import { withForce } from "../shared/force.js";
import { funnelOf } from "../shared/funnel.js";
import { anyOf, modelsIn, pointsMetric, standingOf, verdictOf, warpChargeOf } from "../shared/outcomes.js";
import { linesOf, timelineOf } from "../shared/timeline.js";
import { vehicleOutcomes } from "../shared/vehicles.js";
import { combatSmallPrint } from "./small-print.js";

/** Whether the side's champion of round 1 is dead. */
function championSlain(battle: Battle, side: Side): Measure {
  battle.reset();
  const champion = championOf(side);
  return anyOf(champion ? [champion] : [], ({ unit, group }) => unit.now.counts[group] === 0);
}

export function compileCombat(scenario: CombatScenario): Compiled {
  const battle = new Battle(EDITIONS[scenario.edition], scenario.readings, withForce(scenario, "melee"), [
    "attacker",
    "defender",
  ]);
  const { attacker, defender, counters } = battle;
  const points = PointsTraded.of(battle);
  const combat = new LoneCombat(battle, scenario, points !== undefined);

  const rounds = { most: scenario.rounds };
  const verdict = verdictOf(
    () => combat.isStanding(attacker),
    () => combat.isStanding(defender),
  );
  const [attackerModels, defenderModels] = [attacker, defender].map(({ units }) => modelsIn(battle, units));
  const [attackerCharge, defenderCharge] = [attacker, defender].map(warpChargeOf);
  const [attackerFled, defenderFled] = [attacker, defender].map(({ units }) =>
    anyOf(units.filter(mayBreak), ({ hasFled }) => hasFled),
  );
  const vehicles = vehicleOutcomes(battle);
  const champions =
    scenario.challenge === "none" ? [] : [attacker, defender].map((side) => championSlain(battle, side));
  const lines = linesOf(battle, battle.units);
  const measures = [
    verdict.undecided.of as Measure,
    attackerModels,
    defenderModels,
    attackerCharge,
    defenderCharge,
    attackerFled,
    defenderFled,
    ...vehicles.measures,
    ...champions,
    ...(points ? [points] : []),
  ];
  const program = {
    board: battle,
    memory: battle,
    steps: combat.steps,
    staging: () => stagingOf(combat),
    rounds,
    counters: battle.boundCounters(scenario.rounds, { tests: isUnstable, shots: false }),
    measures,
    gauges: lines.map(({ gauge }) => gauge),
  };
  return {
    program,
    events: {
      ...verdict,
      banished: happened(counters.banished),
      realityBlinks: happened(counters.realityBlinks),
      attackerFled: happened(attackerFled),
      defenderFled: happened(defenderFled),
      ...vehicles.events,
      ...(champions.length > 0 && {
        attackerChampionSlain: happened(champions[0]),
        defenderChampionSlain: happened(champions[1]),
      }),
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
      ...vehicles.metrics,
      ...pointsMetric(points),
    },
    smallPrint: () => combatSmallPrint(scenario, battle, points),
    details: (tally) => ({
      timeline: timelineOf(lines, tally),
      funnel: funnelOf(battle, program, scenario.seed),
    }),
    heading: (round) => `Round ${round}, in the ${round % 2 === 1 ? "attacker" : "defender"}'s turn`,
    standing: () => standingOf(battle.units),
  };
}
