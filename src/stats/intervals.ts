import { probit } from "simple-statistics";

/** Rounded, since `probit` takes logarithms, whose last bits differ between JavaScript engines. */
export const Z95 = Number(probit(0.975).toFixed(6));

export interface Interval {
  low: number;
  high: number;
}

/** The 95% Wilson interval of a chance. */
export function wilson(p: number, trials: number): Interval {
  const pull = (Z95 * Z95) / trials;
  const centre = (p + pull / 2) / (1 + pull);
  const half = (Z95 * Math.sqrt((p * (1 - p) + pull / 4) / trials)) / (1 + pull);
  return { low: p === 0 ? 0 : centre - half, high: p === 1 ? 1 : centre + half };
}

/**
 * Half the 95% interval of a mean of whole numbers. The second term is Wilson's: without it, a value that is rarely
 * other than 0 would get an interval of no width.
 */
export function meanMargin(variance: number, trials: number): number {
  return Z95 * Math.sqrt((variance + (Z95 * Z95) / (4 * trials)) / trials);
}
