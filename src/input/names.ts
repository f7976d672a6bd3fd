import { distance } from "fastest-levenshtein";

/** A name without its letter case, spacing and punctuation, so that `lost-by` and `lostBy` are one name. */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The valid name that is fewest edits from what was typed; the first listed wins a tie. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = fold(typed);
  const edits = names.map((name) => distance(wanted, fold(name)));
  return names[edits.indexOf(Math.min(...edits))];
}

/** Whether one text is likely a slip of the fingers for the other. */
export function isSlipFor(typed: string, name: string): boolean {
  return distance(fold(typed), fold(name)) <= Math.max(1, Math.ceil(name.length / 3));
}

/** ` Did you mean "…"?` for a slip, or for a name that holds what was typed. A far guess would mislead, so it gives none. */
export function guessAt(typed: string, names: readonly string[]): string {
  const slips = names.filter((name) => isSlipFor(typed, name));
  const longer = names.filter((name) => fold(typed).length > 2 && fold(name).includes(fold(typed)));
  const guess = nearest(typed, slips) ?? nearest(typed, longer);
  return guess === undefined ? "" : ` Did you mean "${guess}"?`;
}
