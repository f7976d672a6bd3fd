import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { shown } from "./forms/form.js";
import { LIMITS } from "./limits.js";
import type { Locate, Position } from "./place.js";
import { InputError, type Path } from "./problem.js";
import { type Fault, syntaxFaults } from "./syntax.js";

export interface TypedDocument {
  /** Lists, keys and text. Every single value is its source text, so `+2` keeps its sign and `007` its zeros. */
  data: unknown;
  locate: Locate;
}

const TOO_DEEP = `lists and keys are nested more than ${LIMITS.nesting} deep. Check the brackets and indentation`;

/** Reads YAML or JSON. Faults of syntax are thrown together; what the values mean is left to the forms. */
export function readDocument(typed: string, file?: string): TypedDocument {
  const lines = new LineCounter();
  const positionOf = (offset: number): Position => {
    const { line, col } = lines.linePos(offset);
    return { ...(file !== undefined && { file }), line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const refuse = (faults: Fault[]): InputError =>
    new InputError(faults.slice(0, LIMITS.problems).map(({ offset, message }) => ({ message, ...positionOf(offset) })));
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
  const document = parseDocument(text, {
    lineCounter: lines,
    schema: "failsafe",
    customTags: ["null"],
    resolveKnownTags: false,
    stringKeys: true,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION"))
    throw refuse([{ offset: 0, message: TOO_DEEP }]);
  const syntax = syntaxFaults(text, document);
  const faults = syntax.length > 0 ? syntax : structureFaults(document.contents, 0, new Set());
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

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function structureFaults(node: unknown, depth: number, anchors: Set<string>): Fault[] {
  const offset = startOf(node);
  if (depth > LIMITS.nesting) return [{ offset, message: TOO_DEEP }];
  if (isAlias(node)) {
    const message = `${shown(`*${node.source}`)} is a YAML alias with no anchor above it. If it is text, put quotes around it`;
    return anchors.has(node.source) ? [] : [{ offset, message }];
  }
  if (isNode(node) && node.anchor) anchors.add(node.anchor);
  if (isSeq(node)) return node.items.flatMap((item) => structureFaults(item, depth + 1, anchors));
  if (!isMap(node)) return [];
  const seen = new Set<string>();
  return node.items.flatMap(({ key, value }) => {
    const name = String(key);
    const fix = /^\d+$/.test(name)
      ? "Inside { }, write a number without commas"
      : 'Keep one, or start each entry of a list with "- "';
    const twice = seen.has(name) ? [{ offset: startOf(key), message: `${shown(name)} is given twice. ${fix}` }] : [];
    seen.add(name);
    return [...twice, ...structureFaults(value, depth + 1, anchors)];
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
  const blank = isScalar(node) && (node as Node).range?.[0] === (node as Node).range?.[1];
  return startOf((wantKey || blank) && keyNode ? keyNode : node);
}
