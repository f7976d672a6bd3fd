import { type Interval, Z95 } from "./intervals.js";
import { tFor, zFor } from "./quantiles.js";

export interface Estimate extends Interval {
  value: number;
}

/** A mean, with the variance of its sampling error: 0 when it is exact. */
export interface Measured {
  mean: number;
  variance: number;
}

/** The mean of some trials. */
export interface Batch {
  trials: number;
  mean: number;
}

/**
 * Wilson's term, for values that span `range`. Without it, something too rare to have been seen would get an
 * interval of no width.
 */
export function unseenVariance(range: number, trials: number): number {
  const spread = (Z95 * range) / (2 * trials);
  return spread * spread;
}

/** A weighted sum of independent means. */
export function weightedSum(terms: readonly (readonly [weight: number, term: Measured])[]): Measured {
  let mean = 0;
  let variance = 0;
  for (const [weight, term] of terms) {
    mean += weight * term.mean;
    variance += weight * weight * term.variance;
  }
  return { mean, variance };
}

/** One mean less another from the same trials. The variance is the most that any correlation could make it. */
export function lessCorrelated(first: Measured, second: Measured): Measured {
  const error = Math.sqrt(first.variance) + Math.sqrt(second.variance);
  return { mean: first.mean - second.mean, variance: error * error };
}

/** A 95% interval, as one of so many that hold together. */
export function estimateOf({ mean, variance }: Measured, intervals = 1): Estimate {
  const margin = zFor(intervals) * Math.sqrt(variance);
  return { value: mean, low: mean - margin, high: mean + margin };
}

/**
 * A t interval from independent batches of any sizes, whose trials span `range`. Batch means of a rare event are
 * counts and far from normal, so the allowance for what was not seen is four times Wilson's: with no sighting in n
 * trials the interval reaches 4/n, beyond the exact Poisson bound of 3.7/n.
 */
export function batchEstimate(batches: readonly Batch[], range: number, intervals = 1): Estimate {
  const total = batches.reduce((sum, { trials }) => sum + trials, 0);
  const value = batches.reduce((sum, { trials, mean }) => sum + trials * mean, 0) / total;
  const squares = batches.reduce((sum, { trials, mean }) => sum + trials * (mean - value) * (mean - value), 0);
  const freedom = batches.length - 1;
  const variance = squares / Math.max(1, freedom) / total + 4 * unseenVariance(range, total);
  const margin = tFor(freedom, intervals) * Math.sqrt(variance);
  return { value, low: value - margin, high: value + margin };
}

export function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  return { value: value * factor, low: low * factor, high: high * factor };
}

export function clamped({ value, low, high }: Estimate, least: number, most: number): Estimate {
  return { value, low: Math.min(value, Math.max(least, low)), high: Math.max(value, Math.min(most, high)) };
}
