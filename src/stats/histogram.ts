export function totalOf(counts: ArrayLike<number>): number {
  let total = 0;
  for (let value = 0; value < counts.length; value++) total += counts[value];
  return total;
}

export function meanOf(counts: Float64Array): number {
  let sum = 0;
  for (let value = 0; value < counts.length; value++) sum += counts[value] * value;
  return sum / totalOf(counts);
}

export function varianceOf(counts: Float64Array): number {
  const mean = meanOf(counts);
  let sum = 0;
  for (let value = 0; value < counts.length; value++) sum += counts[value] * (value - mean) * (value - mean);
  return sum / totalOf(counts);
}

/** The lowest value that at least this share of the counts are at or below. */
export function quantileOf(counts: Float64Array, share: number): number {
  // An exact half must not be missed by a rounding error.
  let wanted = totalOf(counts) * share * (1 - 1e-12);
  return counts.findIndex((count) => {
    wanted -= count;
    return wanted <= 0;
  });
}
