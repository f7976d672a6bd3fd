import * as z from "zod";
import { LIMITS } from "../input/limits.js";
import { LONGEST_CHARGE } from "../rules/charge.js";
import { READINGS, type Readings } from "../rules/readings.js";
import { METHODS } from "./results.js";

/** A sum of exact chances can pass 1 by a hair. */
const chance = z.number().min(0).max(1.000001);
const amount = z.number().min(-1e9).max(1e9);
const count = z.number().min(0).max(1e9);
const texts = z.array(z.string());
const side = z.enum(["attacker", "defender"]);
const position = z.tuple([amount, amount]);

const distribution = z
  .array(z.object({ value: amount, p: chance }))
  .refine((rows) => rows.every((row, at) => at === 0 || row.value > rows[at - 1].value), "the values must rise")
  .refine((rows) => Math.abs(rows.reduce((total, { p }) => total + p, 0) - 1) < 0.01, "the chances must add up to 1");

const metric = z.object({
  mean: amount,
  sd: count,
  low: amount.optional(),
  high: amount.optional(),
  median: amount.optional(),
  distribution,
});
export type SavedMetric = z.infer<typeof metric>;

const series = z
  .array(count)
  .min(2)
  .max(LIMITS.rounds + 1);

const timeline = z
  .array(
    z.object({
      side,
      name: z.string(),
      created: z.boolean().default(false),
      horrors: z.enum(["pink", "blue", "brimstone"]).optional(),
      mean: series,
      low: series,
      high: series,
    }),
  )
  .refine(
    (units) => new Set(units.flatMap(({ mean, low, high }) => [mean.length, low.length, high.length])).size <= 1,
    "every list must cover the same rounds",
  );

const needs = z.array(z.object({ roll: z.string(), why: texts, share: chance }));

const funnel = z.object({
  rows: z.array(
    z.object({
      side,
      unit: z.string(),
      model: z.string(),
      weapon: z.string(),
      initiative: count.optional(),
      attacks: count,
      hits: count,
      wounds: count,
      unsaved: count,
      slain: count,
      needs: z.object({ hit: needs, wound: needs, save: needs }),
    }),
  ),
  sampledRounds: z.int().positive().optional(),
});

const landing = z.object({
  centre: position,
  formation: z.array(position).max(LIMITS.modelsPerUnit),
  markerRadius: count.optional(),
  scatter: z.enum(["2D6", "D6", "none"]),
  arcs: z.array(
    z.object({
      distance: z.int().min(0).max(12),
      from: amount,
      to: amount,
      p: chance,
      outcome: z.enum(["clear", "terrain", "mishap", "intact", "losses", "destroyed"]),
    }),
  ),
});

const sideByTurn = z.object({ models: series, points: series.optional(), warpCharge: series, charged: series });

const byTurn = z.object({
  attacker: sideByTurn,
  defender: sideByTurn,
  units: z.array(z.object({ side, name: z.string(), arrived: series, charged: series, mishap: chance })),
});

const byDistance = z.array(z.object({ distance: count, open: chance, terrain: chance })).max(LONGEST_CHARGE);

const casting = z.object({
  pool: z.array(z.object({ unit: z.string(), warpCharge: count })),
  best: count,
  spends: z.array(z.object({ dice: count, manifested: chance, perils: chance, clean: chance })).max(LIMITS.psychicDice),
});

/** A results file. The scenario is checked by resolving it, and fields from a later release are passed over. */
export const savedResults = z
  .object({
    schemaVersion: z.int().positive(),
    engineVersion: z.int().positive(),
    kind: z.string(),
    method: z.enum(METHODS),
    trials: z.int().min(0),
    seed: z.string(),
    precision: chance.optional(),
    droppedMass: chance.optional(),
    scenario: z.record(z.string(), z.unknown()),
    events: z.record(
      z.string(),
      z
        .object({ p: chance, low: chance, high: chance })
        .refine(({ p, low, high }) => low <= p + 1e-9 && p <= high + 1e-9, "p must lie from low to high"),
    ),
    metrics: z.record(z.string(), metric),
    assumptions: texts,
    readingsUsed: z.array(z.enum(Object.keys(READINGS) as (keyof Readings)[])).default([]),
    unmodelled: texts,
    warnings: texts.default([]),
    timeline: timeline.optional(),
    funnel: funnel.optional(),
    landing: landing.optional(),
    byDistance: byDistance.optional(),
    casting: casting.optional(),
    byTurn: byTurn.optional(),
  })
  .refine(({ method, trials }) => method === "exact" || trials > 0, {
    path: ["trials"],
    message: "a sampled result needs at least one trial",
  });
