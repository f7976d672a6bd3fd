import { required } from "../input/forms/fields.js";
import { fold } from "../input/names.js";
import { compile } from "../kinds/compile.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Results } from "../results/results.js";
import { countModels } from "../rules/unit.js";
import type { Estimate } from "../stats/estimates.js";
import { readValues } from "./axis.js";
import { axesByPath } from "./by-path.js";
import { StudyContext, type StudyOptions, type StudyResult, type StudySpec } from "./context.js";
import { type Axis, type Crossing, crossingsOf } from "./crossings.js";
import { type AcrossEditions, acrossEditions } from "./editions.js";
import { defaultGoal, estimateIn, POINTS_TRADED, readGoal } from "./goal.js";
import { STUDY_LIMITS } from "./limits.js";
import { stepsOf } from "./paths.js";
import { allUnitsOf, castOf, SIDES, unitsOf } from "./sides.js";
import { type GivenScenario, givenScenario } from "./source.js";

export interface SweepSpec extends StudySpec {
  scenario: GivenScenario;
  /** By path: a list of values, or text such as `10..20`, `10..20:2` or `5,10`. Or texts of `path=values`. */
  vary: Record<string, unknown> | string[];
}

/** The estimate is the goal's. */
export interface SweepCell extends Estimate {
  values: Record<string, unknown>;
  result: Results;
}

export interface Sweep extends StudyResult<"sweep">, AcrossEditions {
  /** The units that take part, by role. */
  cast: Record<string, string[]>;
  axes: Axis[];
  /** The last axis changes fastest. */
  cells: SweepCell[];
  /** The level that is of interest: a half for an event, and 0 for points traded. */
  threshold?: number;
  crossings: Crossing[];
}

const FIELDS = {
  scenario: required(givenScenario, "The scenario to vary."),
  vary: required(axesByPath, "Paths with their values, such as attacker.0.models: 10..20."),
};

function readAxes({ spec, place }: StudyContext<typeof FIELDS>): Axis[] {
  const here = place.at("vary");
  const seen = new Set<string>();
  const axes = Object.entries(spec.vary).map(([path, typed]) => {
    const key = fold(stepsOf(path).join(""));
    if (seen.has(key)) here.at(path).error(`${path} is varied twice. Keep one`);
    if ((key === "trials" || key === "seed") && spec[key] !== undefined) {
      here.at(path).error(`${key} is both set and varied. Keep one`);
    }
    seen.add(key);
    return { path, values: readValues(path, typed, here.at(path)) };
  });
  const cells = axes.reduce((product, { values }) => product * values.length, 1);
  if (axes.length === 0 || axes.length > STUDY_LIMITS.axes) here.error(`vary from 1 to ${STUDY_LIMITS.axes} paths`);
  if (cells > STUDY_LIMITS.sweepCells) {
    here.error(`these values make ${cells} cells, and the limit is ${STUDY_LIMITS.sweepCells}. Use larger steps`);
  }
  place.finish();
  return axes;
}

/** Warns of an axis that changes nothing, and of a size that changes while its cost does not. */
function checkAxes(context: StudyContext, axes: Axis[], scenarios: Scenario[]): void {
  const texts = scenarios.map((scenario) => JSON.stringify(scenario));
  let stride = scenarios.length;
  for (const { path, values } of axes) {
    stride /= values.length;
    const firstOf = (index: number): number => index - (Math.floor(index / stride) % values.length) * stride;
    if (values.length > 1 && texts.every((text, index) => text === texts[firstOf(index)])) {
      context.warn({ message: `${path} changes nothing in this scenario. Something more specific may override it` });
    }
  }
  for (const side of SIDES) {
    const [first, last] = [scenarios[0], scenarios[scenarios.length - 1]].map((scenario) => unitsOf(scenario, side));
    first.forEach((unit, index) => {
      const later = last[index];
      if (unit.name !== later?.name || !unit.points || unit.points !== later.points) return;
      if (countModels(unit) === countModels(later)) return;
      context.warn({
        message: `${unit.name} costs ${unit.points} points at every size. Give it pointsPerModel instead`,
      });
    });
  }
}

/** Runs a scenario at every combination of some values. Each cell is what `analyze` gives for it. */
export async function sweep(typed: SweepSpec, options: StudyOptions = {}): Promise<Sweep> {
  const context = new StudyContext("a sweep", FIELDS, typed, options);
  const { spec, place } = context;
  const axes = readAxes(context);
  const source = await context.source(spec.scenario, place.at("scenario"));
  const grid = axes.reduce<Record<string, unknown>[]>(
    (rows, { path, values }) => rows.flatMap((row) => values.map((value) => ({ ...row, [path]: value }))),
    [{}],
  );
  const scenarios = grid.map((values) => {
    const changes = Object.entries(values).map(([path, value]) => ({ path, value, place: place.at("vary", path) }));
    const scenario = source.resolve(changes);
    return { ...scenario, trials: spec.trials ?? scenario.trials, seed: spec.seed ?? scenario.seed };
  });
  checkAxes(context, axes, scenarios);
  const goal = readGoal(spec.goal ?? defaultGoal(scenarios[0]), scenarios, place.at("goal"));
  const results = await context.each(scenarios, (scenario) =>
    context.run({ want: "results", scenario, method: context.method, names: [] }),
  );
  for (const scenario of scenarios) context.note(compile(scenario).smallPrint(), allUnitsOf(scenario));
  const cells = results.map((result, index) => ({ values: grid[index], ...estimateIn(result, goal.name), result }));
  const threshold = goal.type === "event" ? 0.5 : goal.name === POINTS_TRADED ? 0 : undefined;
  return {
    ...context.result("sweep", scenarios[0], goal, []),
    ...acrossEditions(scenarios),
    cast: castOf(scenarios),
    axes,
    ...(threshold !== undefined && { threshold }),
    crossings: threshold === undefined ? [] : crossingsOf(axes, cells, threshold),
    cells,
  };
}
