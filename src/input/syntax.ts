import type { Document, Scalar, YAMLError } from "yaml";

/** Something wrong at a character of a text. */
export interface Fault {
  offset: number;
  message: string;
}

export const NOT_A_COMMENT = "this line is not YAML or JSON. Remove it, or start a comment with #";

const CURLY_QUOTES = 'YAML does not take curly quotes for quotes, so this text is cut short. Use straight ones: "';

/** Slips that break YAML, by how they look. A parser's own message for them names a symptom, often lines later. */
const SLIPS: [look: RegExp, message: string][] = [
  [/(?<=: +)-(?= *(?:[,}\]#]|$))/, 'a bare - is not valid YAML. Write "-" with the quotes, or none'],
  [/(?<=^[ -]*[\w-]+):(?=[^\s:/])/, "a key needs a space after its colon"],
  [/(?<=^ *)-(?=[A-Za-z{])/, 'an entry of a list needs a space after its dash: "- "'],
  [/(?<=^ *)[•–—*](?= )/, 'an entry of a list starts with a plain dash: "- "'],
  [/[“„][^“”]*(?:: |[[\]{}])[^“”]*[“”]/, CURLY_QUOTES],
  [/(?<=^[ -]*[\w-]+: +[^\s"'{[|>][^#{]*):(?= |$)/, "this value holds a colon. Put quotes around the whole value"],
  [/(?<=: +)[[{](?=.*\w)(?!.*[\]}]|.*, *$)/, "this bracket is never closed"],
  [/(?<=: +)"(?!.*")/, "this quote is never closed"],
  [/(?<=^\s*)(?:\/\/|```)/, NOT_A_COMMENT],
];

const INDENTATION = "Check that each line is `key: value` or `- entry`, and lines up with its neighbours";

function explain({ code, message }: YAMLError): string {
  if (code === "BAD_SCALAR_START") return "a value cannot start with this character. Put quotes around it";
  if (code === "TAG_RESOLVE_FAILED") return "a value that starts with ! is a YAML tag. Put quotes around it";
  if (code === "NON_STRING_KEY") return "a key must be plain text. Check the brackets";
  const fix = /quote|[\]}]|flow/i.test(message) ? "Check the commas, brackets and quotes" : INDENTATION;
  return `this is not valid YAML or JSON (${message.slice(0, 100).replace(/\p{Cc}/gu, " ")}). ${fix}`;
}

/** A quote mark that ends a text, and is no apostrophe. */
const CLOSING_QUOTE = /[“”»’](?!\p{L})/u;
const TEXT_KEY = /^(?:name|title|description|label|unit)$/i;

/** Why a value without quotes holds less than was typed, where a # or a comma has ended it early. */
export function cutShort({ type, value, range }: Scalar, key: string, text: string): string | undefined {
  if (type !== "PLAIN" || !range) return undefined;
  const typed = String(value ?? "");
  const [rest] = text.slice(range[1], range[1] + 300).split("\n");
  const isOpen = /(?:^|\s)[“„«‘]/.test(typed) && !CLOSING_QUOTE.test(typed.replace(/^.*(?:^|\s)[“„«‘]/s, ""));
  if (isOpen && CLOSING_QUOTE.test(rest)) return CURLY_QUOTES;
  const [, number] = (TEXT_KEY.test(key) && /^ ?(#\d+)/.exec(rest)) || [];
  return (
    number &&
    `YAML takes ${number} for the start of a comment. Put straight quotes around the whole ${key}, or a space after the #`
  );
}

/** What stops a text from being read, each with its fix. */
export function syntaxFaults(text: string, document: Document): Fault[] {
  // Bytes that are not UTF-8 arrive as U+FFFD. In a comment they do no harm.
  const garbled = /^[^#\n\ufffd]*\ufffd/m.exec(text);
  if (garbled) {
    return [
      { offset: garbled.index + garbled[0].length - 1, message: "this is not UTF-8 text. Save the file as UTF-8" },
    ];
  }
  const tags = document.warnings.filter(({ code, pos }) => code === "TAG_RESOLVE_FAILED" && text[pos[0] + 1] !== "!");
  const errors = [...document.errors, ...tags];
  if (errors.length === 0) return [];
  const tabs = new Set(errors.filter(({ code }) => code === "TAB_AS_INDENT").map(({ pos }) => pos[0]));
  const message = "this line is indented with a tab, which YAML does not allow. Indent with spaces";
  if (tabs.size > 0) return [...tabs].map((offset) => ({ offset, message }));
  const slips = slipsIn(text, document.errors.slice(0, 200));
  // After its first error a parser is guessing.
  return slips.length > 0 ? slips : [{ offset: errors[0].pos[0], message: explain(errors[0]) }];
}

/** Slips on the lines that the parser stumbled on, or next to them. */
function slipsIn(text: string, errors: YAMLError[]): Fault[] {
  return [...text.matchAll(/^.{1,300}$/gm)].flatMap(({ 0: line, index }) => {
    const near = errors.some(({ pos: [from, to] }) => from <= index + line.length + 1 && to >= index - 1);
    if (!near || /^\s*#/.test(line)) return [];
    const slip = SLIPS.find(([look]) => look.test(line));
    return slip ? [{ offset: index + line.search(slip[0]), message: slip[1] }] : [];
  });
}
