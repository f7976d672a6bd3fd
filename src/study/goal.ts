import type { InputPath } from "../input/input-path.js";
import { fold, guessAt } from "../input/names.js";
import { compile } from "../kinds/compile.js";
import { KIND_NAMED } from "../kinds/kinds.js";
import type { Scenario } from "../kinds/scenario.js";
import { DaemonicInstability } from "../rules/special/daemons.js";
import { isOfType } from "../rules/special/unit-types.js";
import type { Unit } from "../rules/unit.js";
import type { Numbers } from "../run/analyze.js";
import { clamped, type Estimate, type Measured, unseenVariance } from "../stats/estimates.js";
import { anyModelHas, hasTwoSides, otherSide, SIDES, type Side, unitsOf } from "./sides.js";

/** The event or metric that a study is about. */
export interface Goal {
  name: string;
  direction: "raise" | "lower";
  type: "event" | "metric";
}

export type { Side };
export type Verdict = "better" | "worse" | "too-close";

/** It is the attacker's gain and the defender's loss. */
export const POINTS_TRADED = "pointsTraded";

/** The results that their owner wants less of. */
const UNWANTED =
  /(?:Lost|Fled|Slain)$|^(?:grounded|explodes|immobilised|mishap|destroyed|misplaced|neverArrived|failed|banished|instabilityWounds|wipedOut|bothDestroyed|undecided|perils|denied)$/;

const OF_DAEMONS = /^(?:banished|realityBlinks|instabilityWounds|\w+HorrorsCreated)$/;
const OF_VEHICLES = /^(?:explodes|immobilised|hullPointsLost)$/;
const OF_ARRIVALS =
  /^(?:landed|mishap|misplaced|destroyed|neverArrived|intact|canAssault|modelsLost|(?:onTable|summoned)ByTurn\d+)$/;
const OF_NEITHER = /^(?:rounds|turns|undecided|bothDestroyed)$/;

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

/** The side that a result happens to; or nothing, if it can be either's. */
function ownerOf(name: string, scenario: Scenario): Side | undefined {
  const onlySideWith = (test: (unit: Unit) => boolean): Side | undefined => {
    const sides = SIDES.filter((side) => unitsOf(scenario, side).some(test));
    return sides.length === 1 ? sides[0] : undefined;
  };
  if (!hasTwoSides(scenario)) return "attacker";
  if (name.startsWith("defender") || name === "wipedOut" || name === "grounded") return "defender";
  if (OF_VEHICLES.test(name))
    return scenario.kind === "shooting" ? "defender" : onlySideWith(({ models }) => isOfType("vehicle", models[0]));
  if (OF_DAEMONS.test(name))
    return scenario.kind === "shooting" ? "defender" : onlySideWith((unit) => anyModelHas(unit, DaemonicInstability));
  if (OF_ARRIVALS.test(name)) return onlySideWith((unit) => "arrive" in unit);
  return OF_NEITHER.test(name) ? undefined : "attacker";
}

/** The side that gains when a goal is met, if only one does. */
export function sideOf({ name, direction }: Goal, scenario: Scenario): Side | undefined {
  const owner = hasTwoSides(scenario) ? ownerOf(name, scenario) : undefined;
  return owner && (UNWANTED.test(name) === (direction === "lower") ? owner : otherSide(owner));
}

/** Whether `side` wants more of a result. With no side, a result is for its owner, but harm to the defender is for the attacker. */
function wantsMore(name: string, scenario: Scenario, side?: Side): boolean {
  const owner = ownerOf(name, scenario);
  const isHarm = UNWANTED.test(name);
  const judge = side ?? (isHarm && !OF_DAEMONS.test(name) && !OF_ARRIVALS.test(name) ? "attacker" : owner);
  return isHarm !== (owner === undefined || owner === judge);
}

/** The kind's usual goal, as `side` would name it. A scenario that lacks it, for want of costs, takes its first event. */
export function defaultGoal(scenario: Scenario, side?: Side): string {
  const names = resultNames(scenario);
  const { goal } = KIND_NAMED[scenario.kind];
  const armoured =
    scenario.kind === "shooting" && scenario.defender.every(({ models }) => isOfType("vehicle", models[0]));
  const usual = armoured ? "hullPointsLost" : names.has(goal) ? goal : [...names.keys()][0];
  return side === "defender" && names.has(counterpartOf(usual)) ? counterpartOf(usual) : usual;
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
  return { name, direction: (directed ? raises : wantsMore(name, scenarios[0], side)) ? "raise" : "lower", type };
}

/**
 * The goal by which some scenarios are judged, and the side that the verdicts are for: the one that was asked for, or
 * else `presumed`. A goal that states its direction says whose it is. Throws `InputError`.
 */
export function readJudgement(
  asked: { goal?: string; side?: Side },
  scenarios: Scenario[],
  place: InputPath,
  presumed?: Side,
): { goal: Goal; side?: Side } {
  const [first] = scenarios;
  const isSided = scenarios.every(hasTwoSides);
  if (asked.side && !isSided) place.at("side").error(`${first.kind} has no ${asked.side}. Leave out side`);
  const wanted = isSided ? (asked.side ?? presumed) : undefined;
  const goal = readGoal(asked.goal ?? defaultGoal(first, wanted), scenarios, place.at("goal"), wanted);
  const side = sideOf(goal, first) ?? asked.side;
  if (asked.side && side && side !== asked.side) {
    place.at("side").error(`"${asked.goal}" is what the ${side} wants. Leave out the goal's direction, or side`);
  }
  place.finish();
  return { goal, side };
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

type Figures = Pick<Numbers, "trials" | "events" | "metrics">;

export function estimateIn({ events, metrics }: Figures, name: string): Estimate {
  const { low, high } = events[name] ?? metrics[name];
  return { value: events[name]?.p ?? metrics[name].mean, low, high };
}

/** How far apart two trials' values can be, as far as has been seen. */
export function rangeIn({ metrics }: Figures, name: string): number {
  const values = metrics[name]?.distribution ?? [{ value: 0 }];
  return Math.max(1, values[values.length - 1].value - values[0].value);
}

export function measuredIn(results: Figures, name: string): Measured {
  const { trials, events, metrics } = results;
  const mean = estimateIn(results, name).value;
  if (trials === 0) return { mean, variance: 0 };
  const spread = name in events ? mean * (1 - mean) : metrics[name].sd * metrics[name].sd;
  return { mean, variance: spread / Math.max(1, trials - 1) + unseenVariance(rangeIn(results, name), trials) };
}
