/** A unit's flags for one round of combat. */

/** It was not locked in combat when the round began. */
export const FRESH = 1;
/** It failed its Fear test, and is WS 1. */
export const AFRAID = 2;
/** Other units of its side are in the fight, so wounds never reach its champion. Only a target has this. */
export const SCREENED = 4;
export const CHARGING = 8;
/** It charged through cover without Assault Grenades, and strikes at step 1. */
export const SLOWED = 16;
/** Its models with Counter-attack get their extra Attack. */
export const COUNTERING = 32;

export const STANCE_BITS = 6;
/** The flags that matter in a target: the lowest three. */
export const AS_TARGET = FRESH | AFRAID | SCREENED;
