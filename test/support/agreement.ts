import { expect } from "vitest";

/** A fair sampler passes this many standard deviations about once in a hundred million tests. */
const LIMIT = 5.6;
const FEWEST_EXPECTED = 20;

/** Pearson's chi-square of counts against chances, as standard deviations above its mean. Rare cells are pooled. */
export function chiSquareScore(counts, chances) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const cells = [{ seen: 0, due: 0 }];
  chances.forEach((p, index) => {
    if (cells.at(-1).due >= FEWEST_EXPECTED) cells.push({ seen: 0, due: 0 });
    cells.at(-1).seen += counts[index];
    cells.at(-1).due += p * total;
  });
  if (cells.length > 1 && cells.at(-1).due < FEWEST_EXPECTED) {
    const { seen, due } = cells.pop();
    cells.at(-1).seen += seen;
    cells.at(-1).due += due;
  }
  const statistic = cells.reduce((sum, { seen, due }) => sum + (seen - due) ** 2 / due, 0);
  return standardScore(statistic, cells.length - 1);
}

/** The Wilson–Hilferty transform. */
function standardScore(statistic, freedom) {
  if (freedom === 0) return 0;
  const spread = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - 1 + spread) / Math.sqrt(spread);
}

export function expectFit(counts, chances, label) {
  expect(chiSquareScore(counts, chances), `chi-square of ${label}`).toBeLessThan(LIMIT);
}

/** Every event and metric of a sampled result fits the exact one, and nothing impossible was seen. */
export function expectAgreement(sampled, exact) {
  const { trials, method } = sampled;

  for (const name of Object.keys(sampled.events)) {
    const { p } = exact.events[name];
    const seen = sampled.events[name].p * trials;
    expectFit([seen, trials - seen], [p, 1 - p], `${method} ${name}`);
    if (p === 0) expect(seen, `${method} ${name}, which cannot happen`).toBe(0);
  }
  for (const name of Object.keys(sampled.metrics)) {
    const { distribution } = exact.metrics[name];
    const found = new Map(sampled.metrics[name].distribution.map(({ value, p }) => [value, p * trials]));
    expect(
      distribution.map(({ value }) => value),
      `${method} ${name}`,
    ).toEqual(expect.arrayContaining([...found.keys()]));
    expectFit(
      distribution.map(({ value }) => found.get(value) ?? 0),
      distribution.map(({ p }) => p),
      `${method} ${name}`,
    );
  }
}

/** Two histograms of as many trials each could have come from one distribution. Rare cells are pooled. */
export function expectSameSource(counts, others, label) {
  const cells = [[0, 0]];
  counts.forEach((count, index) => {
    if (cells.at(-1)[0] + cells.at(-1)[1] >= 2 * FEWEST_EXPECTED) cells.push([0, 0]);
    cells.at(-1)[0] += count;
    cells.at(-1)[1] += others[index];
  });
  const total = (side) => cells.reduce((sum, cell) => sum + cell[side], 0);
  expect(total(0), `trials in ${label}`).toBe(total(1));
  const filled = cells.filter(([a, b]) => a + b > 0);
  const statistic = filled.reduce((sum, [a, b]) => sum + (a - b) ** 2 / (a + b), 0);
  expect(standardScore(statistic, filled.length - 1), `chi-square of ${label}`).toBeLessThan(LIMIT);
}
