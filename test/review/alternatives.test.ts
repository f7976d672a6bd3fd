import { expect, it } from "vitest";
import { html } from "../../src/report/html.js";
import { readingsSection, summarizeAlternatives } from "../../src/report/parts/readings.js";
import { groupRecords, resultRecords } from "../../src/report/records.js";
import { csvOf } from "../../src/report/studies/csv.js";
import { analyze } from "../../src/run/analyze.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { alternativesOf } from "../../src/study/alternatives.js";

const run = (fields, options) => analyze(resolveScenario(fields), { details: false, ...options });
const mob = {
  kind: "combat",
  attacker: { unit: "Ork Boyz", models: 20 },
  defender: { unit: "Tactical Squad", models: 10 },
};

it("gives a reading's answer as a scenario that chose it would have", async () => {
  const test = { kind: "instability", unit: { unit: "Bloodletters", models: 20 }, lostBy: 9 };
  const results = await run(test, { method: "exact" });
  const alternatives = await alternativesOf(results);
  const other = alternatives.each.find(({ value }) => value === 2);
  const chosen = await run({ ...test, readings: { leadershipFloor: 2 } }, { method: "exact" });
  expect([other.moves, other.numbers.metrics]).toEqual([true, chosen.metrics]);
  const text = summarizeAlternatives(results, alternatives, 200);
  expect(text).toContain("The answer depends on how low Leadership can go");
  expect(text).toMatch(new RegExp(`stops at 2 in an Instability test .* ${chosen.metrics.modelsLost.mean.toFixed(2)}`));
  expect(html`${readingsSection(results, alternatives)}`.parts.join("")).not.toContain("leadershipFloor");
});

it("tries the frontage that a fight does not have, and only where a unit is wider", async () => {
  const valuesFor = async (fields) =>
    (await alternativesOf(await run(fields, { trials: 2000 }))).each.map(({ value, moves }) => [value, moves]);
  expect(await valuesFor(mob)).toEqual([[10, true]]);
  expect(await valuesFor({ ...mob, attacker: { ...mob.attacker, frontage: 10 } })).toEqual([["all", true]]);
  expect(await valuesFor({ ...mob, attacker: { unit: "Ork Boyz" } })).toEqual([]);
});

it("does not set this engine's numbers beside another's", async () => {
  expect(await alternativesOf({ ...(await run(mob, { trials: 10 })), engineVersion: 1 })).toBeUndefined();
});

it("writes results and units as CSV, in which a user's text stays text", async () => {
  const results = await run(
    { ...mob, name: '=1+1,"x"', attacker: { ...mob.attacker, name: "@SUM(A1)" } },
    { trials: 10 },
  );
  const { p, low, high } = results.events.attackerWins;
  expect(csvOf(resultRecords(results, "-a.yaml")).split("\n").slice(0, 2)).toEqual([
    "file,name,kind,result,type,value,low,high,sd,median,edition,method,trials,seed,unmodelled",
    expect.stringContaining(`'-a.yaml,"'=1+1,""x""",combat,attackerWins,event,${p},${low},${high},,,7,`),
  ]);
  expect(csvOf(groupRecords(results.scenario.attacker[0])).split("\n")[1]).toMatch(/^'@SUM\(A1\),Troops,20,120,/);
});
