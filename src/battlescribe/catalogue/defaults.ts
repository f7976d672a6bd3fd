import { textAt } from "../files/xml.js";
import { isWeaponProfile } from "../selection.js";
import type { EntryIndex, Option, Slot } from "./entry-index.js";
import { isHidden, limitsOf } from "./modifiers.js";
import { addPick, ancestry, everyPick, type PickedEntry, picksIn, totalOf } from "./pick.js";
import { costOf, defaultInfoOf } from "./selections.js";

/** Limits can depend on one another, so they are met again until nothing changes. */
const PASSES = 8;
/** Of entries within entries. */
const DEEPEST = 12;

const hidden = (options: Option[], parent: PickedEntry): boolean =>
  options.some(({ parts }) => isHidden(parts, { parent }));

export const isOffered = ({ option, groups }: Slot, parent: PickedEntry): boolean =>
  !hidden([...groups, option], parent);

export const priceOf = (slot: Slot, parent: PickedEntry): number => costOf({ slot, parent, count: 1, children: [] });

export const isWeapon = (entries: EntryIndex, { option }: Slot): boolean =>
  defaultInfoOf(entries, option).profiles.some(isWeaponProfile);

/** The entry that a group names as its default. It may name an entry, a link, or a group with a default of its own. */
function defaultOf(entries: EntryIndex, group: Option, parent: PickedEntry): Slot | undefined {
  const id = group.parts.map((part) => textAt(part, "defaultSelectionEntryId")).findLast(Boolean) ?? "";
  const slots = entries
    .menuOf(parent.slot.option)
    .slots.filter((slot) => slot.groups.includes(group) && isOffered(slot, parent));
  const inner = slots
    .flatMap(({ groups }) => groups.slice(groups.indexOf(group) + 1))
    .find(({ ids }) => ids.includes(id));
  return inner ? defaultOf(entries, inner, parent) : slots.find(({ option }) => option.ids.includes(id));
}

/** What fills a group that is short: its default, then those of groups within it, and then the cheapest. */
function fillersOf(entries: EntryIndex, group: Option, parent: PickedEntry): Slot[] {
  const slots = entries
    .menuOf(parent.slot.option)
    .slots.filter((slot) => slot.groups.includes(group) && isOffered(slot, parent));
  const defaults = [group, ...new Set(slots.flatMap(({ groups }) => groups.slice(groups.indexOf(group) + 1)))].flatMap(
    (each) => defaultOf(entries, each, parent) ?? [],
  );
  const own = defaultOf(entries, group, parent);
  const rank = (slot: Slot): number =>
    slot === own ? -1e6 : priceOf(slot, parent) - (defaults.includes(slot) ? 0.5 : 0);
  return slots.toSorted((a, b) => rank(a) - rank(b));
}

function addDefault(parent: PickedEntry, slot: Slot, more: number): void {
  const plain =
    picksIn(parent, slot.option).find(({ chosen, children }) => !chosen && !children.some((child) => child.chosen)) ??
    picksIn(parent, slot.option)[0];
  if (plain) plain.count += more;
  else addPick(parent, slot, more);
}

const isFree = (pick: PickedEntry): boolean => !pick.sized && !everyPick(pick).some(({ chosen }) => chosen);

/** Drops what was only a default, where an entry or a group is over its limit. */
function trim(parent: PickedEntry, option: Option): void {
  const picks = picksIn(parent, option);
  let excess = picks.length === 0 ? 0 : totalOf(picks) - limitsOf(option, parent).max;
  for (const pick of picks.filter(isFree).reverse()) {
    const spare = option.isGroup ? pick.count - limitsOf(pick.slot.option, parent).min : pick.count;
    const dropped = Math.max(0, Math.min(excess, spare));
    pick.count -= dropped;
    excess -= dropped;
  }
}

function fillGroup(entries: EntryIndex, path: Option[], parent: PickedEntry): void {
  const group = path[path.length - 1];
  const picks = picksIn(parent, group);
  const { min, max } = limitsOf(group, parent);
  // A model's basic weapon can be the free default of a group that has no minimum.
  const basic =
    path.length === 1 && group.parts.length === 1 && picks.length === 0 ? defaultOf(entries, group, parent) : undefined;
  let short =
    Math.min(max, Math.max(min, basic && priceOf(basic, parent) === 0 && isWeapon(entries, basic) ? 1 : 0)) -
    totalOf(picks);
  if (short <= 0 || picks.some(({ sized }) => sized) || hidden(path, parent)) return;
  for (const slot of fillersOf(entries, group, parent)) {
    const room = Math.min(
      short,
      ...[slot.option, ...slot.groups].map((each) => limitsOf(each, parent).max - totalOf(picksIn(parent, each))),
    );
    if (room > 0) addDefault(parent, slot, room);
    short -= Math.max(0, room);
    if (short === 0) return;
  }
}

function fill(entries: EntryIndex, parent: PickedEntry): void {
  const line = ancestry(parent);
  if (line.length > DEEPEST || line.slice(1).some(({ slot }) => slot.option.parts[0] === parent.slot.option.parts[0]))
    return;
  const { slots, groups } = entries.menuOf(parent.slot.option);
  parent.children = parent.children.filter((pick) => !isFree(pick) || isOffered(pick.slot, parent));
  for (const slot of slots) {
    const picks = picksIn(parent, slot.option);
    const { min, max } = limitsOf(slot.option, parent);
    const short = Math.min(min, max) - totalOf(picks);
    const rivalled = slot.groups.some(
      (group) =>
        totalOf(picksIn(parent, group)) >= limitsOf(group, parent).max &&
        picksIn(parent, group).every((pick) => !isFree(pick) && !pick.sized),
    );
    if (short > 0 && !rivalled && !picks.some(({ sized }) => sized) && isOffered(slot, parent))
      addDefault(parent, slot, short);
    trim(parent, slot.option);
  }
  for (const path of groups) {
    trim(parent, path[path.length - 1]);
    fillGroup(entries, path, parent);
  }
  parent.children = parent.children.filter(({ count, sized }) => count > 0 || sized);
  for (const child of parent.children) fill(entries, child);
}

/** Gives each entry its minimum, fills each group's shortfall, and drops defaults that choices have replaced. */
export function applyLimits(entries: EntryIndex, unit: PickedEntry): void {
  const state = (): string =>
    everyPick(unit)
      .map(({ slot, count }) => `${slot.option.ids.at(-1)} ${count}`)
      .join();
  for (let pass = 0, before = ""; pass < PASSES && before !== state(); pass++) {
    before = state();
    fill(entries, unit);
  }
}

/** What was taken where a choice had to be made, and the catalogue names no default. */
export function forcedChoices(entries: EntryIndex, unit: PickedEntry): string[] {
  return everyPick(unit).flatMap(({ slot, parent, chosen }) => {
    if (!parent || chosen || limitsOf(slot.option, parent).min > 0) return [];
    const group = slot.groups.findLast((each) => limitsOf(each, parent).min > 0);
    const rivals = entries
      .menuOf(parent.slot.option)
      .slots.filter((each) => group && each.groups.includes(group) && isOffered(each, parent));
    return group && rivals.length > 1 && !defaultOf(entries, group, parent) ? [slot.option.name] : [];
  });
}
