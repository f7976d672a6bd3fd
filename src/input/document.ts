import {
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
} from "yaml";
import { shown } from "./forms/form.js";
import type { Locate, Position } from "./input-path.js";
import { LIMITS } from "./limits.js";
import { InputError, type Path } from "./problem.js";
import { type Fault, NOT_A_COMMENT, syntaxFaults } from "./syntax.js";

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
  const faults = syntax.length > 0 ? syntax : structureFaults(document.contents, new Set());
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
      const message = `lists and keys are nested more than ${LIMITS.nesting} deep. Check the brackets and indentation`;
      throw refuse([{ offset: parser.offset - lexeme.length, message }]);
    }
  }
  yield* parser.end();
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function structureFaults(node: unknown, anchors: Set<string>): Fault[] {
  const offset = startOf(node);
  if (isAlias(node)) {
    const message = `${shown(`*${node.source}`)} is a YAML alias with no anchor above it. If it is text, put quotes around it`;
    return anchors.has(node.source) ? [] : [{ offset, message }];
  }
  if (isNode(node) && node.anchor) anchors.add(node.anchor);
  if (isSeq(node)) return node.items.flatMap((item) => structureFaults(item, anchors));
  if (!isMap(node)) return [];
  const seen = new Set<string>();
  return node.items.flatMap(({ key, value }) => {
    const name = String(key);
    const fix = /^\d+$/.test(name)
      ? "Inside { }, write a number without commas"
      : 'Keep one, or start each entry of a list with "- "';
    if (name.startsWith("//")) return [{ offset: startOf(key), message: NOT_A_COMMENT }];
    const twice = seen.has(name) ? [{ offset: startOf(key), message: `${shown(name)} is given twice. ${fix}` }] : [];
    seen.add(name);
    return [...twice, ...structureFaults(value, anchors)];
  });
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
