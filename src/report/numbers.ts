import type { Chance, Metric, Results } from "../results/results.js";
import { wilson } from "../stats/intervals.js";

/** The smallest exact chance that is printed as itself. */
const SMALLEST = 1e-6;

/** A sum of exact chances can miss 1 by this much. */
const ROUNDING_ERROR = 1e-13;

/** `1,000,000`, whatever the machine's language. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 trial`, `10,000 trials`. */
export function trialsIn(count: number): string {
  return `${grouped(count)} ${count === 1 ? "trial" : "trials"}`;
}

/** A measurement with at most two decimals. */
export function plain(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A mean that never reads as 0 unless it is. */
export function average(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  if (Number(text) !== 0) return text;
  if (value === 0) return "0";
  const step = `1e-${decimals}`;
  return value > 0 ? `<${Number(step).toFixed(decimals)}` : `>-${Number(step).toFixed(decimals)}`;
}

/** The decimal place of a number's first digit: 0 for 3.2, 2 for 0.05. */
function placeOf(value: number): number {
  return value > 0 ? Math.max(0, -Number(value.toExponential(10).split("e")[1])) : Number.POSITIVE_INFINITY;
}

/** A percentage rounded one way, ignoring floating-point dust. */
function stepped(p: number, decimals: number, round: (value: number) => number): string {
  const scale = Number(`1e${decimals}`);
  return (round(Number((p * 100 * scale).toFixed(6))) / scale).toFixed(decimals);
}

/** A chance as a percentage that is never rounded to 0 or to 100. */
export function percent(p: number, decimals = 1): string {
  const text = (p * 100).toFixed(decimals);
  if (Number(text) <= 0) return `<${stepped(Math.max(p, SMALLEST / 100), decimals, Math.ceil)}%`;
  if (Number(text) >= 100) return `>${stepped(1 - SMALLEST / 100, decimals, Math.floor)}%`;
  return `${text}%`;
}

/** A chance that was worked out and not sampled, so that 0 and 1 are certain. */
export function exactly(p: number): string {
  return p === 0 ? "never" : p > 1 - ROUNDING_ERROR ? "always" : percent(Number(p.toPrecision(12)));
}

const bound = (p: number): string => `${stepped(p, placeOf(p * 100), Math.ceil)}%`;

/** Trials cannot tell what is rare from what is impossible, so what none of them had is given no figure. */
export const NOT_SEEN = "not seen";

const NEVER: Chance = { p: 0, low: 0, high: 0 };

/** An event's chance, which is printed as `never` if the setup shows that it is not possible. */
export const ifPossible = (isPossible: boolean, chance: Chance): Chance =>
  isPossible || chance?.p !== 0 ? chance : NEVER;

/** Prints one result's numbers with the digits that its method can stand behind. */
export class Figures {
  readonly exact: boolean;
  /** Nothing was dropped, and nothing is so rare that it vanishes beside 1. */
  private readonly complete: boolean;
  /** The decimals of a chance near a half. */
  private readonly usual: number;

  constructor(private readonly results: Pick<Results, "method" | "trials" | "droppedMass" | "metrics">) {
    this.exact = results.method === "exact";
    const chances = Object.values(results.metrics).flatMap(({ distribution }) => distribution);
    this.complete = this.exact && !results.droppedMass && chances.every(({ p }) => p === 0 || p > ROUNDING_ERROR);
    this.usual = this.exact ? 1 : Math.max(1, placeOf(196 / Math.sqrt(results.trials)));
  }

  /** `56.6%`, `>99.9%`, `not seen`, or `never` and `always` where that is proven. */
  chance(chance: Chance): string {
    const { p, low } = chance;
    if (chance === NEVER || (this.exact && p === 0 && !this.results.droppedMass)) return "never";
    if (this.complete && p > 1 - ROUNDING_ERROR) return "always";
    if (this.exact && p < SMALLEST) return `<${bound(Math.max(SMALLEST, p + (this.results.droppedMass ?? 0)))}`;
    if (p === 0) return NOT_SEEN;
    const decimals = this.decimalsOf(chance);
    return p === 1 && !this.exact ? `>${stepped(low, decimals, Math.floor)}%` : percent(p, decimals);
  }

  /** The 95% interval, rounded outward; empty when exact. */
  interval(chance: Chance): string {
    if (this.exact || chance === NEVER) return "";
    if (chance.p === 0) return `at most ${bound(chance.high)}`;
    if (chance.p === 1) return "in every trial";
    const decimals = this.decimalsOf(chance);
    const low = stepped(chance.low, decimals, Math.floor);
    const high = stepped(chance.high, decimals, Math.ceil);
    if (Number(low) === 0) return `up to ${high}%`;
    return Number(high) === 100 ? `${low}% or more` : `${low}–${high}%`;
  }

  /** The chance of some of a metric's values, which comes with no interval of its own. */
  share(p: number): string {
    if (p === 0) return this.exact && !this.results.droppedMass ? "never" : NOT_SEEN;
    const spread = this.exact ? 0 : 1.96 * Math.sqrt((p * Math.max(0, 1 - p)) / this.results.trials);
    return percent(p, Math.min(4, this.decimalsOf({ p, low: p - spread, high: p + spread })));
  }

  mean(metric: Metric): string {
    return average(metric.mean, this.meanDecimals(metric));
  }

  /** The mean's 95% interval; empty when exact. */
  meanInterval(metric: Metric): string {
    if (this.exact) return "";
    const decimals = this.meanDecimals(metric);
    return [metric.low, metric.high].map((end) => Number(end.toFixed(decimals)).toFixed(decimals)).join(" to ");
  }

  private meanDecimals({ mean, low, high }: Metric): number {
    return Math.min(6, this.exact ? Math.max(2, Math.min(4, placeOf(Math.abs(mean)))) : placeOf(high - low));
  }

  /** No finer than the interval, and no finer than usual except to give a small chance two digits. */
  private decimalsOf({ p, low, high }: Chance): number {
    const wanted = Math.max(this.usual, placeOf(p * 100) + 1);
    return Math.min(wanted, placeOf((high - low) * 100));
  }
}

/** `text (aside)`, or the text alone. */
export function withAside(text: string, aside: string): string {
  return aside === "" ? text : `${text} (${aside})`;
}

/** A share of the trials, with its interval. */
export function chanceOf(p: number, trials: number): Chance {
  if (trials === 0) return { p, low: p, high: p };
  const share = Math.round(p * trials) / trials;
  return { p: share, ...wilson(share, trials) };
}
