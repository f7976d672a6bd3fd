import { LIMITS } from "../../input/limits.js";
import { counted, listed } from "../../rules/words.js";
import type { Report, UnitRequest } from "../../units/library/request.js";
import { distinct } from "../../units/rule-names.js";
import { textAt } from "../files/xml.js";
import { isFormationCategory, isVehicleProfile, roleIn, totalPoints } from "../selection.js";
import type { SelectedUnit } from "../unit/convert.js";
import { divide, isMechanised, ownUnits } from "../unit/divide.js";
import { isTransport } from "../unit/vehicles.js";
import { applyLimits, forcedChoices } from "./defaults.js";
import type { EntryIndex, Option } from "./entry-index.js";
import type { FoundEntry } from "./listing.js";
import { isHidden, switchesOf } from "./modifiers.js";
import { nameOf, type OptionPath, optionPathsOf, pathsTo, type Upgrade } from "./option-paths.js";
import type { PickedEntry } from "./pick.js";
import { defaultInfoOf, selectionOf } from "./selections.js";
import { isLegalSize, rankAndFile, resize, sizeOf } from "./size.js";
import { bestRank, takeUpgrade } from "./upgrades.js";

/** An entry with its defaults. Its own limits are the army's concern, and are ignored. */
export function defaultUnit(entries: EntryIndex, option: Option): PickedEntry {
  const unit: PickedEntry = { slot: { option, groups: [] }, count: 1, children: [] };
  // A unit that shows only when an army-level switch is on has options that need the same switch.
  const shows = (armySwitch?: string): boolean => !isHidden(option.parts, { self: { ...unit, armySwitch } });
  const switches = shows() ? [] : switchesOf(option.parts).filter(shows);
  const isPlain = (id: string): boolean =>
    /vanilla|no unique|standard/i.test(textAt(entries.targetOf({ targetId: id })?.element ?? {}, "name"));
  unit.armySwitch = switches.find(isPlain) ?? switches[0];
  applyLimits(entries, unit);
  return unit;
}

/** The entry that a vehicle is a member or an option of, if it is found only within a unit of vehicles. */
export function squadronOf(
  entries: EntryIndex,
  { option, within }: Pick<FoundEntry, "option" | "within">,
): Option | undefined {
  const parent = within.at(-1);
  if (!parent || !defaultInfoOf(entries, option).profiles.some(isVehicleProfile)) return undefined;
  const [own, ...others] = ownUnits(divide(selectionOf(entries, defaultUnit(entries, parent))));
  const isSquadron =
    others.length === 0 && (!own || (isMechanised(own.selection) && own.selection.name === parent.name));
  return isSquadron && !entries.categoriesOf(parent).some(isFormationCategory) ? parent : undefined;
}

interface RequestedUpgrade extends Upgrade {
  index: number;
  paths: OptionPath[];
}

/** Naming an upgrade twice is a count of two. */
function findUpgrades(
  entries: EntryIndex,
  unit: PickedEntry,
  upgrades: Upgrade[],
  report: Report,
): RequestedUpgrade[] | undefined {
  const all = upgrades.length > 0 ? optionPathsOf(entries, unit) : [];
  const requested: RequestedUpgrade[] = [];
  let sound = true;
  for (const [index, upgrade] of upgrades.entries()) {
    const paths = pathsTo(entries, unit, all, upgrade);
    if (typeof paths === "string") {
      report.error(["upgrades", index], paths);
      sound = false;
      continue;
    }
    const twin = requested.find(
      (wanted) => wanted.paths.length === paths.length && wanted.paths.every((path, at) => path === paths[at]),
    );
    if (twin) twin.count = (twin.count ?? 1) + (upgrade.count ?? 1);
    else requested.push({ ...upgrade, index, paths });
  }
  return sound ? requested : undefined;
}

