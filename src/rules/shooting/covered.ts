import type { Marker } from "../special/rule.js";

/** How many models a marker or an exploding vehicle covers of a unit, unless the unit has fewer. */
export type Covered = Record<Marker | "explosion", number>;

export const DEFAULT_COVERED: Covered = { blast: 3, largeBlast: 5, template: 4, explosion: 5 };
