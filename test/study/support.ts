import { analyze, InputError, resolveScenario } from "../../src/index.js";
import { runCell } from "../../src/study/cell.js";

export const profile = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };

/** Small enough to solve exactly in a moment. */
export const troops = (name, models, pointsPerModel, better = {}) => ({
  name,
  models,
  pointsPerModel,
  profile: { ...profile, ...better },
});

export const duel = {
  kind: "combat",
  rounds: 4,
  attacker: { unit: "Bloodcrushers", models: 3 },
  defender: { unit: "Terminator Squad", models: 5 },
};

export const exactly = (scenario) => analyze(resolveScenario(scenario), { method: "exact", details: false });

/** A runner that keeps the cells that it is given. */
export function recording() {
  const cells = [];
  const runner = (cell) => {
    cells.push(cell);
    return runCell(cell);
  };
  return { cells, runner };
}

export async function refusal(study) {
  const error = await study.then(
    () => new Error("the study ran"),
    (thrown) => thrown,
  );
  if (error instanceof InputError) return error.message;
  throw error;
}
