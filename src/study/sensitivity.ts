import { optional, required } from "../input/forms/fields.js";
import { choice } from "../input/forms/scalars.js";
import { InputError } from "../input/problem.js";
import { compile } from "../kinds/compile.js";
import { resolveScenario } from "../scenario/resolve.js";
import type { Estimate } from "../stats/estimates.js";
import { StudyContext, type StudyOptions, type StudyResult, type StudySpec } from "./context.js";
import { estimateIn, readJudgement, type Side, type Verdict, verdictOf } from "./goal.js";
import { differenceOf, PAIRING, runPaired } from "./paired.js";
import { allUnitsOf, castOf, SIDES, unitsOf } from "./sides.js";
import { type GivenScenario, givenScenario } from "./source.js";
import { type Tweak, tweaksOf } from "./tweaks.js";

export interface SensitivitySpec extends StudySpec {
  scenario: GivenScenario;
  /** Whose units are changed. By default it is the side whose goal it is. */
  side?: Side;
}

/** The goal with one change made, less the goal as the scenario stands. */
export interface TweakResult extends Estimate, Omit<Tweak, "scenario"> {
  verdict: Verdict;
}

export interface Sensitivity extends StudyResult<"sensitivity"> {
  /** The units that take part, by role. */
  cast: Record<string, string[]>;
  /** The names of the units that were changed. */
  units: string[];
  base: Estimate;
  /** The largest first. */
  differences: TweakResult[];
}

const FIELDS = {
  scenario: required(givenScenario, "The scenario to change."),
  side: optional(choice(SIDES), "Whose units to change."),
};

/** There are dozens of variants, so each gets fewer trials than a scenario does. */
const TRIALS = 200_000;

/** What each characteristic, rule and reading is worth in one scenario. */
export async function sensitivity(typed: SensitivitySpec, options: StudyOptions = {}): Promise<Sensitivity> {
  const context = new StudyContext("a sensitivity study", FIELDS, typed, options);
  const { spec, place } = context;
  const source = await context.source(spec.scenario, place.at("scenario"));
  const given = source.resolve();
  const trials = spec.trials ?? (source.data.trials === undefined ? TRIALS : given.trials);
  const scenario = { ...given, trials, seed: spec.seed ?? given.seed };
  const { goal, side = "attacker" } = readJudgement(spec, [scenario], place);

  const print = compile(scenario).smallPrint();
  const untried: string[] = [];
  const tweaks = tweaksOf(scenario, side, print.readingsUsed).flatMap((tweak) => {
    try {
      return [{ ...tweak, scenario: resolveScenario(tweak.scenario) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      untried.push(`"${tweak.name}" could not be tried: ${error.problems[0].message}.`);
      return [];
    }
  });
  if (tweaks.length === 0) place.at("scenario").error("this scenario has no unit or reading to change. Sweep a field");
  place.finish();
  const [base, ...runs] = await runPaired(context, [scenario, ...tweaks.map((tweak) => tweak.scenario)], goal);
  context.note(print, allUnitsOf(scenario));
  const differences = tweaks.map(({ name, type }, index): TweakResult => {
    const estimate = differenceOf([runs[index], base], goal, tweaks.length);
    return { name, type, ...estimate, verdict: verdictOf(estimate, goal) };
  });
  const notes = [
    "Each change is made alone, to every listed model of the side, at no cost in points. Characteristics stop at 10 and saves at 2+. Taking a rule away also takes those that it brings.",
    base.results.metrics.blueHorrorsCreated?.mean > 0 &&
      "Horrors that Split creates keep their own profiles and rules.",
    [base, ...runs].some(({ batches }) => batches.length > 0) && PAIRING,
    ...untried,
  ];
  return {
    ...context.result("sensitivity", scenario, goal, notes),
    cast: castOf([scenario]),
    units: [...new Set(unitsOf(scenario, side).map(({ name }) => name))],
    base: estimateIn(base.results, goal.name),
    differences: differences.sort((a, b) => Math.abs(b.value) - Math.abs(a.value)),
  };
}
