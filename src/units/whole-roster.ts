import type { InputPath } from "../input/input-path.js";
import type { Unit } from "../rules/unit.js";
import { counted } from "../rules/words.js";
import { reportTo, rosterAt, type UnitContext } from "./named.js";
import type { UnitFields } from "./schema.js";
import type { Army } from "./sources.js";

/** Fields that mean the same for every unit of a roster. */
const FOR_ALL = ["roster", "effects", "frontage", "waiting"];

/** An army's units, with a number after each name that repeats, as `unit:` takes it. */
export function numbered({ units }: Pick<Army, "units">): Unit[] {
  return units.map((unit) => {
    const namesakes = units.filter(({ name }) => name === unit.name);
    return namesakes.length > 1 ? { ...unit, name: `${unit.name} (${namesakes.indexOf(unit) + 1})` } : unit;
  });
}

/** A sentence for each selection of an army that costs points, or is a unit, and is left out. */
export function leftOut({ skipped }: Army): string[] {
  return skipped
    .filter(({ points, incomplete }) => points !== 0 || incomplete)
    .map(({ name, points, why }) => `${name} (${counted(points, "point")}) is left out: ${why}`);
}

/** Every unit of the roster that the fields name, if they are sound. */
export function resolveRoster(typed: UnitFields, place: InputPath, context: UnitContext): Unit[] | undefined {
  for (const key of Object.keys(typed).filter((each) => !FOR_ALL.includes(each))) {
    place.at(key).error(`${key} is for one unit, and this is a whole roster. Name one with "unit", or remove it`, true);
  }
  const { effects, frontage, waiting } = typed;
  const army = rosterAt(typed.roster as string, place, context)?.army(
    { edition: context.edition, effects },
    reportTo(place),
  );
  if (!army) return undefined;
  const absent = leftOut(army);
  if (army.units.length === 0)
    place.at("roster").error([`${army.name} has no units that can fight`, ...absent].join(". "));
  if (place.failed) return undefined;
  for (const message of absent) place.at("roster").warning(message);
  const units = numbered(army).map((unit) => ({ ...unit, ...(frontage && { frontage }), ...(waiting && { waiting }) }));
  if (absent.length === 0) return units;
  const { notes = [], base, ...first } = units[0];
  const names = army.skipped.filter(({ points, incomplete }) => points !== 0 || incomplete).map(({ name }) => name);
  return units.with(0, {
    ...first,
    notes: [...notes, `Left out of ${army.name}: ${[...new Set(names)].join("; ")}.`.slice(0, 2000)],
    base,
  });
}
