import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { analyze, InputError, parseResults, parseScenario, renderReport, summarize } from "../../src/index.js";
import { KINDS } from "../../src/kinds/kinds.js";
import { html } from "../../src/report/html.js";
import { readingsInWords } from "../../src/report/parts/readings.js";
import { forceCard } from "../../src/report/parts/stat-lines.js";
import { resultView } from "../../src/report/view.js";
import { fixture } from "../support/scenarios.js";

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
  ["of a later kind", edited((results) => Object.assign(results, { kind: "siege" })), /upgrade/],
  ["of two kinds", edited((results) => Object.assign(results.scenario, { kind: "charge" })), /scenario\.kind/],
  [
    "nested without end",
    TEXT.replace('"scenario":', `"x":${"[".repeat(9999)}${"]".repeat(9999)},"scenario":`),
    /nested/,
  ],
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

const FULL = ["combat", "shooting", "instability", "deep-strike", "summoning"].map((kind) => `${kind}.full`);
const FILES = [...FULL, "charge", "psychic", "engagement"];

/** Everything that a report says, short of drawing its charts. */
function wordsOf(results) {
  const view = resultView(results);
  const parts = [view.findings?.(), view.sections?.(), view.forces.map(forceCard), readingsInWords(results)];
  const markup = html`${parts}`.parts.filter((part) => typeof part === "string");
  return [summarize(results), view.title, ...view.setting, ...markup].join("\n");
}

it.each(KINDS)("opens what it saves for $kind", async ({ starter }) => {
  const text = JSON.stringify(await analyze(parseScenario(starter), { trials: 20 }));
  expect(JSON.stringify(parseResults(text))).toBe(text);
});

it.each(FILES)("opens %s results that lack any event or metric that the answer does not need", (file) => {
  const whole = JSON.parse(textOf(file));
  const { saved } = KINDS.find(({ kind }) => kind === whole.kind);
  for (const part of ["events", "metrics"]) {
    for (const name of Object.keys(whole[part]).filter((name) => !saved[part].includes(name))) {
      const text = edited((results) => delete results[part][name], textOf(file));
      expect(wordsOf(parseResults(text)), name).not.toMatch(/undefined|NaN/);
    }
  }
});

it("opens and draws results with fields, rules, types and readings that this release lacks", async () => {
  const text = edited((results) => {
    const [unit] = results.scenario.attacker;
    unit.rules.push("<b>Sky Lord</b>");
    Object.assign(unit.models[0], { type: "Titan", count: 5000, ward: 3 });
    Object.assign(results.scenario, { weather: "rain", readings: { splitWhenTestRemovesUnit: "half", tides: true } });
    results.readingsUsed.push("tides");
    Object.assign(results, { later: 1 });
    results.metrics.later = results.metrics.rounds;
  });
  expect(parseResults(text)).toStrictEqual(JSON.parse(text));
  const page = await renderReport(parseResults(text));
  expect(page).toContain("&lt;b&gt;Sky Lord");
  expect(page).toContain("Titan");
  expect(page).not.toMatch(/undefined|NaN|<b>Sky/);
});

it.each(FILES)("refuses or describes %s results with any one value damaged", (file) => {
  const pathsIn = (value) =>
    Object.entries(typeof value === "object" ? value : {})
      .slice(0, Array.isArray(value) ? 1 : undefined)
      .flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
  const { events, metrics, ...rest } = JSON.parse(textOf(file));
  const firstOf = (record) => Object.fromEntries(Object.entries(record).slice(0, 1));
  const damages = [undefined, -1, "text", []];
  const paths = pathsIn({ ...rest, events: firstOf(events), metrics: firstOf(metrics) });
  for (const [index, path] of paths.entries()) {
    // Most paths come up in several files, so each takes two of the damages.
    for (const damage of [damages[index % 2], damages[2 + (index % 2)]]) {
      const text = edited((results) => {
        path.slice(0, -1).reduce((value, key) => value[key], results)[path.at(-1)] = damage;
      }, textOf(file));
      try {
        expect
          .soft(wordsOf(parseResults(text)).match(/.{0,30}(undefined|NaN)/)?.[0], `${path.join(".")}: ${damage}`)
          .toBeUndefined();
      } catch (error) {
        expect.soft(error, `${path.join(".")}: ${damage}`).toBeInstanceOf(InputError);
      }
    }
  }
});
