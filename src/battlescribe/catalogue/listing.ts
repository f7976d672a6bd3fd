import { type Element, elements, pointsOf } from "../files/xml.js";
import { type InfoItem, isBuildingProfile, isModelProfile, isVehicleProfile, wordsOf } from "../selection.js";
import { isCharacter } from "../unit/models.js";
import type { EntryIndex, Option, Slot } from "./entry-index.js";
import { defaultInfoOf } from "./selections.js";

/** An entry that may be a unit, and where it was found. */
export interface FoundEntry {
  option: Option;
  /** The entries that it is inside, outermost first. */
  within: Option[];
  /** Lower for the copy that a name should mean: a root, and then one outside a formation. */
  depth: number;
}

export const FORMATION = /\b(formation|apoc|detachment|auxil+iary|core|command):|\(apoc\)|^formation/i;
/** An option that holds its bearer's stat line. "Warboss on Warbike" is a unit, and "Space Marine Bike" is not. */
const WARGEAR = /^(?!.*\b(on|in|with|w\/) ).*(armou?r|\bbike|jump pack|^(jump )?infantry)$/i;
const DEEPEST = 5;

/** Every entry of a catalogue that is a root, is a whole unit, or is a character or a vehicle. */
export function findEntries(entries: EntryIndex, roots: Element[]): FoundEntry[] {
  const best = new Map<Element, FoundEntry>();
  const queue: FoundEntry[] = entries.optionsIn(roots).map((option) => ({ option, within: [], depth: 0 }));
  const shared = roots
    .flatMap((root) => elements(root, "sharedSelectionEntries", "selectionEntry"))
    .flatMap((entry) => entries.optionOf(entry) ?? []);
  const visit = (): void => {
    for (const listing of queue) {
      const { option, within, depth } = listing;
      if (depth >= (best.get(option.parts[0])?.depth ?? Number.POSITIVE_INFINITY)) continue;
      best.set(option.parts[0], listing);
      const step = FORMATION.test(option.name) ? 10 : 1;
      if (within.length === DEEPEST) continue;
      for (const slot of entries.menuOf(option).slots)
        queue.push({ option: slot.option, within: [...within, option], depth: depth + step });
    }
    queue.length = 0;
  };
  visit();
  queue.push(
    ...shared.filter((option) => !best.has(option.parts[0])).map((option) => ({ option, within: [], depth: 50 })),
  );
  visit();
  return [...best.values()].filter(
    (listing) => !listing.option.isGroup && (listing.depth === 0 || mayBeUnit(entries, listing)),
  );
}

/** As "Daemonic Heralds" does. */
function offersOnlyCharacters(entries: EntryIndex, option: Option): boolean {
  const linesOf = (each: Option): InfoItem[] => defaultInfoOf(entries, each).profiles.filter(isModelProfile);
  const { slots } = entries.menuOf(option);
  const isLed = (slot: Slot): boolean => linesOf(slot.option).every((profile) => isCharacter({ profile }));
  return slots.every(isLed) && linesOf(option).length === 0 && slots.flatMap((slot) => linesOf(slot.option)).length > 2;
}

function mayBeUnit(entries: EntryIndex, { option, within }: FoundEntry): boolean {
  const parent = within.at(-1);
  const { profiles, rules } = defaultInfoOf(entries, option);
  const lines = profiles.filter(isModelProfile);
  if (profiles.some((line) => isVehicleProfile(line) || isBuildingProfile(line))) return true;
  if (lines.length === 0) {
    const withModels = entries
      .menuOf(option)
      .slots.some((slot) => defaultInfoOf(entries, slot.option).profiles.some(isModelProfile));
    return (
      option.parts[0].type === "unit" || (withModels && (rules.length > 0 || !parent || FORMATION.test(parent.name)))
    );
  }
  if (WARGEAR.test(option.name) && lines.every((profile) => isCharacter({ profile }))) return false;
  const alone =
    rules.some(({ name }) => /^independent char/i.test(name)) ||
    lines.some(({ values }) => /(monst|garg).*char/i.test(values.unittype ?? ""));
  const isLeader = lines.some((profile) => isCharacter({ profile }));
  const isPriced = option.parts.some((part) => pointsOf(part) > 0);
  return (
    isPriced &&
    (alone || (parent ? FORMATION.test(parent.name) || (isLeader && offersOnlyCharacters(entries, parent)) : !isLeader))
  );
}

/** Shorter names that people use: without a source's tag, an epithet, or a word such as Brood. */
export function shortNames(name: string): string[] {
  const untagged = name.replace(/^[[(][^\])]*[\])]\s*|\s*[[(][^\])]*[\])]$/g, "");
  const names = [
    untagged,
    untagged.replace(/,? (of|the) .*|,.*/i, ""),
    untagged.replace(/ (brood|squad|mob|team|unit|pack|squadron|skwadron|battery)$/i, ""),
  ];
  return names.filter((each) => wordsOf(each).length > 0);
}
