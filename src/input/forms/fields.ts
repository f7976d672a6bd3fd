import * as z from "zod";
import type { InputPath } from "../input-path.js";
import { fold, guessAt, isSlipFor, nearest } from "../names.js";
import { type Form, isRecord, mismatch, shown, textOf } from "./form.js";

export interface Field<Value, Always extends boolean = boolean> {
  form: Form<Value>;
  /** A sentence for editors, and for the message when the field is missing. */
  about: string;
  /** Whether a value that was read has this field. */
  always: Always;
  /** As it would be typed. */
  default?: unknown;
}

export function optional<Value>(form: Form<Value>, about: string): Field<Value, false> {
  return { form, about, always: false };
}

export function required<Value>(form: Form<Value>, about: string): Field<Value, true> {
  return { form, about, always: true };
}

export function defaulted<Value>(form: Form<Value>, value: unknown, about: string): Field<Value, true> {
  return { form, about, always: true, default: value };
}

export type Shape = Readonly<Record<string, Field<unknown>>>;

type Held<Some> = Some extends Field<infer Value> ? Value : never;
export type Values<Fields extends Shape> = {
  [Key in keyof Fields as Fields[Key]["always"] extends true ? Key : never]: Held<Fields[Key]>;
} & { [Key in keyof Fields as Fields[Key]["always"] extends true ? never : Key]?: Held<Fields[Key]> };

export interface FieldsOptions {
  /** Other names for keys. */
  aliases?: Readonly<Record<string, string>>;
  /** The fields that a text in their place stands for, if it can. */
  shorthand?: (text: string) => Record<string, unknown> | undefined;
  /** How the fields might be written, for a message. */
  example?: string;
}

export interface FieldsForm<Fields extends Shape> extends Form<Values<Fields>> {
  /** The fields that could be read, so that checks can go on past those that could not. */
  readSome(typed: Record<string, unknown>, place: InputPath): Partial<Values<Fields>>;
  keyFor(typed: string): string | undefined;
}

/** Keys and values. Keys may be typed in any letter case and spacing; they come out in the order of `shape`. */
export function fields<Fields extends Shape>(
  noun: string,
  shape: Fields,
  options: FieldsOptions = {},
): FieldsForm<Fields> {
  const keys = Object.keys(shape);
  const byFolded = new Map([
    ...Object.entries(options.aliases ?? {}).map(([alias, key]) => [fold(alias), key] as const),
    ...keys.map((key) => [fold(key), key] as const),
  ]);
  const keyFor = (typed: string): string | undefined =>
    Object.hasOwn(shape, typed) ? typed : byFolded.get(fold(typed));

  function readSome(typed: Record<string, unknown>, place: InputPath): Partial<Values<Fields>> {
    const given = new Map<string, string>();
    for (const typedKey of Object.keys(typed)) {
      if (typed[typedKey] === undefined) continue;
      const key = keyFor(typedKey);
      if (key === undefined) reportUnknown(typedKey, noun, shape, place);
      else if (given.has(key)) {
        const twice = `${shown(given.get(key))} and ${shown(typedKey)} both set ${key}. Keep one`;
        place.at(typedKey).typedAs(typedKey).error(twice, true);
      } else given.set(key, typedKey);
    }
    const values: Record<string, unknown> = {};
    for (const key of keys) {
      const typedKey = given.get(key);
      if (typedKey === undefined && !shape[key].always) continue;
      const here = typedKey === undefined || typedKey === key ? place.at(key) : place.at(key).typedAs(typedKey);
      const value = readField(shape[key], typedKey === undefined ? undefined : typed[typedKey], noun, here);
      if (value !== undefined) values[key] = value;
    }
    return values as Partial<Values<Fields>>;
  }

  let object: z.ZodType | undefined;
  return {
    readSome,
    keyFor,
    read(typed, place) {
      const text = textOf(typed);
      const record = text ? options.shorthand?.(text) : typed;
      if (!isRecord(record)) {
        return mismatch(typed, place, options.example ?? `${noun}, with keys such as ${keys.slice(0, 3).join(", ")}`);
      }
      const values = readSome(record, place);
      const complete = place.draft || keys.every((key) => !shape[key].always || key in values);
      return complete ? (values as Values<Fields>) : undefined;
    },
    schema() {
      // One instance, so that JSON Schema can refer to it.
      object ??= z.strictObject(Object.fromEntries(keys.map((key) => [key, schemaOf(shape[key])])));
      return options.shorthand ? z.union([object, z.string()]) : object;
    },
  };
}

function readField(field: Field<unknown>, typed: unknown, noun: string, place: InputPath): unknown {
  if (typed !== undefined && typed !== null) return field.form.read(typed, place);
  if (field.always && field.default === undefined) {
    if (place.draft || place.failed) return undefined;
    return place.error(`${noun} needs "${place.label}". ${field.about.replace(/\.$/, "")}`);
  }
  if (typed === null) place.warning(`${place.label} has no value, so it counts as left out`);
  return field.default === undefined || place.draft ? undefined : field.form.read(field.default, place);
}

function reportUnknown(typed: string, noun: string, shape: Shape, place: InputPath): void {
  const here = place.at(typed);
  const keys = Object.keys(shape);
  const [, name, value] = /^([^:]{1,30}):(.{1,30})$/.exec(typed) ?? [];
  const word = (name ?? typed).slice(0, 60);
  const guess = nearest(word, keys) ?? "";
  const slip = isSlipFor(word, guess);
  const homes = keys.filter((key) => shape[key].form.keyFor?.(word)).map((key) => `"${key}"`);
  // The field that was meant is not also missing.
  if (slip) place.at(guess).fail();
  if (name) here.error(`${shown(typed)} needs a space after its colon: "${name}: ${value}"`, true);
  else if (/^\d+$/.test(typed))
    here.error("inside { }, a comma ends a value. Write the number without commas, and a fraction with a point", true);
  else {
    const home = homes.length > 0 ? ` It can go under ${homes.join(" or ")}.` : "";
    const all = slip ? "" : ` The keys here are ${keys.join(", ")}`;
    here.error(`unknown key ${shown(typed)} in ${noun}.${home}${guessAt(word, keys)}${all}`, true);
  }
}

function schemaOf({ form, about, always, default: value }: Field<unknown>): z.ZodType {
  const schema = always && value === undefined ? form.schema() : form.schema().optional();
  return schema.meta({ description: about, ...(value !== undefined && { default: value }) });
}
