import type * as z from "zod";
import type { InputPath } from "../input-path.js";

/** One sort of value in a file: how to read it as people type it, and how to describe it to an editor. */
export interface Form<Value> {
  /** The clean value, which reads as itself; or nothing, once the fault has been reported to `place`. */
  read(typed: unknown, place: InputPath): Value | undefined;
  /** The usual spellings, for JSON Schema. Only editors need it, so it is not built at start-up. */
  schema(): z.ZodType;
  /** The clean spelling of a key, if the value can have it. */
  keyFor?(typed: string): string | undefined;
}

export type ValueOf<Some> = Some extends Form<infer Value> ? Value : never;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const CURLY_QUOTED = /^(?:[“”„]([^“”„]*)[“”]|[‘’]([^‘’]*)[‘’])$/;

/** A single value as text, without the curly quotes, odd spaces and colour codes that come with pasting. */
export function textOf(typed: unknown): string | undefined {
  if (typeof typed === "number" || typeof typed === "boolean") return String(typed);
  if (typeof typed !== "string") return undefined;
  const text = typed
    .replace(/[\u200b\ufeff]|\p{Cc}\[[\d;]+m/gu, "")
    .replace(/[^\S\n]|[^\P{Cc}\n]/gu, " ")
    .trim();
  const quoted = CURLY_QUOTED.exec(text);
  return quoted ? textOf(quoted[1] ?? quoted[2]) : text;
}

/** A value as a message shows it. */
export function shown(typed: unknown): string {
  const text = textOf(typed);
  if (text !== undefined) return `"${(text.length > 60 ? `${text.slice(0, 60)}…` : text).replaceAll("\n", " ")}"`;
  if (Array.isArray(typed)) return `a list of ${typed.length}`;
  return isRecord(typed) ? "a set of keys and values" : "empty";
}

/** Reports that a value is not what its field takes. */
export function mismatch(typed: unknown, place: InputPath, expected: string): undefined {
  const subject = typeof place.origin.at(-1) === "number" ? `an entry of ${place.label}` : place.label;
  return place.error(`${subject} is ${shown(typed)}, and must be ${expected}`);
}

/** A form with a further step, which can check or reshape what was read. */
export function refined<Value, Refined>(
  form: Form<Value>,
  refine: (value: Value, place: InputPath) => Refined | undefined,
): Form<Refined> {
  return {
    schema: form.schema,
    keyFor: form.keyFor,
    read(typed, place) {
      const value = form.read(typed, place);
      return value === undefined ? undefined : refine(value, place);
    },
  };
}
