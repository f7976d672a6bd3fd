import * as z from "zod";
import { LIMITS } from "../limits.js";
import { fold, guessAt } from "../names.js";
import { mayBeThousands, readCount, readNumber, separatorHint } from "../numbers.js";
import { type Form, mismatch, shown, textOf } from "./form.js";

interface Scalar<Value> {
  /** What the value must be. It is read only for a message, since the first number that is formatted is slow. */
  readonly expected: string;
  /** What a clean value satisfies. */
  clean: z.ZodType<Value>;
  /** Turns the text into a clean value if it can. The text is in lower case, with plain dashes. */
  respell(text: string): unknown;
  /** The spellings that an editor accepts beside the clean ones. */
  typed?: () => z.ZodType;
}

/** A single value that has several spellings. */
export function scalar<Value>(spec: Scalar<Value>): Form<Value> {
  const { clean, respell, typed } = spec;
  return {
    schema: () => (typed ? z.union([clean, typed()]) : clean),
    read(value, place) {
      const text = textOf(value) ?? "";
      const fits = text !== "" && text.length <= LIMITS.textLength;
      const result = clean.safeParse(
        fits
          ? respell(
              text
                .normalize("NFKC")
                .toLowerCase()
                .replace(/[\p{Pd}−]/gu, "-"),
            )
          : undefined,
      );
      return result.success ? result.data : mismatch(value, place, spec.expected + separatorHint(text));
    },
  };
}

const NUMERAL = (): z.ZodType => z.string().regex(/^[+-]?[\d.]/);
const range = (min: number, max: number): string => `from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}`;

/** `+1` is refused where nothing below 0 fits: it would mean "one more", not 1. */
export function whole(min: number, max: number): Form<number> {
  return scalar({
    get expected() {
      return `a whole number ${range(min, max)}`;
    },
    clean: z.int().min(min).max(max),
    respell: (text) => (min < 0 ? readNumber(text.replaceAll(" ", "")) : text[0] === "+" ? text : readCount(text)),
    typed: max >= 1_000_000 ? NUMERAL : undefined,
  });
}

/** A number that may be followed by its unit of measure. */
export function measure(min: number, max: number, noun: string, unit: RegExp): Form<number> {
  return scalar({
    get expected() {
      return `a number of ${noun} ${range(min, max)}`;
    },
    clean: z.number().min(min).max(max),
    respell(text) {
      const value = /[km]$/.test(text) ? undefined : readNumber(text.replace(unit, ""));
      return value !== undefined && mayBeThousands(text) && value * 1000 < max ? undefined : value;
    },
    typed: NUMERAL,
  });
}

export function inches(min: number, max: number): Form<number> {
  return measure(min, max, "inches", /(["”“]|′′|''|’’|in\.?|inch|inches)$/);
}

export const chance: Form<number> = scalar({
  expected: "a chance from 0 to 1, such as 0.8 or 80%",
  clean: z.number().min(0).max(1),
  respell(text) {
    const [, top, bottom] = /^([^/]+)\/([^/]+)$/.exec(text) ?? [];
    if (top) return (readNumber(top) ?? Number.NaN) / (readNumber(bottom) ?? Number.NaN);
    return readNumber(text.replace(/ *%$/, "e-2"));
  },
  typed: NUMERAL,
});

const ANSWERS = new Map([
  ...["true", "yes", "y", "on"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off"].map((word) => [word, false] as const),
]);

export const yesOrNo: Form<boolean> = scalar({
  expected: "true or false",
  clean: z.boolean(),
  respell: (text) => ANSWERS.get(text),
  typed: () => z.enum(["yes", "no"]),
});

/** Whether a text says that there is nothing: a dash or `none`. */
export function isNone(text: string | undefined): boolean {
  return text !== undefined && /^(?:[\p{Pd}−]+|none|no|n\/a|false)$/iu.test(text);
}

/** A form in which a dash or `none` stands for `value`. */
export function noneAs<Value>(value: Value, form: Form<Value>): Form<Value> {
  return {
    schema: () => z.union([form.schema(), z.literal("-")]),
    read: (typed, place) => (isNone(textOf(typed)) ? value : form.read(typed, place)),
  };
}

/** Free text, which may run over several lines. */
export const prose: Form<string> = {
  schema: () => z.union([z.string().max(LIMITS.textLength), z.number()]),
  read(typed, place) {
    const text = textOf(typed);
    if (text === undefined)
      return mismatch(typed, place, "text. Put quotes around text that holds a colon or brackets");
    if (text.length <= LIMITS.textLength) return text;
    return place.error(`${place.label} has ${text.length} characters, and the limit is ${LIMITS.textLength}`);
  },
};

/** Text on one line, not empty. */
export const words: Form<string> = {
  schema: prose.schema,
  read(typed, place) {
    const text = prose.read(typed, place)?.replace(/\s+/g, " ");
    return text === "" ? place.error(`${place.label} is empty. Give it some text, or leave it out`) : text;
  },
};

/** One of a few values, in any letter case or spacing. `aliases` gives other names for them. */
export function choice<const Value extends string | number | boolean>(
  values: readonly Value[],
  aliases: Readonly<Record<string, NoInfer<Value>>> = {},
): Form<Value> {
  const names = values.map(String);
  // A sign or a decimal point is part of a number, though folding drops it.
  const keyOf = (text: string): string => String(readNumber(text) ?? fold(text));
  const byName = new Map<string, Value>([
    ...values.map((value) => [keyOf(String(value)), value] as const),
    ...Object.entries(aliases).map(([alias, value]) => [keyOf(alias), value] as const),
  ]);
  return {
    schema: () => z.literal([...values, ...Object.keys(aliases)]),
    read(typed, place) {
      const text = textOf(typed)?.slice(0, LIMITS.textLength);
      if (!text) return mismatch(typed, place, `one of ${names.join(", ")}`);
      const value = byName.get(keyOf(text));
      if (value !== undefined) return value;
      const hint = /^\d/.test(text) ? "" : guessAt(text, names);
      return place.error(`unknown ${place.label} ${shown(text)}.${hint} The choices are ${names.join(", ")}`);
    },
  };
}
