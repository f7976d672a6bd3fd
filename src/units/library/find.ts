import { fold, nearest } from "../../input/names.js";
import type { EditionNumber } from "../../rules/editions.js";
import { LIBRARY, type LibraryEntry } from "./entries.js";

interface Named {
  name: string;
  aliases?: readonly string[];
}

interface Spelling {
  folded: string;
  /** In the singular, without "of" and "the". */
  words: string[];
  joined: string;
}

function spell(name: string): Spelling {
  const words = name
    .split(/[\s_-]+/)
    .map((word) => fold(word).replace(/ies$/, "y").replace(/[sz]$/, ""))
    .filter((word) => !["", "of", "the"].includes(word));
  return { folded: fold(name), words, joined: words.join("") };
}

const namesOf = ({ name, aliases = [] }: Named): string[] => [name, ...aliases];

const spellings = new WeakMap<Named, Spelling[]>();

function spellingsOf(item: Named): Spelling[] {
  const known = spellings.get(item) ?? namesOf(item).map(spell);
  spellings.set(item, known);
  return known;
}

/** The items that a name means, in any case, singular or plural. Failing that, those whose name has all its words. */
export function matching<Item extends Named>(typed: string, items: readonly Item[]): Item[] {
  const { folded, words, joined } = spell(typed);
  if (words.length === 0) return [];
  const where = (fits: (spelling: Spelling) => boolean): Item[] => items.filter((item) => spellingsOf(item).some(fits));
  const exact = where((known) => known.folded === folded || known.joined === joined);
  return exact.length > 0 ? exact : where((known) => words.every((word) => known.words.includes(word)));
}

/** Why a name that did not match exactly one of `items` is no good, with the candidates. */
export function mismatch(noun: string, typed: string, found: readonly Named[], items: readonly Named[]): string {
  if (found.length > 1)
    return `"${typed}" could be ${found.map(({ name }) => `"${name}"`).join(" or ")}. Write one of them`;
  return `unknown ${noun} "${typed}". Did you mean "${nearest(typed, items.flatMap(namesOf))}"?`;
}

/** The entry that a name means, or why there is none. The edition's own entries come first. */
export function findEntry(typed: string, edition: EditionNumber): LibraryEntry | string {
  const own = matching(
    typed,
    LIBRARY.filter(({ editions }) => editions.includes(edition)),
  );
  const found = own.length > 0 ? own : matching(typed, LIBRARY);
  if (found.length === 1) return found[0];
  if (/\.(rosz?|txt)$/i.test(typed))
    return `"${typed}" is a roster, not a unit. In a scenario write {roster: FILE}; "warpodds import" lists its units`;
  if (/\.(cat|gst)z?$/i.test(typed))
    return `"${typed}" is a catalogue, not a unit. Give it under "catalogues" or with --catalogue`;
  const message = mismatch("unit", typed, found, LIBRARY);
  if (found.length > 1) return message;
  const upgrades = / with |[(+]/i.test(typed) ? ' Its options go under "upgrades".' : "";
  return `${message}${upgrades} "warpodds units" lists the built-in units`;
}
