/** What is understood of each line, and what is in doubt. */
import { distance } from "fastest-levenshtein";
import { LIMITS } from "../../input/limits.js";
import { fold } from "../../input/names.js";
import type { ListLine } from "../../units/sources.js";
import type { SourceLine } from "./markup.js";
import { type Item, isWord } from "./vocabulary.js";

export interface Line extends SourceLine {
  items: Item[];
  /** Its indentation and bullet. */
  margin: string;
  hasStats: boolean;
  found: ListLine;
}

/** The meaning of a line that buys nothing. */
export const RULES = "Rules or characteristics";

export const DIFFERENT = "these units seem to differ. Write each on a line of its own";

/** Some words of a line. */
export type Span = Pick<Item, "start" | "end">;

export const textOf = ({ text }: Line, { start, end }: Span): string => text.slice(start, Math.min(end, start + 80));

export function note({ found }: Line, message: string): void {
  if (!found.notes.includes(message)) found.notes.push(message);
}

/** A name that some words may stand for. */
export interface Match extends Span {
  name: string;
  /** The share of the letters that differ. */
  gap: number;
}

/** A line with a doubt is refused. Each match is offered with the line as it would then read, and so is leaving out `spare`. */
export function doubt(line: Line, message: string, matches: Omit<Match, "gap">[] = [], spare?: Span): void {
  const { doubts } = line.found;
  if (doubts.length >= LIMITS.problems || doubts.some((each) => each.message === message)) return;
  const put = (words: string, { start, end }: Span): string => line.text.slice(0, start) + words + line.text.slice(end);
  const fixes = matches.map((match) => ({ name: match.name, text: put(match.name, match) }));
  if (spare)
    fixes.push({ name: `Leave out "${textOf(line, spare)}"`, text: put("", spare).replace(/, *(?=,|$)| *\(\)/, "") });
  doubts.push({ message, fixes });
}

export const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(" or ");

const SHOWN = 3;
/** A word that is this near to a name is probably a slip for it. */
export const SLIP = 0.25;

/** The names that are nearest to some words, alone or with the word on either side, which may be the rest of the name. */
export function nearestTo(line: Line, { start, end }: Span, names: string[]): Match[] {
  const before = line.items.findLast((item) => item.end <= start);
  const after = line.items.find((item) => item.start >= end);
  const starts = [start, ...(before && isWord(before) ? [before.start] : [])];
  const ends = [end, ...(after && isWord(after) ? [after.end] : [])];
  const spans = starts.flatMap((from) => ends.map((to) => ({ start: from, end: to })));
  const gap = (one: string, other: string): number => distance(one, other) / Math.max(1, one.length, other.length);
  const matches = names.map((name) => {
    const parts = name.split(" ").filter((word) => word.length > 3);
    const whole = spans.map((span) => ({ ...span, name, gap: gap(fold(textOf(line, span)), fold(name)) }));
    const typed = fold(textOf(line, spans[0]));
    const inPart = parts.map((word) => ({ ...spans[0], name, gap: gap(typed, fold(word)) + 0.05 }));
    return [...whole, ...inPart].reduce((best, match) => (match.gap < best.gap ? match : best));
  });
  const ranked = matches.sort((a, b) => a.gap - b.gap).slice(0, SHOWN);
  return ranked.filter((match) => match.gap <= ranked[0].gap + 0.2);
}
