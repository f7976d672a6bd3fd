import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { filesOf } from "../../src/cli/studies/files.js";
import { runStudy } from "../../src/index.js";
import { readDocument } from "../../src/input/document.js";
import { studyCsv } from "../../src/report/studies/csv.js";
import { renderStudy } from "../../src/report/studies/render.js";
import { summarizeStudy } from "../../src/report/studies/summary.js";
import { studyView } from "../../src/report/studies/view.js";
import { tableLines } from "../../src/report/table.js";
import { troops } from "./support.js";

const NAME = '=1+1,"<b onclick=x>\u001b[31m';
const [own, other] = [troops(NAME, 2, 100, { a: 3 }), troops("Other", 3, 60)];
const scenario = { kind: "combat", rounds: 2, attacker: own, defender: other };
const across = { units: [own, troops("Third", 2, 90)], field: [other], template: { rounds: 2 } };

const STUDIES = [
  { study: "compare", scenario, variants: [{ name: NAME }, { set: { "attacker.models": 3 } }] },
  { study: "sweep", scenario, vary: { "attacker.models": "1..4" } },
  { study: "sweep", scenario, vary: { "attacker.name": [NAME, "B"] }, goal: "rounds" },
  { study: "sweep", scenario, vary: { "attacker.models": "1..3", "defender.name": [NAME, "B"], charge: "true,false" } },
  { study: "sensitivity", scenario },
  { study: "matrix", ...across },
  { study: "matrix", ...across, goal: "rounds" },
  { study: "fair-points", ...across },
  { study: "optimize", ...across, points: 400 },
];

describe.each([{ trials: 1 }, { trials: 300 }, { method: "exact" }])("with %j", (settings) => {
  it.each(STUDIES)("$study opens with its conclusion, and users' text stays text", async (spec) => {
    const study = await runStudy({ ...spec, ...settings });
    expect(JSON.parse(JSON.stringify(study))).toEqual(study);
    const [summary, page, csv] = [
      summarizeStudy(study, { width: 70 }),
      await renderStudy(study, { static: true }),
      studyCsv(study),
    ];
    expect(summary.split("\n\n")[0].replaceAll("\n", " ")).toBe(studyView(study).answer);
    expect(page).toContain("<table");
    expect(page).not.toMatch(/<b onclick|<script/);
    expect(csv).not.toMatch(/(^|,)"?[=+@]/m);
    for (const text of [summary, page, csv]) {
      expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/);
      expect(text).not.toContain("\u001b");
    }
  });
});

it("says how much a reading moves the goal, and when it does not", async () => {
  const test = { study: "sweep", scenario: { kind: "instability", unit: "Bloodletters" }, method: "exact" };
  const answer = async (vary) => studyView(await runStudy({ ...test, vary })).answer;
  expect(await answer({ lostBy: "1,7", leadershipFloor: "0,2" })).toMatch(
    /^The reading moves models lost by up to .* with lost by 7.$/,
  );
  expect(await answer({ leadershipFloor: "all" })).toMatch(/^Changing the reading makes no clear difference/);
});

it("writes CSV with quoted text and whole numbers", async () => {
  const study = await runStudy({ ...STUDIES[0], method: "exact" });
  const [header, first, second] = studyCsv(study).split("\n");
  expect(header).toBe("name,goal,points,value,low,high,difference,differenceLow,differenceHigh,verdict,per100Points");
  expect(first).toMatch(/^"'=1\+1,""<b onclick=x>",attackerWins,200,/);
  expect(Number(second.split(",")[6])).toBe(study.differences[0].value);
});

describe("the example studies", () => {
  const folder = fileURLToPath(new URL("../../scenarios/studies/", import.meta.url));
  const examples = readdirSync(folder).map((name) => ({ name, text: readFileSync(folder + name, "utf8") }));

  it("cover every study", () => {
    expect(new Set(examples.map(({ text }) => readDocument(text).data.study))).toEqual(
      new Set(STUDIES.map(({ study }) => study)),
    );
  });

  it.each(examples)("$name reaches its first cell with no warning", async ({ name, text }) => {
    const [warnings, reached] = [[], new Error("a cell")];
    const options = {
      files: filesOf(folder + name),
      runner: () => Promise.reject(reached),
      onWarning: (problem) => warnings.push(problem),
    };
    await expect(runStudy(readDocument(text).data, options)).rejects.toBe(reached);
    expect(warnings).toEqual([]);
  });
});

it.each(["worse", "too close"])("keeps a terminal table's short headings whole beside the verdict %j", (verdict) => {
  const table = {
    columns: ["Variant", "Points", "Defender's chance to win", "Difference", "Verdict", "Per 100 points"],
    rows: [["An eleventh Bloodletter", "110", "14.49%", "-1.48 (-1.58 to -1.38)", verdict, "13.17%"]],
    left: [0, 4],
  };
  const lines = tableLines(table, 100);
  expect(lines).toHaveLength(3);
  expect(lines[0]).toContain("Per 100 points");
});
