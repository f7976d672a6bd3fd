import { LIMITS } from "../../input/limits.js";
import { placesFor, refusesBulky } from "../../rules/engagement/passengers.js";
import { DaemonicInstability } from "../../rules/special/daemons.js";
import { IndependentCharacter } from "../../rules/special/defending.js";
import { AssaultVehicle, DropPodAssault } from "../../rules/special/deployment.js";
import { GODS } from "../../rules/special/foes.js";
import { OpenTopped } from "../../rules/special/vehicles.js";
import { modelsOf, unitRulesOf } from "../../rules/state/model.js";
import type { Group, Unit } from "../../rules/unit.js";
import { countModels } from "../../rules/unit.js";
import type { Outlook, Recruit } from "./recruit.js";
import {
  bestOf,
  isLoneCharacter,
  isPlaced,
  JOINS_NONE,
  LONG_RANGE,
  movementOfUnit,
  ordersOf,
  rangeOf,
} from "./recruit.js";

/** Which units ride in which transports, and which characters join them. */

/** Why a character cannot join a unit, if it cannot. */
export function whyNotJoin(character: Unit, host: Unit): string | undefined {
  const [own, theirs] = [unitRulesOf(character), unitRulesOf(host)];
  if (movementOfUnit(host).isLarge) return "nobody can join a monster or a vehicle";
  if (own.has(DaemonicInstability) !== theirs.has(DaemonicInstability))
    return "only one of the two has Daemonic Instability";
  if (own.has(DaemonicInstability) && GODS.some((god) => own.has(god) !== theirs.has(god)))
    return "they serve different gods";
  return String(character.without ?? "") === String(host.without ?? "")
    ? undefined
    : '"without" differs between the two';
}

/** One unit of the two, in which the character dies last. */
function joined(host: Recruit, character: Unit): Recruit {
  const { models, rules, without, unmodelled, notes = [], base, name, points, faction, slot, ...rest } = host;
  const shared = rules.filter((rule) => character.rules.includes(rule));
  const groupsOf = (unit: Unit): Group[] =>
    unit.models.map((group) => ({
      ...group,
      rules: [...new Set([...unit.rules.filter((rule) => !shared.includes(rule)), ...group.rules])],
    }));
  return {
    name,
    ...(points !== undefined && character.points !== undefined && { points: points + character.points }),
    ...(faction && { faction }),
    ...(slot && { slot }),
    models: [...groupsOf(host), ...groupsOf(character)],
    rules: shared,
    ...(without && { without }),
    unmodelled: [...new Set([...unmodelled, ...character.unmodelled])],
    notes: [...new Set([...notes, ...(character.notes ?? []), `${character.name} has joined ${name}.`])],
    base,
    ...rest,
  };
}

const areAllies = (one: Unit, other: Unit): boolean => !one.faction || !other.faction || one.faction === other.faction;

/**
 * Policy: an Independent Character joins the dearest unit that it can keep up with, and for choice one that is as fast as it is,
 * fights as it does, and has no such leader yet.
 */
export function withCharactersJoined(listed: readonly Recruit[], outlook: Outlook): Recruit[] {
  let units = [...listed];
  for (const character of listed) {
    const { joins } = character;
    if (
      joins === JOINS_NONE ||
      (!joins && (isPlaced(character) || character.orders || character.conjure || !isLoneCharacter(character)))
    )
      continue;
    const { move } = movementOfUnit(character);
    const appeal = (host: Recruit): number => {
      const carrier = units.find(({ name }) => name === host.inside);
      const places = carrier ? placesFor(character, carrier) : 0;
      const isFull =
        carrier &&
        (placesFor(host, carrier) + places > (carrier.capacity ?? 0) || (places > 1 && refusesBulky(carrier)));
      const pace = movementOfUnit(host).move;
      const isOpen = (carrier ? !carrier.at : !isPlaced(host)) && host.models.length < LIMITS.groupsPerUnit;
      if (
        !isOpen ||
        isFull ||
        countModels(host) < 2 ||
        pace > move ||
        !areAllies(character, host) ||
        whyNotJoin(character, host)
      )
        return 0;
      const leaders = modelsOf(host).filter(({ rules }) => rules.has(IndependentCharacter)).length;
      const isAlike = ordersOf(host, outlook) === ordersOf(character, outlook);
      return ((host.points ?? countModels(host)) * (pace === move ? 16 : 1) * (isAlike ? 2 : 1)) / (1 + 2 * leaders);
    };
    const host = joins ? units.find(({ name }) => name === joins) : bestOf(units, appeal);
    if (host)
      units = units.flatMap((unit) => (unit === character ? [] : unit === host ? joined(host, character) : unit));
  }
  return units;
}

/**
 * Policy: a transport takes the dearest squad that fits and that needs to get close. Assault vehicles choose first, and take a unit
 * that assaults if there is one. Others prefer Troops that shoot.
 */
export function withSquadsEmbarked(listed: readonly Recruit[], outlook: Outlook): Recruit[] {
  const assaults = (unit: Unit): boolean => [AssaultVehicle, OpenTopped].some(unitRulesOf(unit).has);
  const empty = listed.filter(
    (unit) => unit.capacity && !isPlaced(unit) && !listed.some(({ inside }) => inside === unit.name),
  );
  let units = [...listed];
  for (const carrier of empty.toSorted((a, b) => Number(assaults(b)) - Number(assaults(a)))) {
    const isPod = unitRulesOf(carrier).has(DropPodAssault);
    const appeal = (unit: Recruit): number => {
      const places = placesFor(unit, carrier);
      const isTooBulky = places > countModels(unit) && !assaults(carrier) && !isPod;
      const fits = places <= (carrier.capacity ?? 0) && !isTooBulky && areAllies(unit, carrier);
      if (!fits || isPlaced(unit) || unit.joins || isLoneCharacter(unit) || rangeOf(unit, outlook) > LONG_RANGE)
        return 0;
      const suits = (ordersOf(unit, outlook) === "assault") === assaults(carrier);
      return (
        (unit.points ?? places) * (suits ? 8 : 1) * (unit.slot === "Troops" && !assaults(carrier) && !isPod ? 4 : 1)
      );
    };
    const squad = bestOf(units, appeal);
    units = units.map((unit) => (unit === squad ? { ...unit, inside: carrier.name } : unit));
  }
  return units;
}
