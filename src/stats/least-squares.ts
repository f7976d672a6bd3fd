import type { Measured } from "./estimates.js";
import { sumBy } from "./sum.js";

/** The inverse of a symmetric matrix of sums of products, or nothing if one column follows from the others. */
function inverseOf(matrix: number[][]): number[][] | undefined {
  const rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (const at of rows.keys()) {
    const pivot = rows[at][at];
    if (pivot < 1e-9) return undefined;
    const lead = rows[at].map((value) => value / pivot);
    for (const [index, row] of rows.entries())
      rows[index] = index === at ? lead : row.map((value, column) => value - row[at] * lead[column]);
  }
  return rows.map((row) => row.slice(matrix.length));
}

/**
 * The coefficients by which each row's inputs best give its output, with the degrees of freedom of their variances.
 * It gives nothing if there are too few rows to tell the inputs apart.
 */
export function leastSquares(
  inputs: readonly number[][],
  outputs: readonly number[],
): { coefficients: Measured[]; freedom: number } | undefined {
  const [columns, rows] = [[...(inputs[0] ?? []).keys()], [...inputs.keys()]];
  const freedom = rows.length - columns.length;
  const inverse = inverseOf(columns.map((a) => columns.map((b) => sumBy(inputs, (row) => row[a] * row[b]))));
  if (!inverse || freedom < 1) return undefined;
  const moments = columns.map((column) => sumBy(rows, (row) => inputs[row][column] * outputs[row]));
  const dot = (a: readonly number[], b: readonly number[]): number => sumBy(columns, (column) => a[column] * b[column]);
  const means = inverse.map((row) => dot(row, moments));
  const noise = sumBy(rows, (row) => (outputs[row] - dot(inputs[row], means)) ** 2) / freedom;
  return { coefficients: means.map((mean, at) => ({ mean, variance: noise * inverse[at][at] })), freedom };
}
