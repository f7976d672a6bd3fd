import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { analyze, parseScenario, resolveScenario } from "../../src/index.js";

const PLAIN = { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 7 };
const CHARACTERISTICS = [...Object.keys(PLAIN), "sv", "inv"];

/** A group or unit whose characteristics are written beside its other fields. */
export function group(fields = {}, base = {}) {
  const entries = Object.entries(fields);
  const profile = { ...base, ...Object.fromEntries(entries.filter(([key]) => CHARACTERISTICS.includes(key))) };
  return { name: "Model", ...Object.fromEntries(entries.filter(([key]) => !CHARACTERISTICS.includes(key))), profile };
}

/** One model of WS4 BS4 S4 T4 W1 I4 A1 Ld7 with no save, unless the fields say otherwise. */
export const unit = (fields = {}) => group({ name: "Unit", models: 1, ...fields }, PLAIN);

export const having = (fields, ...rules) => ({ ...fields, rules: [...(fields.rules ?? []), ...rules] });

/** One round with no charge, unless the fields say otherwise. */
export const combat = (attacker, defender, fields = {}) => ({
  kind: "combat",
  attacker: [attacker].flat().map(unit),
  defender: [defender].flat().map(unit),
  rounds: 1,
  charge: false,
  ...fields,
});

export const gun = (fields = {}) => ({ name: "Gun", range: 24, s: 4, type: "Assault 1", ...fields });

export const shooting = (attacker, defender, fields = {}) => ({
  kind: "shooting",
  attacker: [attacker].flat().map((firer) => unit({ ranged: gun(), ...firer })),
  defender: [defender].flat().map(unit),
  range: 12,
  ...fields,
});

export const instability = (tested, fields = {}) => ({
  kind: "instability",
  unit: unit(having({ models: 10, ...tested }, "Daemonic Instability")),
  ...fields,
});

/** Bases are an inch across, so that distances are easy to follow. */
export const INCH = "25.4mm";

export const deepStrike = (arriving, fields = {}) => ({
  kind: "deep-strike",
  unit: unit({ base: INCH, ...arriving }),
  aim: [36, 24],
  ...fields,
});

/** The marker's centre is at [36, 24]. */
export const summoning = (pack, fields = {}) => ({
  kind: "summoning",
  unit: unit({ base: INCH, ...pack }),
  host: { at: [33, 24], base: INCH },
  toward: [60, 24],
  ...fields,
});

export const run = (scenario, options = {}) => analyze(resolveScenario(scenario), options);
export const solve = (scenario, options = {}) => run(scenario, { method: "exact", ...options });

export const KINDS = ["combat", "shooting", "instability", "deep-strike", "summoning"];
export const fixture = (name) => fileURLToPath(new URL(`../fixtures/v1/${name}`, import.meta.url));
export const sample = (kind) => parseScenario(readFileSync(fixture(`${kind}.yaml`), "utf8"));
