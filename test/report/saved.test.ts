import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { InputError, parseResults, renderReport, summarize } from "../../src/index.js";
import { fixture, KINDS } from "../support/scenarios.js";

const textOf = (kind) => readFileSync(fixture(`${kind}.results.json`), "utf8");
const TEXT = textOf("combat");

function edited(edit, text = TEXT) {
  const results = JSON.parse(text);
  edit(results);
  return JSON.stringify(results);
}

it.each([
  [
    "indented, with CRLF and a byte-order mark",
    `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n")}`,
  ],
  ["with a field from a later release", edited((results) => Object.assign(results, { later: 1 }))],
])("reads a results file %s", (_, text) => {
  expect(parseResults(text)).toEqual(parseResults(TEXT));
});

it("draws a file that has only the contract's fields", async () => {
  const bare = edited((results) => {
    for (const name of ["timeline", "funnel", "warnings", "readingsUsed", "droppedMass"]) delete results[name];
    for (const metric of Object.values(results.metrics))
      for (const name of ["low", "high", "median"]) delete metric[name];
  });
  expect(parseResults(bare).metrics).toEqual(parseResults(TEXT).metrics);
  expect(await renderReport(parseResults(bare))).toContain("<svg");
});

it.each([
  ["empty", "", /empty/],
  ["cut short", TEXT.slice(0, 900), /not a whole JSON/],
  ["two results", TEXT + TEXT, /several results/],
  ["a scenario", '{"kind": "combat"}', /not a results file/],
  ["null", "null", /not a results file/],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le").toString(), /UTF-8/],
  ["from a later format", edited((results) => results.schemaVersion++), /Upgrade/],
  ["without an event", edited((results) => delete results.events.undecided), /events\.undecided.*missing/],
  [
    "with a chance above 1",
    edited((results) => Object.assign(results.events.undecided, { p: 7 })),
    /events\.undecided/,
  ],
  ["with part of a distribution", edited((results) => results.metrics.rounds.distribution.pop()), /add up to 1/],
  ["with a bad scenario", edited((results) => Object.assign(results.scenario, { rounds: -1 })), /scenario\.rounds/],
])("names the fault in a file that is %s", (_, text, message) => {
  const read = () => parseResults(text, { file: "saved.json" });
  expect(read).toThrow(InputError);
  expect(read).toThrow(/saved\.json/);
  expect(read).toThrow(message);
});

it.each(KINDS)("refuses or tells a %s result with any one value damaged", (kind) => {
  const pathsIn = (value) =>
    Object.entries(typeof value === "object" ? value : {})
      .slice(0, Array.isArray(value) ? 1 : undefined)
      .flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
  for (const path of pathsIn({ ...JSON.parse(textOf(kind)), scenario: 0 })) {
    for (const damage of [undefined, -1, "text", []]) {
      const text = edited((results) => {
        path.slice(0, -1).reduce((value, key) => value[key], results)[path.at(-1)] = damage;
      }, textOf(kind));
      try {
        expect(summarize(parseResults(text)), path.join(".")).not.toMatch(/undefined|NaN/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
});
