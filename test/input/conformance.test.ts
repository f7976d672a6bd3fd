import { describe, expect, it } from "vitest";
import { parseDraft, parseScenario } from "../../src/scenario/parse.js";
import { resolveScenario } from "../../src/scenario/resolve.js";
import { CASES } from "./helpers.js";

describe.each(CASES)("%s", (name, text) => {
  it("reads with no warning", () => {
    const warnings = [];
    const { kind } = parseScenario(text, { onWarning: (problem) => warnings.push(problem) });
    expect(text).toContain(`kind: ${kind}`);
    // That case writes out an Etherblade with none of its rules, on purpose.
    const expected = name === "challenge-accepted.yaml" ? [expect.stringContaining("Etherblade is written out")] : [];
    expect(warnings.map(({ message }) => message)).toEqual(expected);
  });

  it("resolves to itself, from text, data and a draft", () => {
    const json = JSON.stringify(parseScenario(text));
    expect(JSON.stringify(parseScenario(json))).toBe(json);
    expect(JSON.stringify(resolveScenario(JSON.parse(json)))).toBe(json);
    expect(JSON.stringify(resolveScenario(parseDraft(text).data))).toBe(json);
  });
});
