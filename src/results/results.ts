import * as z from "zod";
import { details } from "../kinds/details.js";
import { amount, count, chance as share, texts } from "../kinds/saved.js";
import type { Scenario } from "../kinds/scenario.js";
import { METHODS } from "./methods.js";

export const SCHEMA_VERSION = 1;

/** Raised whenever a seed's numbers change. */
export const ENGINE_VERSION = 4;

/** A chance with its 95% Wilson interval, which is `p` itself when exact. */
export type Chance = z.infer<typeof chance>;
const chance = z
  .object({ p: share, low: share, high: share })
  .refine(({ p, low, high }) => low <= p + 1e-9 && p <= high + 1e-9, "p must lie from low to high");

export type Metric = z.infer<typeof metric>;
export const metric = z.object({
  mean: amount,
  sd: count,
  /** The mean's 95% interval, which is the mean itself when exact. */
  low: amount,
  high: amount,
  median: amount,
  /** The values that occurred, in rising order. All are whole numbers, except those that count points. */
  distribution: z
    .array(z.object({ value: amount, p: share }))
    .refine((rows) => rows.every((row, at) => at === 0 || row.value > rows[at - 1].value), "the values must rise")
    .refine((rows) => Math.abs(rows.reduce((sum, { p }) => sum + p, 0) - 1) < 0.01, "the chances must add up to 1"),
});

export const results = details.extend({
  schemaVersion: z.int().positive(),
  engineVersion: z.int().positive(),
  method: z.enum(METHODS),
  /** 0 when exact. */
  trials: z.int().min(0),
  seed: z.string(),
  /** The half-width that was asked for, where that set the number of trials. */
  precision: share.optional(),
  /** Exact results only: the total chance of the paths that were too unlikely to follow. */
  droppedMass: share.optional(),
  events: z.record(z.string(), chance),
  metrics: z.record(z.string(), metric),
  /** Whole sentences: the policies, the readings in `readingsUsed`, and what has no effect in this kind. */
  assumptions: texts,
  /** The readings that can change this result. Their values are in `scenario.readings`. */
  readingsUsed: texts,
  /** Bare names of the rules that could have mattered and are not modelled. */
  unmodelled: texts,
  /** Whole sentences about things that the user probably did not intend. */
  warnings: texts,
});

/**
 * The results file. It holds no time, host or worker count. One that another release saved has that release's events,
 * metrics and scenario fields, so a report may count on no more than its kind's `saved` lists.
 */
export interface Results extends z.infer<typeof results> {
  kind: Scenario["kind"];
  scenario: Scenario;
}
