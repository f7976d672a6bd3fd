import type { Scenario } from "../kinds/scenario.js";
import { Split, SplitAgain } from "../rules/special/horrors.js";
import type { SpecialRule } from "../rules/special/rule.js";
import { rulesOf } from "../rules/special/rule-set.js";
import { countModels, type Unit } from "../rules/unit.js";

export const SIDES = ["attacker", "defender"] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === "attacker" ? "defender" : "attacker");

/** In a psychic test the casters are the attacker, and whoever denies them is the defender. */
export const hasTwoSides = (scenario: Scenario): boolean => "defender" in scenario || scenario.kind === "psychic";

/** The field that holds a side's units. The one unit of a kind that has no sides counts as the attacker. */
function keyOf(scenario: Scenario, side: Side): string {
  if (scenario.kind === "psychic") return side === "attacker" ? "units" : "target";
  if (scenario.kind === "pregame" && side === "attacker") return "units";
  return side === "attacker" && "unit" in scenario ? "unit" : side;
}

const fieldOf = (scenario: Scenario, key: string): unknown => (scenario as unknown as Record<string, unknown>)[key];

export function unitsOf(scenario: Scenario, side: Side): Unit[] {
  return [(fieldOf(scenario, keyOf(scenario, side)) ?? []) as Unit | Unit[]].flat();
}

export const allUnitsOf = (scenario: Scenario): Unit[] => SIDES.flatMap((side) => unitsOf(scenario, side));

export const anyModelHas = (unit: Unit, rule: SpecialRule): boolean =>
  unit.models.some((group) => rulesOf(unit, group).has(rule));

export const splits = (unit: Unit): boolean => anyModelHas(unit, Split) || anyModelHas(unit, SplitAgain);

/** The fields, besides its units, that are one side's own doing. */
const OWN_FIELDS: Partial<Record<Scenario["kind"], Record<Side, string[]>>> = {
  shooting: { attacker: ["inTurn", "target", "force", "removal"], defender: ["cover"] },
  psychic: { attacker: ["cost", "dice"], defender: ["denyDice", "denyOn"] },
};

/** The one side that differs among some scenarios; or nothing, if both do or neither does. */
export function changedSide(scenarios: Scenario[]): Side | undefined {
  const lookOf = (scenario: Scenario, side: Side): string =>
    JSON.stringify([unitsOf(scenario, side), OWN_FIELDS[scenario.kind]?.[side].map((key) => fieldOf(scenario, key))]);
  const changed = SIDES.filter((side) => new Set(scenarios.map((scenario) => lookOf(scenario, side))).size > 1);
  return changed.length === 1 ? changed[0] : undefined;
}

export function withUnits(scenario: Scenario, side: Side, units: Unit[]): Scenario {
  const key = keyOf(scenario, side);
  return { ...scenario, [key]: key === "unit" || key === "target" ? units[0] : units };
}

/** What a side costs, if every unit's cost is known and they are not all free. */
export function pointsOf(scenario: Scenario, side: Side): number | undefined {
  return unitsOf(scenario, side).reduce((total, { points = Number.NaN }) => total + points, 0) || undefined;
}

/** Who takes part, by role: `Bloodletters (10 models)`, or `Bloodletters` where the scenarios differ in its size. */
export function castOf(scenarios: Scenario[]): Record<string, string[]> {
  const cast = SIDES.map((side): [string, string[]] => {
    const armies = scenarios.map((scenario) => unitsOf(scenario, side));
    const sized = armies.map((units) =>
      units.map((unit) => (countModels(unit) > 1 ? `${unit.name} (${countModels(unit)} models)` : unit.name)),
    );
    const alike = sized.every((names) => names.join() === sized[0].join());
    return [keyOf(scenarios[0], side), alike ? sized[0] : [...new Set(armies.flat().map(({ name }) => name))]];
  });
  return Object.fromEntries(cast.filter(([, names]) => names.length > 0));
}
