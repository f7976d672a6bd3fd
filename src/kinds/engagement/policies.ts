/** The players' choices that an engagement stands in for, as one short paragraph a topic. */

import type { Battlefield } from "../../rules/engagement/battlefield.js";
import { isDropPod, STANDOFF } from "../../rules/engagement/drop.js";
import type { Game } from "../../rules/engagement/game.js";
import { OBJECTIVE_POINTS } from "../../rules/engagement/mission.js";
import { HAMMER_OF_WRATH_WORTH, TOO_CLOSE } from "../../rules/engagement/moving.js";
import { BEST, CONTROL_RANGE, type Deployed, NEAREST } from "../../rules/engagement/orders.js";
import type { Piece } from "../../rules/engagement/piece.js";
import { mayBreak } from "../../rules/morale.js";
import type { Movement } from "../../rules/movement.js";
import { canSwoop } from "../../rules/shooting/flying.js";
import { InstrumentOfChaos } from "../../rules/special/banners.js";
import { IconOfChaos } from "../../rules/special/daemons.js";
import { Jink } from "../../rules/special/defending.js";
import { VectorStrike } from "../../rules/special/deployment.js";
import { Flyer } from "../../rules/special/vehicles.js";
import { BRIMSTONE } from "../../rules/split-models.js";
import { TARGET_MEANINGS, type TargetPolicy } from "../../rules/state/targets.js";
import { listed } from "../../rules/words.js";
import type { Sentence } from "../small-print.js";
import { psychicPolicies } from "./psychic.js";
import { MOST_REHEARSED } from "./recruit.js";
import { standardTerrain, zoneOf } from "./standard-table.js";

function topic(name: string, ...sentences: Sentence[]): Sentence {
  const said = sentences.filter(Boolean);
  return said.length > 0 && `${name}: ${said.join(" ")}`;
}

/** A line for each order that is given, naming all the units that have it. */
function orders(units: Deployed[], { longestCharge, battle }: Battlefield): Sentence[] {
  const runs = battle.edition.modernActions ? ", Running unless it has a shot worth taking" : "";
  const meaningOf = ({ orders, target }: Deployed): string => {
    const whom =
      target === BEST
        ? "the enemy that it can harm most"
        : target === NEAREST
          ? "the nearest enemy"
          : (TARGET_MEANINGS[target as TargetPolicy] ?? target);
    return {
      assault: `Each heads straight for ${whom}${runs}, and charges within ${longestCharge}".`,
      shoot: `Each closes until it has ${whom} in good range, or one that assaults is, and then shoots. It never charges.`,
      hold: `Each stands still, shoots at ${whom} in range, and never charges.`,
    }[orders];
  };
  return [...new Set(units.map(meaningOf))].map((meaning) => {
    const given = units.filter((unit) => meaningOf(unit) === meaning);
    const names = listed([...new Set(given.map(({ name }) => name))]);
    return topic(
      `Orders to ${given[0].orders}`,
      `${names}.`,
      given.length > 1 ? meaning : meaning.replace("Each", "It"),
    );
  });
}

function arrivals(units: Deployed[], field: Battlefield): Sentence[] {
  const { battle } = field;
  const all = units.flatMap(({ arrive }) => arrive ?? []);
  const drops = all.filter((arrive) => "aim" in arrive);
  const dropping = [
    `${drops.length > 1 ? "Units land in the order listed. " : ""}An aim that a unit has come to block moves to the nearest clear point.`,
    "A misplaced unit is put where most of it is in difficult terrain, and then farthest from its target.",
    drops.length > 1 &&
      battle.features(InstrumentOfChaos) &&
      "Units with Instruments roll first, and call the first listed unit that has none.",
    battle.features(IconOfChaos) && `A unit's Icon guides an aim within 6" of any of its bases.`,
    drops.some(({ follows }) => follows) &&
      `An aim that follows its target is ${STANDOFF.unguided}" from it as the unit arrives, or ${STANDOFF.guided}" for a Drop Pod, and shifts to open ground if it could scatter into trouble.`,
    field.pieces.some(isDropPod) && "The first half of a side's Drop Pods, as listed, arrive in turn 1.",
    drops.some(({ transport }) => transport) &&
      "Passengers disembark at once toward their target, and the transport then only takes up room.",
  ];
  return [
    drops.length > 0 && topic("Deep Strike", ...dropping),
    drops.length < all.length &&
      topic(
        "Summoning",
        "A pack uses the host or Greater Daemon that is nearest to toward, and the marker's free slots nearest its target.",
      ),
  ];
}

