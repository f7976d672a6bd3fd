export const METHODS = ["monte-carlo", "reference", "exact"] as const;
export type Method = (typeof METHODS)[number];

/** `auto` is `exact` where that is cheap, and `monte-carlo` otherwise. */
export const METHOD_CHOICES = [...METHODS, "auto"] as const;
