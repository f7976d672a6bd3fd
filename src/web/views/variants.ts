import type { Scenario } from "../../kinds/scenario.js";
import type { Side } from "../../study/goal.js";
import { unitsOf } from "../../study/sides.js";

export interface Named {
  name: string;
  scenario: Scenario;
}

const OTHER = { attacker: "defender", defender: "attacker" } as const;

const fieldsAlike = (a: Named, b: Named, side: Side): boolean =>
  JSON.stringify(unitsOf(a.scenario, side)) === JSON.stringify(unitsOf(b.scenario, side));

/**
 * Whose choice a comparison is about, and which variants bear on it. The side is the one that alone changed since the
 * latest variant of which that is so. A variant that faces another enemy is left out, if two remain without it.
 */
export function comparisonOf(all: Named[], now: Named | undefined, chosen?: Side): { side?: Side; variants: Named[] } {
  if (!now || !("defender" in now.scenario)) return { variants: all };
  const changed = all.map((each) => Object.values(OTHER).filter((side) => !fieldsAlike(each, now, side)));
  const side = chosen ?? changed.findLast(({ length }) => length === 1)?.[0] ?? "attacker";
  const fair = all.filter((each) => fieldsAlike(each, now, OTHER[side]));
  return { side, variants: fair.length > 1 ? fair : all };
}
