import { distinct } from "../../units/rule-names.js";
import { textAt } from "../files/xml.js";
import { isModelProfile, isVehicleProfile, isWeaponProfile, sortedBy } from "../selection.js";
import { grenadesIn } from "../unit/grenades.js";
import { PLAIN_WEAPON } from "../unit/item-weapons.js";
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

/** The kind of weapon that an entry is, if it is one. */
function weaponKind(entries: EntryIndex, { option }: Slot): "pistol" | "gun" | "melee" | undefined {
  const { profiles } = defaultInfoOf(entries, option);
  const [weapon] = profiles.filter((each) => isWeaponProfile(each) && !grenadesIn(each.name));
  if (profiles.some(isModelProfile)) return undefined;
  if (!weapon)
    return PLAIN_WEAPON.test(option.name) || /^(force|power) weapon$/i.test(option.name) ? "melee" : undefined;
  return /pistol/i.test(weapon.values.type) ? "pistol" : /\d|temp/i.test(weapon.values.range) ? "gun" : "melee";
}

const slotsIn = (entries: EntryIndex, group: Option, parent: PickedEntry): Slot[] =>
  entries.menuOf(parent.slot.option).slots.filter((slot) => slot.groups.includes(group) && isOffered(slot, parent));

/** The entry that a group names as its default. It may name an entry, a link, or a group with a default of its own. */
function defaultOf(entries: EntryIndex, group: Option, parent: PickedEntry): Slot | undefined {
  const id = group.parts.map((part) => textAt(part, "defaultSelectionEntryId")).findLast(Boolean) ?? "";
  const slots = slotsIn(entries, group, parent);
  const inner = slots
    .flatMap(({ groups }) => groups.slice(groups.indexOf(group) + 1))
    .find(({ ids }) => ids.includes(id));
  return inner ? defaultOf(entries, inner, parent) : slots.find(({ option }) => option.ids.includes(id));
}

/** The defaults of a group and of the groups within it. */
function defaultsIn(entries: EntryIndex, group: Option, parent: PickedEntry): Slot[] {
  const inner = slotsIn(entries, group, parent).flatMap(({ groups }) => groups.slice(groups.indexOf(group)));
  return distinct(inner).flatMap((each) => defaultOf(entries, each, parent) ?? []);
}

/** The kinds of weapon that a model has from outside a group. */
const kindsOutside = (entries: EntryIndex, group: Option, parent: PickedEntry): (string | undefined)[] =>
  parent.children.filter(({ slot }) => !slot.groups.includes(group)).map(({ slot }) => weaponKind(entries, slot));

