import { CHANGED, TRICKING } from "./conditions.js";
import { grantReroll, type Rule, type SpecialRule } from "./rule.js";

const TIERS = ["Lesser", "Greater", "Exalted"] as const;

function locus(tier: (typeof TIERS)[number], of: string, effect: string, more: Partial<SpecialRule>): SpecialRule {
  return {
    name: `Locus of ${of}`,
    summary: `${tier} locus. ${effect}`,
    aliases: [`${tier} Locus of ${of}`],
    actsIn: more.brings ? [] : ["fighting"],
    wholeUnit: true,
    tier: TIERS.indexOf(tier) + 1,
    ...more,
  };
}

const granting = (tier: (typeof TIERS)[number], of: string, rule: string): SpecialRule =>
  locus(tier, of, `The whole unit has ${rule}.`, { brings: [rule] });

/** Each unit with the locus rolls a D6, and has that face's condition for the round. */
const rolling = (name: string, conditions: Rule[]): Partial<SpecialRule> => ({
  round({ bearers, dice }) {
    for (const unit of bearers) {
      const face = dice.d6();
      dice.log?.say(1, `${unit.name}: Locus of ${name}, rolled ${face}.`);
      unit.gain(conditions[face - 1]);
    }
  },
});

export const LocusOfAbjuration = granting("Lesser", "Abjuration", "Adamantium Will");
export const LocusOfFury = granting("Greater", "Fury", "Rage");
export const LocusOfWrath = granting("Exalted", "Wrath", "Hatred");
export const LocusOfFecundity = granting("Greater", "Fecundity", "Feel No Pain");
export const LocusOfGrace = granting("Lesser", "Grace", "Move Through Cover");
export const LocusOfMetamorphosis = granting("Lesser", "Metamorphosis", "It Will Not Die");

export const LocusOfVirulence = locus("Lesser", "Virulence", "The unit's 6s to hit in melee are Poisoned (2+).", {
  attack(attack, { melee }) {
    if (!melee) return;
    attack.sixToHit = { ordinary: 0, special: { name: "Locus of Virulence", rules: ["Poisoned (2+)"] } };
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
      attack.sixToHit = { ordinary: 1, special: { name: "Locus of Contagion", rules: ["Poisoned (4+)"], s: 4 } };
      attack.hit.why.push("Locus of Contagion adds a hit on a 6");
    },
  },
);

export const LocusOfSwiftness = locus("Greater", "Swiftness", "The whole unit has +5 Initiative in melee.", {
  reorders: true,
  profile(profile) {
    profile.i += 5;
  },
});

export const LocusOfBeguilement = locus("Exalted", "Beguilement", "The whole unit re-rolls misses in melee.", {
  attack({ hit }, { melee }) {
    if (melee) grantReroll(hit, "failures", "Locus of Beguilement re-rolls misses");
  },
});

export const LocusOfChange = locus(
  "Greater",
  "Change",
  "Each round of combat, a D6 replaces the unit's Strength.",
  rolling("Change", CHANGED),
);

export const LocusOfTrickery = locus(
  "Greater",
  "Trickery",
  "Each round of combat, a D6 picks a face that counts as 1 when rolling to hit the unit.",
  rolling("Trickery", TRICKING),
);

export const LocusOfTransmogrification = locus(
  "Lesser",
  "Transmogrification",
  "Each wound that a Horror loses in melee deals its killer an AP- hit at that Horror's Strength. With Blue Horrors counters, each counter becomes D3 instead.",
  {},
);

export const LocusOfConjuration = locus("Exalted", "Conjuration", "+1 Strength for the unit's Flickering Fire.", {
  actsIn: ["manoeuvring"],
  strength: ({ witchfire }) => (witchfire ? 1 : 0),
});

export const LocusOfCreation = locus("Exalted", "Creation", "Doubles what the unit's Split and Split Again create.", {
  actsIn: ["fighting", "under-fire"],
});
