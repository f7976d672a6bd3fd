import type { SideName } from "../rules/state/combatant.js";
import type { Position } from "../rules/table.js";

/** One unit's living models. Index 0 is the start, index N the end of round or volley N; a finished trial stays as it ended. */
export interface UnitTimeline {
  side: SideName;
  name: string;
  /** The unit is not in the scenario: Split makes it. */
  created: boolean;
  /** Which Horrors these are, if any. */
  horrors?: "pink" | "blue" | "brimstone";
  mean: number[];
  /** The 10th and 90th percentiles. */
  low: number[];
  high: number[];
}

/** A roll that one step of an attack needed. */
export interface Need {
  /** `3+`, or `none` where no die is rolled: an automatic hit, no save, an impossible wound. */
  roll: string;
  /** What set or changed it, such as `WS 5 against WS 4` and `Hatred re-rolls misses`. */
  why: string[];
  /** The share of the row's attacks made with this need. Fear or a mixed target gives a step several. */
  share: number;
}

/** What one kind of model does with one weapon in the first round or volley, as means over all trials. */
export interface FunnelRow {
  side: SideName;
  unit: string;
  model: string;
  weapon: string;
  /** The Initiative step; absent in shooting. */
  initiative?: number;
  attacks: number;
  hits: number;
  wounds: number;
  /** Past saves and Feel No Pain, counting those wasted on a unit that is already dead. */
  unsaved: number;
  slain: number;
  needs: { hit: Need[]; wound: Need[]; save: Need[] };
}

export interface Funnel {
  rows: FunnelRow[];
  /** Absent when the means are exact; else the first round was too large to solve, and this many were sampled. */
  sampledRounds?: number;
}

/** A stretch of scatter directions at one distance, all with the same outcome. */
export interface LandingArc {
  /** Inches; 0 is a Hit, whose arc is the full circle. */
  distance: number;
  /** Degrees from the +x direction toward +y, with 0 ≤ from < to ≤ 360. */
  from: number;
  to: number;
  /** The chance that one scatter roll ends here. */
  p: number;
  /** Deep Strike: `clear`, `terrain` or `mishap`. Summoning: `intact`, `losses` or `destroyed`. */
  outcome: "clear" | "terrain" | "mishap" | "intact" | "losses" | "destroyed";
}

/** Where the centre of an arriving unit ends up on one attempt. It comes from the geometry, whatever the method. */
export interface Landing {
  /** Before scatter: the aim, or the centre of the Summoning marker. */
  centre: Position;
  /** The bases that the unit would fill if it did not scatter. */
  formation: Position[];
  /** Of the Summoning marker. */
  markerRadius?: number;
  scatter: "2D6" | "D6" | "none";
  arcs: LandingArc[];
}

/** One side of an engagement, as means. Index 0 is the start, and index N the end of turn N. */
export interface SideByTurn {
  /** On the table. */
  models: number[];
  /** Of the units on the table or still to come. Absent unless every unit has a cost. */
  points?: number[];
  warpCharge: number[];
  /** The chance that one of its units has made a charge. */
  charged: number[];
}

/** One listed unit of an engagement. The lists are chances, indexed as in `SideByTurn`. */
export interface UnitByTurn {
  side: SideName;
  name: string;
  arrived: number[];
  charged: number[];
  /** The chance of at least one Deep Strike mishap. */
  mishap: number;
}

export interface ByTurn {
  attacker: SideByTurn;
  defender: SideByTurn;
  units: UnitByTurn[];
}

/** The exact chance of a charge arriving, over open ground and through difficult terrain. */
export interface ChargeChance {
  distance: number;
  open: number;
  terrain: number;
}

/** The exact chances when so many dice are rolled for a psychic test. */
export interface Spend {
  dice: number;
  manifested: number;
  perils: number;
  /** Manifested, with no Perils. */
  clean: number;
}

export interface Casting {
  /** What each unit adds to the pool's D6. */
  pool: { unit: string; warpCharge: number }[];
  /** The dice with the highest `clean`, among those that the pool can hold. */
  best: number;
  spends: Spend[];
}

/** The parts of a result that only some kinds have. */
export interface Details {
  timeline?: UnitTimeline[];
  funnel?: Funnel;
  landing?: Landing;
  byDistance?: ChargeChance[];
  casting?: Casting;
  byTurn?: ByTurn;
}
