import { readFileSync } from "node:fs";
import { parseScenario } from "../../src/index.js";

const read = new Map();

/** A file of `scenarios/`, with its warnings. Each is read once, since an engagement's orders take seconds to rehearse. */
export function example(file) {
  if (!read.has(file)) {
    const text = readFileSync(new URL(`../../scenarios/${file}`, import.meta.url), "utf8");
    const warnings = [];
    read.set(file, {
      scenario: parseScenario(text, { file, onWarning: (problem) => warnings.push(problem) }),
      warnings,
    });
  }
  return structuredClone(read.get(file));
}
