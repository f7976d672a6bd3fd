import { describe, expect, it } from "vitest";
import { parseDraft, parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { CASES } from "./helpers.js";

describe.each(CASES)("%s", (_, text) => {
  it("reads with no warning", () => {
    const warnings = [];
    const { kind } = parseScenario(text, { onWarning: (problem) => warnings.push(problem) });
    expect(text).toContain(`kind: ${kind}`);
    expect(warnings).toEqual([]);
  });

  it("resolves to itself, from text, data and a draft", () => {
    const json = JSON.stringify(parseScenario(text));
    expect(JSON.stringify(parseScenario(json))).toBe(json);
    expect(JSON.stringify(resolveScenario(JSON.parse(json)))).toBe(json);
    expect(JSON.stringify(resolveScenario(parseDraft(text).data))).toBe(json);
  });
});
