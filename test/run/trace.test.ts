import { expect, it } from "vitest";
import { analyze, InputError, trace } from "../../src/index.js";
import { traceText } from "../../src/report/trace-text.js";
import { forScenarios } from "../support/arbitraries.js";
import { KINDS, sample } from "../support/scenarios.js";

const textOf = (kind, where) => traceText(trace(sample(kind), { where }), 400);

it.each(KINDS)("is the reference method's first %s trial, in whole words", (kind) =>
  forScenarios(kind, 12, async (scenario) => {
    const traced = trace(scenario);
    const { events, metrics } = await analyze(scenario, { method: "reference", trials: 1, details: false });
    expect(traced.events).toEqual(Object.keys(events).filter((name) => events[name].p === 1));
    for (const [name, { mean }] of Object.entries(metrics)) expect(traced.metrics[name]).toBeCloseTo(mean, 9);
    expect(traceText(traced, 80)).not.toMatch(/undefined|NaN|\[object|.{81}/);
  }),
);

it("finds the first trial that meets --where", async () => {
  const { trial, events } = trace(sample("combat"), { where: ["banished", "realityBlinks"] });
  expect(events).toEqual(expect.arrayContaining(["banished", "realityBlinks"]));
  const first = trace(sample("instability"), { where: "banished" }).trial;
  const { p } = (await analyze(sample("instability"), { method: "reference", trials: first })).events.banished;
  expect(p * first).toBeCloseTo(1, 9);
  expect(() =>
    trace(sample("combat"), { where: ["banished", "realityBlinks"], trials: trial - 1 || undefined }),
  ).toThrow(/none of/);
});

it("reads opposites and bounds, as people type them", () => {
  expect(trace(sample("combat"), { where: "not Undecided" }).events).not.toContain("undecided");
  expect(trace(sample("combat"), { where: "blue horrors created = 2" }).metrics.blueHorrorsCreated).toBe(2);
  expect(trace(sample("combat"), { where: "pointsTraded<-20" }).metrics.pointsTraded).toBeLessThan(-20);
});

it.each([
  ["banishd", /Did you mean "banished"/],
  ["rounds", /compare it with a number/],
  ["banished>1", /is an event/],
  ["rounds>3", /cannot happen/],
])("explains what is wrong with --where %s", (where, message) => {
  expect(() => trace(sample("combat"), { where })).toThrow(InputError);
  expect(() => trace(sample("combat"), { where })).toThrow(message);
});

it("gives each roll needed, its reason, and the dice", () => {
  expect(textOf("combat", "banished")).toMatch(/To hit 3\+ \(WS 4 against WS 3\).*6 \+ 6 = 12, Banished/s);
  expect(textOf("deep-strike", "destroyed")).toMatch(/Scatter.*Mishap.*rolled 1/s);
});

it("names only the first turn by which a unit had arrived", () => {
  expect(textOf("summoning", "summonedByTurn2").match(/summoned by turn \d/g)).toEqual(["summoned by turn 2"]);
});
