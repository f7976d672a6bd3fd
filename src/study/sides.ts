import type { Scenario } from "../kinds/scenario.js";
import { countModels, type Unit } from "../rules/unit.js";
import type { Side } from "./goal.js";

/** The field that holds a side's units: `unit` in a kind that has no sides. */
function keyOf(scenario: Scenario, side: Side): string {
  return side in scenario ? side : "units" in scenario ? "units" : "unit";
}

export function unitsOf(scenario: Scenario, side: Side): Unit[] {
  return [(scenario as unknown as Record<string, Unit | Unit[] | undefined>)[keyOf(scenario, side)] ?? []].flat();
}

export function withUnits(scenario: Scenario, side: Side, units: Unit[]): Scenario {
  const key = keyOf(scenario, side);
  return { ...scenario, [key]: key === "unit" ? units[0] : units };
}

/** What a side costs, if every unit's cost is known and they are not all free. */
export function pointsOf(scenario: Scenario, side: Side): number | undefined {
  return unitsOf(scenario, side).reduce((total, { points = Number.NaN }) => total + points, 0) || undefined;
}

/** Who takes part, by role: `Bloodletters (10 models)`, or `Bloodletters` where the scenarios differ in its size. */
export function castOf(scenarios: Scenario[]): Record<string, string[]> {
  const sides = (["attacker", "defender"] as const).filter((side) => side === "attacker" || side in scenarios[0]);
  const cast = sides.map((side): [string, string[]] => {
    const armies = scenarios.map((scenario) => unitsOf(scenario, side));
    const sized = armies.map((units) =>
      units.map((unit) => (countModels(unit) > 1 ? `${unit.name} (${countModels(unit)} models)` : unit.name)),
    );
    const alike = sized.every((names) => names.join() === sized[0].join());
    return [keyOf(scenarios[0], side), alike ? sized[0] : [...new Set(armies.flat().map(({ name }) => name))]];
  });
  return Object.fromEntries(cast.filter(([, names]) => names.length > 0));
}
