/** The rules of single Daemon units. */

import { condition } from "./conditions.js";
import { grantReroll, type SpecialRule } from "./rule.js";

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
  summary: "A model may swap all its attacks for one at S5 AP2.",
  policy: "A model uses its Lamprey's Bite where that takes more wounds on average.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  swap: { s: 5, ap: 2 },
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

const ENRAGED = condition("Enraged", { rules: ["Rage", "Hatred"], until: "phaseEnds" });

export const RageEmbodied: SpecialRule = {
  name: "Rage Embodied",
  summary: 'Every unit within 12", friend or foe, has Rage and Hatred.',
  policy: "Rage Embodied reaches every unit in its bearer's fight, and no other.",
  actsIn: ["fighting"],
  roundStarts({ friends, foes }) {
    for (const unit of [...friends, ...foes]) unit.gain(ENRAGED);
  },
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