function splitting({ attacker, defender }: Battlefield): Sentence {
  const places = [attacker, defender].map(
    ({ side }) => side.units.filter(({ states }) => !states.unit && states.offspring === BRIMSTONE).length,
  );
  return (
    Math.max(...places) > 0 &&
    topic(
      "Split",
      `New Horrors join a unit of their colour within 6", or else form one behind their parents, with the same orders.`,
      `Past ${Math.min(...places.filter(Boolean))} new units of a colour at once, they may join the nearest.`,
    )
  );
}

const DEFAULT_ORDERS = `Orders that are not given follow from what a unit can do to this enemy: it assaults if its blows promise clearly more than its shots, or if only its characters can shoot. With no mission and at most ${MOST_REHEARSED} units, each order is also tried out. Set orders and target to choose.`;

function deployment({ options: { table, terrain } }: Battlefield): Sentence {
  return (
    JSON.stringify(terrain) === JSON.stringify(standardTerrain(table)) &&
    topic(
      "Deployment",
      `The table is ${table.width}" by ${table.depth}", with ${terrain.length} ruins that are the same from either long edge.`,
      `A unit with no place stands within ${zoneOf(table)}" of its edge, in front if it must close and in cover if it shoots.`,
      "Characters join the units that suit them, squads board transports, and against an enemy that mostly shoots, Scouts and Infiltrators move up and slow units Deep Strike. Set at, arrive, reserve, inside or joins to choose.",
    )
  );
}

function mission({ options }: Battlefield): Sentence {
  const scoring = {
    objectives: [
      `Each objective is worth ${OBJECTIVE_POINTS} Victory Points to the side that alone has a scoring unit within ${CONTROL_RANGE}" of it at the end. Listed Troops and their transports have Objective Secured.`,
      "Each objective is given to the unit that will be least missed, passengers counted, which sets off in time to be there by the first turn that can be the last.",
    ],
    killPoints: [
      "Each enemy unit that is destroyed, falling back or off the table at the end is worth 1 Victory Point.",
    ],
  };
  return (
    options.mission &&
    topic(
      "Mission",
      ...scoring[options.mission],
      "Slay the Warlord, First Blood and Linebreaker are worth 1 each. A side with nothing on the table as a turn ends has lost.",
      "These are the odds between simple players, and not a tournament forecast.",
    )
  );
}

function flying({ pieces }: Battlefield): Sentence {
  const any = (test: (piece: Piece) => boolean): boolean => pieces.some((piece) => piece.listed && test(piece));
  return topic(
    "Flying",
    any(({ unit }) => canSwoop(unit.stats)) &&
      "A Flying Monstrous Creature Swoops if its orders are to shoot, and otherwise Glides; set swooping to choose. It does not Run while it Swoops.",
    any(({ unit }) => unit.stats.has(Flyer)) &&
      "A Flyer Zooms, and fires only at what is ahead of it. One that can Hover does so to unload, to hold, to take an objective or to bring its guns to bear.",
    any(({ unit }) => unit.stats.has(VectorStrike)) &&
      "A Vector Strike falls on the dearest unit that was flown over, unless it would cost the creature a gun.",
    any(({ unit }) => unit.stats.has(Jink)) &&
      "A unit Jinks when that saves more points than its Snap Shots then forgo; set jink to choose.",
  );
}

