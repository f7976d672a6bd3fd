/** The parts of a result that only some kinds have. Each is declared once, as the schema that checks a saved file. */

import * as z from "zod";
import { amount, chance, count, MOST, position, side, texts } from "./saved.js";

/** Index 0 is the start, and index N the end of round, volley or turn N. A finished trial stays as it ended. */
const series = z
  .array(count)
  .min(2)
  .max(MOST.rounds + 1);

const areOneLength = (lists: number[][]): boolean => lists.every(({ length }) => length === lists[0].length);
const SAME_ROUNDS = "every list must cover the same rounds";

/** One unit's living models. */
export type UnitTimeline = z.infer<typeof unitTimeline>;
const unitTimeline = z.object({
  side,
  name: z.string(),
  /** The unit is not in the scenario: the game makes it, as Split does. */
  created: z.boolean(),
  /** Which Horrors these are, if any. */
  horrors: z.enum(["pink", "blue", "brimstone"]).optional(),
  mean: series,
  /** The 10th and 90th percentiles. */
  low: series,
  high: series,
});

/** A roll that one step of an attack needed. */
export type Need = z.infer<typeof need>;
const need = z.object({
  /** `3+`, or `none` where no die is rolled: an automatic hit, no save, an impossible wound. */
  roll: z.string(),
  /** What set or changed it, such as `WS 5 against WS 4` and `Hatred re-rolls misses`. */
  why: texts,
  /** The share of the row's attacks made with this need. Fear or a mixed target gives a step several. */
  share: chance,
});

/** What one kind of model does with one weapon in the first round or volley, as means over all trials. */
export type FunnelRow = z.infer<typeof funnelRow>;
const funnelRow = z.object({
  side,
  unit: z.string(),
  model: z.string(),
  weapon: z.string(),
  /** The Initiative step; absent in shooting. */
  initiative: count.optional(),
  againstArmour: z.boolean().optional(),
  attacks: count,
  hits: count,
  wounds: count,
  /** Past saves and Feel No Pain, counting those wasted on a unit that is already dead. */
  unsaved: count,
  slain: count,
  needs: z.object({ hit: z.array(need), wound: z.array(need), save: z.array(need) }),
});

export type Funnel = z.infer<typeof funnel>;
const funnel = z.object({
  rows: z.array(funnelRow),
  /** Absent when the means are exact; else the first round was too large to solve, and this many were sampled. */
  sampledRounds: z.int().positive().optional(),
});

/** A stretch of scatter directions at one distance, all with the same outcome. */
export type LandingArc = z.infer<typeof landingArc>;
const landingArc = z.object({
  /** Inches; 0 is a Hit, whose arc is the full circle. */
  distance: z.int().min(0).max(MOST.items),
  /** Degrees from the +x direction toward +y, with 0 ≤ from < to ≤ 360. */
  from: amount,
  to: amount,
  /** The chance that one scatter roll ends here. */
  p: chance,
  /** Deep Strike: `clear`, `terrain` or `mishap`. Summoning: `intact`, `losses` or `destroyed`. */
  outcome: z.enum(["clear", "terrain", "mishap", "intact", "losses", "destroyed"]),
});

/** Where the centre of an arriving unit ends up on one attempt. It comes from the geometry, whatever the method. */
export type Landing = z.infer<typeof landing>;
const landing = z.object({
  /** Before scatter: the aim, or the centre of the Summoning marker. */
  centre: position,
  /** The bases that the unit would fill if it did not scatter. */
  formation: z.array(position).max(MOST.models),
  /** Of the Summoning marker. */
  markerRadius: count.optional(),
  scatter: z.enum(["2D6", "D6", "none"]),
  arcs: z.array(landingArc),
});

/** One side of an engagement, as means. */
export type SideByTurn = z.infer<typeof sideByTurn>;
const sideByTurn = z.object({
  /** On the table. */
  models: series,
  /** Of the units on the table or still to come. Absent unless every unit has a cost. */
  points: series.optional(),
  warpCharge: series,
  /** The chance that one of its units has made a charge. */
  charged: series,
});

/** One listed unit of an engagement. The lists are chances. */
export type UnitByTurn = z.infer<typeof unitByTurn>;
const unitByTurn = z.object({
  side,
  name: z.string(),
  arrived: series,
  charged: series,
  /** The chance of at least one Deep Strike mishap. */
  mishap: chance,
  /** The enemy points that it destroys on average, with those destroyed by the units that it makes. */
  dealt: count.optional(),
  /** Its own points that it loses on average. A unit with no cost counts 10 a wound, in both. */
  lost: count.optional(),
  /** The chance that it ends the game alive, and has not fled. */
  survives: chance.optional(),
  /** The chance that it, or a unit that it made, controls an objective as the game ends. */
  holds: chance.optional(),
  /** Of a vehicle: the mean, and the chances that one Explodes and that one ends the game Immobilised. */
  vehicle: z.object({ hullPointsLost: count, explodes: chance, immobilised: chance }).optional(),
});

export type ByTurn = z.infer<typeof byTurn>;
const byTurn = z
  .object({ attacker: sideByTurn, defender: sideByTurn, units: z.array(unitByTurn) })
  .refine(({ attacker, defender }) => areOneLength([attacker, defender].flatMap(Object.values)), SAME_ROUNDS);

/** The exact chance of a charge arriving, over open ground and through difficult terrain. */
const chargeChance = z.object({ distance: count, open: chance, terrain: chance });

/** The exact chances when so many dice are rolled for a psychic test. `clean` is manifested, with no Perils. */
export type Spend = z.infer<typeof spend>;
const spend = z.object({ dice: count, manifested: chance, perils: chance, clean: chance });

export type Casting = z.infer<typeof casting>;
const casting = z.object({
  /** What each unit adds to the pool's D6. */
  pool: z.array(z.object({ unit: z.string(), warpCharge: count })),
  /** The dice with the highest `clean`, among those that the pool can hold. */
  best: count,
  spends: z.array(spend).max(MOST.items),
});

/** How many times in a game a side tries a power, and manifests it, on average. */
export type PowerUse = z.infer<typeof powerUse>;
const powerUse = z.object({ side, name: z.string(), tried: count, cast: count });

/** A field that is added to any of these must be optional, since files that are already saved lack it. */
export type Details = z.infer<typeof details>;
export const details = z
  .object({
    timeline: z
      .array(unitTimeline)
      .refine((units) => areOneLength(units.flatMap(({ mean, low, high }) => [mean, low, high])), SAME_ROUNDS),
    funnel,
    landing,
    byDistance: z.array(chargeChance).max(MOST.items),
    casting,
    byTurn,
    /** The chance that the army has each thing that a pregame wants. */
    wanted: z.array(z.object({ name: z.string(), p: chance })).max(MOST.items),
    powers: z.array(powerUse).max(MOST.items),
  })
  .partial();
