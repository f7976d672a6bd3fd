import type { Marker } from "../special/rule.js";

/** How many models a marker covers when it lands on a unit, unless the unit has fewer. */
export type Covered = Record<Marker, number>;

export const DEFAULT_COVERED: Covered = { blast: 3, largeBlast: 5, template: 4 };
