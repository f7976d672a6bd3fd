import {
  everySelection,
  type InfoItem,
  isVehicleProfile,
  isWeaponProfile,
  type Selection,
  totalPoints,
} from "../selection.js";
import { isCharacter, modelsIn, statLines } from "./models.js";

export const hullOf = ({ profiles }: Selection): InfoItem | undefined => profiles.find(isVehicleProfile);

export const hasHull = (selection: Selection): boolean => everySelection(selection).some(hullOf);

const isChariot = (hull?: InfoItem): boolean => /chariot/i.test(hull?.values.type ?? "");

const crewOf = (selection: Selection): InfoItem[] => statLines(selection).filter((line) => !isVehicleProfile(line));

const hasGun = ({ profiles }: Selection): boolean =>
  profiles.some((profile) => isWeaponProfile(profile) && /\d|temp/i.test(profile.values.range ?? ""));

/** The rule that the guns of a vehicle's Drones are given, since they fire at the Drones' BS. */
const DRONE = "Attached Drone";

const aboard = (rules: InfoItem[]): InfoItem[] => rules.filter(({ name }) => !/^independent char/i.test(name));

/** One of a vehicle's crew as wargear of the vehicle, which keeps its weapons. */
function asWargear(selection: Selection, rides: boolean, isDrone = false): Selection {
  const lines = statLines(selection);
  const drone = isDrone || lines.some(({ name }) => /drone/i.test(name));
  // A commander uses his own weapons only on foot.
  if (!rides && !drone && crewOf(selection).some(({ values }) => /\d/.test(values.ws)))
    return { ...selection, name: "", type: "upgrade", points: totalPoints(selection), profiles: [], children: [] };
  const fired = (profile: InfoItem): InfoItem =>
    drone && isWeaponProfile(profile)
      ? { ...profile, values: { ...profile.values, type: `${profile.values.type}, ${DRONE}` } }
      : profile;
  const times = (each: Selection): Selection => ({
    ...each,
    number: each.number * (lines.length > 0 ? modelsIn(selection.name) : 1),
    children: each.children.map(times),
  });
  return times({
    ...selection,
    // An empty name says nothing, where the model's would be listed as wargear that is not modelled.
    name: lines.length > 0 ? "" : selection.name,
    type: "upgrade",
    profiles: selection.profiles
      .filter((profile) => !lines.some(({ name }) => name === profile.name && !isWeaponProfile(profile)))
      .map(fired),
    rules: drone && lines.length > 0 ? [] : aboard(selection.rules),
    children: selection.children.map((child) => asWargear(child, rides, drone)),
  });
}

/** A Chariot's line has its rider's too, and the BS of whichever has the guns. A commander lends a tank his BS. */
function lineOf(hull: InfoItem, crew: InfoItem | undefined, isArmed: boolean): InfoItem {
  if (!crew || (!isChariot(hull) && !isCharacter({ profile: crew }))) return hull;
  const unittype = `${hull.values.type}${isCharacter({ profile: crew }) ? " (Character)" : ""}`;
  if (!isChariot(hull)) return { ...hull, values: { ...hull.values, bs: crew.values.bs, unittype } };
  return { ...hull, values: { ...hull.values, ...crew.values, ...(isArmed && { bs: hull.values.bs }), unittype } };
}

/** Makes each vehicle one selection with one stat line. Its rider, commander or Drones become its wargear. */
export function withCrewAboard(selection: Selection): Selection {
  if (!hasHull(selection)) return selection;
  const { profiles, children, type } = selection;
  const isRider = type === "model" || crewOf(selection).length > 0;
  // A Herald's Chariot is one of his options, and so is a Dreadnought's promotion.
  const isOwn = (child: Selection): boolean =>
    !!hullOf(child) &&
    (hullOf(selection)
      ? child.type === "upgrade" && !child.isRoot && !isTransport(child)
      : isRider && isChariot(hullOf(child)));
  const holder = children.find(isOwn) ?? selection;
  const hull = hullOf(holder);
  if (!hull) return { ...selection, children: children.map(withCrewAboard) };
  const apart = children.filter((child) => hasHull(child) && child !== holder);
  const own = { ...selection, children: children.filter((child) => !apart.includes(child)) };
  const [crew] = everySelection(own).flatMap(crewOf);
  const isArmed = hasGun(holder) || holder.children.some((child) => crewOf(child).length === 0 && hasGun(child));
  const isLine = (profile: InfoItem): boolean => isVehicleProfile(profile) || "t" in profile.values;
  return {
    ...selection,
    profiles: [lineOf(hull, crew, isArmed), ...profiles.filter((profile) => !isLine(profile))],
    rules: aboard(selection.rules),
    children: [...own.children.map((child) => asWargear(child, isChariot(hull))), ...apart.map(withCrewAboard)],
  };
}

const CAPACITY = /^(?:\w+ )?transport(?: capacity)?\b(?! ramp| elevator| spore)/i;

/** Whether a profile or a rule only says what a vehicle can carry. */
export const isTransportLine = ({ name, values }: InfoItem): boolean =>
  "capacity" in values || (CAPACITY.test(name) && /\(|capacity/i.test(name));

export const isTransport = (selection: Selection): boolean =>
  /trans?port/i.test(hullOf(selection)?.values.type ?? "") ||
  [...selection.profiles, ...selection.rules].some(isTransportLine);

/** What the file says that a vehicle can carry. Of several lines the last counts, since an option's follows the hull's. */
export function transportOf(vehicle: Selection): { capacity?: number; firePoints?: number } {
  const lines = everySelection(vehicle).flatMap(({ profiles, rules }) =>
    [...profiles, ...rules].filter(isTransportLine),
  );
  const [line] = lines.toReversed().flatMap(({ name, values: { capacity, description = "", firepoints = "" } }) => {
    const [, models] =
      /\((\d+)\)/.exec(name) ??
      /^(?:[^.]* transport )?(\d+)(?![\d ]*(?:dread|rhino))/i.exec(capacity ?? description) ??
      [];
    const firePoints = Number.parseInt(firepoints, 10);
    return models ? { capacity: Number(models), ...(firePoints > 0 && { firePoints }) } : [];
  });
  return line ?? {};
}
