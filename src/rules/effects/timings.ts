/**
 * The moments at which a unit's rules act and its conditions end, in the order of a game turn. A lone fight passes the same
 * moments as an engagement does, less those of the phases that it leaves out.
 */
export const TIMINGS = [
  "ownTurnStarts",
  "enemyTurnStarts",
  "ownPsychicPhaseStarts",
  "enemyPsychicPhaseStarts",
  "shotAt",
  "phaseEnds",
  "turnEnds",
  "ownTurnEnds",
] as const;

export type Timing = (typeof TIMINGS)[number];

export function byTiming<Value>(make: (timing: Timing) => Value): Record<Timing, Value> {
  return Object.fromEntries(TIMINGS.map((timing) => [timing, make(timing)])) as Record<Timing, Value>;
}
