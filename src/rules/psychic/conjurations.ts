/** Which power conjures which unit. */
import { fold } from "../../input/names.js";
import { MonstrousCreature } from "../special/unit-types.js";
import { unitRulesOf } from "../state/model.js";
import type { Unit } from "../unit.js";
import { POSSESSION, SUMMONING } from "./disciplines/daemonology.js";
import { POWERS } from "./disciplines.js";
import type { Conjuration, Power } from "./power.js";

export const conjurationsOf = ({ uses }: Power): Conjuration[] => uses.filter((use) => use.type === "conjuration");

/** The entry of a conjuration's list that a unit's name holds. */
export const entryFor = ({ brings }: Conjuration, { name }: Unit): Conjuration["brings"][number] | undefined =>
  brings.find((entry) => fold(name).includes(fold(entry.name)));

export const isListed = (unit: Unit): boolean => POWERS.flatMap(conjurationsOf).some((use) => entryFor(use, unit));

/** A unit that is on no list by its name stands in for one of Possession's if it is a monster, and else for one of Summoning's. */
export function brings(use: Conjuration, unit: Unit): boolean {
  if (isListed(unit)) return entryFor(use, unit) !== undefined;
  return (unitRulesOf(unit).has(MonstrousCreature) ? POSSESSION : SUMMONING).uses.includes(use);
}

export const powersBringing = (unit: Unit): Power[] =>
  POWERS.filter((power) => conjurationsOf(power).some((use) => brings(use, unit)));