/** What fills a group that is short: its default, and then the cheapest. Ties go to what a player would take. */
function fillersOf(entries: EntryIndex, group: Option, parent: PickedEntry): Slot[] {
  const [own, defaults] = [defaultOf(entries, group, parent), defaultsIn(entries, group, parent)];
  const held = kindsOutside(entries, group, parent);
  const order = (slot: Slot): number[] => {
    const kind = weaponKind(entries, slot);
    const isSpecial = defaults.includes(slot) && kind === "melee" && !PLAIN_WEAPON.test(slot.option.name);
    const merits = [defaults.includes(slot), !!kind && !held.includes(kind), isSpecial, kind === "pistol"];
    return [Number(slot !== own), priceOf(slot, parent), ...merits.map((merit) => -merit)];
  };
  return sortedBy(slotsIn(entries, group, parent), order);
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
function trim(entries: EntryIndex, parent: PickedEntry, option: Option): void {
  const picks = picksIn(parent, option);
  let excess = picks.length === 0 ? 0 : totalOf(picks) - limitsOf(option, parent).max;
  if (excess <= 0) return;
  // A chosen weapon takes the place of one of its own kind. Failing that, a model keeps its pistol.
  const chosen = picks.filter((pick) => !isFree(pick)).map(({ slot }) => weaponKind(entries, slot));
  const rank = ({ slot }: PickedEntry): number => {
    const kind = weaponKind(entries, slot);
    return kind && kind === chosen.at(-1) ? 0 : kind === "pistol" ? 2 : 1;
  };
  for (const pick of picks
    .filter(isFree)
    .reverse()
    .sort((a, b) => rank(a) - rank(b))) {
    const spare = option.isGroup ? pick.count - limitsOf(pick.slot.option, parent).min : pick.count;
    const dropped = Math.max(0, Math.min(excess, spare));
    pick.count -= dropped;
    excess -= dropped;
  }
}

const isModel = (entries: EntryIndex, { slot: { option } }: PickedEntry): boolean =>
  option.parts[0].type === "model" || defaultInfoOf(entries, option).profiles.some(isModelProfile);

/** Whether a model has a weapon before any optional group is filled. */
function isAlwaysArmed(entries: EntryIndex, model: PickedEntry): boolean {
  const { option } = model.slot;
  const isRequired = (slot: Slot): boolean =>
    [slot.option, ...slot.groups].some((each) => limitsOf(each, model).min > 0);
  return (
    defaultInfoOf(entries, option).profiles.some((each) => isWeaponProfile(each) && !grenadesIn(each.name)) ||
    entries.menuOf(option).slots.some((slot) => weaponKind(entries, slot) && isRequired(slot))
  );
}

/** Files often leave the minimum off the groups that hold a model's basic weapons. This is how many a group holds. */
function basicWeaponsIn(entries: EntryIndex, group: Option, parent: PickedEntry): number {
  const weapons = entries
    .menuOf(parent.slot.option)
    .slots.filter((slot) => slot.groups[0] === group && weaponKind(entries, slot));
  if (weapons.length === 0) return 0;
  const isBasic = (slot?: Slot): slot is Slot =>
    !!slot && weapons.includes(slot) && priceOf(slot, parent) === 0 && isOffered(slot, parent);
  const least = Number(group.parts.length === 1 && isBasic(defaultOf(entries, group, parent)));
  if (!isModel(entries, parent)) return least;
  const held = kindsOutside(entries, group, parent);
  const kinds = defaultsIn(entries, group, parent)
    .filter(isBasic)
    .map((slot) => weaponKind(entries, slot));
  const lacking = distinct(kinds).filter((kind) => !held.includes(kind));
  const isOnlyChoice =
    Number.isFinite(limitsOf(group, parent).max) && weapons.some(isBasic) && !isAlwaysArmed(entries, parent);
  return Math.max(least, lacking.length, Number(isOnlyChoice));
}

function fillGroup(entries: EntryIndex, path: Option[], parent: PickedEntry): void {
  const group = path[path.length - 1];
  const picks = picksIn(parent, group);
  const { min, max, models } = limitsOf(group, parent);
  if (totalOf(picks) >= max || picks.some(({ sized }) => sized) || hidden(path, parent)) return;
  const least = Math.min(max, Math.max(min, path.length === 1 ? basicWeaponsIn(entries, group, parent) : 0));
  let short = least - totalOf(picks);
  if (short <= 0) return;
  const add = (slot: Slot, most: number): void => {
    const room = Math.min(
      short,
      most,
      ...[slot.option, ...slot.groups].map((each) => limitsOf(each, parent).max - totalOf(picksIn(parent, each))),
    );
    if (room > 0) addDefault(parent, slot, room);
    short -= Math.max(0, room);
  };
  const fillers = fillersOf(entries, group, parent);
  // A model with two hands to fill takes free weapons of different kinds, such as a pistol and a sword.
  for (const slot of least >= 2 * models ? fillers : []) {
    const kind = weaponKind(entries, slot);
    if (!kind && slot === fillers[0]) break;
    const held = picksIn(parent, group).filter((pick) => weaponKind(entries, pick.slot) === kind);
    if (kind && short > 0 && (slot === fillers[0] || priceOf(slot, parent) === 0)) add(slot, models - totalOf(held));
  }
  for (const slot of fillers) if (short > 0) add(slot, short);
}

function fill(entries: EntryIndex, parent: PickedEntry): void {
  const line = ancestry(parent);
  if (line.length > DEEPEST || line.slice(1).some(({ slot }) => slot.option.parts[0] === parent.slot.option.parts[0]))
    return;
  const { slots, groups } = entries.menuOf(parent.slot.option);
  const isVehicle = defaultInfoOf(entries, parent.slot.option).profiles.some(isVehicleProfile);
  parent.children = parent.children.filter((pick) => !isFree(pick) || isOffered(pick.slot, parent));
  for (const slot of slots) {
    const picks = picksIn(parent, slot.option);
    const { min, max } = limitsOf(slot.option, parent);
    // Files leave the minimum off some of a vehicle's own guns.
    const isFitted =
      isVehicle &&
      slot.groups.length === 0 &&
      weaponKind(entries, slot) === "gun" &&
      priceOf(slot, parent) === 0 &&
      !/^(replace|swap|exchange)/i.test(slot.option.name);
    const short = Math.min(isFitted ? Math.max(1, min) : min, max) - totalOf(picks);
    const rivalled = slot.groups.some(
      (group) =>
        totalOf(picksIn(parent, group)) >= limitsOf(group, parent).max &&
        picksIn(parent, group).every((pick) => !isFree(pick) && !pick.sized),
    );
    if (short > 0 && !rivalled && !picks.some(({ sized }) => sized) && isOffered(slot, parent))
      addDefault(parent, slot, short);
    trim(entries, parent, slot.option);
  }
  for (const path of groups) {
    trim(entries, parent, path[path.length - 1]);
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
