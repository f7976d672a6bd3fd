import { readdirSync, readFileSync } from "node:fs";
import { InputError } from "../../src/input/problem.js";
import { parseScenario } from "../../src/scenario/parse.js";

export const PROFILE = "{ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8}";

/** A combat whose attacker, on line 3, has these fields. */
export const combat = (unit) => `kind: combat\ndefender: Nurglings\nattacker: {${unit}}\n`;

/** Five inline models with these further fields. */
export const inline = (fields = "") => combat(`name: Marines, models: 5, profile: ${PROFILE}, ${fields}`);

export const attacker = (text) => parseScenario(text).attacker[0];

/** Each error as `line:column: message`. */
export function errorsOf(text) {
  try {
    parseScenario(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ line, column, message }) => `${line}:${column}: ${message}`);
  }
  return [];
}

export function warningsOf(text) {
  const warnings = [];
  parseScenario(text, { onWarning: ({ line, column, message }) => warnings.push(`${line}:${column}: ${message}`) });
  return warnings;
}

/** `line:column` of the last place where a text holds `part`. */
export function where(text, part) {
  const lines = text.slice(0, text.lastIndexOf(part)).split("\n");
  return `${lines.length}:${lines.at(-1).length + 1}`;
}

const FOLDER = "test/conformance/cases";

/** Each conformance case's name and text. */
export const CASES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => [name, readFileSync(`${FOLDER}/${name}`, "utf8")]);
