import { fold } from "../input/names.js";
import type { Estimate } from "../stats/estimates.js";
import { stepsOf } from "./paths.js";

export interface Axis {
  path: string;
  values: unknown[];
}

type Point = Estimate & { values: Record<string, unknown> };

/** Where a goal passes a threshold along an axis of numbers. */
export interface Crossing {
  path: string;
  /** The values of the other axes. */
  where: Record<string, unknown>;
  /** The values that were run on either side of it, the lower first. */
  between: [number, number];
  /** By a straight line between those. */
  at: number;
  rising: boolean;
  /** False if either side's interval includes the threshold. */
  clear: boolean;
}

/** These fields take numbers that only name things, so nothing lies between two of their values. */
const LABELS = ["edition", "seed", "readings", "name", "description"];

const isQuantity = ({ path, values }: Axis): boolean =>
  values.every((value) => typeof value === "number") && !stepsOf(path).some((step) => LABELS.includes(fold(step)));

/** The axis that lines run along: the first that has several values of some quantity. */
export function numericAxis(axes: Axis[]): Axis | undefined {
  return axes.find((axis) => axis.values.length > 1 && isQuantity(axis));
}

/** Cells in groups that differ only in the values of `paths`. */
export function groupedApartFrom<Some extends Point>(
  cells: Some[],
  paths: string[],
): { where: Record<string, unknown>; cells: Some[] }[] {
  const groups = new Map<string, { where: Record<string, unknown>; cells: Some[] }>();
  for (const cell of cells) {
    const where = Object.fromEntries(Object.entries(cell.values).filter(([path]) => !paths.includes(path)));
    const key = JSON.stringify(where);
    const group = groups.get(key) ?? { where, cells: [] };
    groups.set(key, group);
    group.cells.push(cell);
  }
  return [...groups.values()];
}

export function crossingsOf(axes: Axis[], cells: Point[], threshold: number): Crossing[] {
  const path = numericAxis(axes)?.path;
  if (path === undefined) return [];
  const along = ({ values }: Point): number => values[path] as number;
  const isClear = ({ low, high }: Point): boolean => low > threshold || high < threshold;
  return groupedApartFrom(cells, [path]).flatMap(({ where, cells: line }) => {
    const sorted = line.toSorted((a, b) => along(a) - along(b));
    return sorted.slice(1).flatMap((to, index): Crossing[] => {
      const from = sorted[index];
      const rising = to.value >= threshold;
      if (rising === from.value >= threshold) return [];
      const at = along(from) + ((threshold - from.value) / (to.value - from.value)) * (along(to) - along(from));
      return [{ path, where, between: [along(from), along(to)], at, rising, clear: isClear(from) && isClear(to) }];
    });
  });
}
