/**
 * The parts of a saved scenario that a report reads. A saved file must open in every later release, so these check
 * shapes alone: they know no rule, weapon or unit by name, pass over other fields, and follow none of today's limits.
 */

import * as z from "zod";
import { sumBy } from "../stats/sum.js";

/** The most that a page will draw. These may rise, but never fall. */
export const MOST = { rounds: 1_000, units: 200, models: 10_000, items: 1_000 };

/** A sum of exact chances can pass 1 by a hair. */
export const chance = z.number().min(0).max(1.000001);
export const amount = z.number().min(-1e9).max(1e9);
export const count = z.number().min(0).max(1e9);
export const rounds = z.int().min(1).max(MOST.rounds);
export const text = z.string();
export const texts = z.array(text);
export const side = z.enum(["attacker", "defender"]);
export const position = z.tuple([amount, amount]);

const models = z.int().min(1).max(MOST.models);
const base = z.string().regex(/^\d/, "it must be a size, such as 25mm");
const save = z.string().regex(/^\d/, "it must be a save, such as 3+");
const characteristic = z.union([amount, z.string()]);
const weapon = z.object({ name: z.string(), s: characteristic, ap: count.optional(), rules: texts });

const group = z.object({
  name: z.string(),
  count: models,
  profile: z.object({
    ...Object.fromEntries(
      ["ws", "bs", "s", "t", "w", "i", "a", "ld", "front", "side", "rear", "hp"].map((key) => [
        key,
        characteristic.optional(),
      ]),
    ),
    sv: save.optional(),
    inv: save.optional(),
  }),
  melee: z.array(weapon).max(MOST.items),
  ranged: z.array(weapon.extend({ range: count, type: z.string() })).max(MOST.items),
  rules: texts,
  type: z.string(),
  masteryLevel: count.optional(),
  rewards: texts.optional(),
  powers: texts.optional(),
  disciplines: texts.optional(),
});

export const unit = z.object({
  name: z.string(),
  points: count.optional(),
  models: z
    .array(group)
    .min(1)
    .refine((groups) => sumBy(groups, (each) => each.count) <= MOST.models, "the unit has too many models"),
  rules: texts,
  without: texts.optional(),
  under: z.array(z.object({ name: text, chance: chance.optional() })).optional(),
  unmodelled: texts,
  base,
  frontage: count.optional(),
});

export const units = z.array(unit).min(1).max(MOST.units);

export const placedModel = z.object({
  at: position,
  to: position.optional(),
  models: models.optional(),
  base,
  rules: texts,
});

const placedModels = z
  .array(placedModel)
  .refine((lines) => sumBy(lines, (line) => line.models ?? 1) <= MOST.models, "too many models are placed");

const ground = z.enum(["impassable", "difficult"]);
const length = z.number().positive().max(1e9);

export const table = {
  table: z.object({ width: length, depth: length }),
  terrain: z.array(
    z.union([
      z.object({ type: ground, rect: z.tuple([amount, amount, length, length]) }),
      z.object({ type: ground, circle: z.tuple([amount, amount, length]), rect: z.never().optional() }),
    ]),
  ),
  enemies: placedModels,
  friends: placedModels,
};

const arrive = z.union([
  z.object({ aim: position, transport: z.object({ base }).optional(), host: z.never().optional() }),
  z.object({ host: z.array(z.union([z.string(), placedModel])), toward: position, aim: z.never().optional() }),
]);

export const deployedUnits = z
  .array(
    unit.extend({
      at: position.optional(),
      to: position.optional(),
      arrive: arrive.optional(),
      reserve: text.optional(),
      inside: text.optional(),
      orders: z.string(),
      target: z.string(),
      conjure: unit.optional(),
    }),
  )
  .max(MOST.units);
