import { probit } from "simple-statistics";

const ERROR_RATE = 0.05;

/** Six decimals, since `probit` takes logarithms, whose last bits differ between JavaScript engines. */
const portable = (value: number): number => Number(value.toFixed(6));

/** The normal multiplier for so many intervals that all hold together 95% of the time (Bonferroni). */
export function zFor(intervals = 1): number {
  return portable(probit(1 - ERROR_RATE / 2 / Math.max(1, intervals)));
}

/** The chance that Student's t is within ±t. For even degrees of freedom it is a finite sum. */
function withinT(t: number, freedom: number): number {
  const cosineSquared = freedom / (freedom + t * t);
  let term = 1;
  let sum = 1;
  for (let power = 2; power < freedom; power += 2) {
    term *= (cosineSquared * (power - 1)) / power;
    sum += term;
  }
  return Math.sqrt(1 - cosineSquared) * sum;
}

/** As `zFor`, with an estimated variance. Odd degrees of freedom are rounded down, which widens the interval. */
export function tFor(freedom: number, intervals = 1): number {
  const even = Math.max(2, freedom - (freedom % 2));
  let [low, high] = [0, 1e4];
  while (high - low > 1e-8) {
    const middle = (low + high) / 2;
    if (withinT(middle, even) < 1 - ERROR_RATE / Math.max(1, intervals)) low = middle;
    else high = middle;
  }
  return portable(high);
}
