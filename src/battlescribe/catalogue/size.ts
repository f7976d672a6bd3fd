import { divide, ownUnits } from "../unit/divide.js";
import { fighters, hasModels, isCharacter, modelSetsOf, totalModels } from "../unit/models.js";
import { applyLimits, isOffered } from "./defaults.js";
import type { EntryIndex, Slot } from "./entry-index.js";
import { limitsOf } from "./modifiers.js";
import { addPick, everyPick, numberOf, type PickedEntry, picksIn, totalOf } from "./pick.js";
import { selectionOf } from "./selections.js";

function modelsIn(entries: EntryIndex, unit: PickedEntry): ReturnType<typeof modelSetsOf> {
  return ownUnits(divide(selectionOf(entries, unit))).flatMap(({ selection }) => fighters(modelSetsOf(selection)));
}

export const sizeOf = (entries: EntryIndex, unit: PickedEntry): number => totalModels(modelsIn(entries, unit));

/** How many more of an entry its parent may take. */
function headroom(slot: Slot, parent: PickedEntry): number {
  return Math.min(
    ...[slot.option, ...slot.groups].map((each) => limitsOf(each, parent).max - totalOf(picksIn(parent, each))),
  );
}

/** The models that a unit gains when it grows. Adding one of each candidate shows which are models. */
export function rankAndFile(entries: EntryIndex, unit: PickedEntry): PickedEntry | undefined {
  const size = sizeOf(entries, unit);
  const adds = (pick: PickedEntry): boolean => {
    pick.count++;
    const more = sizeOf(entries, unit) > size;
    pick.count--;
    return more;
  };
  const leads = (pick: PickedEntry): boolean => modelSetsOf(selectionOf(entries, pick)).some(isCharacter);
  const room = (pick: PickedEntry): number => (headroom(pick.slot, pick.parent as PickedEntry) > 0 ? 1 : 0);
  const [present] = everyPick(unit)
    .slice(1)
    .filter((pick) => numberOf(pick.parent as PickedEntry) === 1 && (room(pick) > 0 || pick.count > 1) && adds(pick))
    .sort((a, b) => room(b) - room(a) || Number(leads(a)) - Number(leads(b)) || b.count - a.count);
  if (present && room(present) > 0) return present;
  // A unit of one may take more of the same, as a brood does.
  for (const slot of entries.menuOf(unit.slot.option).slots) {
    if (present || headroom(slot, unit) < 2 || !isOffered(slot, unit) || picksIn(unit, slot.option).length > 0)
      continue;
    const pick = addPick(unit, slot, 0);
    if (hasModels(selectionOf(entries, pick)) && adds(pick)) return pick;
    unit.children.pop();
  }
  return present;
}

/** Changes the number of rank and file until the unit has this many models, or as near to it as can be. */
export function resize(entries: EntryIndex, unit: PickedEntry, rank: PickedEntry, models: number): void {
  const stacks = (): PickedEntry[] =>
    picksIn(rank.parent as PickedEntry, rank.slot.option).toSorted((a, b) => b.count - a.count);
  const adjust = (): boolean => {
    const more = models - sizeOf(entries, unit);
    const [largest = addPick(rank.parent as PickedEntry, rank.slot, 0)] = stacks();
    const count = Math.max(0, largest.count + more);
    if (count === largest.count) return false;
    Object.assign(largest, { count, sized: true });
    return true;
  };
  // Some models bring others with them, as Gretchin bring Runtherds, so the size is set again once limits are met.
  for (let pass = 0; pass < 4 && adjust(); pass++) applyLimits(entries, unit);
  adjust();
}

/** Whether the rank and file, and the models that come with them, are within their limits. */
export function isLegalSize({ slot, parent }: PickedEntry): boolean {
  const others = (parent as PickedEntry).children.filter(({ chosen }) => !chosen).map((pick) => pick.slot.option);
  return [slot.option, ...slot.groups, ...others].every((option) => {
    const { min, max } = limitsOf(option, parent as PickedEntry);
    const count = totalOf(picksIn(parent as PickedEntry, option));
    return count >= min && count <= max;
  });
}
