import { sumBy } from "../../stats/sum.js";
import {
  everySelection,
  type InfoItem,
  isModelProfile,
  isPartOf,
  isVehicleProfile,
  isWeaponProfile,
  type Selection,
  wordsOf,
} from "../selection.js";

/** Identical models: a selection, and the stat line that goes with it. */
export interface ModelSet {
  selection: Selection;
  /** Absent where the file gives none. */
  profile?: InfoItem;
  count: number;
  /** Further stat lines of the same selection: another form of the model, or its crew. */
  spare: InfoItem[];
  /** The models that these were upgraded from, whose wargear they keep. */
  promotedFrom?: ModelSet;
}

export const isCharacter = ({ profile }: Pick<ModelSet, "profile">): boolean =>
  /char|\(ch\b/i.test(profile?.values.unittype ?? profile?.values.type ?? "");

export const nameOf = ({ profile, selection }: ModelSet): string => profile?.name || selection.name;

const isBlank = (value = ""): boolean => !/\d/.test(value);

/** False for a gun, a turret or a token: something with a stat line that does not fight. */
const fights = (line: InfoItem): boolean =>
  isVehicleProfile(line) || !["ws", "i", "a"].every((key) => isBlank(line.values[key]));

export const statLines = (selection: Selection): InfoItem[] =>
  selection.profiles
    .filter(isModelProfile)
    .filter((line, index, all) => all.findIndex(({ name }) => name === line.name) === index);

export const hasModels = (selection: Selection): boolean =>
  everySelection(selection).some((each) => statLines(each).length > 0);

/** The stat line whose name is most like this one. */
function likeliest(name: string, lines: InfoItem[]): InfoItem {
  const words = wordsOf(name);
  const likeness = (line: InfoItem): number =>
    wordsOf(line.name).reduce((total, word) => total + (words.includes(word) ? 1 : -0.1), fights(line) ? 10 : 0);
  return lines.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Whether a selection with no stat line stands for models, and not for wargear. */
function countsModels(selection: Selection, parent: Selection, above: InfoItem[]): boolean {
  if (hasModels(selection)) return false;
  const named = above.some(({ name }) => isPartOf(selection.name, name) || isPartOf(name, selection.name));
  const isGear = selection.profiles.length > 0 && (!named || selection.profiles.some(isWeaponProfile));
  const isItself = selection.profiles.some(({ name }) => isPartOf(selection.name, name));
  if (selection.type === "model") return !(isGear && (isItself || parent.type === "model" || selection.points === 0));
  const sameName = above.some(({ name }) => wordsOf(name).join() === wordsOf(selection.name).join());
  return !isGear && (sameName || (named && selection.number > parent.number));
}

/** One selection of "Two Crew" or "2x Gun Drone" is two models. */
export function modelsIn(name: string): number {
  const [, digit, word = ""] = /^(?:([2-9]) ?x? |(two|three|four|five) )/i.exec(name) ?? [];
  return digit ? Number(digit) : ["two", "three", "four", "five"].indexOf(word.toLowerCase()) + 2;
}

function collect(selection: Selection, above: InfoItem[]): ModelSet[] {
  const own = statLines(selection);
  const lines = own.length > 0 ? own : above;
  const below = selection.children.flatMap((child): ModelSet[] => {
    if (!countsModels(child, selection, lines))
      return collect(child, own.length > 0 && selection.type !== "model" ? own : []);
    const inner = collect(child, lines);
    if (inner.length > 0) return inner;
    const line = lines.length > 0 ? likeliest(child.name, lines) : undefined;
    const related = line && wordsOf(line.name).some((word) => wordsOf(child.name).includes(word));
    const profile = related || (line && !isCharacter({ profile: line }) && lines.length === 1) ? line : undefined;
    return [{ selection: child, profile, count: child.number, spare: [] }];
  });
  const unclaimed = own.filter((line) => !below.some(({ profile }) => profile?.name === line.name));
  if (unclaimed.length === 0) return below;
  const profile = likeliest(selection.name, unclaimed);
  return [
    {
      selection,
      profile,
      count: selection.number * Math.max(modelsIn(selection.name), modelsIn(profile.name)),
      spare: unclaimed.filter((line) => line !== profile),
    },
    ...below,
  ];
}

const costOfOne = ({ selection }: ModelSet): number => selection.points / selection.number;

/** The models that an upgrade such as a champion is taken from. Others add to the unit. */
function promotedFrom(set: ModelSet, others: ModelSet[], unit: Selection): ModelSet | undefined {
  const { selection, profile } = set;
  if (profile && isVehicleProfile(profile)) return undefined;
  const owner = others.find((other) => other.selection.children.includes(selection));
  if (owner && selection.type === "upgrade" && isCharacter(set) && isCharacter(owner)) return owner;
  const peers = others.filter((other) => !selection.group || other.selection.group !== selection.group);
  const rank = peers.filter((other) => !isCharacter(other)).toSorted((a, b) => b.count - a.count)[0];
  const leader = peers.find(
    (other) => isCharacter(other) && other !== owner && isPartOf(nameOf(other), selection.name),
  );
  // Where the unit's own cost is that of one model, it pays for the leader, who is then a model more.
  const cheaperThan = (other?: ModelSet): boolean =>
    !!other &&
    selection.points > 0 &&
    costOfOne(set) < costOfOne(other) &&
    (other.selection === unit || unit.points !== costOfOne(other));
  // A cheap character among bigger models, such as a handler among beasts, is not one of them promoted.
  const isAtLeast = (other: ModelSet): boolean =>
    ["t", "w"].every((key) => !(Number(set.profile?.values[key]) < Number(other.profile?.values[key])));
  const saysSo = /\b(upgrade|promote)/i.test(selection.name);
  if (leader && (saysSo || (selection.type === "upgrade" && nameOf(leader) !== nameOf(set) && isCharacter(set))))
    return leader;
  return saysSo || (isCharacter(set) && !owner && cheaperThan(rank) && isAtLeast(rank)) ? (owner ?? rank) : undefined;
}

/** The models in a unit's selections. */
export function modelSetsOf(unit: Selection): ModelSet[] {
  const sets = collect(unit, []);
  const setsIn = (outer: Selection): ModelSet[] =>
    sets.filter(({ selection }) => everySelection(outer).includes(selection));
  for (const set of sets) {
    const inside = setsIn(set.selection);
    const others = sets.filter((other) => !inside.includes(other) && other.count >= set.count);
    const parent = everySelection(unit).find(({ children }) => children.includes(set.selection));
    // Under a model that has no stat line left, it is that model.
    if (parent && parent !== unit && (parent.type === "model" || parent.points > 0) && setsIn(parent).length === 1)
      continue;
    set.promotedFrom = promotedFrom(set, others, unit);
    if (set.promotedFrom) set.promotedFrom.count -= set.count;
  }
  return sets.filter(({ count }) => count > 0);
}

/** Those that fight. Guns and tokens are left out, unless there is nothing else. */
export function fighters(sets: ModelSet[]): ModelSet[] {
  const able = sets.filter(({ profile }) => !profile || fights(profile));
  return able.length > 0 ? able : sets;
}

export const totalModels = (sets: { count: number }[]): number => sumBy(sets, ({ count }) => count);
