import type { Details } from "../kinds/details.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Readings } from "../rules/readings.js";

export const SCHEMA_VERSION = 1;

/** Raised whenever a seed's numbers change. */
export const ENGINE_VERSION = 2;

export const METHODS = ["monte-carlo", "reference", "exact"] as const;
export type Method = (typeof METHODS)[number];

/** `auto` is `exact` where that is cheap, and `monte-carlo` otherwise. */
export const METHOD_CHOICES = [...METHODS, "auto"] as const;

/** A chance with its 95% Wilson interval, which is `p` itself when exact. */
export interface Chance {
  p: number;
  low: number;
  high: number;
}

export interface Metric {
  mean: number;
  sd: number;
  /** The mean's 95% interval, which is the mean itself when exact. */
  low: number;
  high: number;
  median: number;
  /** The values that occurred, in rising order. All are whole numbers, except those of `pointsTraded`. */
  distribution: { value: number; p: number }[];
}

/** The results file. It holds no time, host or worker count. */
export interface Results extends Details {
  schemaVersion: number;
  engineVersion: number;
  kind: Scenario["kind"];
  method: Method;
  /** 0 when exact. */
  trials: number;
  seed: string;
  /** The half-width that was asked for, where that set the number of trials. */
  precision?: number;
  /** Exact results only: the total chance of the paths that were too unlikely to follow. */
  droppedMass?: number;
  scenario: Scenario;
  events: Record<string, Chance>;
  metrics: Record<string, Metric>;
  /** Whole sentences: the policies, the readings in `readingsUsed`, and what has no effect in this kind. */
  assumptions: string[];
  /** The readings that can change this result. Their values are in `scenario.readings`. */
  readingsUsed: (keyof Readings)[];
  /** Bare names of the rules that could have mattered and are not modelled. */
  unmodelled: string[];
  /** Whole sentences about things that the user probably did not intend. */
  warnings: string[];
}
