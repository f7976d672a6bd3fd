/** The players' choices that an engagement stands in for, as one short paragraph a topic. */

import type { Battlefield } from "../../rules/engagement/battlefield.js";
import { HAMMER_OF_WRATH_WORTH } from "../../rules/engagement/moving.js";
import { type Deployed, NEAREST } from "../../rules/engagement/orders.js";
import { FORCE_WITHIN, knowsFire, POWERS } from "../../rules/engagement/powers.js";
import { ROOM_IN_FRONT } from "../../rules/engagement/reserves.js";
import { SPARE, type StormUnits } from "../../rules/engagement/unit-slots.js";
import { mayBreak } from "../../rules/morale.js";
import type { Movement } from "../../rules/movement.js";
import { InstrumentOfChaos } from "../../rules/special/banners.js";
import { IconOfChaos } from "../../rules/special/daemons.js";
import { Force } from "../../rules/special/weapons.js";
import { BRIMSTONE } from "../../rules/split-models.js";
import { TARGET_MEANINGS, type TargetPolicy } from "../../rules/state/targets.js";
import { listed } from "../../rules/words.js";
import type { Sentence } from "../small-print.js";

function topic(name: string, ...sentences: Sentence[]): Sentence {
  const said = sentences.filter(Boolean);
  return said.length > 0 && `${name}: ${said.join(" ")}`;
}

/** A line for each order that is given, naming all the units that have it. */
function orders(units: Deployed[], { longestCharge, battle }: Battlefield): Sentence[] {
  const runs = battle.edition.modernActions ? ", Running if it cannot shoot" : "";
  const meaningOf = ({ orders, target }: Deployed): string => {
    const whom = target === NEAREST ? "the nearest enemy" : (TARGET_MEANINGS[target as TargetPolicy] ?? target);
    return {
      assault: `Each heads straight for ${whom}${runs}, and charges within ${longestCharge}".`,
      shoot: `Each closes until ${whom} is in range, shoots, and never charges.`,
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

function arrivals(units: Deployed[], { battle }: Battlefield): Sentence[] {
  const all = units.flatMap(({ arrive }) => arrive ?? []);
  const drops = all.filter((arrive) => "aim" in arrive);
  const dropping = [
    `${drops.length > 1 ? "Units land in the order listed. " : ""}An aim moves only if a unit has come to block it, and then to the nearest clear point.`,
    "A misplaced unit is put where most of it is in difficult terrain, and then farthest from its target.",
    drops.length > 1 &&
      battle.features(InstrumentOfChaos) &&
      "Units with Instruments roll first, and call the first listed unit that has none.",
    battle.features(IconOfChaos) && `A unit's Icon guides an aim within 6" of any of its bases.`,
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

function psychic(units: Deployed[], { battle }: Battlefield): Sentence[] {
  const conjures = units.some(({ conjure }) => conjure);
  const fire = battle.units.some(({ states }) => states.unit && states.models.some(knowsFire));
  const force = battle.features(Force);
  if (!battle.edition.psychicPhase) {
    return [
      topic("Psykers", force && "Force weapons are always active.", fire && "Only edition 7 casts Flickering Fire."),
    ];
  }
  const powers = [
    conjures && `its conjuration (up to ${POWERS.conjuration.mostDice} dice)`,
    fire && `Flickering Fire (up to ${POWERS.fire.mostDice} dice, at the cost that gives most shots)`,
    force && `Force (up to ${POWERS.force.mostDice} dice, with an enemy within ${FORCE_WITHIN}")`,
  ].filter(Boolean);
  return [
    powers.length > 0 &&
      topic(
        "Psykers",
        `A unit tries one power a turn: ${powers.join(", else ")}.`,
        "Casters share the dice evenly, and the enemy spends all its own on the first power harnessed.",
        "A unit that loses a power to Perils casts no more.",
      ),
    conjures &&
      topic(
        "Conjuring",
        `A new unit is aimed halfway to the nearest enemy, or behind its caster if that is within ${ROOM_IN_FRONT}".`,
        `It is free, and assaults unless it has Flickering Fire. A side's casters share room for ${SPARE.conjured} at once.`,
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

/** The field must be as a game starts. */
export function policiesOf(field: Battlefield, storm: StormUnits | undefined, costed: boolean): Sentence[] {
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
      `The ${first} plays first. It stops early when a side has nothing on the table or still to come.`,
      costed && "A unit that flees off the table, or is still in reserve after the last turn, loses all its points.",
      enemies.length + friends.length > 0 && "Models under enemies and friends matter only to arrivals.",
    ),
    ...(opposed ? orders(units, field) : []),
    ...arrivals(units, field),
    opposed &&
      topic(
        "Moving",
        "Units keep their formation and go straight, through other units and impassable terrain.",
        rough && "Difficult terrain slows or endangers a whole unit if its leading base meets it.",
        anyUnit(({ jumps }) => jumps) &&
          `A unit with jump packs or wings flies 12", unless walking and then flying to charge is as likely to arrive, or within ${100 * HAMMER_OF_WRATH_WORTH}% of that and gains Hammer of Wrath.`,
        anyUnit(({ thrusts }) => thrusts) && "Jet packs Thrust toward the target, in a turn with no charge.",
      ),
    ...psychic(units, field),
    storm &&
      topic(
        "Warp Storm",
        `It brings ${storm.troops.name} or a ${storm.herald.name}, free. They assault unless they cast Flickering Fire.`,
        "Its blasts cover the models that covered says, and hit no other unit.",
      ),
    opposed &&
      topic(
        "Shooting",
        "Nothing blocks sight. Range is between the two nearest bases, and casualties are the nearest bases.",
        rough && `A unit centred in difficult terrain has ${cover === "none" ? "no" : `a ${cover}`} cover save.`,
      ),
    opposed &&
      topic(
        "Combat",
        locked.length > 0 && `Being within 1", ${listed(locked)} start locked, with nobody charging.`,
        units.some(({ frontage }) => frontage)
          ? "A unit's frontage fights, or all of it if it has none."
          : "Every model fights; set frontage to limit that.",
        "A side strikes the first listed enemy unit in its combat. Winners consolidate as their orders would move them.",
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
