import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLMap,
} from "yaml";
import { shown } from "./forms/form.js";
import type { Locate, Position } from "./input-path.js";
import { LIMITS } from "./limits.js";
import { InputError, type Path } from "./problem.js";
import { cutShort, type Fault, NOT_A_COMMENT, syntaxFaults } from "./syntax.js";

export interface TypedDocument {
  /** Lists, keys and text. Every single value is its source text, so `+2` keeps its sign and `007` its zeros. */
  data: unknown;
  locate: Locate;
}

const AS_TEXT = {
  schema: "failsafe",
  customTags: ["null" as const],
  resolveKnownTags: false,
  stringKeys: true,
  merge: true,
  uniqueKeys: false,
};

const TOO_DEEP = `lists and keys are nested more than ${LIMITS.nesting} deep`;
const XML_OR_ZIP = /^(?:\s*<\?xml|PK\p{Cc})/u;
const NOT_YAML =
  "this is XML or a zip archive, not YAML or JSON. For a BattleScribe roster use `warpodds review`, " +
  'or name it in a scenario: "attacker: {roster: FILE}"';

/** Reads YAML or JSON. Faults of syntax are thrown together; what the values mean is left to the forms. */
export function readDocument(typed: string, file?: string): TypedDocument {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const positionOf = (offset: number): Position => {
    const { line, col: column } = lines.linePos(offset);
    return { ...(file !== undefined && { file }), line, column };
  };
  const refuse = (faults: Fault[]): InputError =>
    new InputError(faults.slice(0, LIMITS.problems).map(({ offset, message }) => ({ message, ...positionOf(offset) })));
  if (XML_OR_ZIP.test(typed)) throw refuse([{ offset: 0, message: NOT_YAML }]);
  if (typed.length > LIMITS.fileBytes) {
    throw refuse([
      { offset: 0, message: `the file is over the limit of ${LIMITS.fileBytes.toLocaleString("en")} bytes` },
    ]);
  }
  if (typed.includes("\0")) throw refuse([{ offset: 0, message: "this is not UTF-8 text. Save it as UTF-8" }]);

  const text = typed
    .replace(/^\ufeff+/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ");
  const [document, ...others] = new Composer(AS_TEXT).compose(tokensOf(text, lines, refuse), true, text.length);
  const syntax = syntaxFaults(text, document);
  const faults = syntax.length > 0 ? syntax : structureFaults(document, text);
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second)
    faults.push({ offset: second.range[0], message: "a second document starts here. Put each in a file of its own" });
  if (faults.length > 0) throw refuse(faults);
  try {
    const data: unknown = document.toJS({ maxAliasCount: LIMITS.aliases });
    return { data, locate: (path, key) => positionOf(offsetOf(document, path, key)) };
  } catch (error) {
    const message =
      error instanceof ReferenceError
        ? `aliases (*name) repeat a value more than ${LIMITS.aliases.toLocaleString("en")} times. Write the values out`
        : "<< must be followed by an alias (*name) of a set of keys and values";
    throw refuse([{ offset: Math.max(0, text.search(/<< *:|\*\w/)), message }]);
  }
}

/** Parses a piece at a time, so that a text that nests too deep is refused as soon as it does. */
function* tokensOf(text: string, lines: LineCounter, refuse: (faults: Fault[]) => Error): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the current value.
    if (parser.stack.length > LIMITS.nesting + 2) {
      const message = `${TOO_DEEP}. Check the brackets and indentation`;
      throw refuse([{ offset: parser.offset - lexeme.length, message }]);
    }
  }
  yield* parser.end();
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** What is valid YAML, but cannot be what was meant. */
function structureFaults(document: Document, text: string): Fault[] {
  const faults: Fault[] = [];
  const fault = (node: unknown, message: string): number => {
    faults.push({ offset: startOf(node), message });
    return 0;
  };
  /** The depth of each anchor's value, which is unknown until its end. */
  const anchors = new Map<string, { depth?: number }>();

  function aliasDepth(alias: Alias): number {
    const name = shown(`*${alias.source}`);
    const anchor = anchors.get(alias.source);
    if (!anchor)
      return fault(alias, `${name} is a YAML alias with no anchor above it. If it is text, put quotes around it`);
    if (anchor.depth === undefined)
      return fault(alias, `${name} is inside the value that it stands for, so it would never end. Write the value out`);
    return anchor.depth < LIMITS.nesting ? anchor.depth : fault(alias, `through ${name}, ${TOO_DEEP}`);
  }

  function pairDepths({ items }: YAMLMap): number[] {
    const seen = new Set<string>();
    return items.map(({ key, value }) => {
      const name = String(key);
      const fix = /^\d+$/.test(name)
        ? "Inside { }, write a number without commas"
        : 'Keep one, or start each entry of a list with "- "';
      if (name.startsWith("//")) return fault(key, NOT_A_COMMENT);
      if (seen.has(name)) fault(key, `${shown(name)} is given twice. ${fix}`);
      seen.add(name);
      return depthOf(value, name);
    });
  }

  function depthOf(node: unknown, key = ""): number {
    if (isAlias(node)) return aliasDepth(node);
    const anchor: { depth?: number } = {};
    if (isNode(node) && node.anchor) anchors.set(node.anchor, anchor);
    const cut = isScalar(node) && cutShort(node, key, text);
    if (cut) fault(node, cut);
    const depths = isMap(node) ? pairDepths(node) : isSeq(node) ? node.items.map((item) => depthOf(item)) : [];
    anchor.depth = depths.reduce((deepest, depth) => Math.max(deepest, depth + 1), 0);
    return anchor.depth;
  }

  if (isScalar(document.contents) && text.trimStart().startsWith("//")) fault(document.contents, NOT_A_COMMENT);
  else depthOf(document.contents);
  return faults;
}

/** Where a path leads, or as far along it as the text goes. */
function offsetOf(document: Document, path: Path, wantKey = false): number {
  let node: unknown = document.contents;
  let keyNode: unknown;
  for (const step of path) {
    const parent: unknown = isAlias(node) ? node.resolve(document) : node;
    const pair = isMap(parent) ? parent.items.find(({ key }) => String(key) === step) : undefined;
    const next = isSeq(parent) && typeof step === "number" ? parent.items[step] : (pair?.value ?? pair?.key);
    if (!next) return startOf(node);
    [node, keyNode] = [next, pair?.key];
  }
  const blank = isScalar(node) && node.range?.[0] === node.range?.[1];
  return startOf((wantKey || blank) && keyNode ? keyNode : node);
}
