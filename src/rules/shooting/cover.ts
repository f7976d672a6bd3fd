import { IMPOSSIBLE, need } from "../attack/die.js";
import type { Makeup } from "../battle/makeup.js";
import { PINNED } from "../special/conditions.js";
import { Shrouded, Stealth } from "../special/defending.js";
import type { DieNeed, Marker } from "../special/rule.js";

/** How many models a marker covers when it lands on a unit, unless the unit has fewer. */
export type Covered = Record<Marker, number>;

export const DEFAULT_COVERED: Covered = { blast: 3, largeBlast: 5, template: 4 };

const HELP = [
  { rule: Shrouded, by: 2 },
  { rule: Stealth, by: 1 },
  { rule: PINNED.special, by: 1 },
];

/** A unit's cover save, where the terrain gives it `terrain` (7 for none). */
export function coverOf({ has }: Makeup, terrain: number): DieNeed {
  const helping = HELP.filter(({ rule }) => has(rule));
  const needs = helping.reduce((save, { by }) => save - by, terrain);
  const why = helping.length > 0 ? `cover, with ${helping.map(({ rule }) => rule.name).join(" and ")}` : "cover";
  return need(Math.min(IMPOSSIBLE, Math.max(2, needs)), why);
}
