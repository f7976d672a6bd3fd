import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { analyze, parseScenario } from "../../src/index.js";

const folder = new URL("./cases/", import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), "utf8");
const names = readdirSync(folder).flatMap((file) => (file.endsWith(".yaml") ? [file.slice(0, -5)] : []));

const TRIALS = { "monte-carlo": 400_000, reference: 25_000, exact: undefined };

describe.each(Object.entries(TRIALS))("conformance by %s", (method, trials) => {
  it.each(names)("%s", { timeout: 60_000 }, async (name) => {
    const { events, means = {}, distributions = {} } = JSON.parse(read(`${name}.expected.json`));
    const results = await analyze(parseScenario(read(`${name}.yaml`)), { method, trials });
    // The arrivals' values were summed over 200,000 directions.
    const rounding = /^(deep-strike|summoning)/.test(name) ? 5e-5 : 1e-7;
    const tolerance = (sd, rare) => rounding + (trials ? (5 * sd) / Math.sqrt(trials) + rare / trials : 0);
    const expectChance = (label, found, p) =>
      expect
        .soft(Math.abs(found - p), `${label}: ${found}, not ${p}`)
        .toBeLessThanOrEqual(tolerance(Math.sqrt(p * (1 - p)), 5));

    // The cases give no values for who fled. test/rules/fleeing.test.ts does.
    const named = Object.keys(results.events).filter((event) => !event.endsWith("Fled") || event in events);
    expect(named.sort()).toEqual(Object.keys(events).sort());
    for (const [event, p] of Object.entries(events)) expectChance(event, results.events[event].p, p);
    for (const [metric, mean] of Object.entries(means)) {
      const found = results.metrics[metric];
      expect
        .soft(Math.abs(found.mean - mean), `${metric}: ${found.mean}, not ${mean}`)
        .toBeLessThanOrEqual(tolerance(found.sd, 100));
    }
    for (const [metric, chances] of Object.entries(distributions)) {
      const found = new Map(results.metrics[metric].distribution.map(({ value, p }) => [String(value), p]));
      for (const value of new Set([...found.keys(), ...Object.keys(chances)])) {
        expectChance(`${metric} = ${value}`, found.get(value) ?? 0, chances[value] ?? 0);
      }
    }
  });
});
