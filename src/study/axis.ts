import { readDocument } from "../input/document.js";
import { textOf } from "../input/forms/form.js";
import type { InputPath } from "../input/input-path.js";
import { InputError } from "../input/problem.js";
import { READINGS } from "../rules/readings.js";
import { STUDY_LIMITS } from "./limits.js";
import { readingAt } from "./paths.js";

const NUMBER = String.raw`(-?\d*\.?\d+)`;
/** `10..20`, `10..20:2`, or saves: `2+..6+`. */
const RANGE = new RegExp(String.raw`^${NUMBER}(\+?) ?(?:\.\.\.?|…) ?${NUMBER}\+?(?: ?: ?${NUMBER})?$`);

/** Splits at the commas that are outside every bracket. */
export function commaSeparated(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (character === "," && depth <= 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

/** Text in brackets is YAML; any other is itself. */
export function bracketed(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? readDocument(text).data : text;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${text}: ${error.problems[0].message}`) : error;
  }
}

function plainValue(text: string): unknown {
  if (String(Number(text)) === text && Number.isFinite(Number(text))) return Number(text);
  return text === "true" || text === "false" ? text === "true" : bracketed(text);
}

function expanded(typed: unknown, place: InputPath): unknown[] {
  const text = textOf(typed);
  if (text === undefined) return [typed];
  const [, first, suffix, last, by = "1"] = RANGE.exec(text) ?? [];
  if (first === undefined) {
    if (text !== "" && !/^\d+ ?(-|–|to) ?\d+$|\.\./.test(text)) return [plainValue(text)];
    return (
      place.error(`"${text}" is not a value or a range. Write a range as 10..20, or 10..20:2 for every second`) ?? []
    );
  }
  const [from, to, step] = [Number(first), Number(last), Math.abs(Number(by))];
  const length = Math.floor(Math.abs(to - from) / step + 1e-9) + 1;
  if (!(length <= STUDY_LIMITS.sweepCells)) {
    return place.error(`"${text}" has more than ${STUDY_LIMITS.sweepCells} values. Use a larger step`) ?? [];
  }
  const values = Array.from({ length }, (_, index) => Number((from + Math.sign(to - from) * step * index).toFixed(9)));
  return suffix ? values.map((value) => `${value}+`) : values;
}

/** The values of one axis, each once. A reading with none given, or `all`, takes each of its own. */
export function readValues(path: string, typed: unknown, place: InputPath): unknown[] {
  const reading = readingAt(path);
  const text = typed === null ? "" : textOf(typed);
  if (reading && (text === "" || text === "all")) return READINGS[reading].choices.map(({ value }) => value);
  if (text === "" || (Array.isArray(typed) && typed.length === 0)) {
    return place.error(`${path} has no values. Give a range such as 10..20, or a list such as 5,10,15`) ?? [];
  }
  if (text !== undefined && /\d,000(,|$)/.test(text)) {
    return place.error(`commas separate the values of ${path}. Write thousands without them`) ?? [];
  }
  const items = Array.isArray(typed) ? typed : text === undefined ? [typed] : commaSeparated(text);
  const values = items.flatMap((item) => expanded(item, place));
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}
