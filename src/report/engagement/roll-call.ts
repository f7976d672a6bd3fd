import type { Deployed } from "../../rules/engagement/orders.js";
import type { SideName } from "../../rules/state/combatant.js";
import { shortened } from "../columns.js";
import { printable } from "../text.js";

const NAME_COLUMNS = 60;

/** A listed unit, with a label that no other has. */
export interface Called {
  unit: Deployed;
  side: SideName;
  label: string;
}

/** In the order of `byTurn.units`. Namesakes are numbered. */
export function rollCall(sides: Record<SideName, Deployed[]>): Called[] {
  const all = (["attacker", "defender"] as const).flatMap((side) =>
    sides[side].map((unit) => ({ unit, side, label: shortened(printable(unit.name), NAME_COLUMNS) })),
  );
  return all.map((each) => {
    const namesakes = all.filter(({ label }) => label === each.label);
    return namesakes.length > 1 ? { ...each, label: `${each.label} ${namesakes.indexOf(each) + 1}` } : each;
  });
}
