import { InputPath } from "../input/input-path.js";
import type { Slot } from "../rules/unit.js";
import type { LibraryEntry, LibraryUpgrade } from "../units/library/entries.js";
import { findEntry, matching } from "../units/library/find.js";
import { namedUnit, type UnitContext } from "../units/named.js";
import { COMBINED_ARMS, FORMATIONS, INCURSION, kindOf, PRINCES_LORDS } from "./detachments.js";
import type { ArmyList, ListUnit } from "./list.js";

export const SEVENTH: UnitContext = { edition: 7 };

/** A list's unit, with what the rules of army building ask about it. */
export interface Member {
  request: ListUnit;
  /** The library's name for it, if it has one. */
  name: string;
  entry?: LibraryEntry;
  upgrades: LibraryUpgrade[];
  faction?: string;
  slot?: Slot;
  /** A formation that stands alone is its own detachment. */
  detachment: string;
  formation?: string;
}

function memberOf(request: ListUnit, context: UnitContext): Member {
  const { unit, upgrades = [], formation, detachment = formation ?? COMBINED_ARMS.name } = request;
  const found = findEntry(unit, context.edition);
  const other =
    !request.library && context.sources?.catalogues?.has(unit)
      ? namedUnit({ unit }, ["models", undefined], InputPath.root(), context)
      : undefined;
  // Two codices can each have a unit of one name.
  const isTwin = typeof found !== "string" && (!other?.faction || other.faction === found.faction);
  const entry = isTwin ? found : undefined;
  return {
    request,
    name: entry?.name ?? unit,
    entry,
    upgrades: upgrades.flatMap(({ name }) => matching(name, entry?.upgrades ?? []).slice(0, 1)),
    faction: entry?.daemon ? "Chaos Daemons" : (entry?.faction ?? other?.faction),
    slot: request.slot ?? entry?.slot ?? other?.slot,
    detachment,
    formation,
  };
}

/** Puts an Incursion's units that name no formation into those that they fill. */
function fillFormations(members: Member[]): void {
  for (const { name, parts } of FORMATIONS.filter(({ role }) => role)) {
    for (let number = 1; ; number++) {
      const formation = number === 1 ? name : `${name} ${number}`;
      if (members.some((member) => member.formation === formation)) continue;
      const taken = parts.map(({ of, max }) =>
        members.filter((member) => !member.formation && of.includes(member.name)).slice(0, max),
      );
      if (taken.some((some, index) => some.length < parts[index].min)) break;
      for (const member of taken.flat()) member.formation = formation;
    }
  }
}

/** The members that share each value of a key, in the list's order. */
export function groupedBy(members: Member[], key: "detachment" | "formation" | "name"): [string, Member[]][] {
  const values = [...new Set(members.flatMap((member) => member[key] ?? []))];
  return values.map((value) => [value, members.filter((member) => member[key] === value)]);
}

export function membersOf({ units }: ArmyList, context = SEVENTH): Member[] {
  const members = units.map((unit) => memberOf(unit, context));
  for (const [detachment, together] of groupedBy(members, "detachment")) {
    if (kindOf(detachment) === INCURSION.name) fillFormations(together);
    for (const member of together) {
      if (together.some(({ name }) => PRINCES_LORDS[member.name]?.includes(name))) member.slot = "Heavy Support";
    }
  }
  return members;
}
