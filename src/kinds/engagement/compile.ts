import type { Measure } from "../../engine/program.js";
import { FIRST_ARRIVAL_TURN } from "../../rules/arrival/reserves.js";
import type { Battlefield } from "../../rules/engagement/battlefield.js";
import type { Mission } from "../../rules/engagement/mission.js";
import { OBJECTIVE_POINTS, SECONDARIES } from "../../rules/engagement/mission.js";
import { ARRIVALS, type Piece, spot } from "../../rules/engagement/piece.js";
import { isUnstable } from "../../rules/instability.js";
import { PointsTraded } from "../../rules/points.js";
import { counted } from "../../rules/words.js";
import { sumBy } from "../../stats/sum.js";
import { type Compiled, happened, is } from "../compiled.js";
import type { EngagementScenario } from "../scenario.js";
import { byTurn } from "../shared/arrival.js";
import { anyOf, modelsIn, pointsMetric, verdictOf } from "../shared/outcomes.js";
import { vehicleOutcomes } from "../shared/vehicles.js";
import { detailsOf, SideGauges, UnitMeasures, whether } from "./by-turn.js";
import { gameOf } from "./game-of.js";
import { psychicMetrics } from "./psychic.js";
import { engagementSmallPrint } from "./small-print.js";

type Outcomes = Pick<Compiled, "events" | "metrics">;

/** It lives, and has fallen back, whether or not it then regrouped. */
const hasFled = ({ hasFallenBack, unit }: Piece): boolean => hasFallenBack && unit.now.wounds > 0;

/** Where exactly one unit arrives, it has the results that its own kind would give it. */
function loneArrival(units: UnitMeasures[], turns: number): Outcomes {
  const arriving = units.filter(({ piece }) => piece.listed?.arrive);
  if (arriving.length !== 1) return { events: {}, metrics: {} };
  const [{ piece, arrivedIn, mishap }] = arriving;
  const ending: Measure = { most: ARRIVALS.length - 1, read: () => ARRIVALS.indexOf(piece.arrival) };
  const ended = (how: Piece["arrival"]): Outcomes["events"] => ({ [how]: is(ending, ARRIVALS.indexOf(how)) });
  const metrics = { modelsLost: { of: { most: piece.unit.states.full.models, read: () => piece.lostArriving } } };
  const own =
    "host" in (piece.listed?.arrive ?? {})
      ? {
          ...byTurn("summonedByTurn", arrivedIn, FIRST_ARRIVAL_TURN, turns),
          intact: happened(whether(() => piece.arrivedIn > 0 && piece.lostArriving === 0)),
          canAssault: happened(whether(() => piece.inReach)),
        }
      : {
          ...ended("landed"),
          ...ended("misplaced"),
          mishap: happened(mishap),
          ...byTurn("onTableByTurn", arrivedIn, FIRST_ARRIVAL_TURN, turns),
        };
  return { events: { ...own, ...ended("destroyed"), ...ended("neverArrived") }, metrics };
}

/** Exactly one of the three events happens. */
function missionOutcomes(mission: Mission, field: Battlefield): Outcomes {
  const { objectives, turns } = field.options;
  const winner: Measure = { most: 2, read: () => [undefined, field.attacker, field.defender].indexOf(mission.winner) };
  const metrics = mission.scores.flatMap((score) => {
    const { side, enemy } = score.army;
    // Each of a unit's groups may be a character that has joined it, and a place can lose a new unit in every phase.
    const kills = sumBy(enemy.pieces, ({ listed }) => listed?.models.length ?? 2 * turns);
    const most = objectives?.length ?? kills;
    const counting = (most: number, value: () => number): { of: Measure } => ({
      of: { most, read: () => Math.min(most, value()) },
    });
    return [
      [
        `${side.name}VictoryPoints`,
        counting((objectives ? OBJECTIVE_POINTS : 1) * most + SECONDARIES, () => score.victoryPoints),
      ],
      [`${side.name}${objectives ? "Objectives" : "KillPoints"}`, counting(most, () => score.primary)],
    ];
  });
  return {
    events: { attackerWins: is(winner, 1), defenderWins: is(winner, 2), draw: is(winner, 0) },
    metrics: Object.fromEntries(metrics),
  };
}

