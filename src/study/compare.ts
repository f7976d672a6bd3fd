import { fields, optional, required } from "../input/forms/fields.js";
import { list } from "../input/forms/lists.js";
import { choice, words } from "../input/forms/scalars.js";
import { compile } from "../kinds/compile.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Results } from "../results/results.js";
import { type Estimate, scaled } from "../stats/estimates.js";
import { byPath } from "./by-path.js";
import { StudyContext, type StudyOptions, type StudyResult, type StudySpec, untaken } from "./context.js";
import { type AcrossEditions, acrossEditions } from "./editions.js";
import { estimateIn, POINTS_TRADED, readJudgement, type Side, type Verdict, verdictOf } from "./goal.js";
import { STUDY_LIMITS } from "./limits.js";
import { differenceOf, PAIRING, runPaired } from "./paired.js";
import { allUnitsOf, castOf, changedSide, pointsOf, SIDES } from "./sides.js";
import { type GivenScenario, givenScenario } from "./source.js";

export interface CompareSpec extends StudySpec {
  /** What a variant with no scenario of its own starts from. */
  scenario?: GivenScenario;
  /** Whom the verdicts are for. By default it is the side that the variants change. */
  side?: Side;
  /** The others are measured against the first. `set` gives values by path, such as `attacker.0.models`. */
  variants: (string | { name?: string; scenario?: GivenScenario; set?: Record<string, unknown> })[];
}

export interface Variant extends Estimate, Pick<Results, "method" | "events" | "metrics"> {
  name: string;
  /** What the side in question costs. */
  points?: number;
  per100Points?: Estimate;
}

/** A variant's value less the first's. */
export interface Difference extends Estimate {
  name: string;
  verdict: Verdict;
  per100Points?: Estimate & { verdict: Verdict };
}

export interface Comparison extends StudyResult<"compare">, AcrossEditions {
  /** The units that take part, by role. */
  cast: Record<string, string[]>;
  /** Whom the verdicts are for, where there are two sides and the goal is in one's interest. */
  side?: Side;
  variants: Variant[];
  differences: Difference[];
}

const variant = fields(
  "a variant",
  {
    name: optional(words, "Its name in the report."),
    scenario: optional(givenScenario, "Its own scenario, in place of the study's."),
    set: optional(byPath, "Values to change, by path."),
  },
  { shorthand: (scenario) => ({ scenario }), aliases: { file: "scenario" } },
);

const FIELDS = {
  scenario: optional(givenScenario, "The scenario that the variants change."),
  variants: required(list(variant, { min: 2, max: STUDY_LIMITS.variants }), "Two or more, to set against the first."),
  side: optional(choice(SIDES), "Whom the verdicts are for: by default the side that the variants change."),
};

async function readVariants(context: StudyContext<typeof FIELDS>): Promise<{ names: string[]; scenarios: Scenario[] }> {
  const { spec, place } = context;
  const base = spec.scenario === undefined ? undefined : await context.source(spec.scenario, place.at("scenario"));
  const scenarios: Scenario[] = [];
  const choices: (string | undefined)[][] = [];
  for (const [index, { name, scenario, set = {} }] of spec.variants.entries()) {
    const here = place.at("variants", index);
    const source = scenario === undefined ? base : await context.source(scenario, here.at("scenario"));
    if (!source) {
      here.error('this variant has no scenario. Give it one, or give the study a "scenario" for it to change');
      continue;
    }
    const changes = Object.entries(set).map(([path, value]) => ({ path, value, place: here.at("set", path) }));
    scenarios.push(source.resolve(changes));
    const changed = changes.map(({ path, value }) => `${path} ${JSON.stringify(value).replaceAll('"', "")}`).join(", ");
    const stem = source.file?.replace(/^.*[\\/]|\.\w+$/g, "");
    choices.push([name, changed, scenarios[scenarios.length - 1].name, stem, source.file, `Variant ${index + 1}`]);
  }
  place.finish();
  const taken = new Set<string>();
  const isOwn = (name: string | undefined, rank: number): boolean =>
    !!name &&
    (rank === 0 ||
      choices.filter((others) => !others[0] && !(rank > 1 && others[1]) && others[rank] === name).length === 1);
  return { scenarios, names: choices.map((names) => untaken((names.find(isOwn) ?? names.at(-1)) as string, taken)) };
}

/** Each variant's value, and its difference from the first. */
export async function compare(typed: CompareSpec, options: StudyOptions = {}): Promise<Comparison> {
  const context = new StudyContext("a compare study", FIELDS, typed, options);
  const { names, scenarios: given } = await readVariants(context);
  const { trials = Math.max(...given.map((each) => each.trials)), seed = given[0].seed } = context.spec;
  for (const [key, value] of Object.entries({ trials, seed }) as ["trials" | "seed", unknown][]) {
    if (context.spec[key] !== undefined || given.every((each) => each[key] === value)) continue;
    context.warn({ message: `the variants differ in ${key}. They are compared on the same dice, so all use ${value}` });
  }
  const scenarios = given.map((scenario) => ({ ...scenario, trials, seed }));
  const changed = changedSide(scenarios);
  const { goal, side } = readJudgement(context.spec, scenarios, context.place, changed);
  const runs = await runPaired(context, scenarios, goal);

  const payer = changed ?? side ?? "attacker";
  const costs = scenarios.map((scenario) => pointsOf(scenario, payer));
  // Dividing by cost is fair only to a figure that the payer wants more of, or that has a sign, as points traded do.
  const judgesCost = (side ?? payer) === payer && (goal.direction === "raise" || goal.name === POINTS_TRADED);
  const variants = runs.map(({ results }, index): Variant => {
    context.note(compile(scenarios[index]).smallPrint(), allUnitsOf(scenarios[index]));
    const { method, events, metrics } = results;
    const [estimate, points] = [estimateIn(results, goal.name), costs[index]];
    const costed = points && { points, per100Points: scaled(estimate, 100 / points) };
    return { name: names[index], ...estimate, ...costed, method, events, metrics };
  });
  const differences = runs.slice(1).map((run, before): Difference => {
    const judged = (weights?: [number, number]): Estimate & { verdict: Verdict } => {
      const estimate = differenceOf([run, runs[0]], goal, runs.length - 1, weights);
      return { ...estimate, verdict: verdictOf(estimate, goal) };
    };
    const [own, first] = [costs[before + 1], costs[0]];
    return {
      name: names[before + 1],
      ...judged(),
      ...(judgesCost && own && first && { per100Points: judged([100 / own, 100 / first]) }),
    };
  });
  const notes = [
    runs.some(({ batches }) => batches.length > 0) && PAIRING,
    costs.some(Boolean) && `Points are the cost of the ${payer in scenarios[0] ? payer : "unit"}.`,
  ];
  return {
    ...context.result("compare", scenarios[0], goal, notes),
    ...acrossEditions(scenarios),
    cast: castOf(scenarios),
    ...(side && { side }),
    variants,
    differences,
  };
}
