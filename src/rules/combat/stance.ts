/** A unit's flags for one round of combat. */

/** It was not locked in combat when the round began. */
export const FRESH = 1;
/** It failed its Fear test, and is WS 1. */
export const AFRAID = 2;
export const CHARGING = 4;
/** It charged through cover without Assault Grenades, and strikes at step 1. */
export const SLOWED = 8;
/** Its models with Counter-attack get their extra Attack. */
export const COUNTERING = 16;

export const STANCE_BITS = 5;
/** The flags that matter in a target: the lowest two. */
export const AS_TARGET = FRESH | AFRAID;
