import * as z from "zod";
import { type Form, isRecord, textOf } from "../../input/forms/form.js";
import { list } from "../../input/forms/lists.js";
import { measure } from "../../input/forms/scalars.js";
import type { InputPath } from "../../input/input-path.js";
import { fold } from "../../input/names.js";
import type { Path } from "../../input/problem.js";
import type { EditionNumber } from "../../rules/editions.js";
import { LIBRARY, type LibraryEntry } from "../../units/library/entries.js";
import { reportTo, rosterAt } from "../../units/named.js";
import { type UnitFields, unit } from "../../units/schema.js";
import type { Sources } from "../../units/sources.js";
import { leftOut, numbered } from "../../units/whole-roster.js";
import type { StudyContext } from "../context.js";
import { STUDY_LIMITS } from "../limits.js";

/**
 * A unit as a scenario writes it, with a `weight` in a field; or a group: `library`, `daemons`, `opponents`, a god,
 * an army, `catalogues`, or a roster or catalogue file.
 */
export type GivenUnit = string | object;

export interface UnitEntry {
  fields: UnitFields;
  /** What it is resolved against. */
  sources?: Sources;
  weight?: number;
  place: InputPath;
  /** It came with a group, so a fault in it leaves it out and does not stop the study. */
  grouped?: boolean;
}

type Listed = { weight?: number } & ({ fields: UnitFields } | { group: string });

const weight = measure(0.000001, 1_000_000, "shares", /%$/);
const ROSTER = /\.(?:rosz?|txt|text|md|html?|csv|ya?ml|json)$|^-$/i;
const CATALOGUE = /\.catz?$/i;
/** Every unit of the study's own catalogues. */
export const CATALOGUES = "catalogues";

/** These would count another opponent twice: each is a variant of it, or a character that would be fielded in it. */
const MUCH_ALIKE = [
  ...["Captain", "Librarian", "Razorback", "Centurion Devastator Squad", "Warboss", "Painboy", "Overlord", "Cryptek"],
  ...["Hive Tyrant", "Windriders", "Knight Errant", "Knight Warden", "Knight Crusader"],
];

const GROUPS = new Map<string, (entry: LibraryEntry) => boolean>([
  ["library", () => true],
  ["all", () => true],
  ["daemons", ({ daemon }) => daemon],
  ["opponents", ({ daemon, name }) => !daemon && !MUCH_ALIKE.includes(name)],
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
    if (text && ROSTER.test(text)) return { fields: { roster: text }, ...share };
    if (text && (GROUPS.has(fold(text)) || fold(text) === CATALOGUES || CATALOGUE.test(text)))
      return { group: text, ...share };
    const fields = unit.read(text ?? (isRecord(typed) ? Object.fromEntries(others) : typed), place);
    return fields && { fields, ...share };
  },
};

const listedUnits = list(listed, { min: 1, max: STUDY_LIMITS.units, commas: true });

/** Whether these are names with weights, as in `{Ork Boyz: 2, Tactical Squad: 1}`, and not one unit's fields. */
function isWeights(typed: unknown): typed is Record<string, unknown> {
  const pairs = isRecord(typed) ? Object.entries(typed) : [];
  const isWeighted = ([key, value]: [string, unknown]): boolean =>
    !unit.keyFor?.(key) && fold(key) !== "weight" && /^[-\d.]/.test(textOf(value) ?? "");
  return pairs.length > 0 && pairs.every(isWeighted);
}

export const unitList: Form<Listed[]> = {
  ...listedUnits,
  read(typed, place) {
    const given = [typed].flat();
    if (!given.some(isWeights)) return listedUnits.read(typed, place);
    const items = given.flatMap((item, index): { item: unknown; origin: Path }[] => {
      const origin = Array.isArray(typed) ? [index] : [];
      if (!isWeights(item)) return [{ item, origin }];
      return Object.entries(item).map(([unit, weight]) => ({ item: { unit, weight }, origin: [...origin, unit] }));
    });
    for (const [index, { origin }] of items.entries()) place.at(index).typedAs(...origin);
    return listedUnits.read(
      items.map(({ item }) => item),
      place,
    );
  },
};

/** What the lists of a study are read against. */
export interface Setting {
  edition: EditionNumber;
  catalogues: Sources["catalogues"];
}

type Members = Pick<UnitEntry, "fields" | "sources">[];

async function groupMembers(
  context: StudyContext,
  group: string,
  place: InputPath,
  setting: Setting,
): Promise<Members> {
  const isMember = GROUPS.get(fold(group));
  if (isMember) {
    const members = LIBRARY.filter((entry) => isMember(entry) && entry.editions.includes(setting.edition));
    return members.map(({ name }) => ({ fields: { unit: name } }));
  }
  const { catalogues } =
    (CATALOGUE.test(group) ? await context.sources({ catalogues: [group] }, place) : setting) ?? {};
  const skipped = catalogues?.skipped() ?? [];
  for (const reason of new Set(skipped.map(({ why }) => why))) {
    const names = skipped.filter(({ why }) => why === reason).map(({ name }) => name);
    context.warn({ message: `left out (${reason}): ${names.join(", ")}` });
  }
  return catalogues?.names().map((name) => ({ fields: { unit: name }, sources: { catalogues } })) ?? [];
}

/** Each unit of a roster keeps its size and its upgrades. */
function rosterMembers(
  context: StudyContext,
  { roster, effects, ...others }: UnitFields,
  place: InputPath,
  sources: Sources | undefined,
  { edition }: Setting,
): Members {
  for (const key of Object.keys(others))
    place.at(key).error(`${key} is for one unit, and this is a whole roster. Name one with "unit", or remove it`, true);
  const army = rosterAt(roster as string, place, { edition, sources })?.army({ edition, effects }, reportTo(place));
  for (const message of army ? leftOut(army) : []) context.warn({ message });
  return army ? numbered(army).map((fields) => ({ fields: fields as UnitFields })) : [];
}

/** The units of a list, with each group opened out. Every unit of a group has the group's weight. */
export async function entriesOf(
  context: StudyContext,
  given: Listed[],
  at: InputPath,
  setting: Setting,
): Promise<UnitEntry[]> {
  const entries: UnitEntry[] = [];
  for (const [index, { weight, ...item }] of given.entries()) {
    const place = at.at(index);
    let members: Members;
    if ("group" in item) members = await groupMembers(context, item.group, place, setting);
    else {
      const { fields } = item;
      const named = JSON.stringify(fields).includes('"roster":') ? await context.sources(fields, place) : undefined;
      const sources = { rosters: named?.rosters, catalogues: setting.catalogues };
      if (fields.roster === undefined || fields.unit !== undefined) {
        entries.push({ fields, sources, weight, place });
        continue;
      }
      members = rosterMembers(context, fields, place, sources, setting);
    }
    if (members.length === 0 && !place.failed)
      place.error(`this group has no units that can fight in edition ${setting.edition}`);
    entries.push(...members.map((member) => ({ ...member, weight, place, grouped: true })));
  }
  if (entries.length > STUDY_LIMITS.units)
    at.error(`these are ${entries.length} units, and the limit is ${STUDY_LIMITS.units}`);
  return entries;
}
