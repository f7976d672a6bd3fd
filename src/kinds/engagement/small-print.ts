import type { Game } from "../../rules/engagement/game.js";
import type { PointsTraded } from "../../rules/points.js";
import { BlueHorrors } from "../../rules/special/horrors.js";
import type { SmallPrint } from "../compiled.js";
import type { EngagementScenario } from "../scenario.js";
import { anyHas, casualtyPolicy, instabilityReadings, markerPolicies, pointsPolicy } from "../shared/policies.js";
import { isAboutBases, smallPrintOf } from "../small-print.js";
import { policiesOf } from "./policies.js";
import { MOST_REHEARSED } from "./recruit.js";
import { warningsOf } from "./warnings.js";

export function engagementSmallPrint(
  scenario: EngagementScenario,
  game: Game,
  points: PointsTraded | undefined,
): SmallPrint {
  const { attacker, defender, terrain } = scenario;
  const { battle, field } = game;
  const { units, edition } = battle;
  // An army's notes on its bases would bury the rest.
  const isArmy = attacker.length + defender.length > MOST_REHEARSED;
  const all = [...attacker, ...defender].map((unit) =>
    isArmy ? { ...unit, notes: unit.notes?.filter((note) => !isAboutBases(note)) } : unit,
  );
  game.reset();
  const rough = terrain.some(({ type }) => type === "difficult");
  const transports = all.flatMap(({ arrive }) => (arrive && "aim" in arrive && arrive.transport) || []);
  const allInReserve = [attacker, defender].some((side) => side.length > 0 && side.every(({ arrive }) => arrive));
  return smallPrintOf(scenario, {
    roles: [
      {
        units: [...all, ...all.flatMap(({ conjure }) => conjure ?? [])],
        situations: [
          "fighting",
          "firing",
          "under-fire",
          "instability",
          "deep-strike",
          "summoning",
          "charging",
          "psychic",
          "manoeuvring",
        ],
      },
    ],
    policies: [
      ...policiesOf(game, points !== undefined),
      isArmy && "Every base and hull is taken to be round, and a character stands on its unit's size of base.",
      casualtyPolicy(units),
      ...markerPolicies(battle, scenario.covered),
      pointsPolicy(battle, points),
    ],
    readings: { ...instabilityReadings(battle, units), countersFromStepOne: anyHas(units, BlueHorrors) },
    leftOut: [
      ...field.pieces.flatMap(({ listed, unit }) => (listed ? [] : (unit.states.unit?.unmodelled ?? []))),
      transports.length > 0 && "Damage to a transport that is only a base",
      allInReserve && !scenario.mission && edition.modernActions && "Losing for having nothing on the table",
      rough && "Going to ground by choice",
    ],
    warnings: warningsOf(field),
    reads: [
      "melee weapons",
      "ranged weapons",
      "Mastery Levels",
      ...(edition.psychicPhase ? (["psychic powers"] as const) : []),
      "being a character",
      "base sizes",
      "frontage",
      "points",
      "rolled rewards",
      "jink",
      "swooping",
    ],
  });
}
