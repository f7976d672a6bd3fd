import { D3 } from "../attack/amount.js";
import { graded } from "./conditions.js";
import type { SpecialRule } from "./rule.js";

export const Rage: SpecialRule = {
  name: "Rage",
  summary: "+2 Attacks when charging, in place of +1.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const CounterAttack: SpecialRule = {
  name: "Counter-attack",
  summary: "+1 Attack when charged while unlocked. In edition 6 the unit must pass a Leadership test.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const HammerOfWrath: SpecialRule = {
  name: "Hammer of Wrath",
  summary: "When charging, one automatic hit at Initiative 10, at the model's own Strength and AP-.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const Unwieldy: SpecialRule = {
  name: "Unwieldy",
  summary: "Strikes at Initiative 1, unless a Monstrous Creature or a Walker wields it.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const TwoHanded: SpecialRule = {
  name: "Two-Handed",
  summary: "No extra Attack for a second weapon.",
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const SpecialistWeapon: SpecialRule = {
  name: "Specialist Weapon",
  summary: "The extra Attack for a second weapon needs another Specialist Weapon.",
  aliases: ["Specialist"],
  actsIn: ["fighting"],
  onWeapon: "melee",
};

export const AssaultGrenades: SpecialRule = {
  name: "Assault Grenades",
  summary: "The unit keeps its Initiative when it charges through cover.",
  aliases: ["Frag Grenades"],
  actsIn: ["fighting"],
  wholeUnit: true,
};

export const DefensiveGrenades: SpecialRule = {
  name: "Defensive Grenades",
  summary: "Enemies that charge the unit while it is unlocked gain no Attacks for charging.",
  actsIn: ["fighting"],
  wholeUnit: true,
};

const RAMPAGING = graded("Rampage", 3, (a) => ({ bonus: { a }, to: ({ has }) => has(Rampage), until: "phaseEnds" }));

export const Rampage: SpecialRule = {
  name: "Rampage",
  summary: "+D3 Attacks in a round that begins with more enemy models than friendly ones in the fight.",
  actsIn: ["fighting"],
  onWeapon: "melee",
  roundStarts({ bearers, disordered, outnumbered, dice }) {
    if (!outnumbered) return;
    dice.log?.say(1, "Rampage, being outnumbered:");
    const bonus = dice.roll(D3);
    for (const unit of bearers) if (!disordered.includes(unit)) unit.gain(RAMPAGING[bonus - 1]);
  },
};

export const HitAndRun: SpecialRule = {
  name: "Hit and Run",
  summary: "On an Initiative test, the unit leaves the fight as a round ends.",
  policy:
    "A unit with Hit and Run tries to leave at the end of each enemy turn, to charge again in its own, unless waiting units stay out.",
  actsIn: ["fighting"],
};
