import { TARGET_MEANINGS, type TargetPolicy } from "../../rules/battle/targets.js";
import { type Game, SPARE, type StormUnits } from "../../rules/engagement/game.js";
import { type Deployed, NEAREST } from "../../rules/engagement/orders.js";
import type { PointsTraded } from "../../rules/points.js";
import { InstrumentOfChaos } from "../../rules/special/banners.js";
import { IconOfChaos } from "../../rules/special/daemons.js";
import { BlueHorrors } from "../../rules/special/horrors.js";
import { FlickeringFire } from "../../rules/special/psykers.js";
import { Force } from "../../rules/special/weapons.js";
import { listed } from "../../rules/words.js";
import {
  anyHas,
  casualtyPolicy,
  instabilityReadings,
  isUnstable,
  markerPolicies,
  pointsPolicy,
} from "../battle/policies.js";
import type { SmallPrint } from "../compiled.js";
import type { EngagementScenario } from "../scenario.js";
import { type Line, smallPrintOf } from "../small-print.js";

function ordersOf({ name, orders, target }: Deployed): string {
  const whom = target === NEAREST ? "the nearest enemy" : (TARGET_MEANINGS[target as TargetPolicy] ?? target);
  const sentences = {
    assault: `heads straight for ${whom} and charges it`,
    shoot: `moves until ${whom} is in range, shoots, and never charges`,
    hold: `stands still, shoots at ${whom} if it can, and never charges`,
  };
  return `${name}, with orders to ${orders}: ${sentences[orders]}.`;
}

function arrivalPolicies({ attacker, defender }: EngagementScenario, { battle }: Game): Line[] {
  const arrivals = [...attacker, ...defender].flatMap(({ arrive }) => arrive ?? []);
  const drops = arrivals.filter((arrive) => "aim" in arrive);
  return [
    drops.length > 0 &&
      "Units land in the order listed, and a delayed one tries the same aim. A misplaced one is put where most of it is in difficult terrain, and then farthest from its target.",
    drops.length > 0 &&
      battle.features(IconOfChaos) &&
      "A unit's Icon guides an arrival aimed within 6\" of any of its bases.",
    drops.length > 1 &&
      battle.features(InstrumentOfChaos) &&
      "Units with Instruments roll for reserves first, and call the first listed unit that has none.",
    drops.some(({ transport }) => transport) &&
      "Passengers disembark at once, on the side that faces their target. The transport then only takes up room.",
    drops.length < arrivals.length &&
      "A pack is summoned beside the host or Greater Daemon that is nearest to toward, and takes the marker's free slots nearest its target.",
  ];
}

function psychicPolicies({ attacker, defender }: EngagementScenario, { battle }: Game): Line[] {
  const conjures = [...attacker, ...defender].some(({ conjure }) => conjure);
  if (!battle.edition.psychicPhase) {
    return [
      battle.features(Force) && "Force weapons are active throughout.",
      battle.features(FlickeringFire) && "Flickering Fire is cast only in edition 7.",
    ];
  }
  return [
    (conjures || battle.features(FlickeringFire) || battle.features(Force)) &&
      "Each psyker unit tries one power a turn: its conjuration, else Flickering Fire at the cost that gives most shots, else Force. They share the dice evenly, and the enemy spends all its own on the first power harnessed.",
    conjures &&
      `A conjured unit costs no points. It is aimed halfway to the nearest enemy, or behind its caster if that is within 16", and then assaults. A side has room for ${SPARE.conjured} at once.`,
  ];
}

function startWarnings({ field }: Game): Line[] {
  const { width, depth } = field.options.table;
  const placed = field.pieces.filter(({ listed }) => listed?.at);
  return placed.flatMap((piece, index) => {
    const { x, y, dx, dy, count, radius } = piece.footprint;
    const outside = (at: number, size: number): boolean => at < radius - 1e-6 || at > size - radius + 1e-6;
    const overhangs = Array.from({ length: count }).some(
      (_, i) => outside(x + dx[i], width) || outside(y + dy[i], depth),
    );
    const friend = placed
      .slice(0, index)
      .find(({ unit, footprint }) => unit.side === piece.unit.side && footprint.gapTo(piece.footprint) < -1e-6);
    return [
      overhangs && `${piece.name} starts partly off the table. Move it in from the edge.`,
      friend && `${piece.name} starts on top of ${friend.name}. Move them apart.`,
    ];
  });
}

export function engagementSmallPrint(
  scenario: EngagementScenario,
  game: Game,
  points: PointsTraded | undefined,
  storm: StormUnits | undefined,
): SmallPrint {
  const { attacker, defender, first, terrain, cover } = scenario;
  const { battle, field } = game;
  const { units, edition } = battle;
  const all = [...attacker, ...defender];
  game.reset();
  const locked = field.pieces.filter(({ melee }) => melee !== 0).map(({ name }) => name);
  const rough = terrain.some(({ type }) => type === "difficult");
  const characters = [attacker, defender].every((side) =>
    side.some(({ models }) => models.some(({ character }) => character)),
  );
  const canBreak = units.some((unit) => !isUnstable(unit) && !unit.roster.full.makeup.fearless);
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
      `The ${first} plays first. The game stops early when a side has nothing on the table or still to come.`,
      ...all.map(ordersOf),
      locked.length > 0 && `Being within 1", these start locked in combat, with nobody charging: ${listed(locked)}.`,
      "Units keep their formation and move in straight lines, through other units and impassable terrain. Nothing blocks sight.",
      `A unit declares a charge within ${field.longestCharge}", and otherwise shoots if it can, or Runs.`,
      "Every model fires at the range between the two nearest bases, and shots take the nearest bases off.",
      all.some(({ frontage }) => frontage)
        ? "Only a unit's frontage fights, or all of it if it has none."
        : "Every model fights, as if all were engaged. Set frontage to limit that.",
      "In a combat, a side strikes the first listed enemy unit that is in it. Winners do not consolidate.",
      casualtyPolicy(units),
      rough &&
        `A unit whose centre is in difficult terrain has ${cover === "none" ? "no cover save" : `a ${cover} cover save`}. Terrain slows a unit if its nearest base's path crosses it.`,
      canBreak &&
        "A unit that breaks under fire falls back from the nearest enemy, and can regroup. One that flees a combat takes no further part.",
      units.some(({ roster }) => roster.offspring) &&
        `New Horrors join a unit of their colour within 6", or else form one behind their parents, with the same orders. A side has room for ${SPARE.ofEachColour} such units of each colour at once.`,
      ...arrivalPolicies(scenario, game),
      ...psychicPolicies(scenario, game),
      ...markerPolicies(battle, scenario.covered),
      storm &&
        `The Warp Storm brings ${storm.troops.name} or a ${storm.herald.name}, for no points, and they assault. Its blasts cover the stated number of models.`,
      pointsPolicy(battle, points),
      points && "A unit that flees, or that has not arrived when the last turn ends, counts as lost.",
    ],
    readings: { ...instabilityReadings(battle, units), countersFromStepOne: anyHas(units, BlueHorrors) },
    leftOut: [
      characters && edition.modernActions && "Challenges",
      all.some(({ arrive }) => arrive && "aim" in arrive && arrive.transport) && "Damage to vehicles",
      rough && "Dangerous terrain tests for moving",
      rough && "Going to ground by choice",
    ],
    warnings: startWarnings(game),
    reads: [
      "melee weapons",
      "ranged weapons",
      "Mastery Levels",
      "being a character",
      "base sizes",
      "frontage",
      "points",
    ],
  });
}
