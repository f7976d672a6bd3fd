import * as z from "zod";
import { InputError } from "../input/problem.js";
import type { Kind } from "../kinds/define-kind.js";
import { KINDS } from "../kinds/kinds.js";
import { EDITION_NUMBERS } from "../rules/editions.js";
import { type Metric, metric, type Results, results, SCHEMA_VERSION } from "./results.js";

export const MAX_RESULTS_BYTES = 50_000_000;

const AGAIN = 'Save it again with "warpodds run FILE --json > results.json"';

function jsonOf(text: string, refuse: (message: string) => InputError): unknown {
  const json = text.replace(/^\uFEFF/, "").trim();
  if (json === "") throw refuse(`the file is empty. ${AGAIN}`);
  if (/[\0\uFFFD]/.test(json.slice(0, 4))) throw refuse("the file is not UTF-8 text. Save it as UTF-8");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (/\}\s*\n\{/.test(json))
      throw refuse("the file holds several results, one a line. Put each in a file of its own");
    throw refuse(`this is not a whole JSON results file (${(error as Error).message}). ${AGAIN}`);
  }
}

/** A report prints the whole scenario, so fields that no schema knows must still be of a depth that can be printed. */
const DEEPEST = 50;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** The format lets a file leave out a metric's interval and median. */
const savedMetric = metric.partial({ low: true, high: true, median: true });

function completed(saved: z.infer<typeof savedMetric>): Metric {
  const { mean, distribution, low = mean, high = mean } = saved;
  let below = 0;
  const middle = distribution.find(({ p }) => {
    below += p;
    return below >= 0.5;
  });
  return { ...saved, low, high, median: saved.median ?? middle?.value ?? mean };
}

function schemaFor({ kind, saved }: Kind): z.ZodType {
  const holding = (names: string[], value: z.ZodType): z.ZodType =>
    z.object(Object.fromEntries(names.map((name) => [name, value]))).catchall(value);
  return results
    .partial({ readingsUsed: true, warnings: true })
    .extend({
      scenario: z.object({
        kind: z.literal(kind),
        name: z.string().optional(),
        description: z.string().optional(),
        edition: z.literal(EDITION_NUMBERS),
        readings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
        ...saved.scenario,
      }),
      events: holding(saved.events, results.shape.events.valueType),
      metrics: holding(saved.metrics, savedMetric),
    })
    .refine(({ method, trials }) => method === "exact" || trials > 0, {
      path: ["trials"],
      message: "a sampled result needs at least one trial",
    });
}

/** Reads a results file as it was saved. Its scenario is checked for shape alone, and never by today's rules. */
export function parseResults(text: string, { file }: { file?: string } = {}): Results {
  const refuse = (message: string): InputError => new InputError([{ file, message }]);
  const value = jsonOf(text, refuse) as Partial<Results> | null;
  if (typeof value?.schemaVersion !== "number")
    throw refuse(`this is not a results file: it has no schemaVersion. ${AGAIN}`);
  if (value.schemaVersion > SCHEMA_VERSION) {
    throw refuse(
      `its schemaVersion is ${value.schemaVersion}, and this warpodds reads up to ${SCHEMA_VERSION}. Upgrade warpodds`,
    );
  }
  const kind = KINDS.find((each) => each.kind === value.kind);
  if (!kind) {
    const known = KINDS.map((each) => each.kind).join(", ");
    throw refuse(`its kind is none of ${known}. If a later release saved it, upgrade warpodds`);
  }
  if (isDeeperThan(DEEPEST, value)) throw refuse(`it is nested more than ${DEEPEST} deep. ${AGAIN}`);
  const { error } = schemaFor(kind).safeParse(value, {
    jitless: true,
    error: ({ input }) => (input === undefined ? "it is missing" : undefined),
  });
  if (error) {
    const issues = error.issues.slice(0, 10);
    throw new InputError(
      issues.map(({ path, message }) => ({ file, path: path.map(String), message: `${message}. ${AGAIN}` })),
    );
  }
  const saved = value as Results;
  const { readingsUsed = [], warnings = [] } = saved;
  const metrics = Object.fromEntries(Object.entries(saved.metrics).map(([name, each]) => [name, completed(each)]));
  return { ...saved, metrics, readingsUsed, warnings };
}
