import { sumBy } from "../../stats/sum.js";
import type { Option, Slot } from "./entry-index.js";

/** Identical selections of one entry, while a unit is being built. */
export interface PickedEntry {
  slot: Slot;
  parent?: PickedEntry;
  /** For each of its parent. */
  count: number;
  children: PickedEntry[];
  /** Asked for by the user, so never dropped to make room. */
  chosen?: boolean;
  /** Its count sets the unit's size, which may be outside its limits. */
  sized?: boolean;
  /** On the unit: the id of the one selection that its army is taken to have. */
  armySwitch?: string;
}

export function addPick(parent: PickedEntry, slot: Slot, count: number): PickedEntry {
  const pick: PickedEntry = { slot, parent, count, children: [] };
  parent.children.push(pick);
  return pick;
}

/** The pick, its parent, and so on up to the unit. */
export const ancestry = (pick: PickedEntry | undefined): PickedEntry[] =>
  pick ? [pick, ...ancestry(pick.parent)] : [];

export function everyPick(pick: PickedEntry): PickedEntry[] {
  const found: PickedEntry[] = [];
  const visit = (each: PickedEntry): void => {
    found.push(each);
    each.children.forEach(visit);
  };
  visit(pick);
  return found;
}

export const totalOf = (picks: PickedEntry[]): number => sumBy(picks, ({ count }) => count);

/** How many there are in the whole unit. */
export const numberOf = (pick: PickedEntry): number =>
  ancestry(pick).reduce((product, { count }) => product * count, 1);

/** The children that are of an entry, or in a group. */
export function picksIn(parent: PickedEntry, option: Option): PickedEntry[] {
  return parent.children.filter(({ slot }) => slot.option === option || slot.groups.includes(option));
}

/** The pick, and those that were split from it or it from. */
export const stacksLike = (pick: PickedEntry): PickedEntry[] =>
  pick.parent?.children.filter(({ slot }) => slot === pick.slot) ?? [pick];

function copy(pick: PickedEntry, parent: PickedEntry | undefined): PickedEntry {
  const twin: PickedEntry = { ...pick, parent, children: [] };
  twin.children = pick.children.map((child) => copy(child, twin));
  return twin;
}

/** Takes `count` of a stack apart from the rest, so that they can differ. */
export function splitOff(pick: PickedEntry, count: number): PickedEntry {
  if (count >= pick.count || !pick.parent) return pick;
  const twin = copy(pick, pick.parent);
  [twin.count, pick.count] = [count, pick.count - count];
  pick.parent.children.push(twin);
  return twin;
}
