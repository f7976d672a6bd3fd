import { everySelection, isBuildingProfile, isModelProfile, type Selection, totalPoints } from "../selection.js";
import { hasModels, isCharacter, type ModelSet, modelSetsOf, totalModels } from "./models.js";
import { hullOf, isTransport, withCrewAboard } from "./vehicles.js";

/** A selection that is a unit, or with `why`, one that is not. */
export interface ArmyPart {
  selection: Selection;
  why?: string;
}

const UNIT = /\b(squad|brood|mob|pack|cluster)\b/i;

export const BUILDING = "it is a building";

const isBuilding = ({ profiles, children }: Selection): boolean =>
  profiles.some(isBuildingProfile) ||
  (!profiles.some(isModelProfile) &&
    children.some(isBuilding) &&
    !children.some((child) => hasModels(child) && !isBuilding(child)));

/** Whether it is a vehicle, or holds nothing but vehicles. */
export function isMechanised(selection: Selection): boolean {
  if (selection.profiles.some(isModelProfile)) return !!hullOf(selection);
  const parts = selection.children.filter(hasModels);
  return parts.length > 0 && parts.every(isMechanised);
}

/** Takes out of a selection what cannot be in one unit with it. Each is a unit of its own, or a building. */
function without(selection: Selection, isApart: (child: Selection) => boolean, taken: Selection[]): Selection {
  const children = selection.children.flatMap((child) => {
    if (!isBuilding(child) && !isApart(child)) return without(child, isApart, taken);
    taken.push({ ...child, slot: isTransport(child) && !selection.isFormation ? "Dedicated Transport" : child.slot });
    return [];
  });
  return { ...selection, children };
}

const isIndependent = (selection: Selection): boolean =>
  everySelection(selection).some(({ rules }) => rules.some(({ name }) => /^independent char/i.test(name))) ||
  selection.profiles.some(({ values }) => /monst.*char|independent/i.test(values.unittype ?? ""));

const isMonster = ({ profile }: ModelSet): boolean => /monst|garg/i.test(profile?.values.unittype ?? "");

/** Whether a selection with models in it is a whole unit, not some of a unit's models. */
export function standsAlone(selection: Selection): boolean {
  const sets = modelSetsOf(selection);
  const wraps = sets.every((set) => set.selection !== selection);
  if (selection.isRoot || (wraps && selection.type === "unit")) return true;
  const withModels = selection.children.filter(hasModels);
  if (wraps && withModels.length > 0 && withModels.every(standsAlone)) return true;
  if (wraps && totalModels(sets) > selection.number)
    return sets.some(isCharacter) || selection.rules.length > 0 || UNIT.test(selection.name);
  return isIndependent(selection) && sets.some(isCharacter);
}

/** The children that are units of their own: those of a formation or a platoon, or a lord's court. */
function unitsWithin(selection: Selection): Selection[] {
  const withModels = selection.children.filter(hasModels);
  const alone = withModels.filter(standsAlone);
  if (selection.profiles.some(isModelProfile)) {
    return alone.filter((child) => !child.profiles.some(isModelProfile) && modelSetsOf(child).every(isCharacter));
  }
  const loose = withModels.filter((child) => !alone.includes(child)).flatMap(modelSetsOf);
  const isSquad = loose.some((set) => !isCharacter(set) && !isMonster(set));
  const isSeveral = withModels.length > 1 || withModels[0]?.number > 1;
  // A champion beside one wrapper of rank and file is still one squad.
  const isLed = alone.length === 1 && alone[0].number === 1 && !alone[0].isRoot && !loose.some(isMonster);
  const isFormation =
    (selection.isFormation || /\bformation\b/i.test(selection.name)) && (alone.length > 0 || !isSquad);
  if (isFormation || (!isSquad && !isLed && alone.length > 0 && isSeveral)) return withModels;
  const squads = alone.filter(
    (child) => (child.type === "unit" || child.isRoot) && totalModels(modelSetsOf(child)) > 1,
  );
  return squads.length > 1
    ? withModels
    : alone.filter((child) => isSeveral && child.isRoot && modelSetsOf(child).every(isMonster));
}

