import { cosine, directionOf, sine } from "../../geometry/direction.js";
import type { Offset } from "../../geometry/survey.js";

/** Rounding must not turn touching into overlapping, nor 6 slots into 5. */
export const HAIR = 1e-9;

/** Slots that must all be free, and those of the last ring, among which the player chooses. */
export const FULL_RINGS = 0;
export const LAST_RING = 1;

/** Ring 0 is the centre. Policy: each ring starts in the +x direction. */
function ringOf(ring: number, radius: number, tier: number): Offset[] {
  const halfSlot = directionOf(Math.sqrt(4 * ring * ring - 1), 1);
  const slots = ring === 0 ? 1 : Math.floor(0.5 / halfSlot + HAIR);
  const out = 2 * ring * radius;
  return Array.from({ length: slots }, (_, slot) => ({
    x: out * cosine(slot / slots),
    y: out * sine(slot / slots),
    tier,
  }));
}

/** The rings that a unit needs, from the centre out. */
export function slotsFor(models: number, radius: number): Offset[] {
  const slots: Offset[] = [];
  for (let ring = 0; ; ring++) {
    const last = ringOf(ring, radius, LAST_RING);
    if (slots.length + last.length >= models) return [...slots, ...last];
    slots.push(...ringOf(ring, radius, FULL_RINGS));
  }
}

/** The slots whose centres are within `reach` of the middle. */
export function slotsWithin(reach: number, radius: number): Offset[] {
  const rings = Math.floor(reach / (2 * radius) + HAIR);
  return Array.from({ length: rings + 1 }, (_, ring) => ringOf(ring, radius, LAST_RING)).flat();
}
