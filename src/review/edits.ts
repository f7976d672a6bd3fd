import type { ArmyList, ListUnit } from "../list/list.js";

/** A change to a list: the indexes of the units that go, and the units that come. */
export interface Edit {
  remove: number[];
  add: ListUnit[];
}

/** Each new unit takes the place of one that goes, and any left over follow the last of those. */
export function edited<Item>(items: readonly Item[], remove: readonly number[], add: readonly Item[]): Item[] {
  const kept = items.flatMap((item, index) => {
    const at = remove.indexOf(index);
    return at < 0 ? [item] : add.slice(at, at === remove.length - 1 ? undefined : at + 1);
  });
  return remove.length > 0 ? kept : [...kept, ...add];
}

export const applyEdit = (list: ArmyList, { remove, add }: Edit): ArmyList => ({
  ...list,
  units: edited(list.units, remove, add),
});
