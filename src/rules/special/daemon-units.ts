/** The rules of single Daemon units. */

import type { Effect } from "../effects/effect.js";
import { aura, CAGED, condition, graded, gradeOf, HAS_DANCED, raise, TALLY } from "./conditions.js";
import { DaemonOfNurgle } from "./daemons.js";
import type { Aura, Candidate } from "./rule.js";
import { grantReroll, type SpecialRule } from "./rule.js";
import { Vehicle } from "./vehicles.js";

export const SlimeTrail: SpecialRule = {
  name: "Slime Trail",
  summary: "A charge against the unit is disordered: no Attacks for charging, Furious Charge or Rampage.",
  actsIn: ["fighting"],
};

const MUSKED = condition("Drowsy with musk", { bonus: { i: -5 }, until: "phaseEnds" });

export const SoporificMusk: SpecialRule = {
  name: "Soporific Musk",
  summary: "When the unit charges, its enemies in the fight have -5 Initiative for the round.",
  actsIn: ["fighting"],
  reorders: true,
  roundStarts({ chargers, foes, dice }) {
    for (const foe of chargers.length > 0 ? foes : []) {
      dice.log?.say(1, `${foe.name}: -5 Initiative from Soporific Musk.`);
      foe.gain(MUSKED);
    }
  },
};

export const LampreysBite: SpecialRule = {
  name: "Lamprey's Bite",
  summary: "A model may swap all its attacks for one at S5 AP2, with Armourbane.",
  policy: "A model uses its Lamprey's Bite where that takes more wounds on average.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  swap: { s: 5, ap: 2, rules: ["Armourbane"] },
};

export const VenomSting: SpecialRule = {
  name: "Venom Sting",
  summary: "One of each model's attacks causes Instant Death.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const UnnaturalReflexes: SpecialRule = {
  name: "Unnatural Reflexes",
  summary: "Re-rolls failed invulnerable saves.",
  actsIn: ["fighting", "under-fire", "deep-strike"],
  defence(defence, rule) {
    defence.rerollsInvulnerable = rule.text;
  },
};

export const RageEmbodied: SpecialRule = {
  name: "Rage Embodied",
  summary: 'Every unit within 12", friend or foe, has Rage and Hatred.',
  ...aura("Rage Embodied", 12, "all", { rules: ["Rage", "Hatred"] }),
};

export const PreyOfTheBloodGod: SpecialRule = {
  name: "Prey of the Blood God",
  summary: "Re-rolls misses and failed wounds against one chosen character and its unit.",
  policy: "Prey of the Blood God counts against any unit that holds a character.",
  actsIn: ["fighting"],
  attack({ hit, wound }, { target }) {
    if (!target.hasCharacter) return;
    for (const die of [hit, wound]) grantReroll(die, "failures", "Prey of the Blood God re-rolls failures");
  },
};

export const GreaterDaemon: SpecialRule = {
  name: "Greater Daemon",
  summary: "In a 3rd-edition engagement, packs can be summoned beside it, as beside their host.",
  actsIn: ["manoeuvring"],
};

export const AttentionSeeker: SpecialRule = {
  name: "Attention Seeker",
  summary: "In the enemy's turn, the unit charges an enemy within 12\" that has just charged.",
  actsIn: ["manoeuvring"],
};

export const SlashingAttack: SpecialRule = {
  name: "Slashing Attack",
  summary: "Each model deals D3 S4 hits to one unit that it Turbo-boosts over, on a vehicle's side armour.",
  policy:
    "A unit with Slashing Attack that is not about to charge Turbo-boosts over its target if it can reach the far side.",
  actsIn: ["manoeuvring"],
};

export const NurglingInfestation: SpecialRule = {
  name: "Nurgling Infestation",
  summary: 'As each of its turns starts, one base of Nurglings within 6" regains a wound.',
  actsIn: ["manoeuvring"],
};

const TALLY_STEP = 7;
const TALLY_GIFTS: Effect[] = [
  { bonus: { s: 1 } },
  { bonus: { s: 1, t: 1 } },
  { bonus: { s: 1, t: 1 }, rules: ["Poisoned (2+)"] },
  { bonus: { s: 1, t: 1 }, rules: ["Poisoned (2+)", "Feel No Pain (4+)"] },
];

const TALLY_READ = graded("Tally read", TALLY_GIFTS.length, () => ({}));
const TALLY_AURAS = TALLY_GIFTS.map((gifts, index): Aura => {
  const record = { ...gifts, to: ({ has }: Candidate) => has(DaemonOfNurgle), until: "phaseEnds" } as const;
  return { range: 6, on: "all", condition: condition(`Tally of ${(index + 1) * TALLY_STEP}`, record) };
});

export const TallyOfPestilence: SpecialRule = {
  name: "The Tally of Pestilence",
  summary:
    'Daemons of Nurgle within 6" gain +1 Strength, +1 Toughness, Poisoned (2+) and Feel No Pain (4+) once their kind has taken 7, 14, 21 and 28 wounds.',
  policy: "The Tally of Pestilence starts at 0, and leaves out wounds that Feel No Pain cancels.",
  aliases: ["Tally of Pestilence"],
  actsIn: ["fighting"],
  auraBy: (has) => TALLY_AURAS[TALLY_READ.findIndex(({ special }) => has(special))],
  at: {
    ownTurnStarts(unit, dice) {
      const gained = Math.floor(gradeOf(unit, TALLY) / TALLY_STEP) - gradeOf(unit, TALLY_READ);
      if (gained === 0) return;
      dice.log?.say(1, `${unit.name}: the Tally of Pestilence stands at ${gradeOf(unit, TALLY)}.`);
      raise(unit, TALLY_READ, gained);
    },
  },
};

export const EternalDance: SpecialRule = {
  name: "The Eternal Dance",
  summary:
    'Each turn, one unlocked enemy unit within 12" that is no vehicle has -5 WS and moves and charges D3", or has -5 BS and no Overwatch.',
  policy:
    "The Eternal Dance is that of Caging on a unit that the dancer charges or that means to assault, and otherwise that of Dreaming.",
  actsIn: ["fighting"],
  confers: [CAGED],
  roundStarts({ chargers, foes: [foe], dice }) {
    if (chargers.every((unit) => unit.bears(HAS_DANCED)) || foe.stats.has(Vehicle)) return;
    dice.log?.say(1, `${foe.name}: -5 WS from the Dance of Caging.`);
    foe.gain(CAGED);
  },
};
