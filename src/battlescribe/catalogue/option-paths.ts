import { matching, mismatch } from "../../units/library/find.js";
import type { UnitRequest } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import { type InfoItem, isModelProfile, isPartOf, isVehicleProfile } from "../selection.js";
import { isOffered } from "./defaults.js";
import type { EntryIndex, Slot } from "./entry-index.js";
import { everyPick, type PickedEntry } from "./pick.js";
import { defaultInfoOf } from "./selections.js";

export type Upgrade = UnitRequest["upgrades"][number];

/** The entries from a unit down to one of its options. */
export type OptionPath = Slot[];

const LONGEST_PATH = 6;
const MOST_PATHS = 20_000;

/** The picks that a path would make under a holder, not yet added to it. */
function trialPicks(path: OptionPath, holder: PickedEntry): PickedEntry[] {
  let parent = holder;
  return path.map((slot) => (parent = { slot, parent, count: 1, children: [] }));
}

const profilesOf = (entries: EntryIndex, slot: Slot): InfoItem[] => defaultInfoOf(entries, slot.option).profiles;

/** Every option of a unit, nearest first. A vehicle's own options are left out. */
export function optionPathsOf(entries: EntryIndex, unit: PickedEntry): OptionPath[] {
  const paths: OptionPath[] = entries.menuOf(unit.slot.option).slots.map((slot) => [slot]);
  for (let index = 0; index < paths.length && paths.length < MOST_PATHS; index++) {
    const path = paths[index];
    const last = path[path.length - 1];
    if (path.length === LONGEST_PATH || profilesOf(entries, last).some(isVehicleProfile)) continue;
    paths.push(...entries.menuOf(last.option).slots.map((slot) => [...path, slot]));
  }
  return paths;
}

export const nameOf = (path: OptionPath): string => path[path.length - 1].option.name;

export const isOpen = (path: OptionPath, holder: PickedEntry): boolean =>
  trialPicks(path, holder).every(({ slot, parent }) => isOffered(slot, parent as PickedEntry));

/** The paths to what an upgrade names, or why there are none. `Sergeant/Boltgun Hand/Power Fist` names a place too. */
export function pathsTo(
  entries: EntryIndex,
  unit: PickedEntry,
  all: OptionPath[],
  { name, on }: Upgrade,
): OptionPath[] | string {
  const open = all.filter((path) => isOpen(path, unit));
  const named = (typed: string, paths: OptionPath[]): { name: string }[] =>
    matching(
      typed,
      distinct(paths.map(nameOf)).map((each) => ({ name: each })),
    );
  const steps = named(name, all).length > 0 ? [name] : name.split("/");
  const last = steps.pop() as string;
  const exact = named(last, all).filter((each) => isPartOf(each.name, last));
  const found =
    exact.length > 0 ? exact : ([named(last, open), named(last, all)].find((names) => names.length > 0) ?? []);
  if (found.length === 0 || (exact.length === 0 && found.length > 1)) {
    const names = distinct(open.map(nameOf)).map((each) => ({ name: each }));
    if (names.length === 0) return `${unit.slot.option.name} has no upgrades. Remove "${name}"`;
    return `${mismatch("upgrade", last, found, names)}${found.length > 1 ? "" : ` "warpodds units" with the unit's name and --catalogue lists them`}`;
  }
  const paths = all.filter((path) => found.some((each) => each.name === nameOf(path)));
  const passes = (path: OptionPath, step: string): boolean =>
    path.some(({ option, groups }) => [option, ...groups].some((each) => isPartOf(step, each.name)));
  const there = paths.filter((path) => steps.every((step) => passes(path, step)));
  if (there.length === 0) return `${nameOf(paths[0])} is not under "${steps.join("/")}". Leave that part out`;
  if (on === undefined) return there;
  const bearers = there.map((path) => {
    const slots = path.length > 1 ? path.slice(0, -1) : [unit.slot];
    const names = slots.flatMap((slot) => [
      slot.option.name,
      ...profilesOf(entries, slot)
        .filter(isModelProfile)
        .map((line) => line.name),
    ]);
    const leads = slots.some((slot) =>
      profilesOf(entries, slot).some(({ values }) => /char/i.test(values.unittype ?? "")),
    );
    return { path, name: names[0], aliases: [...names, ...(leads ? ["Leader", "Champion"] : [])] };
  });
  const taken = matching(on, bearers).map(({ path }) => path);
  const takers = distinct(bearers.map((bearer) => `"${bearer.name}"`)).join(" or ");
  return taken.length > 0 ? taken : `${nameOf(there[0])} cannot go on "${on}". In this unit it goes on ${takers}`;
}

/** The names of what a unit can take and does not have. Vehicles are left out. */
export function upgradeNamesOf(entries: EntryIndex, unit: PickedEntry): string[] {
  const had = new Set(everyPick(unit).map(({ slot }) => slot.option.name));
  const isUpgrade = (path: OptionPath): boolean =>
    !had.has(nameOf(path)) && !profilesOf(entries, path[path.length - 1]).some(isVehicleProfile) && isOpen(path, unit);
  return distinct(optionPathsOf(entries, unit).filter(isUpgrade).map(nameOf));
}
