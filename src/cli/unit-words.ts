import { fold } from "../input/names.js";
import { InputError } from "../input/problem.js";
import { LIBRARY } from "../units/library/entries.js";

const NAMES = new Set(LIBRARY.flatMap(({ name, aliases = [] }) => [name, ...aliases]).map(fold));
const LONGEST = 6;

const isUnit = (words: string[]): boolean => NAMES.has(fold(words.join(" ").replace(/^\d+ /, "")));

/** How many of the first words spell one built-in unit: 0 if none do. */
function lengthOfName(words: string[]): number {
  return words.slice(0, LONGEST).findLastIndex((_, last) => isUnit(words.slice(0, last + 1))) + 1;
}

/**
 * A command's arguments as units. Without its quotes, `Flesh Hounds` would be two, each of which names that unit.
 * A flag's value cannot be mended in the same way, since the order of flags and arguments is lost.
 */
export function unitsIn(words: string[], flagValues: string[]): string[] {
  if (words.length === 0) return [];
  for (const value of flagValues) {
    const joined = [value, ...words];
    const length = lengthOfName(joined);
    if (length > 1)
      throw new InputError(`a name of several words needs quotes: "${joined.slice(0, length).join(" ")}"`);
  }
  const length = Math.max(1, lengthOfName(words));
  return [words.slice(0, length).join(" "), ...unitsIn(words.slice(length), flagValues)];
}