function standingOf(piece: Piece): string[] {
  const { name, unit, onTable, reserve, melee, footprint, listed, fallingBack } = piece;
  const models = counted(unit.now.models, "model");
  if (onTable)
    return [
      `${name}: ${models} at ${spot(footprint)}${melee !== 0 ? ", locked" : fallingBack ? ", falling back" : ""}`,
    ];
  if (piece.carrier && unit.now.wounds > 0) return [`${name}: ${models}, in ${piece.carrier.name}`];
  if (unit.now.wounds > 0) return [`${name}: ${models}, ${reserve === "no" ? "fled" : "in reserve"}`];
  return listed ? [`${name}: none left`] : [];
}

export function compileEngagement(scenario: EngagementScenario): Compiled {
  const { turns } = scenario;
  const game = gameOf(scenario);
  const { battle, field, assault } = game;
  const { counters } = battle;
  const sides = [field.attacker, field.defender].map((army) => new SideGauges(game, army));
  const units = field.pieces.filter(({ listed }) => listed).map((piece) => new UnitMeasures(piece, game));
  const [attackerModels, defenderModels] = [battle.attacker, battle.defender].map((side) =>
    modelsIn(battle, side.units),
  );
  const points = PointsTraded.of(battle, game.isGone);
  const lost = (side: "attacker" | "defender"): Outcomes["metrics"] =>
    points
      ? { [`${side}PointsLost`]: { of: points.lostBy(battle[side]), scaled: (steps) => steps / points.scale } }
      : {};
  const arrival = loneArrival(units, turns);
  const standing = verdictOf(
    () => field.attacker.isStanding,
    () => field.defender.isStanding || scenario.defender.length === 0,
  );
  const verdict = game.mission ? missionOutcomes(game.mission, field) : { events: standing, metrics: {} };
  const vehicles = vehicleOutcomes(
    battle,
    units.map(({ piece }) => piece.unit),
  );
  const rounds = { most: turns };
  const runningTotals = [
    ...battle.boundCounters(2 * turns, { tests: isUnstable, shots: true }),
    assault.rounds,
    ...game.psychic.forces.flatMap(({ counters }) => counters),
  ];
  counters.shotWounds.most += game.slots.mostMadeWounds;
  counters.instabilityWounds.most += game.slots.mostMadeWounds;

  const events: Outcomes["events"] = {
    ...verdict.events,
    ...vehicles.events,
    wipedOut: is(defenderModels, scenario.defender.length > 0 ? 0 : -1),
    banished: happened(counters.banished),
    realityBlinks: happened(counters.realityBlinks),
    attackerFled: happened(anyOf(field.attacker.pieces, hasFled)),
    defenderFled: happened(anyOf(field.defender.pieces, hasFled)),
    ...byTurn("chargedByTurn", sides[0].chargedIn, 1, turns),
    ...arrival.events,
  };
  const metrics: Outcomes["metrics"] = {
    ...pointsMetric(points),
    ...lost("defender"),
    ...lost("attacker"),
    attackerModels: { of: attackerModels },
    defenderModels: { of: defenderModels },
    attackerWarpCharge: { of: { ...sides[0].warpCharge } },
    defenderWarpCharge: { of: { ...sides[1].warpCharge } },
    turns: { of: rounds },
    rounds: { of: assault.rounds },
    wounds: { of: counters.shotWounds },
    instabilityWounds: { of: counters.instabilityWounds },
    blueHorrorsCreated: { of: counters.blue },
    brimstoneHorrorsCreated: { of: counters.brimstone },
    ...psychicMetrics(game),
    ...arrival.metrics,
    ...verdict.metrics,
    ...vehicles.metrics,
  };
  const read = [...Object.values(events), ...Object.values(metrics)].map(({ of }) => of as Measure);
  const followed = [...read, sides[1].chargedIn, ...units.flatMap(({ all }) => all)];
  const measures = [...new Set(followed)].filter((measure) => ![rounds, ...runningTotals].includes(measure));
  return {
    program: {
      board: game,
      steps: [(dice) => game.playTurn(dice)],
      rounds,
      counters: runningTotals,
      measures,
      gauges: sides.flatMap(({ gauges }) => gauges),
    },
    events,
    metrics,
    smallPrint: () => engagementSmallPrint(scenario, game, points),
    details: (tally) => detailsOf(game, sides, units, points !== undefined, tally),
    heading: (turn) => `Turn ${turn}`,
    standing: () => field.pieces.flatMap(standingOf),
  };
}
