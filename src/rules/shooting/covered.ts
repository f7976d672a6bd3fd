import type { Marker } from "../special/rule.js";

/** How many models a marker or an exploding vehicle covers of a unit, unless the unit has fewer. */
export type Covered = Record<"blast" | "largeBlast" | "template" | "explosion", number>;

export const DEFAULT_COVERED: Covered = { blast: 3, largeBlast: 5, template: 4, explosion: 5 };

/** Policy: a larger marker covers more models in proportion to its width, as the usual numbers for the two Blasts do. */
export function modelsUnder(marker: Marker, covered: Covered): number {
  if (marker === "massiveBlast") return Math.round(1.4 * covered.largeBlast);
  if (marker === "apocalypticBlast") return 2 * covered.largeBlast;
  return marker === "hellstorm" ? 2 * covered.template : covered[marker];
}
