import type { Form } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import type { InputPath } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { countModels, hitPointsOf, type Unit } from "../rules/unit.js";
import { sumBy } from "../stats/sum.js";
import type { UnitContext } from "../units/named.js";
import { resolveUnit } from "../units/resolve.js";
import { type UnitFields, unit } from "../units/schema.js";
import { resolveRoster } from "../units/whole-roster.js";

export const side: Form<UnitFields[]> = list(unit, { min: 1, max: LIMITS.unitsPerSide });

/** One unit, or a list of one. */
export const loneUnit: Form<UnitFields> = {
  schema: unit.schema,
  keyFor: unit.keyFor,
  read(typed, place) {
    if (!Array.isArray(typed) || typed.length !== 1) return unit.read(typed, place);
    return unit.read(typed[0], place.typedAs(...place.origin, 0));
  },
};

/** The first limit on a side that these units pass: what it counts, their total, and the most allowed. */
export function limitPassed(units: Unit[], mostUnits: number): readonly [string, number, number] | undefined {
  const groups = units.flatMap(({ models }) => models);
  const totals = [
    ["units", units.length, mostUnits],
    ["models", sumBy(units, countModels), LIMITS.modelsPerSide],
    ["groups of models", groups.length, LIMITS.groupsPerSide],
    ["Wounds", sumBy(groups, ({ count, profile }) => count * hitPointsOf(profile)), LIMITS.woundsPerSide],
    ["Attacks", sumBy(groups, ({ count, profile }) => count * (Number(profile.a) || 1)), LIMITS.attacksPerSide],
  ] as const;
  return totals.find(([, total, most]) => total > most);
}

/** The units of a side, if all of them are sound. */
export const resolveSide = (
  typed: UnitFields[] | undefined,
  place: InputPath,
  context: UnitContext,
): Unit[] | undefined => resolveEntries(typed, place, context, LIMITS.unitsPerSide)?.flat();

/** The same, by the entry that gives them. A whole roster gives several. */
export function resolveEntries(
  typed: UnitFields[] | undefined,
  place: InputPath,
  context: UnitContext,
  mostUnits: number,
): Unit[][] | undefined {
  const title = place.label[0].toUpperCase() + place.label.slice(1);
  const entries = typed?.map((each, index) =>
    each.roster !== undefined && each.unit === undefined && !place.at(index, "unit").failed
      ? resolveRoster(each, place.at(index), context)
      : [resolveUnit(each, place.at(index), context, typed.length > 1 ? `${title} ${index + 1}` : title)],
  );
  const units = entries?.flat();
  if (!units?.every((each) => each !== undefined)) return undefined;
  const over = limitPassed(units, mostUnits);
  return over
    ? place.error(`the ${place.label} has ${over[1]} ${over[0]}, and the limit for a side is ${over[2]}`)
    : (entries as Unit[][]);
}

/** For a kind that has no close combat. */
export function warnOfCombatFields(typed: UnitFields, place: InputPath): void {
  for (const key of ["frontage", "waiting"] as const) {
    if (typed[key]) place.at(key).warning(`${key} matters only in close combat, so it does nothing here`);
  }
}

/** The `unit` of a kind that is about one unit. */
export function resolveLoneUnit(
  typed: UnitFields | undefined,
  place: InputPath,
  context: UnitContext,
): Unit | undefined {
  if (!typed) return undefined;
  warnOfCombatFields(typed, place.at("unit"));
  return resolveUnit(typed, place.at("unit"), context);
}
