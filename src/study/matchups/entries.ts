import * as z from "zod";
import { type Form, isRecord, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { measure } from "../../input/forms/scalars.js";
import { fold } from "../../input/names.js";
import type { Place } from "../../input/place.js";
import type { EditionNumber } from "../../rules/editions.js";
import { LIBRARY, type LibraryEntry } from "../../units/library/entries.js";
import { type UnitFields, unit } from "../../units/schema.js";
import type { Lab } from "../lab.js";
import { STUDY_LIMITS } from "../limits.js";

/**
 * A unit as a scenario writes it, with a `weight` in a field; or a group: `library`, `daemons`, `opponents`, a god,
 * an army, or a roster or catalogue file.
 */
export type GivenUnit = string | object;

export interface Entry {
  fields: UnitFields;
  weight?: number;
  place: Place;
  /** It came with a group, so a fault in it leaves it out and does not stop the study. */
  grouped?: boolean;
}

type Listed = { weight?: number } & ({ fields: UnitFields } | { group: string });

const weight = measure(0.000001, 1_000_000, "shares", /%$/);
const BATTLESCRIBE = /\.(ros|cat)z?$/i;

const GROUPS = new Map<string, (entry: LibraryEntry) => boolean>([
  ["library", () => true],
  ["all", () => true],
  ["daemons", ({ daemon }) => daemon],
  ["opponents", ({ daemon }) => !daemon],
  ...LIBRARY.map(({ faction }) => [fold(faction), (entry: LibraryEntry) => entry.faction === faction] as const),
]);

const listed: Form<Listed> = {
  schema: () => z.union([unit.schema(), z.looseObject({})]),
  read(typed, place) {
    const pairs = isRecord(typed) ? Object.entries(typed) : [];
    const weighted = pairs.find(([key]) => fold(key) === "weight");
    const others = pairs.filter((pair) => pair !== weighted);
    const share = weighted && { weight: weight.read(weighted[1], place.at("weight").typedAs(weighted[0])) };
    const bare = others.length === 1 && fold(others[0][0]) === "unit" ? others[0][1] : typed;
    const text = textOf(bare);
    if (text && (GROUPS.has(fold(text)) || BATTLESCRIBE.test(text))) return { group: text, ...share };
    const fields = unit.read(text ?? (isRecord(typed) ? Object.fromEntries(others) : typed), place);
    return fields && { fields, ...share };
  },
};

export const unitList: Form<Listed[]> = list(listed, { min: 1, max: STUDY_LIMITS.units, commas: true });

/** The units of a list, with each group opened out. Every unit of a group has the group's weight. */
export async function entriesOf(lab: Lab, given: Listed[], at: Place, edition: EditionNumber): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [index, item] of given.entries()) {
    const place = at.at(index);
    if ("fields" in item) {
      entries.push({ ...item, place });
      continue;
    }
    const isMember = GROUPS.get(fold(item.group));
    const members = isMember
      ? LIBRARY.filter((entry) => isMember(entry) && entry.editions.includes(edition)).map(({ name }) => ({
          unit: name,
        }))
      : await lab.read(place, (files) => files.units(item.group, edition, (message) => lab.warn({ message })));
    if (members.length === 0) place.error(`"${item.group}" has no units in edition ${edition}`);
    entries.push(...members.map((fields) => ({ fields, weight: item.weight, place, grouped: true })));
  }
  if (entries.length > STUDY_LIMITS.units)
    at.error(`these are ${entries.length} units, and the limit is ${STUDY_LIMITS.units}`);
  return entries;
}
