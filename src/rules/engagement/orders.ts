import type { TargetPolicy } from "../battle/targets.js";
import type { Covered } from "../shooting/cover.js";
import type { PlacedModel, Position, TableFields } from "../table.js";
import type { Base, Save, Unit } from "../unit.js";

export const ORDERS = ["assault", "shoot", "hold"] as const;
export type Orders = (typeof ORDERS)[number];

/** A base that Deep Strikes with a unit inside it. */
export interface Transport {
  base: Base;
  /** A drop pod's: the scatter stops short of models and impassable terrain. */
  guidance: boolean;
}

export interface ByDeepStrike {
  aim: Position;
  transport?: Transport;
}

export interface BySummoning {
  /** Names of friendly units, or models that stand by and take no other part. */
  host: (string | PlacedModel)[];
  toward: Position;
}

/** A unit of an engagement. It has `at` or `arrive`. */
export interface Deployed extends Unit {
  at?: Position;
  /** With `at`, the far end of a line. Without it the unit stands in rings. */
  to?: Position;
  arrive?: ByDeepStrike | BySummoning;
  /** An enemy unit's name, `nearest`, or a policy. */
  target: string | TargetPolicy;
  orders: Orders;
  /** What its psyker conjures. */
  conjure?: Unit;
}

export interface EngagementOptions extends TableFields {
  attacker: Deployed[];
  defender: Deployed[];
  turns: number;
  first: "attacker" | "defender";
  /** The longest gap at which a charge is declared. */
  chargeWithin: number;
  /** The cover save of a unit in difficult terrain. */
  cover: Save | "none";
  covered: Covered;
  warpStorm: boolean;
}

export const NEAREST = "nearest";
