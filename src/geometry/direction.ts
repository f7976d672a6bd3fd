/**
 * Directions, in turns from +x toward +y. `Math.sin` and its kin give different bits in different JavaScript engines,
 * so these use only arithmetic and `sqrt`, and a seed gives the same numbers everywhere.
 */

const TURN = 2 * Math.PI;

export function sine(turns: number): number {
  const nearest = turns - Math.round(turns);
  const folded = nearest > 0.25 ? 0.5 - nearest : nearest < -0.25 ? -0.5 - nearest : nearest;
  const radians = folded * TURN;
  let series = 1;
  for (let power = 21; power > 1; power -= 2) series = 1 - (series * radians * radians) / (power * (power - 1));
  return radians * series;
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}

const ODD_RECIPROCALS = Float64Array.from({ length: 9 }, (_, term) => 1 / (2 * term + 1));

/** The direction of a vector, from 0 up to 1. */
export function directionOf(x: number, y: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  // Halving the angle three times brings it to where a short series is exact.
  let run = across;
  for (let halving = 0; halving < 3; halving++) run += Math.sqrt(run * run + up * up);
  const slope = up === 0 ? 0 : up / run;
  let series = 0;
  for (let term = ODD_RECIPROCALS.length - 1; term >= 0; term--)
    series = ODD_RECIPROCALS[term] - slope * slope * series;
  const acute = (8 * slope * series) / TURN;
  const upper = x < 0 ? 0.5 - acute : acute;
  return y < 0 ? (1 - upper) % 1 : upper;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
