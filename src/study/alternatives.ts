import { InputError } from "../input/problem.js";
import type { Scenario } from "../kinds/scenario.js";
import { ENGINE_VERSION, type Results } from "../results/results.js";
import { READINGS, type Readings } from "../rules/readings.js";
import { countModels, type Unit } from "../rules/unit.js";
import { measure, type Numbers } from "../run/analyze.js";
import type { AnalyzeOptions } from "../run/options.js";
import { estimateOf, weightedSum } from "../stats/estimates.js";
import { defaultGoal, measuredIn, POINTS_TRADED } from "./goal.js";
import { splits } from "./sides.js";

/** A scenario's answer under one other reading, or another frontage. */
export interface Alternative {
  assumption: keyof Readings | "frontage";
  value: Readings[keyof Readings] | number | "all";
  numbers: Numbers;
  /** Whether a result is clearly, and noticeably, not what it was. */
  moves: boolean;
}

export interface Alternatives {
  /** The events and metrics that make up the answer. */
  names: string[];
  each: Alternative[];
}

/** Enough for ±0.8%, and few enough to need no large tables. */
const TRIALS = 16_000;
/** Games are slow, so each alternative gets this share of them, and at least so many. */
const GAMES = { share: 1 / 16, least: 250 };
/** About as many models as can get into a fight from one side of a unit. */
export const USUAL_FRONTAGE = 10;
/** A chance moves if it changes by this much, and a mean if it does by this share of its standard deviation. */
const NOTICEABLE = { event: 0.01, metric: 0.05 };

export type SplitReading = Readings["splitWhenTestRemovesUnit"];

/** Split's is the reading that can move a whole study's answer, so studies measure it under the others too. */
export const otherSplitReadings = (readings: Readings): SplitReading[] =>
  READINGS.splitWhenTestRemovesUnit.choices.flatMap(({ value }) =>
    value === readings.splitWhenTestRemovesUnit ? [] : value,
  );

type Variant = Pick<Alternative, "assumption" | "value"> & { scenario: Scenario };

function otherReadings({ scenario, readingsUsed }: Results): Variant[] {
  const used = (Object.keys(READINGS) as (keyof Readings)[]).filter((name) => readingsUsed.includes(name));
  return used.flatMap((assumption) =>
    READINGS[assumption].choices
      .filter(({ value }) => value !== scenario.readings[assumption])
      .map(({ value }) => ({
        assumption,
        value,
        scenario: { ...scenario, readings: { ...scenario.readings, [assumption]: value } },
      })),
  );
}

function otherFrontages({ scenario }: Results): Variant[] {
  if (scenario.kind !== "combat" && scenario.kind !== "engagement") return [];
  const { attacker, defender } = scenario;
  const most = (unit: Unit): number => (splits(unit) ? Number.POSITIVE_INFINITY : countModels(unit));
  return (["all", USUAL_FRONTAGE] as const).flatMap((value) => {
    const frontage = value === "all" ? undefined : value;
    const fighting = (unit: Unit, width?: number): number => Math.min(most(unit), width ?? most(unit));
    if ([...attacker, ...defender].every((unit) => fighting(unit, frontage) === fighting(unit, unit.frontage)))
      return [];
    const set = (units: Unit[]): Unit[] => units.map((unit) => ({ ...unit, frontage }));
    const changed = { ...scenario, attacker: set(attacker), defender: set(defender) } as Scenario;
    return [{ assumption: "frontage", value, scenario: changed }];
  });
}

function namesOf({ scenario, events, metrics }: Results): string[] {
  const usual = events.attackerWins
    ? ["attackerWins", "defenderWins", POINTS_TRADED]
    : ["wipedOut", "blueHorrorsCreated"];
  return [...new Set([...usual, defaultGoal(scenario)])]
    .filter((name) => name in events || name in metrics)
    .sort((a, b) => Number(b in events) - Number(a in events));
}

function differs(numbers: Numbers, results: Results, name: string, intervals: number): boolean {
  const [other, own] = [numbers, results].map((each) => measuredIn(each, name));
  const { value, low, high } = estimateOf(
    weightedSum([
      [1, other],
      [-1, own],
    ]),
    intervals,
  );
  const spread = Math.max(results.metrics[name]?.sd ?? 0, numbers.metrics[name]?.sd ?? 0);
  const least = name in results.events ? NOTICEABLE.event : NOTICEABLE.metric * spread;
  return Math.abs(value) > least + 1e-9 && (low > 0 || high < 0);
}

/**
 * Runs a result's scenario again under each reading and frontage that could change it, one at a time. It gives nothing for
 * results that another engine saved, since its numbers could not be set beside theirs.
 */
export async function alternativesOf(
  results: Results,
  options: Pick<AnalyzeOptions, "executor" | "signal"> = {},
): Promise<Alternatives | undefined> {
  if (results.engineVersion !== ENGINE_VERSION) return undefined;
  const { kind, method } = results;
  const wanted = kind === "engagement" ? Math.max(GAMES.least, Math.ceil(results.trials * GAMES.share)) : TRIALS;
  const run = { ...options, method: method === "exact" ? "auto" : "monte-carlo" } as const;
  const trials = Math.min(results.trials || TRIALS, wanted, TRIALS);
  try {
    const variants = [...otherReadings(results), ...otherFrontages(results)];
    const names = variants.length > 0 ? namesOf(results) : [];
    const each: Alternative[] = [];
    for (const { scenario, ...variant } of variants) {
      const { numbers } = await measure(scenario, { ...run, trials });
      const moves = names.some((name) => differs(numbers, results, name, variants.length * names.length));
      each.push({ ...variant, numbers, moves });
    }
    return { names, each };
  } catch (error) {
    // A saved scenario that has been edited may not run, and its results still open.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
