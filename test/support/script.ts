import { resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { playTrial } from "../../src/run/trace.js";

/**
 * Plays one trial on the faces in `script`, whose words are only labels, and gives its events and metrics.
 * It throws unless the trial rolls exactly that many dice. Every scatter goes `fraction` of a turn from +x.
 */
export const play = (scenario, script, fraction = 0) =>
  playCompiled(compile(resolveScenario(scenario)), script, fraction);

/** As `play`, for a caller that looks at the board afterward. */
export function playCompiled(compiled, script, fraction = 0) {
  const faces = [...script.replace(/\D/g, "")].map(Number);
  const said = [];
  const fault = (what) => new Error(`${what}: "${script}"\n${said.join("")}`);
  const dice = {
    everyDie: true,
    log: { heading() {}, say: (_, text) => said.push(`\n${text}`), add: (text) => said.push(text) },
    fraction: () => fraction,
    roll: (roll) => roll.resolve(dice),
    d6() {
      if (faces.length === 0) throw fault("the trial wants more dice than the script has");
      return faces.shift();
    },
  };
  const read = playTrial(compiled, dice);
  if (faces.length > 0) throw fault(`the trial left ${faces.length} of the script's dice`);
  return Object.fromEntries([
    ...Object.entries(compiled.events).map(([name, { of, when }]) => [name, when(read(of))]),
    ...Object.entries(compiled.metrics).map(([name, { of, scaled }]) => [name, scaled?.(read(of)) ?? read(of)]),
  ]);
}

export const misses = (count) => " miss 1".repeat(count);

/** Attacks that hit and wound a model with no save. */
export const kills = (count) => " hit 6 wound 5".repeat(count);
