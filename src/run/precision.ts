import type { Chance } from "../results/results.js";
import { Z95 } from "../stats/intervals.js";

/** How far the widest interval reaches, either way. */
export function widestMargin(events: Record<string, Chance>): number {
  return Math.max(...Object.values(events).map(({ p, low, high }) => Math.max(p - low, high - p)));
}

/** The trials to have run by the next look. They are whole blocks, so that a plain run of as many gives the same numbers. */
export function nextLook(events: Record<string, Chance>, trials: number, precision: number, block: number): number {
  const variance = Math.max(...Object.values(events).map(({ p }) => p * (1 - p)));
  const needed = (Z95 * Z95 * (variance + precision)) / (precision * precision);
  return Math.max(trials + block, Math.ceil(needed / block) * block);
}
