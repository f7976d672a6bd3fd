import { IMPOSSIBLE, need } from "../attack/die.js";
import { PINNED } from "../special/conditions.js";
import { Jink, Shrouded, Stealth } from "../special/defending.js";
import { FlickeringFire } from "../special/psykers.js";
import type { DieNeed, Marker } from "../special/rule.js";
import type { UnitStats } from "../state/unit-stats.js";

/** How many models a marker covers when it lands on a unit, unless the unit has fewer. */
export type Covered = Record<Marker, number>;

export const DEFAULT_COVERED: Covered = { blast: 3, largeBlast: 5, template: 4 };

const HELP = [
  { rule: Shrouded, by: 2 },
  { rule: Stealth, by: 1 },
  { rule: PINNED.special, by: 1 },
];

const JINK_SAVE = 4;

/** Policy: a unit Jinks only if that costs it nothing. */
const jinks = ({ living, models, has }: UnitStats): boolean =>
  !has(FlickeringFire) &&
  living.every((group) => models[group].rules.has(Jink) && models[group].group.ranged.length === 0);

/** A unit's cover save, where the terrain gives it `terrain` (7 for none). */
export function coverOf(unit: UnitStats, terrain: number, mayJink = true): DieNeed {
  const [name, base] = mayJink && terrain > JINK_SAVE && jinks(unit) ? [Jink.name, JINK_SAVE] : ["cover", terrain];
  const helping = HELP.filter(({ rule }) => unit.has(rule));
  const needs = helping.reduce((save, { by }) => save - by, base);
  const why = helping.length > 0 ? `${name}, with ${helping.map(({ rule }) => rule.name).join(" and ")}` : name;
  return need(Math.min(IMPOSSIBLE, Math.max(2, needs)), why);
}
