import { resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { expectFit } from "../support/agreement.js";
import { INCH, unit } from "../support/scenarios.js";
import { playCompiled } from "../support/script.js";

/** Plain models on inch-wide bases, which stand still unless the fields say otherwise. */
const piece = (fields) => unit({ base: INCH, orders: "hold", ...fields });

/** One turn, unless the fields say otherwise. */
export const engagement = (attacker, defender, fields = {}) => ({
  kind: "engagement",
  attacker: [attacker].flat().map(piece),
  defender: [defender].flat().map(piece),
  turns: 1,
  warpStorm: false,
  ...fields,
});

/** One scripted trial's events and metrics. `units(name)` gives those of that name that end on the table. */
export function played(scenario, script, fraction = 0) {
  const compiled = compile(resolveScenario(scenario));
  const outcome = playCompiled(compiled, script, fraction);
  const round = (inches) => Number(inches.toFixed(2));
  const units = (name) =>
    compiled.program.board.field.pieces
      .filter((each) => each.onTable && (each.listed ?? each).name === name)
      .map(({ unit, footprint, melee, fallingBack }) => ({
        models: unit.now.models,
        wounds: unit.now.wounds,
        at: [round(footprint.x), round(footprint.y)],
        locked: melee !== 0,
        fallingBack,
      }));
  return { ...outcome, units, board: compiled.program.board };
}

export const expectChance = (seen, p, trials, label = "a chance") =>
  expectFit([seen * trials, (1 - seen) * trials], [p, 1 - p], label);

/** A unit that never strikes, is never hurt by Strength 4, and never tests. */
export const POST = { name: "Post", a: 0, t: 10, rules: ["Fearless", "Defensive Grenades"] };
export const DAEMONS = { rules: ["Daemon of Khorne", "Daemonic Instability"] };
/** With no save, so that a script needs no dice for one. */
export const PINKS = { name: "Pink Horrors", t: 3, rules: ["Daemonic Instability", "Split"] };
