import { sumBy } from "../../stats/sum.js";
import type { Option, Slot } from "./entry-index.js";
import { limitsOf } from "./modifiers.js";
import { isOpen, nameOf, type OptionPath } from "./option-paths.js";
import {
  addPick,
  ancestry,
  everyPick,
  numberOf,
  type PickedEntry,
  picksIn,
  splitOff,
  stacksLike,
  totalOf,
} from "./pick.js";

/** One way to take an upgrade: the picks in `rest` are added under `holder`. */
interface Placement {
  holder: PickedEntry;
  rest: OptionPath;
  /** The catalogue hides it, or allows none, in a unit like this with no army around it. */
  barred: boolean;
  /** How many more models may take it there. */
  room: number;
  /** Lower is better. */
  rank: number;
}

const isWanted = (pick: PickedEntry): boolean => everyPick(pick).some(({ chosen }) => chosen);

/** Where a model's options are limited for all such models together, how many more of them may take this one. */
function sharedRoom(holder: PickedEntry, { option, groups }: Slot): number {
  const limits = [option, ...groups].map((each) => ({ each, ...limitsOf(each, holder) }));
  if (limits.every(({ sharedMax }) => sharedMax === undefined)) return Number.POSITIVE_INFINITY;
  const used = (each: Option): number =>
    sumBy(
      stacksLike(holder).flatMap((stack) => picksIn(stack, each).filter(isWanted)),
      numberOf,
    );
  return Math.min(...limits.map(({ each, max, sharedMax = max }) => Math.max(1, sharedMax) - used(each)));
}

function placementOf(holder: PickedEntry, rest: OptionPath, paths: OptionPath[]): Placement | undefined {
  const [first] = rest;
  const limits = [first.option, ...first.groups].map((option) => {
    const picks = picksIn(holder, option);
    // A default in a group gives way; the same entry, or an earlier choice, does not.
    return { max: limitsOf(option, holder).max, used: totalOf(option.isGroup ? picks.filter(isWanted) : picks) };
  });
  const swaps = first.groups
    .filter((group) => limitsOf(group, holder).max === 1)
    .flatMap((group) => picksIn(holder, group));
  if (limits.some(({ max, used }) => used > 0 && used >= max) || swaps.some(({ slot }) => slot === first))
    return undefined;
  const twin = rest.length > 1 ? holder.children.find(({ slot }) => slot === first) : undefined;
  const room = Math.min(sharedRoom(holder, first), twin ? sharedRoom(twin, rest[1]) : Number.POSITIVE_INFINITY);
  if (room <= 0) return undefined;
  const barred = !isOpen(rest, holder) || limits.some(({ max }) => max === 0);
  const isPistol = (name: string): boolean => /pistol|slugga/i.test(name);
  const losesPistol = swaps.some(({ slot }) => isPistol(slot.option.name) !== isPistol(nameOf(rest)));
  const second = holder.children.some(({ slot }) => paths.some((path) => path.at(-1) === slot));
  return {
    holder,
    rest,
    barred,
    room,
    rank:
      (barred ? 1000 : 0) +
      (second && rest.length === 1 ? 100 : 0) +
      rest.length * 10 +
      (holder.parent ? 0 : 2) +
      (losesPistol ? 1 : 0),
  };
}

function placementsOf(unit: PickedEntry, paths: OptionPath[]): Placement[] {
  const from = (holder: PickedEntry, rest: OptionPath): (Placement | undefined)[] => [
    placementOf(holder, rest, paths),
    ...(rest.length > 1
      ? holder.children
          .filter(({ slot, count }) => slot === rest[0] && count > 0)
          .flatMap((child) => from(child, rest.slice(1)))
      : []),
  ];
  const placements = paths.flatMap((path) => from(unit, path)).filter((placement) => placement !== undefined);
  return placements.sort((a, b) => a.rank - b.rank || b.holder.count - a.holder.count);
}

function take({ holder, rest }: Placement, takers: number, copies: number): void {
  const stack = ancestry(holder).find(({ count }) => count > 1);
  let parent = holder;
  if (stack && takers < stack.count) {
    const path = ancestry(holder)
      .slice(0, ancestry(holder).indexOf(stack))
      .map((pick) => pick.parent?.children.indexOf(pick) ?? 0);
    parent = path.reduceRight((pick, index) => pick.children[index], splitOff(stack, takers));
  }
  for (const slot of rest) parent = Object.assign(addPick(parent, slot, copies), { chosen: true });
}

export interface Taken {
  /** How many of it the unit has now. */
  count: number;
  barred: boolean;
  added: boolean;
}

/** Takes an upgrade `wanted` times, or else for each model that can take it as it is. `applyLimits` runs after each step. */
export function takeUpgrade(
  unit: PickedEntry,
  paths: OptionPath[],
  wanted: number | undefined,
  applyLimits: () => void,
): Taken {
  const ends = paths.map((path) => path[path.length - 1]);
  const picks = (): PickedEntry[] =>
    everyPick(unit).filter((pick) =>
      paths.some(
        (path) =>
          ancestry(pick).length === path.length + 1 &&
          ancestry(pick).every(({ slot }, up) => up === path.length || slot === path[path.length - 1 - up]),
      ),
    );
  const count = (): number => picks().reduce((total, pick) => total + numberOf(pick), 0);
  const most = wanted ?? Math.min(...ends.map(({ option }) => limitsOf(option, unit).inArmy));
  const taken = { barred: false, added: false };
  while (count() < most) {
    const [placement] = placementsOf(unit, paths);
    const isFirst = count() === 0;
    // With no count, it goes only where it needs no new model and is not there already.
    if (!placement || (wanted === undefined && !isFirst && (placement.rank >= 20 || !placement.holder.parent))) break;
    const before = count();
    const [first] = placement.rest;
    const pool = limitsOf(first.option, placement.holder);
    // An option that the unit takes once for each model, and that has no rivals, is taken for them all.
    const isForAll =
      wanted === undefined &&
      placement.rest.length === 1 &&
      first.groups.length === 0 &&
      pool.models > 1 &&
      pool.max >= pool.models &&
      Number.isFinite(pool.max);
    take(
      placement,
      Math.min(
        most - before,
        numberOf(placement.holder),
        wanted === undefined && Number.isFinite(placement.room) ? 1 : placement.room,
      ),
      isForAll ? pool.max : 1,
    );
    applyLimits();
    taken.barred ||= placement.barred;
    taken.added = true;
    if (count() <= before || (wanted === undefined && Number.isFinite(placement.room))) break;
  }
  for (const pick of picks()) pick.chosen ||= !pick.sized && pick.count === 1;
  return { ...taken, count: count() };
}

/** The rank of the best way to take an upgrade now. */
export const bestRank = (unit: PickedEntry, paths: OptionPath[]): number =>
  placementsOf(unit, paths)[0]?.rank ?? Number.POSITIVE_INFINITY;
