import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseDraft, parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";

const folder = "test/conformance/cases";

describe.each(readdirSync(folder).filter((name) => name.endsWith(".yaml")))("%s", (name) => {
  const text = readFileSync(`${folder}/${name}`, "utf8");

  it("reads with no warning", () => {
    const warnings = [];
    expect(name).toContain(parseScenario(text, { onWarning: (problem) => warnings.push(problem) }).kind);
    expect(warnings).toEqual([]);
  });

  it("resolves to itself, from text, data and a draft", () => {
    const json = JSON.stringify(parseScenario(text));
    expect(JSON.stringify(parseScenario(json))).toBe(json);
    expect(JSON.stringify(resolveScenario(JSON.parse(json)))).toBe(json);
    expect(JSON.stringify(resolveScenario(parseDraft(text).data))).toBe(json);
  });
});
