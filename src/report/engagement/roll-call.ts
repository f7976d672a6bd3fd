import type { Deployed } from "../../rules/engagement/orders.js";
import type { SideName } from "../../rules/state/combatant.js";
import { withNumbers } from "../../rules/words.js";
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
  const labels = withNumbers(all.map(({ label }) => label));
  return all.map((each, index) => ({ ...each, label: labels[index] }));
}
