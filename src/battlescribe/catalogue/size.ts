import { bodiesOf, countBodies, fighters, hasModels, isCharacter } from "../unit/bodies.js";
import { divide } from "../unit/divide.js";
import { isOffered, settle } from "./defaults.js";
import { limitsOf } from "./modifiers.js";
import type { Book, Slot } from "./options.js";
import { addPick, everyPick, numberOf, type Pick, picksIn, totalOf } from "./pick.js";
import { selectionOf } from "./selections.js";

function modelsIn(book: Book, unit: Pick): ReturnType<typeof bodiesOf> {
  const parts = divide(selectionOf(book, unit)).filter(({ why }) => !why);
  return parts.flatMap(({ selection }) => fighters(bodiesOf(selection)));
}

export const sizeOf = (book: Book, unit: Pick): number => countBodies(modelsIn(book, unit));

/** How many more of an entry its parent may take. */
function headroom(slot: Slot, parent: Pick): number {
  return Math.min(
    ...[slot.option, ...slot.groups].map((each) => limitsOf(each, parent).max - totalOf(picksIn(parent, each))),
  );
}

/** The models that a unit gains when it grows. Adding one of each candidate shows which are models. */
export function rankAndFile(book: Book, unit: Pick): Pick | undefined {
  const size = sizeOf(book, unit);
  const adds = (pick: Pick): boolean => {
    pick.count++;
    const more = sizeOf(book, unit) > size;
    pick.count--;
    return more;
  };
  const leads = (pick: Pick): boolean => bodiesOf(selectionOf(book, pick)).some(isCharacter);
  const room = (pick: Pick): number => (headroom(pick.slot, pick.parent as Pick) > 0 ? 1 : 0);
  const [present] = everyPick(unit)
    .slice(1)
    .filter((pick) => numberOf(pick.parent as Pick) === 1 && (room(pick) > 0 || pick.count > 1) && adds(pick))
    .sort((a, b) => room(b) - room(a) || Number(leads(a)) - Number(leads(b)) || b.count - a.count);
  if (present && room(present) > 0) return present;
  // A unit of one may take more of the same, as a brood does.
  for (const slot of book.menuOf(unit.slot.option).slots) {
    if (present || headroom(slot, unit) < 2 || !isOffered(slot, unit) || picksIn(unit, slot.option).length > 0)
      continue;
    const pick = addPick(unit, slot, 0);
    if (hasModels(selectionOf(book, pick)) && adds(pick)) return pick;
    unit.children.pop();
  }
  return present;
}

/** Changes the number of rank and file until the unit has this many models, or as near to it as can be. */
export function resize(book: Book, unit: Pick, rank: Pick, models: number): void {
  const stacks = (): Pick[] => picksIn(rank.parent as Pick, rank.slot.option).toSorted((a, b) => b.count - a.count);
  const adjust = (): boolean => {
    const more = models - sizeOf(book, unit);
    const [largest = addPick(rank.parent as Pick, rank.slot, 0)] = stacks();
    const count = Math.max(0, largest.count + more);
    if (count === largest.count) return false;
    Object.assign(largest, { count, sized: true });
    return true;
  };
  // Some models bring others with them, as Gretchin bring Runtherds, so the size is set again once limits are met.
  for (let pass = 0; pass < 4 && adjust(); pass++) settle(book, unit);
  adjust();
}

/** Whether the rank and file, and the models that come with them, are within their limits. */
export function isLegalSize({ slot, parent }: Pick): boolean {
  const others = (parent as Pick).children.filter(({ chosen }) => !chosen).map((pick) => pick.slot.option);
  return [slot.option, ...slot.groups, ...others].every((option) => {
    const { min, max } = limitsOf(option, parent as Pick);
    const count = totalOf(picksIn(parent as Pick, option));
    return count >= min && count <= max;
  });
}
