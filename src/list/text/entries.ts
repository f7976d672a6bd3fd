/** The units that a list can name, from the library or a catalogue, in one shape. */
import { fold } from "../../input/names.js";
import { countModels, type Unit } from "../../rules/unit.js";
import { LIBRARY, type LibraryEntry, type LibraryUpgrade } from "../../units/library/entries.js";
import { findEntry, matching } from "../../units/library/find.js";
import type { UnitContext } from "../../units/named.js";
import type { Catalogues } from "../../units/sources.js";

/** An upgrade. A catalogue's has what the library knows of its twin, which goes by `twin`. */
export type Option = Partial<LibraryUpgrade> & { name: string; twin?: string };

export interface Details {
  minModels: number;
  maxModels: number;
  /** At the smallest size, with no upgrades. */
  points: number;
  /** Of each further model. */
  pointsPerModel?: number;
  isTransport: boolean;
  options: Option[];
  /** The names of the rank and file, of a leader that it always has, and of the weapons and rules that it always has. */
  model: string;
  leader?: string;
  gear: string[];
  masteryLevel: number;
}

export interface Entry {
  name: string;
  aliases: string[];
  /** The library's entry for the same unit. */
  twin?: LibraryEntry;
  isBuiltIn: boolean;
  /** A catalogue's unit is built to find them, so they are asked for only once it is named. */
  details(): Details;
}

function libraryEntry(twin: LibraryEntry): Entry {
  const { name, aliases = [], minModels, maxModels, points = 0, pointsPerModel, model, leader } = twin;
  const gear = [model, leader ?? {}].flatMap(({ melee = [], ranged = [], wargear = [] }: Partial<typeof model>) => [
    ...melee,
    ...ranged,
    ...wargear,
  ]);
  const details = {
    ...{ minModels, maxModels, points, pointsPerModel },
    ...{ isTransport: twin.slot === "Dedicated Transport", options: twin.upgrades },
    ...{
      model: model.name,
      leader: leader?.name,
      gear: [...gear, ...twin.rules],
      masteryLevel: model.masteryLevel ?? 0,
    },
  };
  return { name, aliases, twin, isBuiltIn: true, details: () => details };
}

/** No catalogue's unit is larger. Its own limit is checked when it is built. */
const MOST_MODELS = 50;

function catalogueDetails(catalogues: Catalogues, name: string, twin?: LibraryEntry): Details {
  let isSound = true;
  const unsound = (): void => {
    isSound = false;
  };
  const build = (models?: number): Unit | undefined =>
    catalogues.build({ name, models, upgrades: [], edition: 7 }, { error: unsound, warning: unsound }) as Unit;
  const unit = build();
  const groups = unit?.models ?? [];
  const minModels = unit ? countModels(unit) : 1;
  isSound = true;
  const larger = build(minModels + 1);
  const options: Option[] = catalogues.upgradeNames(name).map((option) => ({ name: option }));
  for (const upgrade of twin?.upgrades ?? []) {
    const aliases = (upgrade.aliases ?? []).map(fold);
    const found = matching(upgrade.name, options);
    const same = found.length === 1 ? found[0] : options.find((option) => aliases.includes(fold(option.name)));
    const { tier, rolled, most, leads, masteryLevel } = upgrade;
    if (same && !same.twin) Object.assign(same, { twin: upgrade.name, tier, rolled, most, leads, masteryLevel });
  }
  return {
    minModels,
    maxModels: isSound ? (twin?.maxModels ?? MOST_MODELS) : minModels,
    points: unit?.points ?? 0,
    pointsPerModel: (larger?.points ?? 0) - (unit?.points ?? 0),
    isTransport: (twin?.slot ?? unit?.slot) === "Dedicated Transport",
    options,
    model: groups[0]?.name ?? name,
    leader: groups.slice(1).find(({ character }) => character)?.name,
    gear: groups
      .flatMap(({ melee, ranged }) => [...melee, ...ranged].map((weapon) => weapon.name))
      .concat(unit?.unmodelled ?? []),
    masteryLevel: groups[0]?.masteryLevel ?? 0,
  };
}

function catalogueEntry(catalogues: Catalogues, name: string): Entry {
  const found = findEntry(name, 7);
  const twin =
    typeof found !== "string" &&
    [found.name, ...(found.aliases ?? [])].some((each) => matching(each, [{ name }]).length > 0)
      ? found
      : undefined;
  let details: Details | undefined;
  return {
    name,
    aliases: [name.replace(/^\[\w+\] | \(.*/g, ""), ...(twin ? [twin.name, ...(twin.aliases ?? [])] : [])],
    twin,
    isBuiltIn: false,
    details: () => (details ??= catalogueDetails(catalogues, name, twin)),
  };
}

/** A catalogue's units come first, as they do for a scenario's `unit:`. */
export function entriesOf({ sources }: UnitContext): Entry[] {
  const catalogues = sources?.catalogues;
  return [
    ...(catalogues?.names().map((name) => catalogueEntry(catalogues, name)) ?? []),
    ...LIBRARY.filter(({ editions }) => editions.includes(7)).map(libraryEntry),
  ];
}

/** One name for a unit, wherever it is from. */
export const titleOf = ({ twin, name }: Entry): string => twin?.name ?? name;
