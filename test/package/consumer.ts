// A user's program, compiled against the installed package by check.sh.
import { match, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { analyze, parseScenario, type Results, renderReport } from "warpodds";

const scenario = parseScenario(readFileSync("combat.yaml", "utf8"));
const results: Results = await analyze(scenario, { trials: 300_003, workers: 2 });
match(await renderReport(results), /<svg/);
ok(createRequire(import.meta.url)("warpodds/scenario.schema.json").$schema);

// @ts-expect-error The types are real, and not `any`.
ok(results.events.attackerWins.p satisfies string);

console.log(JSON.stringify(results));
