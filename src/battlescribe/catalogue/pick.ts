import { sumBy } from "../../stats/sum.js";
import type { Option, Slot } from "./options.js";

/** Identical selections of one entry, while a unit is being built. */
export interface Pick {
  slot: Slot;
  parent?: Pick;
  /** For each of its parent. */
  count: number;
  children: Pick[];
  /** Asked for by the user, so never dropped to make room. */
  chosen?: boolean;
  /** Its count sets the unit's size, which may be outside its limits. */
  sized?: boolean;
  /** On the unit: the id of the one selection that its army is taken to have. */
  armySwitch?: string;
}

export function addPick(parent: Pick, slot: Slot, count: number): Pick {
  const pick: Pick = { slot, parent, count, children: [] };
  parent.children.push(pick);
  return pick;
}

/** The pick, its parent, and so on up to the unit. */
export const lineOf = (pick: Pick | undefined): Pick[] => (pick ? [pick, ...lineOf(pick.parent)] : []);

export const everyPick = (pick: Pick): Pick[] => [pick, ...pick.children.flatMap(everyPick)];

export const totalOf = (picks: Pick[]): number => sumBy(picks, ({ count }) => count);

/** How many there are in the whole unit. */
export const numberOf = (pick: Pick): number => lineOf(pick).reduce((product, { count }) => product * count, 1);

/** The children that are of an entry, or in a group. */
export function picksIn(parent: Pick, option: Option): Pick[] {
  return parent.children.filter(({ slot }) => slot.option === option || slot.groups.includes(option));
}

function copy(pick: Pick, parent: Pick | undefined): Pick {
  const twin: Pick = { ...pick, parent, children: [] };
  twin.children = pick.children.map((child) => copy(child, twin));
  return twin;
}

/** Takes `count` of a stack apart from the rest, so that they can differ. */
export function splitOff(pick: Pick, count: number): Pick {
  if (count >= pick.count || !pick.parent) return pick;
  const twin = copy(pick, pick.parent);
  [twin.count, pick.count] = [count, pick.count - count];
  pick.parent.children.push(twin);
  return twin;
}
