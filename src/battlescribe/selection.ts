import { fold } from "../input/names.js";
import { SLOTS, type Slot } from "../rules/unit.js";

/** A row of characteristics, a rule, or a piece of wargear in words. */
export interface InfoItem {
  name: string;
  /** By folded column name. A rule's wording is its `description`. */
  values: Readonly<Record<string, string>>;
}

/** Something chosen for an army. A roster is a tree of these, and so is a unit built from a catalogue. */
export interface Selection {
  name: string;
  /** The name that its owner gave it. */
  customName?: string;
  /** `unit`, `model` or `upgrade`. Only a hint: models are found under all three. */
  type: string;
  /** How many there are in all, not for each parent. */
  number: number;
  /** The cost of all `number`, without their children. */
  points: number;
  /** Whether it is priced by the size of the unit, and so is for every model. */
  perModel?: boolean;
  /** Whether its catalogue lets a unit take several, so that one selection is one model's. */
  isCounted?: boolean;
  /** Whether its catalogue also offers it as a unit by itself. */
  isRoot?: boolean;
  /** Whether it is filed as a formation, so that it holds units and not models. */
  isFormation?: boolean;
  /** Its battlefield role, where its category gives one. */
  slot?: Slot;
  /** The id of the choice that it was taken from. */
  group: string;
  profiles: InfoItem[];
  rules: InfoItem[];
  children: Selection[];
}

export function columns(pairs: [name: string, value: string][]): InfoItem["values"] {
  return Object.fromEntries(pairs.map(([name, value]) => [columnName(name), value]));
}

// Profile types are told apart by their columns, since their ids and names differ from file to file.
export const isVehicleProfile = ({ values }: InfoItem): boolean => "front" in values;
export const isBuildingProfile = ({ values }: InfoItem): boolean =>
  "armourvalue" in values || ("front" in values && /building|fortification/i.test(values.type ?? ""));
export const isModelProfile = (line: InfoItem): boolean =>
  ("t" in line.values && "w" in line.values) || isVehicleProfile(line);
export const isWeaponProfile = ({ name, values }: InfoItem): boolean =>
  "ap" in values && !("warpcharge" in values) && !/warp charge/i.test(`${name} ${values.type}`);

export const isFormationCategory = (name: string): boolean => /\bformations?$|spearhead|flyer wing/i.test(name);

/** The battlefield role that one of these categories stands for. */
export const roleIn = (categories: string[]): Slot | undefined =>
  SLOTS.find((slot) => categories.some((name) => isPartOf(slot, name)));

export function everySelection(selection: Selection): Selection[] {
  return [selection, ...selection.children.flatMap(everySelection)];
}

export const rounded = (points: number): number => Number(points.toFixed(6));

export function totalPoints(selection: Selection): number {
  return rounded(selection.children.reduce((total, child) => total + totalPoints(child), selection.points));
}

/** Remembers each answer. Building a unit asks about the same few names thousands of times. */
export function memoized<Value>(compute: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => {
    if (!known.has(name)) known.set(name, compute(name));
    return known.get(name) as Value;
  };
}

const columnName = memoized(fold);

/** A name's words, in lower case and in the singular. */
export const wordsOf = memoized((name): readonly string[] =>
  name
    .split(/[\s/(),:_-]+/)
    .map((word) => fold(word).replace(/men$/, "man").replace(/ies$/, "y").replace(/[sz]$/, ""))
    .filter((word) => !["", "of", "the"].includes(word)),
);

export const wordsKey = memoized((name) => wordsOf(name).join(""));

/** Whether every word of one name is in the other. */
export function isPartOf(part: string, whole: string): boolean {
  const [wanted, words] = [wordsOf(part), wordsOf(whole)];
  return wanted.length > 0 && wanted.every((word) => words.includes(word));
}

/** Sorts by a list of numbers for each item. A later number counts only where the earlier ones tie. */
export function sortedBy<Item>(items: Item[], order: (item: Item) => number[]): Item[] {
  const compare = (a: number[], b: number[]): number => a.map((value, at) => value - b[at]).find(Boolean) ?? 0;
  return items
    .map((item) => ({ item, key: order(item) }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ item }) => item);
}
