import { type Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from "yaml";
import { fold } from "../../input/names.js";
import { InputError, type Path } from "../../input/problem.js";
import { parseDraft, type ScenarioDraft } from "../../scenario/parse.js";
import { differences, valueAt, withValueAt } from "./data.js";

/** Every value stays the text that was typed, so that `s: +2` keeps its sign. */
const AS_TEXT = { schema: "failsafe", customTags: ["null" as const], merge: true };
const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };
const LONGEST_FLOW = 90;

/** Small lists and sets of keys go on one line, but units do not. */
function nodeOf(document: Document, value: unknown): Node {
  const asText = JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "object" ? each : String(each)));
  const node = document.createNode(asText) as Node;
  visit(node, {
    Collection(_, collection, ancestors) {
      const text = JSON.stringify(collection);
      const isListOfSets = ancestors.length === 0 && text.startsWith("[{");
      collection.flow = text.length <= LONGEST_FLOW && !text.includes('"unit":') && !isListOfSets;
    },
  });
  return node;
}

function commentsOf(document: Document): string[] {
  const found: unknown[] = [document.commentBefore, document.comment];
  visit(document, { Node: (_, node) => void found.push(node.commentBefore, node.comment) });
  return found.filter((comment) => typeof comment === "string");
}

/** The path as the text spells it, which may be in another case, by another name, or without a list around one item. */
function typedPath(document: Document, text: string, { data, locate }: ScenarioDraft, path: Path): Path {
  const typed: (string | number)[] = [];
  for (const [depth, step] of path.entries()) {
    const node = document.getIn(typed, true);
    if (step === 0 && !isSeq(node) && depth < path.length - 1) continue;
    const here = path.slice(0, depth + 1);
    const { line = 1, column = 1 } = locate(here, true);
    const offset = text.split("\n", line - 1).reduce((total, each) => total + each.length + 1, column - 1);
    const isThisKey = (key: unknown): boolean =>
      fold(String(key)) === fold(String(step)) ||
      (valueAt(data, here) !== undefined && isNode(key) && key.range?.[0] === offset);
    const pair = isMap(node) ? node.items.find(({ key }) => isThisKey(key)) : undefined;
    typed.push(pair ? String(pair.key) : step);
  }
  return typed;
}

/** The text with the value at a path written anew, if the text has a place for it. */
function rewritten(text: string, draft: ScenarioDraft, path: Path, value: unknown): string | undefined {
  const document = parseDocument(text, AS_TEXT) as Document;
  const comments = commentsOf(document);
  const typed = typedPath(document, text, draft, path);
  const old = document.getIn(typed, true);
  // A number or a word replaces another in place, which keeps the layout.
  if (isScalar(old) && old.range && !old.type?.startsWith("BLOCK") && /^[\w.+-]+$/.test(String(value))) {
    if (["string", "number", "boolean"].includes(typeof value) && old.range[1] > old.range[0]) {
      return text.slice(0, old.range[0]) + value + text.slice(old.range[1]);
    }
  }
  const parent = document.getIn(typed.slice(0, -1), true);
  if (!isCollection(parent) || (path.length > 0 && isSeq(parent) !== (typeof typed.at(-1) === "number")))
    return undefined;
  if (value === undefined) document.deleteIn(typed);
  else {
    const node = nodeOf(document, value);
    if (isNode(old))
      Object.assign(node, {
        comment: old.comment,
        commentBefore: old.commentBefore,
        anchor: "anchor" in old ? old.anchor : undefined,
      });
    if (typed.length === 0) document.contents = node;
    else document.setIn(typed, node);
  }
  const kept = commentsOf(document);
  const homeless = comments.filter((comment) => !kept.includes(comment));
  if (homeless.length > 0) document.comment = [...homeless, document.comment ?? []].flat().join("\n");
  return document.toString(LAYOUT);
}

/**
 * A scenario's text with one field set, or removed by `undefined`. Comments and other fields stay. As little as
 * possible is rewritten: a shorthand or an alias on the way is written out in full. Throws `InputError` for a bad value.
 */
export function edited(typed: string, path: Path, value: unknown): string {
  const text = typed
    .replace(/^\ufeff+/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ");
  const draft = parseDraft(text);
  const given = withValueAt(draft.data, path, value);
  const wanted = parseDraft(JSON.stringify(given)).data;
  if (differences(draft.data, wanted).length === 0) return typed;
  for (let depth = path.length; depth > 0; depth--) {
    const part = path.slice(0, depth);
    const isEmptied = value === undefined && valueAt(given, part.slice(0, -1)) === undefined;
    if (isEmptied) continue;
    try {
      const attempt = rewritten(text, draft, part, depth === path.length ? value : valueAt(given, part));
      if (attempt && differences(parseDraft(attempt).data, wanted).length === 0) return attempt;
    } catch (error) {
      // Writing less broke an alias or a shorthand, so more is written.
      if (!(error instanceof InputError || /alias/i.test(String(error)))) throw error;
    }
  }
  return rewritten(text, draft, [], given) as string;
}
