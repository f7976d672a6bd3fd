import type { Metric } from "../results/results.js";
import { plain } from "./numbers.js";

/** A tail rarer than this joins the last bin, so that it does not squeeze the rest. */
const TAIL = 0.0005;

export interface Bin {
  /** It holds the values from here up to, and not including, `from + step`. */
  from: number;
  /** `3`, `10 to 14`, `12 or more`. */
  label: string;
  p: number;
  /** The chance of `from` or more. */
  atLeast: number;
  /** No value is below `from`. */
  lowest: boolean;
}

export interface Histogram {
  bins: Bin[];
  step: number;
  /** Each bin is one whole number. */
  single: boolean;
}

/** The least of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate >= least);
    if (step) return step;
  }
}

/** Multiples of a round step between two values: `most` of them at most. */
export function roundTicks(low: number, high: number, most: number): number[] {
  const step = roundStep((high - low) / (most - 1));
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function isConstant({ distribution }: Metric): boolean {
  return distribution.length === 1;
}

/** The first value past the negligible tail, short of the far end. */
function pastTail(values: Metric["distribution"]): number {
  let passed = 0;
  const found = values.findIndex(({ p }) => {
    passed += p;
    return passed > TAIL;
  });
  return values[Math.max(0, found - 1)].value;
}

/** A metric in at most `most` bins of one round width. */
export function histogramOf({ distribution }: Metric, most: number): Histogram {
  const [low, high] = [pastTail(distribution), pastTail(distribution.toReversed())];
  const step = roundStep((high - low) / (most - 2));
  const whole = distribution.every(({ value }) => Number.isInteger(value));
  const first = Math.floor(low / step);
  const last = Math.floor(high / step) - first;
  const bins = Array.from({ length: last + 1 }, (_, index): Bin => {
    const from = (first + index) * step;
    const to = from + step;
    const below = distribution[0].value < from;
    const takesBelow = index === 0 && below;
    const takesAbove = index === last && distribution[distribution.length - 1].value >= to;
    const sum = (least: number, limit: number): number =>
      distribution.reduce((total, { value, p }) => (value >= least && value < limit ? total + p : total), 0);
    const top = whole ? plain(to - 1) : `under ${plain(to)}`;
    const span = whole && step === 1 ? top : `${plain(from)} to ${top}`;
    return {
      from,
      label: takesAbove ? `${plain(from)} or more` : takesBelow ? `${top}${whole ? " or less" : ""}` : span,
      p: sum(takesBelow ? -Infinity : from, takesAbove ? Infinity : to),
      atLeast: sum(from, Infinity),
      lowest: !below,
    };
  });
  return { bins, step, single: whole && step === 1 };
}
