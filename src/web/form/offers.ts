import { fold } from "../../input/names.js";
import type { EditionNumber } from "../../rules/editions.js";
import { IndependentCharacter } from "../../rules/special/defending.js";
import { counted } from "../../rules/words.js";
import { LIBRARY, type LibraryEntry, sizesOf } from "../../units/library/entries.js";
import { findEntry } from "../../units/library/find.js";
import type { ModelFields } from "../../units/schema.js";
import { importedSources } from "../state/imports.js";
import { reading } from "../state/reading.js";
import { draft } from "../state/text.js";
import { editionOf } from "./schema.js";
import { pointsText } from "./words.js";

/** A unit that can be picked. */
export interface Offer {
  name: string;
  group: string;
  about: string;
  /** Other words that find it. */
  keywords?: string[];
  fields: Record<string, unknown>;
  /** The files that the scenario must name. */
  catalogues?: string[];
}

export const edition = (): EditionNumber => (draft.value ? editionOf(draft.value) : 7);

/** The library's entry for a unit, if that is where it comes from. */
export function entryOf({ unit, roster, library }: ModelFields): LibraryEntry | undefined {
  if (unit === undefined || roster !== undefined || (!library && reading.latest.value?.inCatalogues.has(unit)))
    return undefined;
  const entry = findEntry(unit, edition());
  return typeof entry === "string" ? undefined : entry;
}

const about = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" · ");

function fromLibrary(entry: LibraryEntry): Offer {
  const { name, faction, aliases = [], editions, points, minModels, maxModels, upgrades } = entry;
  return {
    name,
    group: editions.includes(edition()) ? faction : "Other editions",
    about: about(
      maxModels > 1 && `${sizesOf(entry)} models`,
      points !== undefined && `${maxModels > 1 || upgrades.length > 0 ? "from " : ""}${pointsText(points)}`,
    ),
    keywords: [...aliases, faction],
    fields: { unit: name, ...(maxModels > 1 && { models: minModels }) },
  };
}

const CUSTOM: Offer = {
  name: "Custom unit",
  group: "Your own",
  about: "type its stat line",
  fields: { name: "Custom unit", models: 10, profile: { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: "3+" } },
};

const CUSTOM_CHARACTER: Offer = {
  ...CUSTOM,
  name: "Custom character",
  fields: { name: "Custom character", profile: CUSTOM.fields.profile, rules: [IndependentCharacter.name] },
};

/** What has been imported, and then the library. With `joining`, the catalogues' characters, only those that can join a unit. */
export function offers(search: string, joining?: string[]): Offer[] {
  const imported = (importedSources.latest.value ?? []).flatMap(({ title, units, source }) =>
    units
      .filter(({ name, canJoin }) => !joining || (canJoin ?? joining.includes(name)))
      .map(
        ({ name, models, points }): Offer => ({
          name,
          group: "roster" in source ? `${title} (${source.roster})` : title,
          about: about(models !== undefined && counted(models, "model"), points !== undefined && pointsText(points)),
          ...("roster" in source ? { fields: { ...source, unit: name } } : { fields: { unit: name }, ...source }),
        }),
      ),
  );
  const library = LIBRARY.filter(({ rules }) => !joining || rules.includes(IndependentCharacter.name)).map(fromLibrary);
  const words = search.split(/\s+/).map(fold);
  const has = (...texts: string[]): boolean => words.every((word) => texts.some((text) => fold(text).includes(word)));
  const isLate = ({ group, name }: Offer): number => (group === "Other editions" ? 2 : has(name) ? 0 : 1);
  return [...imported, ...library, joining ? CUSTOM_CHARACTER : CUSTOM]
    .filter(({ name, group, keywords = [] }) => has(name, group, ...keywords))
    .sort((a, b) => isLate(a) - isLate(b));
}
