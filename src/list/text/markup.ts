/** Takes the markup of HTML, Markdown and forums off a list, and keeps each line's number. */

export interface SourceLine {
  /** Counted from 1. In HTML, the line on which the paragraph or row starts. */
  number: number;
  text: string;
}

const HTML = /<(?:html|body|div|p|br|ul|li|h[1-6]|table)\b[^<>]*>/i;
const PIECES =
  /<!--[\s\S]*?(?:-->|$)|<(head|style|script)\b[\s\S]*?(?:<\/\1>|$)|<[/!?]?([a-z][a-z\d]*)[^<>]*>|[^<]+|</gi;
const BLOCKS = /^(?:div|p|br|hr|ul|ol|li|h[1-6]|table|tr|pre|blockquote)$/i;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "'", times: "x" };

function decoded(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (_, code?: string, name = "") =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? " "),
  );
}

function htmlLines(html: string): SourceLine[] {
  const lines: SourceLine[] = [];
  let [number, depth, isOpen, isPre] = [1, 0, false, false];
  const write = (text: string): void => {
    if (!isOpen && text.trim() !== "") lines.push({ number, text: " ".repeat(Math.min(depth, 9)) });
    isOpen ||= text.trim() !== "";
    if (isOpen) lines[lines.length - 1].text += text;
  };
  for (const [piece, hidden, tag] of html.matchAll(PIECES)) {
    const isText = !hidden && !tag && !piece.startsWith("<!--");
    const closes = piece.startsWith("</");
    if (tag && BLOCKS.test(tag)) isOpen = false;
    if (/^[uo]l$/i.test(tag)) depth = Math.max(0, depth + (closes ? -1 : 1));
    if (/^pre$/i.test(tag)) isPre = !closes;
    if (/^t[dh]$/i.test(tag) && closes) write(" | ");
    for (const [index, part] of piece.split("\n").entries()) {
      if (index > 0) [number, isOpen] = [number + 1, isOpen && !isPre];
      if (isText) write(`${index > 0 ? " " : ""}${decoded(part)}`);
    }
  }
  return lines.map(({ number, text }) => ({ number, text: text.replace(/(?<=\S)\s+/g, " ").trimEnd() }));
}

export function linesOf(typed: string): SourceLine[] {
  const text = typed.replace(/\r\n?|[\u2028\u2029]/g, "\n");
  return HTML.test(text) ? htmlLines(text) : text.split("\n").map((line, index) => ({ number: index + 1, text: line }));
}

const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?`;
const DAY = String.raw`\d{1,4}[/.-]\d\d?[/.-]\d{1,4}`;
const STAMP = `(?:${DAY},? ${CLOCK}|${CLOCK}(?:,? ${DAY})?)`;

const MARKUP = [
  // A chat's time and speaker stand before each message, or on a line of their own.
  new RegExp(String.raw`^\W{0,3}${STAMP}\]?(?: -)? (?:[^:\d][^:]{0,30}:|<[^>]{1,30}>)?`, "gi"),
  new RegExp(String.raw`^.{1,40}(?:(?:today|yesterday) at ${CLOCK}| ${DAY},? ${CLOCK})\s*$`, "gi"),
  /(?<=^\W*hq ?\d)[a-d]\b/gi,
  /\p{Cc}\[[\d;]*m/gu,
  /~~.*?~~|\[s\].*?\[\/s\]/gi,
  /\[\/?(?:[biu*]|size|colou?r|font|list|spoiler|quote|code|center|url|img|h\d)(?:=[^\]]{0,200})?\]/gi,
  /<\/?(?:[biu]|em|strong|span)\b[^<>]{0,200}>/gi,
  /\]\(http[^)\s]*\)|\b(?:https?:\/\/|www\.)\S+/gi,
  /(?:(?:^|\s)\/\/|(?<=\w[^#]{0,3})\s#\s).*/g,
  /^[\s>#*_]*(?:\d{1,2}[.)]|[a-z]\))\s/g,
  /(?<=\p{L} ?)#\d\b/gu,
  /[_`\\\p{Cc}\p{Extended_Pictographic}]/gu,
];

/** A line with spaces in place of its markup and comments, so that a column is the same in both. */
export function unmarked(text: string): string {
  return MARKUP.reduce((line, markup) => line.replace(markup, (found) => " ".repeat(found.length)), text);
}

const NUMBERED =
  /^(?<label>[^\d]{0,60}?)(?<number>\d{1,2})(?: ?[:–—-](?! ?man)|(?<=^\W*(?:hq|troops?|elites?|fa|hs) \d) )/i;

/** Blanks the numbers that only put lines in order, as in `Herald 1:` and `Herald 2:`. They run from 1 with no gap. */
export function unnumbered(lines: string[]): string[] {
  const found = lines.map((line) => NUMBERED.exec(line)?.groups);
  const series = new Map<string, number[]>();
  for (const each of found) if (each) series.set(each.label, [...(series.get(each.label) ?? []), Number(each.number)]);
  const ordered = [...series].filter(
    ([, numbers]) => numbers.length > 1 && numbers.every((number, at) => number === at + 1),
  );
  const labels = new Set(ordered.map(([label]) => label));
  return lines.map((line, at) => {
    const { label = "", number = "" } = found[at] ?? {};
    return labels.has(label) ? line.replace(number, " ".repeat(number.length)) : line;
  });
}

/** The text of an HTML page, a line for each paragraph or row. Any other text is as it was, with plain line ends. */
export const plainText = (typed: string): string =>
  linesOf(typed)
    .map(({ text }) => text)
    .join("\n");
