export const EDITION_NUMBERS = [7, 6, 3] as const;
export type EditionNumber = (typeof EDITION_NUMBERS)[number];

/** What differs between editions. The rules ask these questions, never the edition's number. */
export interface Edition {
  number: EditionNumber;
  /** Double 1 is Reality Blinks, double 6 is Banished, and Feel No Pain can apply to the test's wounds. */
  instabilityFluctuates: boolean;
  fear: boolean;
  /** What a beaten unit's test is modified by. */
  moralePenalty: "margin" | "outnumbering";
  /** Losing a quarter of its models to shooting makes a unit take an Instability test. */
  shootingCausesInstability: boolean;
  /** How far Strength must exceed Toughness for Poisoned to re-roll. */
  poisonRerollLead: number;
  counterAttackNeedsTest: boolean;
}

const seventh: Edition = {
  number: 7,
  instabilityFluctuates: true,
  fear: true,
  moralePenalty: "margin",
  shootingCausesInstability: false,
  poisonRerollLead: 1,
  counterAttackNeedsTest: false,
};

export const EDITIONS: Record<EditionNumber, Edition> = {
  7: seventh,
  6: { ...seventh, number: 6, poisonRerollLead: 0, counterAttackNeedsTest: true },
  3: {
    ...seventh,
    number: 3,
    instabilityFluctuates: false,
    fear: false,
    moralePenalty: "outnumbering",
    shootingCausesInstability: true,
  },
};
