import { everySelection, isModelProfile, isVehicleProfile, type Selection, totalPoints } from "../selection.js";
import { hasModels, isCharacter, type ModelSet, modelSetsOf, totalModels } from "./models.js";

/** A selection that is a unit, or with `why`, one that is not. */
export interface ArmyPart {
  selection: Selection;
  why?: string;
}

const VEHICLE = "it is a vehicle, and damage to vehicles is not modelled";
const BUILDING = "it is a building";

const UNIT = /\b(squad|brood|mob|pack|cluster)\b/i;

const hullOf = (selection: Selection): Selection["profiles"] => selection.profiles.filter(isVehicleProfile);

const isChariot = (selection: Selection): boolean =>
  hullOf(selection).some(({ values }) => /chariot/i.test(values.type ?? ""));

/** Whether it is a vehicle, the rider of a chariot, or nothing but vehicles. */
function isMechanised(selection: Selection): boolean {
  if (hullOf(selection).length > 0) return true;
  if (selection.profiles.some(isModelProfile)) return selection.children.some(isChariot);
  const parts = selection.children.filter(
    (child) => everySelection(child).some((each) => hullOf(each).length > 0) || hasModels(child),
  );
  const rider = selection.children.some(isChariot) && selection.type === "model";
  return rider || (parts.length > 0 && parts.every(isMechanised));
}

/** Why a selection cannot be a unit, if it is a vehicle or a building. */
export function whyNotTroops(selection: Selection): string | undefined {
  if (!isMechanised(selection)) return undefined;
  const [hull] = everySelection(selection).flatMap(hullOf);
  return "armourvalue" in hull.values ? BUILDING : VEHICLE;
}

function withoutVehicles(selection: Selection, vehicles: ArmyPart[]): Selection {
  const children = selection.children.flatMap((child) => {
    const why = whyNotTroops(child);
    if (why) vehicles.push({ selection: child, why });
    return why ? [] : [withoutVehicles(child, vehicles)];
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
  const several = number > 1 && number <= 24 && (standsAlone(selection) || !selection.profiles.some(isModelProfile));
  return several ? Array.from({ length: number }, () => share(selection)) : [selection];
}

function divideTroops(selection: Selection): ArmyPart[] {
  const within = unitsWithin(selection);
  const rest = { ...selection, children: selection.children.filter((child) => !within.includes(child)) };
  const isUnit = modelSetsOf(rest).length > 0 && (within.length === 0 || hasModels(rest));
  if (within.length === 0) return isUnit ? [{ selection }] : [{ selection, why: "it has no models" }];
  // A formation's rules are those of each unit in it.
  const members = within
    .flatMap(oneByOne)
    .map((child) => (isUnit ? child : { ...child, rules: [...child.rules, ...rest.rules] }));
  const own = isUnit
    ? { selection: rest }
    : { selection: rest, why: "it has no models of its own; its units are listed one by one" };
  return [...(isUnit || totalPoints(rest) !== 0 ? [own] : []), ...members.flatMap(divideTroops)];
}

/** The units in one of an army's selections, and all else in it. Their points add up to its own. */
export function divide(selection: Selection): ArmyPart[] {
  const why = whyNotTroops(selection);
  if (why) return [{ selection, why }];
  const vehicles: ArmyPart[] = [];
  const troops = withoutVehicles(selection, vehicles);
  return [...(hasModels(troops) ? oneByOne(troops) : [troops]).flatMap(divideTroops), ...vehicles];
}
