import type { InputPath } from "../input/input-path.js";
import { fold, guessAt } from "../input/names.js";
import { compile } from "../kinds/compile.js";
import { KIND_NAMED } from "../kinds/kinds.js";
import type { Scenario } from "../kinds/scenario.js";
import type { Numbers } from "../run/analyze.js";
import { clamped, type Estimate, type Measured, unseenVariance } from "../stats/estimates.js";

/** The event or metric that a study is about. */
export interface Goal {
  name: string;
  direction: "raise" | "lower";
  type: "event" | "metric";
}

export type Side = "attacker" | "defender";
export type Verdict = "better" | "worse" | "too-close";

/** It is the attacker's gain and the defender's loss. */
export const POINTS_TRADED = "pointsTraded";

const UNWANTED = new Set([
  ...["mishap", "modelsLost", "destroyed", "misplaced", "neverArrived", "failed", "banished", "instabilityWounds"],
  ...["bothDestroyed", "undecided", "perils", "denied", "attackerPointsLost"],
]);

const DIRECTION = /^(?:(raise|max(?:imi[sz]e)?|most|more)|lower|min(?:imi[sz]e)?|least|fewest|less)[\s:=]+(.+)$/i;

/** The events and metrics that a scenario's results will have. */
export function resultNames(scenario: Scenario): Map<string, Goal["type"]> {
  const { events, metrics } = compile(scenario);
  return new Map<string, Goal["type"]>([
    ...Object.keys(events).map((name) => [name, "event"] as const),
    ...Object.keys(metrics).map((name) => [name, "metric"] as const),
  ]);
}

/** The same result for the other side: `defenderWins` for `attackerWins`. */
export function counterpartOf(name: string): string {
  return name.replace(/^(attacker|defender)/, (side) => (side === "attacker" ? "defender" : "attacker"));
}

const isSided = (name: string): boolean => name === POINTS_TRADED || counterpartOf(name) !== name;

/** The side whose goal it presumably is. */
export function sideOf({ name, direction }: Goal): Side {
  const helpsDefender = name.startsWith("defender") !== name.endsWith("Lost");

  return isSided(name) && helpsDefender === (direction === "raise") ? "defender" : "attacker";
}

export function defaultGoal(scenario: Scenario): string {
  return KIND_NAMED[scenario.kind].goal;
}

/**
 * Reads `mishap`, `lower mishap` or `max:rounds`, as a result that all these scenarios have. With no direction it takes
 * the natural one, for `side` if that is given. Throws `InputError`.
 */
export function readGoal(typed: string, scenarios: Scenario[], place: InputPath, side?: Side): Goal {
  const [directed, raises, wanted = typed] = DIRECTION.exec(typed) ?? [];
  const each = scenarios.map(resultNames);
  const shared = [...each[0]].filter(([name]) => each.every((names) => names.has(name)));
  const found = shared.find(([name]) => fold(name) === fold(wanted));
  if (!found) {
    const names = shared.map(([name]) => name);
    const choices = names.length > 0 ? `${guessAt(wanted, names)} The goals are ${names.join(", ")}`.trim() : "";
    place.error(
      fold(wanted) === fold(POINTS_TRADED) && "attacker" in scenarios[0]
        ? `${POINTS_TRADED} needs a cost for every unit. Give each its "points"`
        : `"${wanted}" is not a result of ${scenarios.length > 1 ? "all these scenarios" : "this scenario"}. ${choices || "They have none in common"}`,
    );
    place.finish();
  }
  const [name, type] = found as [string, Goal["type"]];
  // A unit that stands alone is the player's own; one that is shot at is the target.
  const unwanted =
    side && isSided(name)
      ? sideOf({ name, type, direction: "raise" }) !== side
      : UNWANTED.has(name) || (name === "wipedOut" && "unit" in scenarios[0]);
  return { name, direction: (directed ? raises : !unwanted) ? "raise" : "lower", type };
}

/** 1 where more is better, and −1 where less is. */
export function signOf({ direction }: Goal): number {
  return direction === "raise" ? 1 : -1;
}

export function verdictOf({ low, high }: Estimate, goal: Goal): Verdict {
  // Exact answers that are equal can still differ in their last digits.
  if (low <= 1e-9 && high >= -1e-9) return "too-close";
  return low * signOf(goal) > 0 ? "better" : "worse";
}

/** An event's interval stays within 0 and 1. */
export function bounded(estimate: Estimate, { type }: Pick<Goal, "type">): Estimate {
  return type === "event" ? clamped(estimate, 0, 1) : estimate;
}

export function estimateIn({ events, metrics }: Numbers, name: string): Estimate {
  const { low, high } = events[name] ?? metrics[name];
  return { value: events[name]?.p ?? metrics[name].mean, low, high };
}

/** How far apart two trials' values can be, as far as has been seen. */
export function rangeIn({ metrics }: Numbers, name: string): number {
  const values = metrics[name]?.distribution ?? [{ value: 0 }];
  return Math.max(1, values[values.length - 1].value - values[0].value);
}

export function measuredIn(results: Numbers, name: string): Measured {
  const { trials, events, metrics } = results;
  const mean = estimateIn(results, name).value;
  if (trials === 0) return { mean, variance: 0 };
  const spread = name in events ? mean * (1 - mean) : metrics[name].sd * metrics[name].sd;
  return { mean, variance: spread / Math.max(1, trials - 1) + unseenVariance(rangeIn(results, name), trials) };
}
