import * as z from "zod";
import { LIMITS } from "../limits.js";
import { fold } from "../names.js";
import { type Form, isRecord, mismatch, textOf } from "./form.js";
import { isNone } from "./scalars.js";

interface ListOptions {
  min?: number;
  max?: number;
  /** A text in place of the list may hold several items, with commas between them. */
  commas?: boolean;
}

/** A list, or one item in its place, or `none`. It is read only if every item is. */
export function list<Item>(item: Form<Item>, options: ListOptions = {}): Form<Item[]> {
  const { min = 0, max = LIMITS.listItems, commas = false } = options;
  const itemsOf = (typed: unknown): unknown[] => {
    if (Array.isArray(typed)) return typed;
    const text = textOf(typed);
    if (isNone(text)) return [];
    return commas && text && text.length <= LIMITS.textLength ? text.split(/[,;](?![^(]*\))/) : [typed];
  };
  return {
    schema: () => z.union([z.array(item.schema()).min(min).max(max), item.schema()]),
    keyFor: item.keyFor,
    read(typed, place) {
      const items = itemsOf(typed);
      if (items.length < min) return place.error(`${place.label} is empty. List at least ${min}`);
      if (items.length > max) return place.error(`${place.label} has ${items.length} entries, and the limit is ${max}`);
      const values = Array.from(items, (each, index) =>
        item.read(each, items === typed ? place.at(index) : place.at(index).typedAs()),
      );
      return values.includes(undefined) ? undefined : (values as Item[]);
    },
  };
}

type Tuple<Parts extends readonly unknown[]> = { -readonly [Index in keyof Parts]: number };

/** Named numbers in a fixed order: `[12, 30]`, `12, 30` or `{x: 12, y: 30}`. */
export function numbers<const Parts extends readonly (readonly [name: string, form: Form<number>])[]>(
  ...parts: Parts
): Form<Tuple<Parts>> {
  const names = parts.map(([name]) => name);
  return {
    schema: () => z.tuple(parts.map(([, form]) => form.schema()) as [z.ZodType]),
    read(typed, place) {
      const keys = isRecord(typed) ? Object.keys(typed) : [];
      const named = names.flatMap((name) => keys.filter((key) => fold(key) === name).slice(0, 1));
      const text = textOf(typed)?.replace(/^\((.*)\)$/, "$1");
      const items = isRecord(typed) ? named.map((key) => typed[key]) : (text?.split(/[,\s]+/) ?? typed);
      if (!Array.isArray(items) || items.length !== parts.length || keys.length > parts.length) {
        return mismatch(typed, place, `${parts.length} numbers: [${names.join(", ")}]`);
      }
      const values = parts.map(([, form], index) =>
        form.read(items[index], named.length > 0 ? place.at(index).typedAs(named[index]) : place.at(index)),
      );
      return values.includes(undefined) ? undefined : (values as Tuple<Parts>);
    },
  };
}
