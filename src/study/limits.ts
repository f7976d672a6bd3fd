/** The most that a study may ask for. */
export const STUDY_LIMITS = {
  variants: 100,
  axes: 4,
  sweepCells: 5_000,
  units: 2_000,
  listPoints: 5_000,
  copies: 12,
  armies: 12,
  lists: 50,
} as const;
