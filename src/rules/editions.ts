export const EDITION_NUMBERS = [7, 6, 3] as const;
export type EditionNumber = (typeof EDITION_NUMBERS)[number];

/** `7th`, `3rd`. */
export const ordinalOf = (edition: EditionNumber): string => `${edition}${edition === 3 ? "rd" : "th"}`;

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
  /** A Smash Attack costs half a model's Attacks, and not all but one. */
  smashHalvesAttacks: boolean;
  /** The charge range, and what difficult terrain does to it. */
  charge: "2D6, less 2" | "2D6, lowest of three" | "6, or highest of two";
  /** Overwatch, Running, and Snap Shots. */
  modernActions: boolean;
  psychicPhase: boolean;
  /** A champion's wounds beyond its opponent's last go to the rest of the unit. */
  challengeWoundsSpill: boolean;
  /** Added to rolls on the 7th edition's Vehicle Damage table, which gives this edition's own. */
  vehicleDamageBonus: number;
  explosionStrength: number;
}

const seventh: Edition = {
  number: 7,
  instabilityFluctuates: true,
  fear: true,
  moralePenalty: "margin",
  shootingCausesInstability: false,
  poisonRerollLead: 1,
  counterAttackNeedsTest: false,
  smashHalvesAttacks: false,
  charge: "2D6, less 2",
  modernActions: true,
  psychicPhase: true,
  challengeWoundsSpill: true,
  vehicleDamageBonus: 0,
  explosionStrength: 4,
};

export const EDITIONS: Record<EditionNumber, Edition> = {
  7: seventh,
  6: {
    ...seventh,
    number: 6,
    poisonRerollLead: 0,
    counterAttackNeedsTest: true,
    smashHalvesAttacks: true,
    charge: "2D6, lowest of three",
    psychicPhase: false,
    challengeWoundsSpill: false,
    vehicleDamageBonus: 1,
    explosionStrength: 3,
  },
  3: {
    ...seventh,
    number: 3,
    instabilityFluctuates: false,
    fear: false,
    moralePenalty: "outnumbering",
    shootingCausesInstability: true,
    charge: "6, or highest of two",
    modernActions: false,
    psychicPhase: false,
  },
};
