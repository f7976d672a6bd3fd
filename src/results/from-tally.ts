import type { Tally } from "../engine/tally.js";
import type { Compiled, EventSource, MetricSource } from "../kinds/compiled.js";
import { meanOf, quantileOf, totalOf, varianceOf } from "../stats/histogram.js";
import { meanMargin, wilson } from "../stats/intervals.js";
import type { Chance, Metric } from "./results.js";

function chanceOf({ of, when }: EventSource, tally: Tally, trials: number): Chance {
  const counts = tally.histogram(of);
  const p = totalOf(counts.filter((_, value) => when(value))) / totalOf(counts);
  return { p, ...(trials === 0 ? { low: p, high: p } : wilson(p, trials)) };
}

function metricOf({ of, scaled = (value) => value }: MetricSource, tally: Tally, trials: number): Metric {
  const counts = tally.histogram(of);
  const total = totalOf(counts);
  const mean = meanOf(counts);
  const variance = varianceOf(counts);
  const margin = trials === 0 ? 0 : trials === 1 ? of.most : meanMargin((variance * trials) / (trials - 1), trials);
  const distribution: Metric["distribution"] = [];
  counts.forEach((count, value) => {
    if (count > 0) distribution.push({ value: scaled(value), p: count / total });
  });
  return {
    mean: scaled(mean),
    sd: Math.sqrt(variance) * (scaled(1) - scaled(0)),
    low: scaled(Math.max(0, mean - margin)),
    high: scaled(Math.min(Math.max(mean, of.most), mean + margin)),
    median: scaled(quantileOf(counts, 0.5)),
    distribution,
  };
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

/** `trials` is 0 for an exact tally. */
export function eventsOf({ events }: Compiled, tally: Tally, trials: number): Record<string, Chance> {
  return mapValues(events, (event) => chanceOf(event, tally, trials));
}

export function metricsOf({ metrics }: Compiled, tally: Tally, trials: number): Record<string, Metric> {
  return mapValues(metrics, (metric) => metricOf(metric, tally, trials));
}