/** Takes the upgrades, whatever order they were listed in. Returns false once an error is reported. */
function takeUpgrades(
  unit: PickedEntry,
  requested: RequestedUpgrade[],
  refresh: () => void,
  notes: string[],
  report: Report,
): boolean {
  const depth = ({ paths }: RequestedUpgrade): number => Math.min(...paths.map((path) => path.length));
  const left = [...requested];
  while (left.length > 0) {
    // New models come before what every model takes, and what the catalogue bars waits for what may unlock it.
    const turn = (wanted: RequestedUpgrade): number =>
      (bestRank(unit, wanted.paths) >= 1000 ? 100 : 0) + (wanted.on === undefined ? 0.5 : 0) + depth(wanted);
    const [wanted] = left.sort((a, b) => turn(a) - turn(b) || a.index - b.index).splice(0, 1);
    const [name, place] = [nameOf(wanted.paths[0]), ["upgrades", wanted.index]];
    const { count, barred, added } = takeUpgrade(unit, wanted.paths, wanted.count, refresh);
    if (count < (wanted.count ?? 1)) {
      const cause =
        count === 0
          ? `there is no room for ${name} beside the other upgrades`
          : `only ${count} of ${name} can be taken here`;
      report.error(place, `${cause}. Remove an upgrade, lower its count, or add models`);
      return false;
    }
    if (barred) report.warning(place, `the catalogue allows ${name} only in certain armies or unit sizes`);
    if (!added && count > (wanted.count ?? 0))
      report.warning(place, `the unit has ${name} already${count > 1 ? `, ${count} times` : ""}`);
    if (added && count > 1 && wanted.count === undefined)
      notes.push(`${name} goes to all ${count} models that can take it. Give a count for fewer.`);
  }
  return true;
}

/** Selects a unit at the size and with the upgrades asked for. Returns undefined once an error is reported. */
export function selectUnit(
  entries: EntryIndex,
  { option, within }: Pick<FoundEntry, "option" | "within">,
  request: Omit<UnitRequest, "edition">,
  report: Report,
): SelectedUnit | undefined {
  const { models } = request;
  const refuse = (key: string, message: string): undefined => void report.error([key], message);
  if (models !== undefined && !(Number.isInteger(models) && models >= 1 && models <= LIMITS.modelsPerUnit)) {
    return refuse("models", `the number of models must be a whole number from 1 to ${LIMITS.modelsPerUnit}`);
  }
  const unit = defaultUnit(entries, option);
  const requested = findUpgrades(entries, unit, request.upgrades, report);
  if (!requested) return undefined;
  const rank = models === undefined ? undefined : rankAndFile(entries, unit);
  const refresh = (): void => {
    applyLimits(entries, unit);
    if (rank && models) resize(entries, unit, rank, models);
  };
  refresh();
  const notes: string[] = [];
  if (!takeUpgrades(unit, requested, refresh, notes, report)) return undefined;

  const parts = divide(selectionOf(entries, unit));
  const own = ownUnits(parts);
  const [first, ...others] = own.map(({ selection }) => selection);
  if (!first) return refuse("unit", `${option.name} cannot be used: ${parts[0].why}`);
  if (others.length > 0) {
    const names = distinct([first, ...others].map(({ name }) => `"${name}"`));
    return refuse("unit", `${option.name} is ${others.length + 1} units, not one. Name ${names.join(" or ")}`);
  }
  const size = sizeOf(entries, unit);
  if (models !== undefined && size !== models) {
    const cause = rank
      ? "with these upgrades, the nearest size"
      : "it has no models that can be added or taken away, and its size";
    return refuse("models", `${option.name} cannot have ${counted(models, "model")}: ${cause} is ${size}`);
  }
  if (rank && !isLegalSize(rank))
    report.warning(["models"], `${option.name} cannot legally have ${counted(size, "model")}`);
  const forced = distinct(forcedChoices(entries, unit));
  if (forced.length > 0) {
    const message = `${option.name}: the catalogue names no default, so the cheapest choice is taken: ${listed(forced)}`;
    report.warning(["unit"], `${message}. Name another as an upgrade`);
    notes.push(`${message}.`);
  }
  for (const { selection, why = "it is a unit of its own, so list it as one" } of parts.filter(
    (part) => !own.includes(part),
  )) {
    const message = `${selection.name} (${counted(totalPoints(selection), "point")}) is left out: ${why}`;
    report.warning(["unit"], message);
    notes.push(`${message}.`);
  }
  const slot = first.slot ?? within.map((outer) => roleIn(entries.categoriesOf(outer))).findLast(Boolean);
  const squadron = squadronOf(entries, { option, within });
  const isTaken = !first.slot && !squadron && within.length > 0 && isTransport(first);
  const rules = [...first.rules, ...(squadron ? defaultInfoOf(entries, squadron).rules : [])];
  return {
    selection: { ...first, rules, slot: isTaken ? "Dedicated Transport" : slot },
    catalogue: entries.name,
    assumed: notes,
  };
}