function vehicles({ pieces }: Battlefield): Sentence {
  const any = (test: (piece: Piece) => boolean): boolean => pieces.some((piece) => piece.listed && test(piece));
  return topic(
    "Vehicles",
    any(({ unit }) => unit.stats.isVehicle) &&
      "A vehicle is a disc that faces the way it last moved or fired, and all its guns bear on one target.",
    any(({ mobility }) => mobility.movement.drives) &&
      "It steers round difficult terrain, never Rams or Tank Shocks, and unless it can fight it is struck only in the turn of a charge.",
    any(({ carrier }) => !!carrier) &&
      "Passengers fire from its Fire Points, disembark when that brings them to their best range or near a charge, and do not embark again.",
  );
}

/** The field must be as a game starts. */
export function policiesOf(game: Game, costed: boolean): Sentence[] {
  const { field } = game;
  const { attacker, defender, first, terrain, cover, enemies, friends } = field.options;
  const units = [...attacker, ...defender];
  const locked = field.pieces.filter(({ melee }) => melee !== 0).map(({ name }) => name);
  const rough = terrain.some(({ type }) => type === "difficult");
  const opposed = defender.length > 0;
  const anyUnit = (test: (movement: Movement) => boolean): boolean =>
    field.pieces.some(({ listed, mobility }) => listed && test(mobility.movement));
  const canBreak = field.battle.units.some(mayBreak);
  return [
    topic(
      "The game",
      `${first === "roll" ? "Each side is as likely to play first" : `The ${first} plays first`}. It stops early when a side has nothing on the table or still to come.`,
      costed && "A unit that flees off the table, or is still in reserve after the last turn, loses all its points.",
      enemies.length + friends.length > 0 && "Models under enemies and friends matter only to arrivals.",
    ),
    deployment(field),
    mission(field),
    opposed && DEFAULT_ORDERS,
    ...(opposed ? orders(units, field) : []),
    ...arrivals(units, field),
    opposed &&
      topic(
        "Moving",
        "Units keep their formation and go straight, through other units and impassable terrain.",
        units.some(({ orders }) => orders === "assault") &&
          "A unit whose target is coming to charge it waits out of reach, or else as far off as it can strike from.",
        rough && "Difficult terrain slows or endangers a whole unit if its leading base meets it.",
        anyUnit(({ jumps }) => jumps) &&
          `A unit with jump packs or wings flies 12", unless walking and then flying to charge is as likely to arrive, or within ${100 * HAMMER_OF_WRATH_WORTH}% of that and gains Hammer of Wrath.`,
        anyUnit(({ thrusts }) => thrusts) && "Jet packs Thrust toward the target, in a turn with no charge.",
        anyUnit(({ thrusts, hovers, drives }) => thrusts || (hovers && !drives)) &&
          `Jetbikes and jet packs with orders to shoot back away from an enemy that assaults, once it is within ${TOO_CLOSE}".`,
      ),
    flying(field),
    vehicles(field),
    ...psychicPolicies(game).map((sentences) => topic(...sentences)),
    opposed &&
      topic(
        "Shooting",
        "Nothing blocks sight. Each model fires at its own range, with the shortest guns in front, and casualties are the nearest bases.",
        rough &&
          `A unit centred in difficult terrain has ${cover === "none" ? "no" : `a ${cover}`} cover save, unless it is a monster or a vehicle.`,
      ),
    opposed &&
      topic(
        "Combat",
        locked.length > 0 && `Being within 1", ${listed(locked)} start locked, with nobody charging.`,
        units.some(({ frontage }) => frontage)
          ? "A unit's frontage fights, or all of it if it has none."
          : "Every model fights; set frontage to limit that.",
        "A side strikes the first listed enemy unit in its combat. Winners consolidate as their orders would move them.",
        field.options.challenges &&
          field.battle.edition.modernActions &&
          [attacker, defender].every((side) => side.some(({ models }) => models.some(({ character }) => character))) &&
          "The stronger champion issues a challenge, which is refused only by an Independent Character that would die at once. Set challenges to false for none.",
      ),
    opposed &&
      canBreak &&
      topic(
        "Morale",
        "A side's own table edge, to which its units fall back until they regroup, is the one behind it as the game starts.",
      ),
    splitting(field),
  ];
}
