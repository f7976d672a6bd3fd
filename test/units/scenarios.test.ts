import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseScenario } from "../../src/scenario/parse.js";

const FOLDER = new URL("../../scenarios/", import.meta.url);

it.each(readdirSync(FOLDER).filter((file) => file.endsWith(".yaml")))("reads %s with no warning", (file) => {
  const warnings = [];
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  const scenario = parseScenario(text, { file, onWarning: (problem) => warnings.push(problem) });
  expect(scenario).toMatchObject({ name: expect.any(String), description: expect.any(String) });
  expect(warnings).toEqual([]);
});
