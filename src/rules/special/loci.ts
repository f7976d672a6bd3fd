import { condition, graded, rollCondition } from "./conditions.js";
import type { RewardTier } from "./rule.js";
import { grantReroll, REWARD_TIERS, type SpecialRule, sixToHitOf } from "./rule.js";

function locus(tier: RewardTier, of: string, effect: string, more: Partial<SpecialRule>): SpecialRule {
  return {
    name: `Locus of ${of}`,
    summary: `${tier} locus. ${effect}`,
    aliases: [`${tier} Locus of ${of}`],
    actsIn: more.rules ? [] : ["fighting"],
    wholeUnit: true,
    tier: REWARD_TIERS.indexOf(tier) + 1,
    ...more,
  };
}

const granting = (tier: RewardTier, of: string, rule: string): SpecialRule =>
  locus(tier, of, `The whole unit has ${rule}.`, { rules: [rule] });

export const LocusOfAbjuration = granting("Lesser", "Abjuration", "Adamantium Will");
export const LocusOfFury = granting("Greater", "Fury", "Rage");
export const LocusOfWrath = granting("Exalted", "Wrath", "Hatred");
export const LocusOfFecundity = granting("Greater", "Fecundity", "Feel No Pain");
export const LocusOfGrace = granting("Lesser", "Grace", "Move Through Cover");
export const LocusOfMetamorphosis = granting("Lesser", "Metamorphosis", "It Will Not Die");

export const LocusOfVirulence = locus("Lesser", "Virulence", "The unit's 6s to hit in melee are Poisoned (2+).", {
  attack(attack, { melee }) {
    if (!melee) return;
    sixToHitOf(attack).changes.push({ name: "Locus of Virulence", rules: ["Poisoned (2+)"] });
    attack.hit.why.push("Locus of Virulence makes a 6 Poisoned (2+)");
  },
});

export const LocusOfContagion = locus(
  "Exalted",
  "Contagion",
  "Each 6 to hit in melee adds an S4 AP- Poisoned (4+) hit.",
  {
    attack(attack, { melee }) {
      if (!melee) return;
      sixToHitOf(attack).extra = { name: "Locus of Contagion", rules: ["Poisoned (4+)"], s: 4 };
      attack.hit.why.push("Locus of Contagion adds a hit on a 6");
    },
  },
);

const SWIFT = condition("Swiftness", { bonus: { i: 5 }, until: "phaseEnds" });

export const LocusOfSwiftness = locus("Greater", "Swiftness", "The whole unit has +5 Initiative in melee.", {
  reorders: true,
  // Fixed as the round begins, so that nobody strikes twice, or never, when a Herald falls.
  roundStarts({ bearers }) {
    for (const unit of bearers) unit.gain(SWIFT);
  },
});

export const LocusOfBeguilement = locus(
  "Exalted",
  "Beguilement",
  "The whole unit re-rolls misses in melee, and its challenges cannot be refused.",
  {
    challenges: "cannotBeRefused",
    attack({ hit }, { melee }) {
      if (melee) grantReroll(hit, "failures", "Locus of Beguilement re-rolls misses");
    },
  },
);

const CHANGED = graded("Change", 6, (s) => ({ profile: { s }, until: "phaseEnds" }));

export const LocusOfChange = locus("Greater", "Change", "Each round of combat, a D6 replaces the unit's Strength.", {
  roundStarts({ bearers, dice }) {
    for (const unit of bearers) rollCondition(unit, LocusOfChange, CHANGED, dice);
  },
});

const TRICKING = graded("Trickery", 6, (face) => ({
  until: "phaseEnds",
  against({ hit }) {
    if (face === 1 || hit.needs <= 1) return;
    hit.cursed = face;
    hit.why.push(`Locus of Trickery makes a ${face} count as 1`);
  },
}));

export const LocusOfTrickery = locus(
  "Greater",
  "Trickery",
  "In each phase that the unit is attacked, a D6 picks a face that counts as 1 when rolling to hit it.",
  {
    actsIn: ["fighting", "under-fire"],
    roundStarts({ bearers, dice }) {
      for (const unit of bearers) rollCondition(unit, LocusOfTrickery, TRICKING, dice);
    },
    at: { shotAt: (unit, dice) => rollCondition(unit, LocusOfTrickery, TRICKING, dice) },
  },
);

export const LocusOfTransmogrification = locus(
  "Lesser",
  "Transmogrification",
  "Each unsaved wound on a Horror in melee deals its killer an AP- hit at that Horror's Strength. With Blue Horrors counters, each counter becomes D3 instead.",
  {},
);

export const LocusOfConjuration = locus("Exalted", "Conjuration", "+1 Strength for the unit's witchfires.", {
  actsIn: ["manoeuvring"],
  strength: ({ witchfire }) => (witchfire ? 1 : 0),
});

export const LocusOfCreation = locus("Exalted", "Creation", "Doubles what the unit's Split and Split Again create.", {
  actsIn: ["fighting", "under-fire"],
});