/** Three Heralds chosen alike are three units. */
function oneByOne(selection: Selection): Selection[] {
  const { number } = selection;
  const share = (each: Selection): Selection => ({
    ...each,
    number: Math.max(1, Math.round(each.number / number)),
    points: each.points / number,
    children: each.children.map(share),
  });
  const several =
    number > 1 &&
    number <= 24 &&
    (standsAlone(selection) || !!hullOf(selection) || !selection.profiles.some(isModelProfile));
  return several ? Array.from({ length: number }, () => share(selection)) : [selection];
}

/** The children of a selection of vehicles that are not one squadron with the rest. */
function vehiclesWithin(selection: Selection): Selection[] {
  const vehicles = selection.children.filter(hasModels);
  if (hullOf(selection)) return vehicles;
  const isAlone = (child: Selection): boolean =>
    !!child.isRoot || !hullOf(child) || /super.?heavy/i.test(hullOf(child)?.values.type ?? "");
  const isWalker = (child: Selection): boolean => /walker/i.test(hullOf(child)?.values.type ?? "");
  const isOne = vehicles.length === 1 && vehicles[0].number === 1;
  if (!isOne && (selection.isFormation || /\bformation\b|flyer wing/i.test(selection.name) || vehicles.every(isAlone)))
    return vehicles;
  // A Dreadnought's Drop Pod is chosen beside it.
  return vehicles.filter((child) => (vehicles.some(isWalker) ? !isWalker(child) : !isOne && isAlone(child)));
}

function divideAlike(selection: Selection): ArmyPart[] {
  const within = isMechanised(selection) ? vehiclesWithin(selection) : unitsWithin(selection);
  const rest = { ...selection, children: selection.children.filter((child) => !within.includes(child)) };
  const isUnit = modelSetsOf(rest).length > 0 && (within.length === 0 || hasModels(rest));
  if (within.length === 0) return isUnit ? [{ selection }] : [{ selection, why: "it has no models" }];
  // A formation's rules are those of each unit in it.
  const members = within.flatMap(oneByOne).map((child) => ({
    ...child,
    slot: isUnit && isTransport(child) ? ("Dedicated Transport" as const) : (child.slot ?? selection.slot),
    rules: isUnit ? child.rules : [...child.rules, ...rest.rules],
  }));
  const own = isUnit
    ? { selection: rest }
    : { selection: rest, why: "it has no models of its own; its units are listed one by one" };
  return [...(isUnit || totalPoints(rest) !== 0 ? [own] : []), ...members.flatMap(divideAlike)];
}

/** The units in one of an army's selections, and all else in it. Their points add up to its own. */
export const divide = (selection: Selection): ArmyPart[] => divideAll(withCrewAboard(selection));

function divideAll(selection: Selection): ArmyPart[] {
  if (isBuilding(selection)) return [{ selection, why: BUILDING }];
  const apart: Selection[] = [];
  const rest = without(selection, isMechanised(selection) ? () => false : isMechanised, apart);
  return [...(hasModels(rest) ? oneByOne(rest) : [rest]).flatMap(divideAlike), ...apart.flatMap(divideAll)];
}

/** The units among a catalogue entry's parts, less the vehicles that only come with them. */
export function ownUnits(parts: ArmyPart[]): ArmyPart[] {
  const units = parts.filter(({ why }) => !why);
  const isEscort = ({ selection }: ArmyPart): boolean =>
    selection.slot === "Dedicated Transport" ||
    (isMechanised(selection) && !isMechanised(units[0].selection) && !units[0].selection.isFormation);
  return units.filter((unit, index) => index === 0 || !isEscort(unit));
}
