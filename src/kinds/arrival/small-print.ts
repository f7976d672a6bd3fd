import type { PlacedModel } from "../../rules/table.js";
import type { Line } from "../small-print.js";

export const FORMATION_POLICY =
  "Bases are discs, packed in rings about the centre. The formation is not rotated to fit.";

export function idlePlacedRules(who: string, models: readonly PlacedModel[]): Line {
  return models.some(({ rules }) => rules.length > 0) && `The rules of ${who} have no effect on this arrival.`;
}
