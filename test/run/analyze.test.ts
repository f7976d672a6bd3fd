import { describe, expect, it } from "vitest";
import { analyze, InputError, resolveScenario } from "../../src/index.js";
import { KINDS, sample } from "../support/scenarios.js";

describe.each(KINDS)("a seed in %s", (kind) => {
  it.each(["monte-carlo", "reference"])("repeats by %s, also from the result's own scenario", async (method) => {
    const results = await analyze(sample(kind), { method, trials: 3_001, seed: "one" });
    const again = await analyze(resolveScenario(JSON.parse(JSON.stringify(results.scenario))), { method });
    expect(JSON.stringify(again)).toBe(JSON.stringify(results));
    expect((await analyze(sample(kind), { method, trials: 3_001, seed: "two" })).metrics).not.toEqual(results.metrics);
  });
});

describe("precision", () => {
  const widest = ({ events }) => Math.max(...Object.values(events).flatMap(({ p, low, high }) => [p - low, high - p]));

  it.each(KINDS)("is met in %s with little to spare, and a plain run of as many trials is the same", async (kind) => {
    const { precision, ...results } = await analyze(sample(kind), { precision: 0.001 });
    expect(precision).toBe(0.001);
    expect(widest(results)).toBeLessThanOrEqual(0.001);
    expect(results.trials).toBeLessThan(1_100_000);
    expect(await analyze(sample(kind), { trials: results.trials })).toEqual(results);
  });

  it("goes past the scenario's own trials", async () => {
    expect(widest(await analyze({ ...sample("instability"), trials: 10 }, { precision: 0.002 }))).toBeLessThanOrEqual(
      0.002,
    );
  });

  it("says so when the trials allowed run out", async () => {
    const results = await analyze(sample("instability"), { precision: 0.0001, trials: 5_000 });
    expect(results).toMatchObject({ trials: 5_000, warnings: [expect.stringMatching(/ran out/)] });
    expect(results.precision).toBeUndefined();
  });
});

it.each([
  { trials: 0 },
  { trials: 1.5 },
  { precision: 0 },
  { precision: Number.NaN },
  { method: "guess" },
  { trails: 5 },
])("refuses the option %o", (options) =>
  expect(analyze(sample("instability"), options)).rejects.toBeInstanceOf(InputError),
);

it("reports progress up to the last trial", async () => {
  const seen = [];
  await analyze(sample("instability"), { trials: 300_001, onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.at(-1)).toEqual({ done: 300_001, total: 300_001 });
});

it("stops when its signal is aborted", async () => {
  const stop = new AbortController();
  const running = analyze(sample("combat"), { trials: 1e11, signal: stop.signal, onProgress: () => stop.abort() });
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
});
