import { XMLParser, XMLValidator } from "fast-xml-parser";
import { isRecord } from "../../input/forms/form.js";
import { InputError } from "../../input/problem.js";
import { FILE_LIMITS } from "./formats.js";

/** An XML element: its attributes and its children, by name. */
export type Element = Readonly<Record<string, unknown>>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  removeNSPrefix: true,
  htmlEntities: true,
  jPath: false,
  maxNestedTags: FILE_LIMITS.nesting,
});

/** Empty lists, flags that are off, and page numbers. They are most of a catalogue, and of the time taken to read it. */
const IDLE = /<\w+\/>| (?:(?!value=)\w+="false"|(?:page|book|publicationId)="[^"<]*")/g;

/** The root of a well-formed document. */
export function parseXml(text: string, root: string, file: string): Element {
  const damaged = (cause: string, place?: { line: number; column: number }): InputError =>
    new InputError([
      { file, ...place, message: `its XML is damaged (${cause.slice(0, 120)}). Save or download it again` },
    ]);
  const lean = text.replace(IDLE, "").replace(/>\s+</g, "><");
  const verdict = XMLValidator.validate(lean) === true || XMLValidator.validate(text);
  if (verdict !== true) throw damaged(verdict.err.msg, { line: verdict.err.line, column: verdict.err.col });
  try {
    return listOf(parser.parse(lean)[root])[0] ?? {};
  } catch (error) {
    throw damaged((error as Error).message);
  }
}

const listOf = (found: unknown): Element[] => (Array.isArray(found) ? found : [found]).filter(isRecord);

/** The items in one of an element's lists, such as each `rule` in its `rules`. */
export function elements(parent: Element, list: string, item: string): Element[] {
  const found = parent[list];
  if (found === undefined) return [];
  return isRecord(found) ? listOf(found[item]) : listOf(found).flatMap((each) => listOf(each[item]));
}

/** An attribute, or the text of a child element, on one line. It is empty if there is none. */
export function textAt(element: Element, name: string): string {
  const value = element[name];
  return typeof value === "string" ? value.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ").trim() : "";
}

export function numberAt(element: Element, name: string): number {
  const value = Number(element[name]);
  return Number.isFinite(value) ? value : 0;
}

/** Format 2.03 renamed `costTypeId` and `characteristicTypeId`. */
export function typeIdOf(element: Element): string {
  return textAt(element, "typeId") || textAt(element, "costTypeId") || textAt(element, "characteristicTypeId");
}

/** A characteristic's value is an attribute up to format 2.00, and the element's text after it. */
export function valueOfCharacteristic(characteristic: Element): string {
  return textAt(characteristic, "value") || textAt(characteristic, "#text");
}

/** An element's own cost in points. Format 1.15 has it as an attribute. */
export function pointsOf(element: Element): number {
  const isPoints = (cost: Element): boolean =>
    typeIdOf(cost) === "points" || /^(pts|points)$/i.test(textAt(cost, "name"));
  const cost = elements(element, "costs", "cost").find(isPoints);
  return cost ? numberAt(cost, "value") : numberAt(element, "points");
}
